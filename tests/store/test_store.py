import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import insitu
from insitu.errors import StoreError
from insitu.store import Store, database
from insitu.store.tables import Row
from tests import shop


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_the_migrations_build_the_schema_that_the_models_declare():
    with Store() as store, store.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []
    scripts = ScriptDirectory(str(Path(database.__file__).with_name("migrations")))
    assert tuple(s.revision for s in scripts.walk_revisions())[::-1] == database.REVISIONS
    assert sql(store.path, "PRAGMA journal_mode") == [("wal",)]


def test_the_store_is_named_by_the_option_then_the_variable(monkeypatch):
    monkeypatch.setenv("INSITU_DB", "from/env?.db")
    first = insitu.run(shop.write())
    second = insitu.run(shop.write(), db="option.db")
    assert (insitu.load().id, insitu.load(db="option.db").id) == (first.id, second.id)
    assert Path("from/env?.db").exists()


def test_an_event_cannot_be_written_twice():
    (played,) = insitu.run(shop.write(), agent="senior").episodes
    with Store() as store, pytest.raises(StoreError, match="another process"):
        store.add_events(played.id, 0, [played.events[0]])
