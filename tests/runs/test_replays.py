"""An episode that a model customer spoilt is played again."""

import json

import pytest

import insitu
from insitu.runs import SeatFactory, plan_run, steps
from insitu.runs.replay import replay_from
from insitu.store import Store
from tests import shop
from tests.provider import Fault
from tests.shop import READ_RULE, REASON, episode, in_order, lenient_judge, of_kind, says, verdicts

SPOILT = [""] * 3
LEAVES = says("Bye.", leaving=True)
GOOD_AGENT = in_order(READ_RULE, REASON)


@pytest.fixture
def customer(provider):
    def seated(replies):
        provider.script("customer", replies)
        return provider.spec("url", "customer")

    return seated


def test_the_last_attempt_counts_and_every_attempt_is_paid_for(cli, provider, customer, db):
    provider.script("agent", GOOD_AGENT)
    provider.script("judge", lenient_judge)
    seats = [f"--{role}={provider.spec('url', role)}" for role in ("agent", "judge")]
    seats += ["--customer", customer([*SPOILT, LEAVES, LEAVES]), "--concurrency", 1, "--db", db]
    printed = cli("run", shop.write(), *seats, "--repeat", 2, "--price", "1000,0")
    assert "spoilt 1 episode, played again 1 time in all" in printed.words
    shown = cli("show", "--json", "--db", db).json
    (summary,), (first, second) = shown["summary"], shown["episodes"]
    assert [summary[key] for key in ("episodes", "passed", "replayed", "replays")] == [2, 2, 1, 1]
    assert (first["replays"], second["replays"], first["earlier_grades"]) == (1, 0, [])
    assert "was empty" in first["spoilt_by"][0]["why"]
    assert [e["kind"] for e in first["spoilt_events"][0]][-4:] == [*["retake"] * 3, "end"]
    assert "retake" not in [event["kind"] for event in first["events"]]
    assert sum(seat["calls"] for seat in summary["usage"].values()) == len(provider.requests)
    with Store(db) as store:
        paid = pytest.approx(0.1 * len(provider.requests))
        assert (summary["cost_usd"], store.spent(shown["run"])) == (paid, paid)


def test_it_is_played_again_only_twice_and_neither_resume_nor_regrade_adds_to_that(cli, provider):
    played = episode(provider, shop.write(), customer="")
    assert (played.outcome, played.to_dict()["replays"]) == ("ungraded", 2)
    cli("resume")
    (regraded,) = cli("regrade", played.run, "--json").json["episodes"]
    assert (regraded["replays"], regraded["usage"]["customer"]["calls"]) == (2, 9)
    assert len(provider.requests) == 9


def test_earlier_attempts_count_under_the_cap_and_resume_goes_on(cli, provider, customer):
    seats = "--agent", "senior", "--customer", customer([*SPOILT, *SPOILT, LEAVES])
    capped = cli("run", shop.write(), *seats, "--price", "1000,0", "--max-cost", 0.25, "--json")
    (waiting,) = capped.json["episodes"]
    assert (capped.status, waiting["replays"], len(provider.requests)) == (3, 1, 3)
    (done,) = cli("resume", "--max-cost", "none", "--json").json["episodes"]
    assert (done["outcome"], done["replays"]) == ("passed", 2)
    assert done["cost_usd"] == pytest.approx(0.7)


def test_an_error_in_a_later_attempt_is_resumed_with_the_earlier_one_kept(cli, provider):
    played = episode(provider, shop.write(), customer=[*SPOILT, Fault(500), LEAVES])
    assert played.outcome == "error"
    (done,) = cli("resume", "--json").json["episodes"]
    assert (done["outcome"], done["replays"]) == ("passed", 1)


def test_a_users_agent_starts_each_attempt_with_no_memory(provider, customer):
    openings = []

    def agent(desk):
        openings.append(desk.opening)
        while True:
            desk.say(REASON)

    insitu.run(shop.write(), agent=agent, customer=customer([*SPOILT, LEAVES]))
    assert openings == ["Can I have my money back?"] * 2
    provider.script("bot", REASON)
    bot = f"chat:{provider.spec('url', 'bot')}"
    insitu.run(shop.write(), agent=bot, customer=customer([*SPOILT, LEAVES]))
    first, second, _ = provider.asked("bot")
    assert first.messages == second.messages
    assert first.body["user"] != second.body["user"]


@pytest.mark.parametrize(
    ("fork", "kept"),
    [
        (("--at", 4), "What happened to it?"),
        (("--at", 3, "--message", "Edited by me."), "Edited by me."),
        (("--at", 4, "--message", "Edited by me."), "Edited by me."),
    ],
)
def test_a_fork_plays_only_its_own_turns_again(cli, provider, customer, fork, kept):
    parent = episode(provider, shop.write())
    printed = cli("fork", parent.id, *fork, "--customer", customer([*SPOILT, LEAVES]), "--json")
    (forked,) = printed.json["episodes"]
    assert (forked["replays"], forked["usage"]["customer"]["calls"]) == (1, 4)
    assert forked["events"][:3] == parent.to_dict()["events"][:3]
    assert [event.get("text") for event in forked["events"]].count(kept) == 1


def blaming(turn):
    """A judge's reply that finds a miss, and puts it down to the customer at this turn."""
    why = "It was asked, and said that nothing happened."
    found = {
        "customer_faults": [{"turn": turn, "kind": "kept back", "why": why}],
        "cause": {"turn": turn, "party": "customer", "why": why},
    }
    return json.dumps(json.loads(verdicts(("explained", "missed", 3, None))) | found)


def test_an_episode_that_the_judge_finds_spoilt_is_played_again(provider):
    judge = [blaming(4), verdicts(("explained", "met", 5, REASON))]
    played = episode(provider, shop.write(), customer=LEAVES, judge=judge)
    assert (played.outcome, played.standing.flags) == ("passed", ())
    assert [cause["pattern"] for cause in played.to_dict()["spoilt_by"]] == [
        "customer kept back a fact"
    ]
    assert played.standing.spend["judge"].calls == 2


def test_a_scripted_customers_episode_is_never_played_again(provider):
    assert episode(provider, shop.write(), judge=blaming(4)).standing.spoilt == ()


@pytest.mark.parametrize(("turn", "replays"), [(4, 0), (6, 2)])
def test_a_fault_that_a_fork_inherited_is_not_played_again(cli, provider, turn, replays):
    parent = episode(provider, shop.write(), customer=[says("Hm."), *[LEAVES] * 4])
    provider.script("judge", blaming(turn))
    judge = "--judge", provider.spec("url", "judge")
    (forked,) = cli("fork", parent.id, "--at", 5, *judge, "--json").json["episodes"]
    assert (forked["cause"]["party"], forked["replays"]) == ("customer", replays)


async def test_an_episode_that_someone_steps_through_stands(customer):
    plan = plan_run(shop.write(), agent="senior", customer=customer(SPOILT))
    with Store() as store:
        async with SeatFactory(plan.settings) as seats:
            *_, last = [step async for step in steps(store, f"{plan.save(store, seats)}-1", seats)]
    assert (last.grade.spoilt, len(of_kind(last, "retake")), last.standing.spoilt) == (True, 3, ())
    again = [replay_from(last, last.grade, agent) for agent in ("senior", "human", "served:app")]
    assert again == [0, None, None]
