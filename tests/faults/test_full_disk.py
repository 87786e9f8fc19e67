"""A disk with no room. A limit on the size of files stands in for one, except where it says so."""

import random
import subprocess

import pytest

from insitu.store import Store
from tests import shop
from tests.faults.customers import episodes_in, outlines, recorded
from tests.faults.stores import COMMANDS, DB, arguments, cases, rows, sql

KB = 1024
CONCURRENCY = 2


def cut_short_and_resumed(start, cli, queue, make_room=lambda: None, **conditions):
    """The process that met the full disk, and the id of its run if that was stored."""
    clean, run = queue.clean(4), queue.run(4, CONCURRENCY)
    process = start(*run, "--db", DB, key="starved", **conditions).wait()
    assert process.status in (2, 3)
    assert f"{DB}: " in process.said
    assert "Free some space" in process.said
    make_room()
    stored = episodes_in(DB)
    lost = queue.paid("starved") - recorded(stored)
    assert len(lost) <= CONCURRENCY
    assert all(calls <= 1 + (number == 4) for number, calls in lost.items())
    assert cli(*(["resume"] if stored else run), "--db", DB).status == 0
    assert outlines(episodes_in(DB)) == outlines(clean)
    assert sql("PRAGMA integrity_check") == [("ok",)]
    return process, stored[1].run if stored else None


LIMITS = [0, 1, 20, 40, 70, 300, *random.Random(0).sample(range(80, 500), 14)]


@pytest.mark.parametrize("kilobytes", cases(LIMITS, short=[300]))
def test_wherever_the_disk_fills_nothing_is_lost_and_the_status_says_what_to_do(
    start, cli, queue, kilobytes
):
    process, run = cut_short_and_resumed(start, cli, queue, file_limit=kilobytes * KB)
    assert process.status == (3 if run else 2)
    assert (f"insitu resume {run} --db {DB}" if run else "Error: ") in process.said
    assert run or "resume" not in process.said


@pytest.fixture
def small_disk():
    DB.parent.mkdir()
    folder = DB.parent.absolute()
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True, check=False).returncode:
        pytest.skip("needs the right to mount a tmpfs")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.mark.full
@pytest.mark.parametrize("free", [0, 16, 60, 200, 400])
def test_a_real_disk_that_fills_loses_nothing(start, cli, queue, small_disk, free):
    ballast = small_disk / "ballast"
    ballast.write_bytes(b"x" * (2048 - free) * KB)
    process, run = cut_short_and_resumed(start, cli, queue, ballast.unlink)
    assert process.status == (3 if run else 2)


@pytest.mark.parametrize("command", cases(COMMANDS, short=["show"]))
def test_with_no_room_at_all_each_command_says_so(start, stored, command):
    before = rows()
    process = start(*arguments(command, stored), file_limit=0).wait()
    assert process.status == 2
    assert process.said.startswith(f"Error: {DB}: ")
    assert "Free some space" in process.said
    assert rows() == before


@pytest.mark.parametrize("command", cases(["regrade", "fork", "ask", "diagnose", "rules run"]))
def test_other_work_that_a_full_disk_cuts_short_says_how_to_go_on(start, cli, stored, command):
    """The limit rises until the work has begun, and the command that is printed finishes it."""
    for kilobytes in range(32, 400, 16):
        process = start(*arguments(command, stored), file_limit=kilobytes * KB).wait()
        if process.status != 2:
            break
    assert process.status == 3, process.said
    assert cli(*process.said.partition("Go on with: insitu ")[2].split()).status == 0
    with Store(DB) as store:
        assert command == "regrade" or store.run().unfinished == 0


def test_a_large_run_that_cannot_be_prepared_stores_nothing(start):
    run = "run", shop.write(), "--agent", "soft", "--repeat", 9000, "--db", DB
    process = start(*run, file_limit=100 * KB).wait()
    assert process.status == 2
    assert "set TMPDIR" in process.said
    assert not DB.exists()
