"""A store with some work in it, every command that opens one, and ways to spoil it."""

import json
import sqlite3
from contextlib import closing, suppress
from itertools import product
from pathlib import Path

import pytest

import insitu
from insitu.runs import overrule
from insitu.store import Store
from tests import shop
from tests.rules import desk

DB = Path("store/runs.db")
READING = {
    "list": "list",
    "show": "show {run}",
    "show an episode": "show {run}-1 --json",
    "report": "report {run} --html page.html",
    "compare": "compare {run}",
    "rules show": "rules show shop",
    "calibrate": "calibrate --labels rulings",
}
WRITING = {
    "run": "run shop.yaml",
    "resume": "resume {run}",
    "regrade": "regrade {run}",
    "fork": "fork {run}-1 --at 2",
    "ask": "ask access-desk Hello",
    "grade": "grade log.jsonl --rubric rubric.yaml",
    "diagnose": "diagnose cooler-alarm --agent hasty --case fault --surfaces 1",
    "rules run": "rules run shop --repeat 1",
    "serve": "serve shop.yaml --port 0",
}
COMMANDS = READING | WRITING
_BODIES = ("events", "grades")


def cases(*sides, short=()):
    """Every pairing. The short suite has those that `short` names, whole or by one part."""
    return [
        pytest.param(*parts, marks=() if {*parts, parts} & {*short} else pytest.mark.full)
        for parts in product(*sides)
    ]


def build():
    """In the current folder. The id is that of a run with a ruling, and an episode left to play."""
    desk.make()
    said = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]
    Path("log.jsonl").write_text(json.dumps({"id": "1", "messages": said}))
    Path("rubric.yaml").write_text("criteria: {booked: {senior: Books., check: {called: book}}}")
    run = insitu.run(shop.write(), seed=0, repeat=2, db=DB)
    with Store(DB) as store:
        overrule(store, f"{run.id}-1", "explained", "missed", "Too curt.")
    sql(f"DELETE FROM grades WHERE episode = '{run.id}-4'")
    sql(f"UPDATE episodes SET outcome = 'error', finished = 0 WHERE id = '{run.id}-4'")
    return run.id


def arguments(command, run):
    return *COMMANDS[command].format(run=run).split(), "--db", DB


def sql(statement):
    with closing(sqlite3.connect(DB)) as connection, connection:
        return connection.execute(statement).fetchall()


def rows():
    """Every run, event and grade that can still be read."""
    found = set()
    for query in ("id FROM runs", *(f"episode, CAST(body AS BLOB) FROM {t}" for t in _BODIES)):
        with suppress(sqlite3.DatabaseError):
            found.update(sql(f"SELECT {query}"))
    return found


def overwrite(start, end):
    data = DB.read_bytes()
    DB.write_bytes(data[:start] + b"\xa5" * len(data[start:end]) + data[end:])


def overwrite_table(name):
    ((page,),) = sql(f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    ((size,),) = sql("PRAGMA page_size")
    overwrite((page - 1) * size, page * size)
