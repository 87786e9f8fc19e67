import json
from pathlib import Path

import pytest

from tests import shop
from tests.provider import Reply

AGENT, JUDGE = "http://127.0.0.1:9/v1#agent", "http://127.0.0.1:9/v1#judge"


@pytest.fixture
def estimate(cli):
    def estimated(*arguments):
        printed = cli(*arguments, "--dry-run", "--json")
        assert printed.status == 0, printed.err
        return printed.json

    return estimated


def by_role(estimate):
    return {seat["role"]: seat for seat in estimate["seats"]}


def test_it_foretells_the_requests_of_a_model_that_acts_as_the_longest_play(
    cli, estimate, provider
):
    provider.script("agent", shop.in_order(shop.READ_RULE, "What happened to it?", shop.REASON))
    provider.script("judge", shop.lenient_judge)
    seats = ("--agent", provider.spec("url", "agent"), "--judge", provider.spec("url", "judge"))
    run = ("run", shop.write(), *seats, "--repeat", 2, "--seed", 0)
    foretold = by_role(estimate(*run))
    assert (provider.requests, Path(".insitu").exists()) == ([], False)
    cli(*run)
    for role, seat in foretold.items():
        asked = provider.asked(role)
        assert seat["calls_range"][0] <= len(asked) <= seat["calls_range"][1]
        sent = [len(json.dumps(request.body)) for request in asked]
        each = seat["input_tokens"] / seat["calls"]
        assert each * 4 == pytest.approx(sum(sent) / len(sent), rel=0.15)
    assert list(foretold) == ["agent", "judge"]


def test_an_unknown_price_makes_the_total_unknown(cli, estimate):
    run = ("run", shop.write(), "--agent", AGENT, "--judge", JUDGE, "--price", "judge=3,15")
    whole = estimate(*run)
    agent, judge = whole["seats"]
    assert (whole["cost_usd"], whole["cost_range"], agent["cost_usd"]) == (None, None, None)
    assert 0 < judge["cost_range"][0] < judge["cost_usd"] < judge["cost_range"][1]
    printed = cli(*run, "--dry-run")
    assert "Cost unknown. The seats with a price come to about $0.00" in printed.words
    assert "--price agent=IN,OUT" in printed.err


def test_a_large_run_is_sampled_and_scaled(estimate):
    run = ("run", shop.write(), "--agent", "soft", "--judge", JUDGE, "--price", "3,15")
    one, many = estimate(*run), estimate(*run, "--surfaces", 5000, "--repeat", 2)
    assert (many["episodes"], many["sampled"], many["calls"]) == (10_000, 24, 10_000)
    assert many["cost_usd"] == pytest.approx(10_000 * one["cost_usd"], rel=0.01)


def test_a_users_agent_is_not_even_imported(estimate):
    Path("own.py").write_text("open('ran', 'w')")
    whole = estimate("run", shop.write(), "--agent", "py:own.py:agent")
    assert (whole["calls"], whole["cost_usd"], Path("ran").exists()) == (None, None, False)


def test_a_misspelt_play_is_refused_as_in_a_real_run(cli):
    refused = cli("run", shop.write(), "--agent", "senoir", "--dry-run")
    assert (refused.status, "Did you mean 'senior'?" in refused.err) == (2, True)


def test_a_listed_price_needs_no_key_and_wins_over_a_bare_one(estimate):
    whole = estimate("run", shop.write(), "--model", "openai/gpt-4o", "--price", "999,999")
    assert 0 < by_role(whole)["agent"]["price"]["input"] < 999
    assert "OPENAI_API_KEY" in whole["warnings"][0]


def test_resume_estimates_what_is_left_and_changes_nothing(cli, estimate, provider):
    provider.script("agent", Reply("No."))
    run = ("run", shop.write(), "--agent", provider.spec("url", "agent"), "--price", "50,500")
    whole = estimate(*run, "--repeat", 3)
    cli(*run, "--repeat", 3, "--concurrency", 1, "--max-cost", 0.04)
    rest = estimate("resume", "--max-cost", 9)
    assert (rest["episodes"], rest["calls"]) == (2, whole["calls"] * 2 / 3 - 1)
    assert rest["spent_usd"] == pytest.approx(0.04)
    assert estimate("resume")["max_cost"] == 0.04


def test_the_baseline_stands_in_where_there_are_no_plays(estimate):
    rules = estimate("rules", "run", "incident-desk", "--rule", 1, "--agent", AGENT)
    assert rules["calls"] >= 2 * rules["episodes"] > 0
