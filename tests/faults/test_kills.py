"""kill -9, and then resume."""

import random
import signal
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from tests.faults.customers import (
    Hold,
    customer_of,
    episodes_in,
    is_repair,
    outlines,
    process_of,
    recorded,
)
from tests.faults.moments import STAGES

KILLS, EVENTS_AN_EPISODE = 20, 12
# More than lie between one event and the next, so a kill can fall anywhere in a step.
CALLS_A_STEP = 4000


def seeds(short, more):
    return [*range(short), *(pytest.param(n, marks=pytest.mark.full) for n in range(short, more))]


def lengths(census):
    """How many Python calls each stage took in an undisturbed start."""
    begins = dict(map(str.split, Path(census).read_text().splitlines()))
    assert list(begins) == list(STAGES)
    return {stage: int(begins[after]) - int(begins[stage]) for stage, after in pairwise(begins)}


@pytest.mark.parametrize("seed", seeds(1, 10))
def test_a_kill_while_a_run_starts_leaves_all_of_the_run_or_none(start, cli, queue, seed):
    chance, run = random.Random(seed), queue.run(1)
    assert start(*run, census="census").wait().status == 0
    clean, calls = outlines(episodes_in()), queue.paid()
    moments = [(stage, 1, chance.randrange(length)) for stage, length in lengths("census").items()]
    # Between the run's own row and those of its episodes, which chance would seldom find.
    for number, moment in enumerate([*moments, ("storing", 1, 0)]):
        db = "--db", f"{number}.db"
        queue.provider.requests.clear()
        assert start(*run, *db, kill_at=moment).wait().status == -signal.SIGKILL
        resumed = cli("resume", *db)
        if resumed.status:
            assert (resumed.status, moment[0] != "opening") == (2, True)
            assert "holds no runs yet" in resumed.err, moment
            assert cli(*run, *db).status == 0
        assert outlines(episodes_in(db[1])) == clean, moment
        assert queue.paid() == calls, moment


@pytest.mark.parametrize(
    ("seed", "concurrency"),
    [(0, 2), *(pytest.param(s, c, marks=pytest.mark.full) for c in (4, 16) for s in (1, 2, 3))],
)
def test_twenty_kills_cost_only_the_calls_in_flight(
    start, queue, db, seed, concurrency, record_property
):
    chance, run = random.Random(seed), queue.run(4 * concurrency, concurrency)
    clean = queue.clean(4 * concurrency)
    assert {episode.outcome for episode in clean.values()} == {"passed", "failed"}
    # The kills stop short of the run's last episodes, so that each finds work to interrupt.
    events = sum(len(episode.events) for episode in clean.values())
    marks = sorted(chance.sample(range(1, events - 3 * EVENTS_AN_EPISODE), KILLS))
    stored, kept = {}, []
    for life, mark in enumerate(marks):
        before, written = recorded(stored), sum(len(episode.events) for episode in stored.values())
        moment = "event", max(mark - written, 1), chance.randrange(CALLS_A_STEP)
        process = start(*(["resume"] if life else run), "--db", db, key=str(life), kill_at=moment)
        assert process.wait().status == -signal.SIGKILL, process.said
        stored = episodes_in(db)
        kept.append(recorded(stored) - before)
    assert start("resume", "--db", db, key="last").wait().status == 0

    assert outlines(episodes_in(db)) == outlines(clean)
    assert queue.paid("last") == recorded(clean) - recorded(stored)
    again = [paid_in_vain(queue, str(life), calls, concurrency) for life, calls in enumerate(kept)]
    assert sum(again) > 0
    figure = f"mean {sum(again) / KILLS:.2f}, most {max(again)}, of {recorded(clean).total()} calls"
    record_property("paid again a kill", figure)


def paid_in_vain(queue, process, kept, concurrency):
    """An episode loses its one call in flight and, if that is a repair, the refused reply."""
    lost = queue.paid(process) - kept
    last = {customer_of(r): r for r in queue.provider.requests if process_of(r) == process}
    assert len(lost) <= concurrency
    assert lost <= Counter({number: 1 + is_repair(last[number]) for number in lost})
    return lost.total()


@pytest.mark.parametrize(
    ("held", "again"),
    [
        pytest.param(
            lambda request: request.model == "judge", 1, id="verdicts", marks=pytest.mark.full
        ),
        pytest.param(is_repair, 2, id="repair"),
    ],
)
def test_a_grade_is_stored_whole_so_a_kill_in_its_repair_costs_two_calls(
    start, cli, queue, held, again
):
    with Hold(queue, lambda request: customer_of(request) == 4 and held(request)) as hold:
        process = start(*queue.run(4, concurrency=1))
        hold.reaches(1)
        process.kill()
    assert cli("resume").status == 0
    assert queue.paid() - recorded(episodes_in()) == {4: again}


@pytest.mark.full
def test_a_killed_regrade_goes_on_and_adds_one_grade_to_each_episode(start, cli, queue):
    assert cli(*queue.run(3)).status == 0
    killed = start("regrade", "--concurrency", 1, key="first", kill_at=("grade", 2))
    assert killed.wait().status == -signal.SIGKILL
    assert start("regrade", key="second").wait().status == 0
    assert [len(episode.grades) for episode in episodes_in().values()] == [2, 2, 2]
    assert (queue.paid("first").total(), queue.paid("second").total()) == (2, 2)


def test_ctrl_c_keeps_what_was_done_and_prints_the_resume_command(start, queue):
    with Hold(queue, lambda _: len(queue.provider.requests) == 11) as hold:
        process = start(*queue.run(3, concurrency=1), "--db", "my runs.db")
        hold.reaches(1)
        process.send(signal.SIGINT)
        assert process.wait().status == 130
    first, second, third = episodes_in("my runs.db").values()
    assert f"insitu resume {first.run} --db 'my runs.db'" in process.said
    assert (first.finished, second.finished, third.finished) == (True, False, False)
    assert sum(s.calls for e in (first, second) for s in e.standing.spend.values()) == 10
