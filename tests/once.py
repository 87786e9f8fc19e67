"""Work that a real process does once, and that the suite would otherwise repeat in every test.

Each piece runs for real the first time in each worker, and in every process that a test starts.
"""

from functools import cache
from importlib import import_module

import typer.main

from insitu.files import BUNDLED
from insitu.situation import Situation
from insitu.store.sqlite import SqliteFile
from insitu_tui import cli

_build, _command = cache(cli.build), cache(typer.main.get_command)
_schemas = cache(import_module("insitu.authoring.schemas").schemas)
_prove, _proved = Situation.prove, set()
_migrate, _statements = SqliteFile._migrate, []


def build_the_commands(patch):
    patch.setattr(cli, "build", _build)
    patch.setattr(typer.main, "get_command", _command)


def generate_the_schemas(patch):
    patch.setattr("insitu.authoring.schemas.schemas", _schemas)


def prove_each_bundled_situation(patch):
    def prove(situation):
        own_cases = not situation.table or situation.table.own
        if not (own_cases and situation.path.is_relative_to(BUNDLED / "worlds")):
            _prove(situation)
        elif situation.path not in _proved:
            _prove(situation)
            _proved.add(situation.path)

    patch.setattr(Situation, "prove", prove)


def migrate_an_empty_store(patch):
    """Later ones get the SQL that Alembic's work came to, at the same moment and under its lock."""

    def migrate(database, connection):
        if not _statements or database._revision(connection):
            empty = not database._revision(connection)
            _migrate(database, connection)
            if empty:
                _statements[:] = _schema_of(connection)
            return
        database._begin_migration(connection)
        if not database._revision(connection):
            for statement in _statements:
                connection.exec_driver_sql(statement)
        connection.commit()

    patch.setattr(SqliteFile, "_migrate", migrate)


def _schema_of(connection):
    run = connection.exec_driver_sql
    tables = run("SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY rowid").scalars().all()
    revision = run("SELECT version_num FROM alembic_version").scalar_one()
    return [*tables, f"INSERT INTO alembic_version VALUES ('{revision}')"]
