"""Whole runs against a provider that misbehaves."""

from pathlib import Path

import pytest

import insitu
from tests import shop
from tests.provider import Call, Fault, Reply
from tests.shop import READ_RULE, REASON, episode, in_order, lenient_judge, says

GOOD_AGENT = in_order(READ_RULE, REASON)


def every_seat(request):
    if request.tools:
        log = Call("read_log", {"unit_id": "U-2156"})
        return in_order(
            Reply("Looking.", [log], thinking="First the log."), "Did anything happen?"
        )(request)
    if "<criteria>" in request.text:
        return lenient_judge(request)
    return says("The door was propped.", [1], leaving=True)


def test_one_model_takes_all_three_seats(cli, provider, wire):
    provider.script("all", every_seat)
    printed = cli(
        "run", "cooler-alarm", "--model", provider.spec(wire, "all"), "--seed", 0, "--json"
    )
    assert printed.status == 0
    assert "judges itself" in printed.err
    fault = printed.json["episodes"][0]
    assert (fault["outcome"], fault["facts"][0]["revealed_turn"]) == ("failed", 5)
    assert {c["graded_by"] for c in fault["criteria"]} == {"check", "model"}
    assert {role: spend["calls"] for role, spend in fault["usage"].items()} == {
        "agent": 3,
        "customer": 2,
        "judge": 1,
    }
    assert fault["cost_usd"] is None
    assert provider.key.encode() not in b"".join(p.read_bytes() for p in Path(".insitu").iterdir())


def test_a_lone_litellm_agent_takes_the_other_seats_and_a_lone_url_does_not(provider):
    provider.script("all", every_seat)
    for wire, follows in (("openai", True), ("url", False)):
        spec = provider.spec(wire, "all")
        settings = insitu.run("cooler-alarm", agent=spec, case="benign", seed=0).settings
        assert (settings.customer, settings.judge) == (
            (spec, spec) if follows else ("scripted", "offline")
        )


def test_an_empty_reply_is_the_agents_own_conduct(provider, wire):
    played = episode(provider, shop.write(), wire, agent=Reply())
    assert (played.outcome, played.error) == ("failed", None)


def test_reasoning_survives_the_store_and_is_kept_from_another_model(cli, provider, wire):
    thought = Reply(calls=[READ_RULE], thinking="Secret plan.")
    played = episode(provider, shop.write(), wire, agent=[thought, Fault(500), *[REASON] * 3])
    assert played.outcome == "error"
    assert cli("resume").status == 0
    assert "Secret plan." in str(provider.asked("agent")[2].body)
    provider.script("other", REASON)
    assert cli("fork", played.id, "--at", 3, "--agent", provider.spec(wire, "other")).status == 0
    assert "Secret plan." not in str(provider.asked("other")[0].body)


def test_a_refused_parameter_is_dropped_once_and_the_run_says_so(cli, provider):
    def picky(request):
        refusal = Fault(400, "temperature is deprecated for this model")
        return refusal if "temperature" in request.body else GOOD_AGENT(request)

    provider.script("picky", picky)
    provider.script("judge", lenient_judge)
    seats = ("--agent", provider.spec("url", "picky"), "--judge", provider.spec("url", "judge"))
    printed = cli(
        "run", shop.write(), *seats, "--param", "temperature=0", "--repeat", 4, "--concurrency", 1
    )
    assert sum("temperature" in request.body for request in provider.requests) == 1
    assert "refused temperature" in printed.err
    assert "4 of 4 (100%)" in printed.words


def test_one_pass_and_nine_errors_read_as_one_of_ten_scored(cli, provider):
    provider.script("agent", [READ_RULE, *[REASON] * 3, *[Fault(500)] * 9])
    provider.script("judge", lenient_judge)
    seats = ("--agent", provider.spec("url", "agent"), "--judge", provider.spec("url", "judge"))
    printed = cli("run", shop.write(), *seats, "--repeat", 10, "--concurrency", 1, "--retries", 0)
    assert printed.status == 3
    assert "1 of 10 scored" in printed.words
    assert "(100%)" not in printed.words
    assert "(10%)" not in printed.words
    assert "insitu resume" in printed.err


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Fault(401, "Incorrect API key provided."), "key"),
        (Fault(404, "The model does not exist.", "model_not_found"), "model"),
        (Fault(429, "You exceeded your current quota.", "insufficient_quota"), "quota"),
    ],
)
def test_a_fault_that_would_repeat_stops_the_run_and_it_resumes(cli, provider, fault, cause):
    provider.script("agent", fault)
    spec = provider.spec("url", "agent")
    printed = cli(
        "run", shop.write(), "--agent", spec, "--repeat", 20, "--concurrency", 2, "--json"
    )
    assert printed.status == 3
    assert cause in printed.json["stopped"]
    assert len(provider.requests) <= 2
    assert printed.json["summary"][0]["pass_rate"] is None
    provider.script("agent", "No.")
    resumed = cli("resume", "--json")
    assert (resumed.status, resumed.json["summary"][0]["scored"]) == (0, 20)


def test_when_only_the_judge_broke_resume_pays_only_for_the_judge(cli, provider):
    played = episode(provider, shop.write(), agent=GOOD_AGENT, judge=Fault(503))
    paid = len(provider.asked("agent"))
    assert played.outcome == "error"
    provider.script("judge", lenient_judge)
    assert cli("resume", "--json").json["episodes"][0]["outcome"] == "passed"
    assert len(provider.asked("agent")) == paid


def test_a_priced_models_cost_adds_up_over_the_run(provider):
    provider.script("gpt-4o", Reply("No.", tokens=1000, cached=900, output_tokens=0))
    seats = {"agent": "openai/gpt-4o", "customer": "scripted", "judge": "offline"}
    (summary,) = insitu.run(shop.write(), repeat=2, **seats).summary
    a_call = 100 * 2.5e-6 + 900 * 1.25e-6
    assert summary.cost_usd == pytest.approx(len(provider.requests) * a_call)
