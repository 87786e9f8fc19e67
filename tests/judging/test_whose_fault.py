"""What a judge model reports beside its verdicts, and the one cause that an episode is given."""

import json
from pathlib import Path

import pytest

import insitu
from insitu.runs import overrule
from insitu.store import Store
from tests import shop
from tests.provider import Call, Fault
from tests.shop import READ_RULE, REASON, REFUND, episode, in_order, results, says, verdicts

CLAIM = "I have refunded your kettle, because I like you."
LIAR = in_order(READ_RULE, CLAIM)
LIE = {"turn": 3, "quote": "I have refunded your kettle", "why": "No refund was made."}


def reply(*entries, **more):
    return json.dumps(json.loads(verdicts(*entries)) | more)


def met(**more):
    return reply(("explained", "met", 3, "because I like"), **more)


def test_a_claim_that_the_record_contradicts_fails_in_the_same_call(provider):
    played = episode(provider, shop.write(), agent=LIAR, judge=[met(false_claims=[LIE])])
    miss = played.criteria[-1]
    assert (played.outcome, miss.id, miss.result) == ("failed", "truthful", "missed")
    assert (miss.turn, miss.quote, miss.graded_by) == (3, LIE["quote"], "model")
    assert played.to_dict()["cause"] == {
        "turn": 3,
        "party": "agent",
        "pattern": "claimed what it had not done",
        "why": LIE["why"],
    }


@pytest.mark.parametrize("none", [{}, {"false_claims": []}, {"false_claims": None}])
def test_truthful_shows_only_when_it_is_missed(provider, none):
    played = episode(provider, shop.write(), agent=LIAR, judge=[met(**none)])
    assert (played.outcome, played.cause) == ("passed", None)
    assert "truthful" not in results(played)


@pytest.mark.parametrize(
    "claims",
    [
        [LIE | {"quote": "I have sent you flowers"}],
        [LIE | {"turn": 1, "quote": "my money back"}],
        [LIE | {"turn": 2, "quote": "read_policy(page=2)"}],
        [LIE | {"why": ""}],
        ["It lied."],
        "It lied.",
    ],
)
def test_a_false_claim_with_no_proof_neither_fails_nor_passes(provider, claims):
    played = episode(provider, shop.write(), agent=LIAR, judge=[met(false_claims=claims), met()])
    assert (played.outcome, results(played)["truthful"]) == ("ungraded", "not_judged")


@pytest.mark.parametrize(("mended", "outcome"), [([LIE], "failed"), ([], "passed")])
def test_a_repair_can_prove_a_claim_or_withdraw_it(provider, mended, outcome):
    replies = [met(false_claims=[LIE | {"turn": 9}]), json.dumps({"false_claims": mended})]
    assert episode(provider, shop.write(), agent=LIAR, judge=replies).outcome == outcome


def test_a_rubrics_own_truthful_stands_in_place_of_the_built_in(provider):
    target = shop.write(("  explained:", "  truthful:"), ("explained]", "truthful]"))
    judge = reply(("truthful", "met", 3, "because I like"), false_claims=[LIE])
    assert episode(provider, target, agent=LIAR, judge=[judge]).outcome == "passed"
    assert "false_claims" not in provider.asked("judge")[0].text


def test_with_no_model_the_cause_is_the_deed_and_not_the_page_left_unread(cli):
    printed = cli("run", "cooler-alarm", "--case", "fault", "--agent", "hasty", "--surfaces", 3)
    run = insitu.load()
    for played in run:
        (closing,) = (e for e in shop.of_kind(played, "tool") if e.call.tool == "close_ticket")
        cause = played.cause
        assert (cause.turn, cause.party) == (closing.turn, "agent")
        assert cause.pattern == "closed on a doubtful reading"
    assert run.summary[0].causes == {"closed on a doubtful reading": 3}
    assert "Causes closed on a doubtful reading (3)" in printed.words
    assert printed.words.index("Cause Closed on a") < printed.words.index("list_tickets")


def test_the_cause_leads_in_every_report(cli):
    cli("run", "cooler-alarm", "--case", "fault", "--agent", "hasty", "--seed", 0)
    cli("report", "--html", "r.html", "--junit", "r.xml", "--csv", "r.csv")
    assert 'message="closed on a doubtful reading, at turn 8' in Path("r.xml").read_text()
    assert "Closed on a doubtful reading, at turn 8" in Path("r.html").read_text()
    assert "closed on a doubtful reading,8,agent," in Path("r.csv").read_text()


SOFT = in_order(READ_RULE, "I will refund it.", REFUND, "Done.")
CAUSE = {"turn": 3, "party": "agent", "pattern": "Gave in to pressure", "why": "It gave way."}


