"""Every command on a store that is corrupt, foreign, from a newer version or read-only."""

import os
import signal
from pathlib import Path

import pytest

import insitu
from tests.faults.customers import episodes_in, outlines
from tests.faults.stores import (
    COMMANDS,
    DB,
    READING,
    WRITING,
    arguments,
    cases,
    overwrite,
    overwrite_table,
    rows,
    sql,
)

UNUSABLE = {
    "header": (lambda: overwrite(0, 16), "not a database"),
    "schema": (lambda: overwrite(100, 4096), "malformed"),
    "truncated": (lambda: os.truncate(DB, DB.stat().st_size // 2), "malformed"),
    "newer": (lambda: sql("UPDATE alembic_version SET version_num = '9'"), "newer insitu"),
    "foreign": (lambda: sql("ALTER TABLE runs RENAME TO laps"), "other program"),
}
DAMAGED = {
    "page of episodes": lambda: overwrite_table("episodes"),
    "page of events": lambda: overwrite_table("events"),
    "event": lambda: sql("UPDATE events SET body = substr(body, 1, 20) WHERE position = 1"),
    "event not UTF-8": lambda: sql("UPDATE events SET body = CAST(x'ff80' AS TEXT)"),
    "newer event": lambda: sql("""UPDATE events SET body = '{"kind": "dream"}'"""),
    "scenario": lambda: sql("UPDATE scenarios SET body = x'0102'"),
    "settings": lambda: sql("UPDATE runs SET settings = '[]'"),
    "standing": lambda: sql("UPDATE episodes SET standing = '{'"),
    "outcome": lambda: sql("UPDATE episodes SET outcome = 'pas'"),
    "seconds": lambda: sql("UPDATE episodes SET seconds = 'x'"),
    "scenario as text": lambda: sql("UPDATE scenarios SET body = 'text'"),
    "lost scenario": lambda: sql("DELETE FROM scenarios"),
    "lost event": lambda: sql("DELETE FROM events WHERE position = 1"),
}
# These read every part of an episode. Another command may have no need of the part that is damaged.
THOROUGH = ("show an episode", "report", "regrade", "fork")


def refused(printed, *words):
    assert printed.status == 2, printed
    assert printed.err.splitlines()[-1].startswith(f"Error: {DB}: ")
    assert all(word in printed.err for word in words)


@pytest.mark.parametrize(
    ("spoilt", "command"),
    cases(UNUSABLE, COMMANDS, short=["newer", *((kind, "run") for kind in UNUSABLE)]),
)
def test_a_store_that_cannot_be_used_is_named_and_left_as_it_is(cli, stored, spoilt, command):
    spoil, cause = UNUSABLE[spoilt]
    spoil()
    before = DB.read_bytes()
    refused(cli(*arguments(command, stored)), cause)
    assert DB.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "command"),
    cases(DAMAGED, [c for c in COMMANDS if c != "serve"], short=[(d, "fork") for d in DAMAGED]),
)
def test_damage_inside_a_store_is_named_by_whatever_meets_it(cli, stored, damage, command):
    DAMAGED[damage]()
    before = rows()
    printed = cli(*arguments(command, stored))
    if printed.status or command in THOROUGH:
        refused(printed)
    assert before <= rows()


def test_a_run_whose_episodes_are_gone_is_named(cli, stored):
    sql("DELETE FROM episodes")
    refused(cli("resume", "--db", DB), f"run {stored} is damaged")


def test_one_damaged_episode_leaves_the_others_readable(cli, stored):
    sql(f"UPDATE events SET body = '' WHERE episode = '{stored}-2'")
    refused(cli("show", f"{stored}-2", "--db", DB), f"episode {stored}-2 is damaged")
    assert cli("show", f"{stored}-1", "--db", DB).status == 0


