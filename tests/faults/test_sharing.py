"""Several processes on one store."""

import signal
import threading

import pytest

import insitu
from insitu.store import Store
from tests import shop
from tests.faults.customers import Hold, episodes_in, outlines, process_of, recorded
from tests.faults.processes import PATIENCE


@pytest.fixture
def clean(queue):
    return queue.clean(4)


def meet(queue, *processes):
    """No process gets its first reply until all have asked, so they really are at work together."""
    waiting, together = set(processes), threading.Event()

    def arrive(request):
        waiting.discard(process_of(request))
        if not waiting:
            together.set()
        assert together.wait(PATIENCE)

    queue.disturb(arrive)


def test_two_runs_and_the_tui_create_and_share_one_store(start, queue, db, clean):
    meet(queue, "a", "b")
    run = queue.run(4)
    tui = start("tui", "--db", db, terminal=True)
    runs = [start(*run, "--db", db, key=key) for key in "ab"]
    tui.open_runs()
    assert [process.wait().status for process in runs] == [0, 0]
    tui.says("8 of 8 episodes")
    assert tui.quit().status == 0
    assert "cannot be used" not in tui.said
    with Store(db) as store:
        assert [outlines(episodes_in(db, r.id)) for r in store.runs()] == [outlines(clean)] * 2
    assert queue.paid("a") == queue.paid("b") == recorded(clean)


@pytest.mark.parametrize(
    "attempt", [0, *(pytest.param(n, marks=pytest.mark.full) for n in range(1, 20))]
)
def test_four_processes_create_one_store_at_the_same_moment(start, db, attempt):
    arguments = "run", shop.write(), "--agent", "soft", "--db", db
    processes = [start(*arguments, stop_at=["creating"]) for _ in range(4)]
    for process in processes:
        process.has_stopped()
    for process in processes:
        process.send(signal.SIGCONT)
    assert [process.wait().status for process in processes] == [0] * 4, [p.said for p in processes]
    with Store(db) as store:
        assert [run.scored for run in store.runs()] == [1] * 4


def test_two_resumes_share_a_run_and_never_both_play_an_episode(start, queue, db, clean):
    start(*queue.run(4, concurrency=2), "--db", db, kill_at=["opening"]).wait()
    meet(queue, "a", "b")
    resumes = [start("resume", "--db", db, key=key) for key in "ab"]
    assert [process.wait().status for process in resumes] == [0, 0]
    assert not queue.paid("a").keys() & queue.paid("b").keys()
    assert queue.paid() == recorded(clean)
    assert outlines(episodes_in(db)) == outlines(clean)


@pytest.mark.parametrize("fate", ["killed", pytest.param("continued", marks=pytest.mark.full)])
def test_a_waiting_resume_takes_over_from_a_killed_process_and_not_from_a_stopped_one(
    start, queue, db, clean, fate
):
    with Hold(queue, lambda asked: (process_of(asked), asked.model) == ("a", "customer")) as hold:
        first = start(*queue.run(4, concurrency=2), "--db", db, key="a")
        hold.reaches(2)
        first.send(signal.SIGSTOP)
        first.has_stopped()
    held = queue.paid("a").keys()
    # It is frozen on its third pass over the episodes, so it has found those two held once more.
    second = start("resume", "--db", db, key="b", stop_at=("claim", 4 + 2 + 1))
    second.has_stopped()
    assert queue.paid("b").keys() == clean.keys() - held

    if fate == "killed":
        first.kill()
    else:
        first.send(signal.SIGCONT)
    second.send(signal.SIGCONT)
    assert second.wait().status == 0
    assert first.wait().status == (-signal.SIGKILL if fate == "killed" else 0)
    assert outlines(episodes_in(db)) == outlines(clean)
    assert queue.paid() - recorded(clean) == dict.fromkeys(held if fate == "killed" else (), 1)


def test_a_claim_is_free_the_moment_that_its_process_is_dead(start, queue):
    with Hold(queue, lambda _: True) as hold, Store() as store:
        process = start(*queue.run(1))
        hold.reaches(1)
        (entry,) = insitu.load().entries
        with store.claim(entry.id) as while_alive:
            process.kill()
        with store.claim(entry.id) as once_dead:
            assert (while_alive, once_dead) == (False, True)
