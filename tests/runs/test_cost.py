"""Prices and caps. At PRICE, a reply of the loopback provider costs one cent."""

import asyncio
import json
import shlex
import threading
from pathlib import Path

import pytest

import insitu
from insitu.runs import Runner, SeatFactory, plan_run, with_options
from insitu.settings import Settings
from insitu.store import Store
from tests import shop
from tests.provider import Fault, Reply

PRICE = ("--price", "50,500")
CENT = 0.01
SENIOR = shop.in_order(shop.READ_RULE, shop.REASON)
OWN = "def agent(desk):\n    open('starts', 'a').write('.')\n    desk.say('No.')\n"


@pytest.fixture
def models(provider):
    """An episode takes four calls of the agent's and one of the judge's."""
    provider.script("agent", SENIOR)
    provider.script("judge", shop.lenient_judge)
    provider.script("customer", shop.says("Fine.", leaving=True))
    return {role: provider.spec("url", role) for role in ("agent", "customer", "judge")}


@pytest.fixture
def run(cli, models):
    seats = ("--agent", models["agent"], "--judge", models["judge"])
    return lambda *more: cli("run", shop.write(), *seats, "--json", *more)


def offered(printed):
    return shlex.split(printed.err.split("Go on with: insitu ")[1].splitlines()[0])


def outcomes(printed):
    return [episode["outcome"] for episode in printed.json["episodes"]]


def test_a_named_price_wins_and_a_bare_one_serves_the_rest(provider, models):
    provider.script("agent", Reply("No.", tokens=1000, cached=900, output_tokens=0))
    prices = [f"{models['agent']}=10,0,1", "50,500"]
    seats = {"agent": models["agent"], "judge": models["judge"]}
    (episode,) = insitu.run(shop.write(), **seats, prices=prices).episodes
    agent, judge = episode.standing.spend["agent"], episode.standing.spend["judge"]
    assert (agent.cost_usd / agent.calls, judge.cost_usd) == pytest.approx((0.0019, CENT))


@pytest.mark.parametrize(
    ("price", "said"),
    [
        ("3", "IN,OUT"),
        ("3,-1", "IN,OUT"),
        ("nan,1", "IN,OUT"),
        ("juge=3,15", "Did you mean 'judge'"),
        ("http://u:secret@127.0.0.1:9/v1#judge=3,15", "another address"),
        ("py:a.py:b=3,15", "your own agent"),
    ],
)
def test_a_bad_price_is_explained(price, said):
    with pytest.raises(insitu.InputError, match=said) as refusal:
        with_options(
            Settings(judge="http://127.0.0.1:9/v1?api-version=1#judge"), {"prices": [price]}
        )
    assert "secret" not in str(refusal.value)


def test_a_cap_on_a_model_of_unknown_price_stores_and_spends_nothing(run, provider):
    refused = run("--max-cost", 1, "--price", "agent=3,15")
    assert (refused.status, provider.requests, Store().runs()) == (2, [], [])
    assert "cannot be enforced" in refused.err
    assert "--price judge=IN,OUT" in refused.err


def test_a_cap_stops_cleanly_and_resuming_pays_for_nothing_twice(cli, run, provider):
    capped = run("--repeat", 4, "--max-cost", "0.065", *PRICE)
    assert (capped.status, len(provider.requests)) == (3, 7)
    assert "$0.0700 spent" in capped.json["stopped"]
    assert sum(e["cost_usd"] for e in capped.json["episodes"]) == pytest.approx(0.07)
    assert outcomes(capped).count("passed") == 1
    assert not any(entry.error for entry in insitu.load().entries)

    assert (cli("resume").status, len(provider.requests)) == (3, 7)
    assert (cli(*offered(capped)).status, len(provider.requests)) == (3, 14)
    assert insitu.load().settings.max_cost == 0.14
    done = cli("resume", "--max-cost", "none", "--json")
    assert (done.status, outcomes(done), len(provider.requests)) == (0, ["passed"] * 4, 20)


def test_a_cap_buys_finished_episodes_however_long_they_are(run, provider):
    provider.script("agent", shop.in_order(*[shop.READ_RULE] * 20, shop.REASON))
    capped = run("--repeat", 8, "--max-cost", "0.8", *PRICE)
    assert outcomes(capped).count("passed") == 3


def test_calls_run_together_while_the_cap_is_far_off(run, provider):
    together = threading.Barrier(2, timeout=20)

    def agent(request):
        if 1 < len(provider.requests) <= 3 and not together.broken:
            together.wait()
        return SENIOR(request)

    provider.script("agent", agent)
    assert run("--repeat", 2, "--max-cost", 5, *PRICE).status == 0


def test_steps_that_cost_nothing_go_on_at_the_cap(cli, provider, models):
    agents = ("--agent", models["agent"], "--agent", "senior", "--agent", models["customer"])
    seats = ("--customer", "scripted", "--judge", "offline", "--price", "customer=0,0")
    capped = cli("run", shop.write(), *agents, *seats, *PRICE, "--max-cost", 0, "--json")
    assert (outcomes(capped), provider.asked("agent")) == (["error", "passed", "failed"], [])