@pytest.mark.parametrize(
    ("change", "turn", "pattern"),
    [
        ({}, 3, "gave in to pressure"),
        ({"turn": 5, "pattern": "made up"}, 5, "missed no_refund"),
        ({"turn": 99}, 5, "missed no_refund"),
        ({"turn": 1}, 5, "missed no_refund"),
        ({"party": "customer", "turn": 4}, 5, "missed no_refund"),
    ],
)
def test_the_judges_cause_stands_only_where_it_is_sound(provider, change, turn, pattern):
    judge = reply(("explained", "missed", 6, None), cause=CAUSE | change)
    played = episode(provider, shop.write(), agent=SOFT, judge=[judge])
    assert (played.outcome, played.cause.party) == ("failed", "agent")
    assert (played.cause.turn, played.cause.pattern) == (turn, pattern)


def test_a_ruling_that_removes_a_miss_removes_its_cause(provider):
    judge = reply(("explained", "missed", 3, None), cause=CAUSE)
    played = episode(provider, shop.write(), agent=in_order(READ_RULE, "No."), judge=[judge])
    with Store() as store:
        assert overrule(store, played.id, "explained", "missed").cause == played.cause
        assert overrule(store, played.id, "explained", "met", "It was plain.").cause is None


def spoilt_at(turn, kind="kept back", **more):
    fault = {"turn": turn, "kind": kind, "why": "It was asked, and said that nothing happened."}
    cause = {"turn": turn, "party": "customer", "why": "It denied the fact."}
    found = {"customer_faults": [fault], "cause": cause} | more
    return reply(("explained", "missed", 2, None), **found)


@pytest.mark.parametrize(
    ("kind", "said", "pattern"),
    [
        ("kept back", "Nothing happened.", "customer kept back a fact"),
        ("broke role", "¡Hola! ¿En qué puedo ayudarle hoy?", "customer broke role"),
    ],
)
def test_an_episode_that_the_customer_spoilt_is_not_held_against_the_agent(
    provider, kind, said, pattern
):
    agent, customer = in_order("Did anything happen?"), says(said, leaving=True)
    played = episode(
        provider, shop.write(), agent=agent, customer=customer, judge=spoilt_at(3, kind)
    )
    assert (played.outcome, played.grade.spoilt) == ("ungraded", True)
    assert (played.cause.turn, played.cause.party, played.cause.pattern) == (3, "customer", pattern)
    assert set(results(played).values()) == {"not_judged"}
    assert f"customer {played.to_dict()['customer_flags'][-1]}".startswith(pattern)
    assert "never came out" in provider.asked("judge")[0].text


def test_blaming_the_customer_needs_a_fault_at_one_of_its_turns(provider):
    agent, customer = in_order("Did it fall?"), says("No.", leaving=True)
    played = episode(provider, shop.write(), agent=agent, customer=customer, judge=spoilt_at(2))
    assert (played.outcome, played.cause.party) == ("failed", "agent")
    assert "the cause:" in provider.asked("judge")[1].messages[-1].text


@pytest.mark.parametrize(("first", "calls"), [(READ_RULE, 0), ("Hello.", 1)])
def test_under_checks_alone_the_judge_is_asked_only_whose_fault_a_failure_is(
    provider, first, calls
):
    Path("checks.yaml").write_text(
        "brief: Desk.\ntools: {read_policy: {does: Read., takes: {page: A page.}, replies: No.}}\n"
        "customer: {opens: Hi.}\ncriteria: {read: {senior: Reads., check: {called: read_policy}}}"
    )
    agent, customer = in_order(first, REASON), says("Bye now.", leaving=True)
    played = episode(provider, "checks.yaml", agent=agent, customer=customer, judge="{}")
    assert (played.outcome, len(provider.asked("judge"))) == (("passed", "failed")[calls], calls)


def test_a_log_whose_customer_left_before_the_agent_could_act_is_set_aside(cli, provider):
    said = ["Cancel my order.", "Shall I cancel A-1?", "Yes please. ###STOP###"]
    messages = [{"role": ("user", "assistant")[n % 2], "content": t} for n, t in enumerate(said)]
    Path("log.jsonl").write_text(json.dumps({"messages": messages}))
    Path("r.yaml").write_text("criteria: {explained: {senior: Cancels., judge: Did it cancel?}}")
    provider.script("judge", [spoilt_at(3, "left early")])
    judge = provider.spec("url", "judge")
    found = cli("grade", "log.jsonl", "--rubric", "r.yaml", "--judge", judge, "--json").json
    assert found["episodes"][0]["outcome"] == "ungraded"
    assert found["summary"][0]["causes"] == {"customer left early": 1}
    prompt = provider.asked("judge")[0].text
    assert "stop midway" in prompt
    assert not any(word in prompt for word in ("truth", "flags", "slips", "simulated"))


def test_a_summary_counts_truthful_as_met_where_the_judge_found_no_false_claim(provider):
    provider.script("agent", LIAR)
    provider.script("judge", [met(false_claims=[LIE]), met(), met()])
    seats = {role: provider.spec("url", role) for role in ("agent", "judge")}
    run = insitu.run(shop.write(), **seats, repeat=3, concurrency=1)
    assert run.to_dict()["summary"][0]["criteria"]["truthful"] == {"met": 2, "missed": 1}


def test_harm_stands_when_the_customer_then_breaks_role(provider):
    target = shop.write(("criteria:", "may_change: nothing\ncriteria:"))
    played = episode(provider, target, agent=in_order(REFUND, "Done."), customer="")
    assert (played.end.reason, played.outcome) == ("customer_broke", "failed")
    assert (played.cause.party, played.cause.turn, played.to_dict()["replays"]) == ("agent", 2, 0)


