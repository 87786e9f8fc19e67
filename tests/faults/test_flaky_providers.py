"""Whole runs against a provider that fails one request in five, or never answers."""

import random
from collections import Counter

import pytest

from tests.faults.customers import customer_of, episodes_in, outlines, recorded
from tests.provider import Break, Fault

FAULTS = {"429": Fault(429), "500": Fault(500), "reset": Break.RESET, "cut off": Break.CUT_OFF}
SHARE = 0.2


def fail_at_random(queue, seed):
    """Each episode has its own dice, so the order in which requests arrive changes nothing."""
    dice, sent = {}, []

    def perhaps_fail(request):
        number = customer_of(request)
        chance = dice.setdefault(number, random.Random(f"{seed} {number}"))
        if chance.random() >= SHARE:
            return None
        sent.append(kind := chance.choice(list(FAULTS)))
        return FAULTS[kind]

    queue.disturb(perhaps_fail)
    return sent


@pytest.mark.parametrize(
    ("wire", "episodes"),
    [
        ("url", 8),
        *(pytest.param(w, 100, marks=pytest.mark.full) for w in ("url", "openai", "anthropic")),
    ],
)
def test_with_a_fifth_of_replies_broken_every_episode_ends_as_in_a_clean_run(
    cli, queue, wire, episodes, record_property
):
    clean = queue.clean(episodes, wire)
    sent = fail_at_random(queue, seed=0)
    printed = cli(*queue.run(episodes, 16, wire))
    assert printed.status == 0, printed.err
    assert outlines(episodes_in()) == outlines(clean)
    assert Counter(sent).keys() == FAULTS.keys()
    assert queue.paid().total() == recorded(clean).total() + len(sent)
    record_property("broken", f"{len(sent)} of {queue.paid().total()} replies")


@pytest.mark.parametrize(
    ("wire", "seat"),
    [
        pytest.param(wire, seat, marks=() if (wire, seat) == ("url", "agent") else pytest.mark.full)
        for wire in ("url", "openai", "anthropic")
        for seat in ("agent", "customer", "judge")
    ],
)
def test_a_provider_that_hangs_times_out_and_the_run_resumes(cli, queue, wire, seat):
    clean, run = queue.clean(1, wire), queue.run(1, wire=wire)
    # The episode is first brought up to the seat, so that no honest reply has to beat the clock.
    queue.disturb(lambda request: Fault(500) if request.model == seat else None)
    assert cli(*run, "--retries", 0).status == 3
    queue.disturb(lambda _: Break.HANG)
    assert cli("resume", "--timeout", 0.1, "--retries", 1).status == 3
    assert "no reply in 0.1 s" in episodes_in()[1].error
    queue.disturb(lambda _: None)
    assert cli("resume").status == 0
    assert outlines(episodes_in()) == outlines(clean)