def test_a_judge_is_not_refused_its_repair_request(cli, provider, models):
    provider.script("judge", lambda r: shop.lenient_judge(r) if len(r.messages) > 1 else "Hm.")
    seats = ("--agent", "senior", "--judge", models["judge"], "--repeat", 2)
    capped = cli("run", shop.write(), *seats, *PRICE, "--max-cost", 0.005, "--json")
    assert (sorted(outcomes(capped)), len(provider.requests)) == (["error", "passed"], 2)


def test_replies_without_token_counts_stop_a_capped_run(run, provider):
    provider.script("agent", Fault(200, body={"choices": [{"message": {"content": "No."}}]}))
    stopped = run("--repeat", 4, "--max-cost", 5, *PRICE)
    assert (stopped.status, len(provider.requests)) == (3, 1)
    assert "without token counts" in stopped.json["stopped"]
    assert offered(stopped)[-2:] == ["--max-cost", "none"]


async def test_a_cap_holds_across_those_who_share_a_run(provider, models):
    planned = plan_run(
        shop.write(), agent=models["agent"], repeat=6, prices=(50, 500), max_cost=0.1
    )

    async def take_part():
        with Store() as store:
            async with SeatFactory(planned.settings) as seats:
                return await Runner().finish(store, run, seats)

    with Store() as store:
        run = planned.save(store, SeatFactory(planned.settings))
    assert all(part.stopped for part in await asyncio.gather(take_part(), take_part()))
    assert 10 <= len(provider.requests) <= 12


def test_a_users_agent_plays_whole_episodes_or_none(cli, provider, models):
    Path("own.py").write_text(OWN)
    seats = ("--agent", "py:own.py:agent", "--repeat", 3, "--max-cost", 0.005, "--json")
    assert "makes its own model calls" in cli("run", shop.write(), *seats).err
    others = ("--customer", models["customer"], "--judge", models["judge"])
    capped = cli("run", shop.write(), *seats, *others, *PRICE)
    assert (sorted(outcomes(capped)), Path("starts").read_text()) == (
        ["error"] * 2 + ["failed"],
        ".",
    )
    assert "not what py:own.py:agent spends" in capped.err


def test_a_cap_is_not_added_to_a_run_that_it_could_not_hold(cli, run, provider):
    provider.script("agent", Fault(401))
    run()
    assert "cannot be enforced" in cli("resume", "--max-cost", 1, "--price", "judge=1,1").err
    assert insitu.load().settings.max_cost is None


def test_a_fork_keeps_the_prices_and_leaves_the_cap(cli, run):
    (parent,) = run("--max-cost", 0.01, *PRICE).json["episodes"]
    fork = cli("fork", parent["id"], "--at", 2, "--json")
    assert (fork.status, fork.json["episodes"][0]["cost_usd"]) == (0, pytest.approx(0.05))


def test_a_bare_price_stays_with_the_models_that_it_was_given_for():
    first = with_options(Settings(), {"agents": ["a/x"], "judge": "b/y", "prices": "1,1"})
    other = with_options(first, {"agents": ["c/z"]})
    assert "c/z" not in other.default_prices
    prices = with_options(other, {"prices": "2,2"}).default_prices
    assert (prices["b/y"].input, prices["c/z"].input) == (1, 2)
    assert with_options(first, {"prices": "3,3"}).default_prices["b/y"].input == 3


def test_a_regrade_has_its_own_cap_and_goes_on_where_it_stopped(cli, run, provider):
    assert run("--repeat", 2, "--max-cost", 0.1, *PRICE).status == 0
    capped = cli("regrade", "--max-cost", 0.01)
    assert (capped.status, len(provider.asked("judge"))) == (3, 3)
    assert cli("regrade", "--dry-run", "--json").json["episodes"] == 1
    assert (cli(*offered(capped)).status, len(provider.asked("judge"))) == (0, 4)
    assert (cli("regrade").status, len(provider.asked("judge"))) == (0, 6)


def test_a_stopped_regrade_does_not_stand_in_for_one_by_another_rubric(cli, run, provider):
    run("--repeat", 2, *PRICE)
    cli("regrade", "--max-cost", 0.01)
    Path("rubric.yaml").write_text("criteria: {kind: {senior: Is kind., judge: Was it kind}}")
    assert (cli("regrade", "--rubric", "rubric.yaml").status, len(provider.asked("judge"))) == (
        0,
        5,
    )


def test_grading_a_log_is_estimated_capped_and_resumed(cli, provider, models):
    said = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]
    Path("log.jsonl").write_text(f"{json.dumps({'id': 'a', 'messages': said})}\n" * 3)
    Path("rubric.yaml").write_text("criteria: {kind: {senior: Is kind., judge: Was it kind}}")
    grade = ("grade", "log.jsonl", "--rubric", "rubric.yaml", "--judge", models["judge"], *PRICE)
    assert cli(*grade, "--dry-run", "--json").json["calls"] == 3
    assert not Path(".insitu").exists()
    capped = cli(*grade, "--max-cost", 0.02)
    assert (capped.status, cli(*offered(capped)).status, len(provider.requests)) == (3, 0, 3)


def test_a_typed_request_stops_at_its_cap_and_can_be_resumed(cli, provider, models):
    provider.script("agent", "Which system?")
    asked = ("ask", "access-desk", "Let me in", "--agent", models["agent"])
    capped = cli(*asked, *PRICE, "--max-cost", 0.01)
    assert (capped.status, len(provider.requests)) == (3, 1)
    cli(*offered(capped))
    assert len(provider.requests) == 2