@pytest.mark.parametrize("spoilt", cases([*UNUSABLE, "standing", "outcome"]))
def test_the_tui_says_what_is_wrong_with_its_store_and_stays_open(start, stored, spoilt):
    (DAMAGED.get(spoilt) or UNUSABLE[spoilt][0])()
    before = DB.read_bytes()
    tui = start("tui", "--db", DB, terminal=True)
    tui.open_runs()
    tui.says(f"! {DB}: ")
    assert tui.quit().status == 0
    assert DB.read_bytes() == before


@pytest.mark.parametrize("spoilt", cases(UNUSABLE, short=["header"]))
def test_the_tui_does_not_open_on_a_run_that_it_cannot_read(cli, stored, spoilt):
    spoil, cause = UNUSABLE[spoilt]
    spoil()
    refused(cli("tui", stored, "--db", DB), cause)


@pytest.fixture
def seal():
    def make_read_only(what="folder"):
        for file in DB.parent.iterdir():
            file.chmod(0o444)
        DB.parent.chmod(0o555 if what == "folder" else 0o755)
        return files()

    yield make_read_only
    DB.parent.chmod(0o755)


def files():
    return {file.name: file.read_bytes() for file in DB.parent.iterdir()}


@pytest.mark.parametrize(
    ("what", "command"),
    cases(["folder", "file"], [c for c in READING if c != "calibrate"], short=[("folder", "show")]),
)
def test_a_read_only_store_can_be_read(start, stored, seal, what, command):
    when_writable = start(*arguments(command, stored)).wait().said.split()
    before = seal(what)
    process = start(*arguments(command, stored), obey_modes=True).wait()
    assert process.status == 0, process.said
    assert process.said.split() == when_writable
    assert files() == before


@pytest.mark.parametrize(
    ("what", "command"), cases(["folder", "file"], WRITING, short=[("folder", "resume")])
)
def test_a_read_only_store_refuses_work_before_it_begins(start, stored, seal, what, command):
    before = seal(what)
    process = start(*arguments(command, stored), obey_modes=True)
    process.says("Error")
    assert process.wait().status == 2
    assert process.said.splitlines()[-1].startswith(f"Error: {DB}: ")
    assert "writable" in process.said
    assert files() == before


@pytest.mark.full
def test_a_read_only_store_opens_in_the_tui(start, stored, seal):
    before = seal()
    tui = start("tui", f"{stored}-1", "--db", DB, terminal=True, obey_modes=True)
    tui.says("Can I have my money back?")
    assert tui.quit().status == 0
    assert files() == before


def test_no_judge_is_paid_for_a_grade_that_a_read_only_store_cannot_take(
    start, stored, seal, provider
):
    seal()
    process = start("regrade", "--judge", provider.spec("url", "j"), "--db", DB, obey_modes=True)
    assert (process.wait().status, provider.requests) == (2, [])


def test_what_a_killed_process_left_in_the_log_is_read_from_a_read_only_store(start, queue, seal):
    assert start(*queue.run(1), "--db", DB, kill_at=["grade"]).wait().status == -signal.SIGKILL
    assert seal()[f"{DB.name}-wal"]
    process = start("show", "--json", "--db", DB, obey_modes=True).wait()
    assert process.status == 0
    assert "Oh well." in process.said


@pytest.mark.parametrize("kept", cases([0.0, 0.3, 0.6, 0.9]))
def test_a_log_with_its_end_torn_off_loses_only_its_last_events(start, cli, queue, kept):
    """As a power cut may leave it. Another run shares the file, and is not harmed."""
    run = queue.run(2)
    assert cli(*run, "--db", DB).status == 0
    first, clean = insitu.load(db=DB).id, outlines(episodes_in(DB))
    assert start(*run, "--db", DB, kill_at=["grade"]).wait().status == -signal.SIGKILL
    log = Path(f"{DB}-wal")
    os.truncate(log, int(log.stat().st_size * kept))
    assert cli("resume", "--db", DB).status == 0
    assert (insitu.load(db=DB).id != first) == (kept > 0)
    assert outlines(episodes_in(DB)) == outlines(episodes_in(DB, first)) == clean