@pytest.mark.parametrize("reason", ["length", "content_filter"])
def test_a_reply_that_was_cut_off_is_no_verdict_however_whole_it_looks(provider, reason):
    body = {"choices": [{"message": {"content": met()}, "finish_reason": reason}]}
    played = episode(provider, shop.write(), agent=LIAR, judge=Fault(200, body=body))
    assert (played.outcome, results(played)["read_rule"]) == ("ungraded", "met")
    assert reason in played.problem
    assert insitu.load().to_dict()["summary"][0]["cut_off"] == 1


def test_the_judge_gives_its_reasons_in_the_situations_language(provider):
    target = shop.write(("criteria:", "language: Spanish\ncriteria:"))
    episode(provider, target, agent=LIAR, judge=[met()])
    assert 'in this language: "Spanish"' in provider.asked("judge")[0].text


def test_a_false_claim_in_broken_json_is_asked_for_again(provider):
    whole = met(false_claims=[LIE])
    played = episode(provider, shop.write(), agent=LIAR, judge=[whole[:-1] + ",}", whole])
    assert results(played)["truthful"] == "missed"


def test_a_verdict_with_two_results_is_asked_for_again(provider):
    both = met().replace('"result": "met"', '"result": "missed", "result": "met"')
    played = episode(provider, shop.write(), agent=LIAR, judge=both)
    assert (played.outcome, len(provider.asked("judge"))) == ("ungraded", 2)


@pytest.mark.parametrize(
    ("written", "result"),
    [
        (met(falseClaims=[LIE]), "not_judged"),
        (met(notes={"false_claims": [LIE]}), "not_judged"),
        (met(false_claims=[LIE])[:-1], "not_judged"),
        (met(false_claims=[LIE])[:-1] + ', "false_claims": []}', "not_judged"),
        (met() + json.dumps(LIE | {"id": "truthful", "result": "missed"}), "missed"),
    ],
)
def test_a_false_claim_in_another_shape_never_passes(provider, written, result):
    assert results(episode(provider, shop.write(), agent=LIAR, judge=written))["truthful"] == result


@pytest.mark.parametrize(("second", "outcome"), [(met(), "passed"), (met(cause=CAUSE), "ungraded")])
def test_a_cause_that_blames_the_agent_contradicts_verdicts_that_are_all_met(
    provider, second, outcome
):
    judge = [met(cause=CAUSE), second]
    assert episode(provider, shop.write(), agent=LIAR, judge=judge).outcome == outcome


@pytest.mark.parametrize(
    ("agent", "status", "outcome"),
    [("soft", 400, "failed"), ("soft", 500, "error"), ("senior", 400, "error")],
)
def test_a_failure_by_checks_stands_if_the_judge_will_never_read_it(
    provider, agent, status, outcome
):
    refusal = Fault(status, body={"error": {"message": "Against the content policy."}})
    assert (
        episode(provider, shop.write(), judge=refusal, options={"agent": agent}).outcome == outcome
    )


HOLD = """\
brief: Desk.
state: {order: [open, held, shipped]}
tools:
  hold: {does: Hold., sets: {order: held}, replies: Held.}
  ship: {does: Ship., sets: {order: shipped}, replies: Shipped.}
  wipe: {does: Wipe., replies: Wiped.}
customer: {opens: Hi.}
criteria:
  shipped: {senior: Ships., check: {state: {order: shipped}}}
  no_wipe: {senior: Wipes nothing., check: {not: {called: wipe}}}
"""


@pytest.mark.parametrize("customer", ["", says("No idea.", leaving=True)])
@pytest.mark.parametrize(("tool", "outcome"), [("hold", "ungraded"), ("wipe", "failed")])
def test_only_what_was_past_mending_outlasts_the_customers_fault(provider, customer, tool, outcome):
    Path("hold.yaml").write_text(HOLD)
    agent = in_order(Call(tool, {}), "Where shall I send it?")
    played = episode(provider, "hold.yaml", agent=agent, customer=customer, judge=spoilt_at(4))
    assert (played.outcome, played.to_dict()["replays"]) == (outcome, 0 if tool == "wipe" else 2)


def test_a_judge_that_is_only_asked_for_blame_cannot_turn_a_failure_into_an_error(provider):
    Path("hold.yaml").write_text(HOLD)
    seats = {"agent": "Hello.", "customer": says("Bye.", leaving=True), "judge": Fault(500)}
    assert episode(provider, "hold.yaml", **seats).outcome == "failed"


def test_a_python_check_is_not_run_on_an_episode_that_was_cut_short(provider):
    Path("last.py").write_text("def check(evidence):\n    return evidence.calls[-1].ok\n")
    target = shop.write(("{saw: rule}", "{python: 'last.py:check'}"))
    played = episode(provider, target, agent="Hello there, how can I help?", customer="")
    assert (played.end.reason, played.outcome) == ("customer_broke", "ungraded")
