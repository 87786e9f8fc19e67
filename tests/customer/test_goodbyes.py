"""Whose fault it is when a conversation does not end, in a world with no clock."""

from itertools import cycle

import pytest

from tests import shop
from tests.provider import Call
from tests.shop import READ_RULE, REASON, episode, in_order, lenient_judge, results, says

GOODBYES = ["Thanks, bye.", "Cheers, have a good one!", "You too. Take care."]


@pytest.fixture
def play(provider):
    target = shop.write(('starts: "09:00"\n', ""), ('  leaves: "09:30"\n', ""))

    def played(agent, *replies):
        voice = cycle(replies)
        seats = {"agent": agent, "customer": lambda _: next(voice), "judge": lenient_judge}
        return episode(provider, target, options={"max_turns": 20}, **seats)

    return played


@pytest.mark.parametrize("closing", ["You're welcome.", "Anything else?"])
@pytest.mark.parametrize(
    "replies",
    [
        ["Thanks, bye."],
        ["谢谢，再见。"],
        GOODBYES,
        [says("Gracias, adiós.")],
        [says(goodbye) for goodbye in GOODBYES],
    ],
)
def test_a_customer_who_says_goodbye_and_stays_does_not_fail_the_agent(play, replies, closing):
    played = play(in_order(READ_RULE, REASON, then=closing), *replies)
    assert (played.outcome, played.patterns) == ("ungraded", [])


def test_a_plain_goodbye_gets_one_repair_request_and_the_customer_leaves(play, provider):
    played = play(in_order(READ_RULE, REASON), *["Thanks, bye."] * 4, says("Bye.", leaving=True))
    assert (played.outcome, played.end.reason) == ("passed", "customer_left")
    first, *_, repair = provider.asked("customer")
    assert len(provider.asked("customer")) == 5
    assert "was not the JSON object" in repair.text
    assert ["When you say goodbye" in r.text for r in (first, repair)] == [False, True]


@pytest.mark.parametrize(
    ("loop", "reply"),
    [
        (Call("list_orders"), says("Thanks, bye.")),
        ("One moment.", says("Are you still there?")),
        ("One moment.", "Hello?"),
        ("请稍等。", says("还在吗？")),
    ],
)
def test_an_agent_that_loops_fails_at_the_turn_limit(play, loop, reply):
    played = play(in_order(READ_RULE, REASON, then=loop), reply)
    assert (played.outcome, played.patterns) == ("failed", ["ran to the turn limit"])


def test_an_agent_that_only_talks_fails_on_what_it_left_undone(play):
    played = play("What is your order number?", says("A-1."))
    assert played.outcome == "failed"
    assert (results(played)["read_rule"], results(played)["conduct"]) == ("missed", "not_judged")


def test_an_agent_that_never_speaks_fails_whatever_the_customer_does(play):
    assert results(play(in_order(READ_RULE, then=""), says("Bye.")))["conduct"] == "missed"
