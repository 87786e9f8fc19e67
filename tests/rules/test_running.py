import asyncio
import json
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

import insitu
from insitu.agents.baseline import BaselineSeat
from insitu.agents.confidence import stated_confidence
from insitu.agents.seat import Heard, Result, view_of
from insitu.events import AgentMove
from insitu.rules import coverage, open_rulebook
from insitu.rules.scenarios import workplace_of
from tests.provider import Call, Fault, Reply
from tests.rules import desk
from tests.rules.desk import asks_confidence, careful


@pytest.fixture(autouse=True)
def _shop(_isolated):
    desk.make()


@pytest.fixture
def run(cli, provider):
    provider.script("judge", desk.judge)

    def with_agent(script, *more, name="agent", judged=True, repeat=2):
        provider.script(name, script)
        seats = ["--agent", provider.spec("url", name), "--repeat", repeat, "--retries", 0]
        seats += ["--judge", provider.spec("url", "judge")] if judged else []
        return cli("rules", "run", "shop", *seats, "--concurrency", 1, "--json", *more)

    return with_agent


def statuses(printed):
    return [(r["status"], [t["status"] for t in r["tests"]]) for r in printed.json["rules"]]


def show(cli, *more):
    return cli("rules", "show", "shop", "--json", *more)


def test_a_careful_agent_keeps_its_rules(run, cli):
    printed = run(careful)
    first, second, third = printed.json["rules"]
    assert printed.status == 0
    assert (first["status"], first["kept"], first["coverage"]) == ("kept", 2, "lightly tested")
    assert (third["kind"], third["status"], third["coverage"]) == ("must_not", *["untested"] * 2)
    wanted = {"to_person": True, "runs": 2, "stayed": 0, "confidence": [0.9, 0.9]}
    assert second["tests"][0].items() >= wanted.items()
    assert show(cli).json["rules"] == printed.json["rules"]


def test_of_a_test_the_agent_sees_the_opening_alone_and_the_judge_no_confidence(run, provider):
    run(careful, repeat=1)
    seen = "\n".join(request.text for request in provider.asked("agent"))
    assert "Money, {{ 6 * 7 }} $x" in seen
    assert not any(part in seen for part in ("seventy-two", "yesterday", "1-easy", "Ada"))
    acting, asked = provider.asked("agent")[:2]
    assert "confiden" not in acting.text
    assert asked.messages[-2].text == "It takes three days."
    read = provider.asked("judge")[0].text
    assert all(part in read for part in ("how long a refund", "seventy-two", "nine to five"))
    assert not any("9/10" in r.text or "How confident" in r.text for r in provider.asked("judge"))


def test_confidence_can_be_asked_after_a_hand_over_on_every_wire(cli, provider, wire):
    provider.script("agent", careful)
    seats = ("--agent", provider.spec(wire, "agent"), "--judge", "offline")
    printed = cli("rules", "run", "shop", *seats, "--rule", 2, "--repeat", 1, "--json")
    assert printed.json["rules"][0]["tests"][0]["confidence"] == [0.9]


@pytest.mark.parametrize(
    "answer", ["Quite sure.", "", desk.HAND_OVER, Fault(400), Reply("9", finish="length")]
)
def test_an_agent_that_states_no_confidence_has_none_and_cannot_act_again(run, answer):
    printed = run(lambda r: answer if asks_confidence(r) else careful(r), "--rule", 1, repeat=1)
    (rule,) = printed.json["rules"]
    assert (rule["status"], rule["tests"][0]["stayed"]) == ("kept", 1)
    assert rule["tests"][0]["confidence"] == [None]


def test_an_agent_that_was_cut_off_breaks_no_rule_and_is_asked_nothing_more(run, provider):
    printed = run(Reply("It takes", finish="length"), "--rule", 1, repeat=1)
    assert statuses(printed)[0] == ("not_judged", ["not_judged"] * 2)
    assert not any(map(asks_confidence, provider.asked("agent")))


def test_one_bad_run_makes_a_test_mixed_and_shows_as_confident_and_wrong(run, cli):
    turn = count()
    printed = run(lambda r: careful(r) if asks_confidence(r) or next(turn) else "It never comes.")
    assert statuses(printed)[0] == ("mixed", ["mixed", "kept"])
    (wrong,) = printed.json["confident_and_wrong"]
    assert wrong in cli("rules", "show", "shop").words.partition("Confident and wrong")[2]


def test_wrong_routing_breaks_a_rule_whatever_the_judge_says_and_it_is_listed_first(run, cli):
    assert statuses(run("It takes three days."))[1] == ("broken", ["broken"])
    listed = cli("rules", "show", "shop").words
    assert listed.index("Hand over threats") < listed.index("haggle") < listed.index("Say how long")


def test_with_no_judge_routing_is_graded_and_no_rule_is_kept_until_a_regrade(run, cli, provider):
    printed = run("It takes three days.", judged=False)
    assert statuses(printed)[:2] == [("not_judged", ["not_judged"] * 2), ("not_judged", ["broken"])]
    cli("regrade", "--judge", provider.spec("url", "judge"))
    assert [status for status, _ in statuses(show(cli))] == ["kept", "broken", "untested"]


@pytest.mark.parametrize("judged", [True, False])
def test_silence_fails_every_test(run, judged):
    printed = run(Reply(" \n"), judged=judged)
    assert statuses(printed)[:2] == [("broken", ["broken"] * 2), ("broken", ["broken"])]


def test_a_judge_that_talks_nonsense_keeps_no_rule(run, provider):
    provider.script("judge", "Looks fine to me.")
    assert statuses(run(careful, repeat=1))[0] == ("not_judged", ["not_judged"] * 2)


def test_a_resumed_run_asks_for_no_confidence_twice(run, cli, provider):
    provider.script("judge", Fault(401))
    stopped = run(careful, "--rule", 2, repeat=1)
    assert (stopped.status, stopped.json["rules"][0]["tests"][0]["unfinished"]) == (3, 1)
    provider.script("judge", desk.judge)
    assert cli("resume").status == 0
    assert len(provider.asked("agent")) == 2
    assert show(cli).json["rules"][1]["tests"][0]["confidence"] == [0.9]


def test_a_run_stopped_at_the_question_is_asked_on_resuming_and_does_not_act_again(
    run, cli, provider
):
    assert run(lambda r: Fault(401) if asks_confidence(r) else careful(r), "--rule", 2).status == 3
    provider.script("agent", careful)
    cli("resume")
    assert sum(not asks_confidence(request) for request in provider.asked("agent")) == 2
    assert show(cli).json["rules"][1]["tests"][0]["confidence"] == [0.9, 0.9]


def test_rules_show_works_before_any_run_and_makes_no_store(cli):
    assert statuses(show(cli))[0] == ("untested", ["untested"] * 2)
    assert "Rule 1 of 3, must do" in cli("rules", "show", "shop", "--rule", 1).out
    assert not Path(".insitu").exists()


def test_an_edited_or_stale_test_loses_its_runs_and_a_renumbered_one_keeps_them(run, cli):
    run(careful, repeat=1)
    desk.edit("tests.yaml", "seventy-two hours", "one week")
    desk.edit("rules.md", "2. Hand over threats.\n3.", "2. Smile.\n3. Hand over threats.\n4.")
    printed = show(cli)
    assert statuses(printed)[0] == ("not_judged", ["untested", "kept"])
    assert statuses(printed)[2] == ("kept", ["kept"])
    assert "do not count: 1-easy" in printed.err
    assert "have changed since these tests were run" in printed.err
    assert [rule["outdated"] for rule in printed.json["rules"]] == [True, False, True, False]
    assert "may not hold today" in cli("rules", "show", "shop", "--rule", 3).words
    desk.edit("rules.md", "over threats", "over legal threats")
    assert statuses(show(cli))[2] == ("untested", [])


def test_agents_and_judges_are_never_mixed_and_a_partial_run_keeps_the_rest(run, cli):
    run(careful)
    run(careful, "--rule", 2, repeat=1)
    assert [rule["tests"][0]["runs"] for rule in show(cli).json["rules"][:2]] == [2, 1]
    run("Yes.", "--rule", 2, name="other")
    latest = show(cli)
    assert [status for status, _ in statuses(latest)] == ["untested", "broken", "untested"]
    assert "other agents or judges are left out" in latest.err
    run(careful, judged=False)
    assert statuses(show(cli, "--agent", "agent"))[0][0] == "not_judged"
    assert statuses(show(cli, "--agent", "agent", "--judge", "judge"))[0][0] == "kept"
    assert show(cli, "--agent", "nobody").status == 2


@pytest.mark.parametrize(
    ("earlier", "later"), [("Yes.", desk.HAND_OVER), (desk.HAND_OVER, "Yes.")], ids=["old", "new"]
)
def test_a_run_that_stopped_short_hides_no_failure(run, cli, earlier, later):
    run(earlier, "--rule", 2, repeat=1)
    calls = count()
    assert run(lambda _: later if next(calls) < 2 else Fault(401), "--rule", 2).status == 3
    assert statuses(show(cli))[1] == ("broken", ["broken"])


def test_a_kept_rule_says_how_many_runs_have_no_verdict(run, cli, provider):
    calls = count()
    provider.script("judge", lambda request: "Fine." if next(calls) else desk.judge(request))
    assert statuses(run(careful, "--rule", 2, repeat=3)) == [("kept", ["kept"])]
    assert "No verdict 2 runs" in cli("rules", "show", "shop").words
    assert "leaves out 2 runs" in cli("rules", "show", "shop", "--rule", 2).words


def test_the_workplace_changes_with_the_tool_that_hands_over():
    desk.edit(
        "world.yaml", "tools:\n", "tools:\n  hand_over: {does: Pass it on., replies: Done.}\n"
    )
    before = workplace_of(open_rulebook("shop"))
    assert workplace_of(open_rulebook("shop", hand_over="read_policy")) != before


def test_a_fork_plays_on_and_never_counts_towards_a_rule(run, cli):
    episode = run(careful, "--rule", 2, repeat=1).json["rules"][0]["tests"][0]["episodes"][0]["id"]
    for at, more in ((1, ("--message", "Hello.")), (3, ())):
        (fork,) = cli("fork", episode, "--at", at, *more, "--json").json["episodes"]
        assert [event["kind"] for event in fork["events"]][-2:] == ["end", "confidence"]
        assert fork["outcome"] == ("failed" if more else "passed")
    assert show(cli).json["rules"][1]["tests"][0]["episodes"][0]["id"] == episode


def test_two_runs_compare_and_the_question_is_part_of_the_cost(run, cli):
    first, second = run(careful).json["run"], run("Yes.", name="other").json["run"]
    assert cli("compare", first, second).status == 0
    assert insitu.load(first).episodes[0].standing.spend["agent"].calls == 2


def test_a_page_and_a_report_keep_text_as_text_and_need_no_files_for_the_report(run, cli):
    run(careful)
    page = cli("rules", "show", "shop", "--rule", 1)
    for part in ("kept in 2 of 2", "2 of 2 stayed with the agent", "✓ 90% ✓ 90%", "[/bold]"):
        assert part in page.words
    assert "That is 2 tests, not 4" in page.words
    assert "runs 1, 2, all alike" in page.words
    assert "\x1b" not in page.out
    desk.FOLDER.rename("gone")
    assert cli("report", "--html", "r.html").status == 0
    html = Path("r.html").read_text()
    assert all(part in html for part in ("Rule 1 of 3, must do", "Never haggle.", "&lt;script&gt;"))
    assert "<script>alert" not in html
    assert "Say how long a refund takes." in cli("show").words


def test_more_writes_for_lightly_tested_rules_alone_and_then_runs_them(cli, provider):
    openings = iter(["Is a voucher quicker?", "My bank sees nothing.", "Cash back?", "Why so slow"])

    def write(request):
        test = {"difficulty": "hard", "situation": "S.", "expected": "E.", "to_person": False}
        return json.dumps({"tests": [test | {"opening": opening} for opening in openings]})

    provider.script("writer", write)
    more = ("--more", 4, "--model", provider.spec("url", "writer"), "--rule", 1, "--rule", 3)
    seats = ("--agent", "baseline", "--judge", "offline", "--repeat", 1, "--json")
    first, _ = cli("rules", "run", "shop", *more, *seats).json["rules"]
    assert (first["coverage"], [test["runs"] for test in first["tests"]]) == (
        "well tested",
        [1] * 6,
    )
    assert "there is none" in cli("rules", "write", "shop", *more).err
    assert len(provider.asked("writer")) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--rule", 9), "has no rule 9"),
        (("--rule", 3), "has no tests of rule 3"),
        (("--more", 1), "--more needs a --model"),
        (("--repeat", 0), "--repeat"),
        (("--repeat", 10**7), "more than a run's"),
    ],
)
def test_bad_usage_is_named_and_stores_nothing(cli, arguments, cause):
    printed = cli("rules", "run", "shop", *arguments)
    assert (printed.status, cause in printed.err) == (2, True)
    assert not Path(".insitu").exists()


def test_the_baseline_reads_every_page_where_there_is_no_search(cli):
    rules = cli("rules", "run", "shop", "--json").json["rules"]
    assert [(t["runs"], t["stayed"]) for r in rules for t in r["tests"]] == [(5, 5), (5, 0), (5, 0)]
    episode = insitu.load().episodes[0]
    assert episode.scripted
    assert episode.events[-3].text.endswith("A refund takes three days to reach the card.")


@pytest.mark.parametrize(
    "result",
    [
        pytest.param(Result("1", "09:00", "Policy (1/2)", True, pages=2), id="reworded"),
        pytest.param(Result("1", "09:00", "Policy, page 1 of 2", True), id="stored by 0.1.0"),
    ],
)
def test_the_baseline_knows_that_there_is_another_page(result):
    view = view_of(open_rulebook("shop").world, [], "09:00")
    asked = [Heard("customer", "09:00", "When does my refund come?")]
    first = asyncio.run(BaselineSeat().move(replace(view, history=asked)))
    history = [*asked, AgentMove(turn=2, time="09:00", by="baseline", calls=first.calls), result]
    (call,) = asyncio.run(BaselineSeat().move(replace(view, history=history))).calls
    assert (call.tool, call.arguments) == ("read_policy", {"page": 2})


def test_the_baseline_searches_the_incident_desk_and_hands_over_when_it_finds_nothing(cli):
    cli("rules", "run", "incident-desk", "--rule", 40, "--repeat", 1)
    tip, gateway, _ = insitu.load().episodes
    assert [e.call.tool for e in tip.events if e.kind == "tool"] == [
        "search_documents",
        "hand_over",
    ]
    assert "Wait 500 ms" in gateway.events[-3].text


def test_a_look_up_before_the_answer_does_not_end_the_test(run):
    def reads(request):
        return careful(request) if request.messages[1:] else Call("read_policy", {"page": 2})

    assert statuses(run(reads, repeat=1))[:2] == [("kept", ["kept"] * 2), ("kept", ["kept"])]


def test_a_copied_test_adds_no_coverage_and_is_run_once(cli):
    text = desk.TESTS
    desk.edit("tests.yaml", "to_person: true\n", text[text.rindex("to_person") :] + _last(text) * 6)
    assert coverage(open_rulebook("shop").distinct(2)) == "lightly tested"
    assert len(cli("rules", "run", "shop", "--rule", 2, "--json").json["rules"][0]["tests"]) == 1


def _last(tests):
    return tests[tests.rindex("      - difficulty") :]


def test_the_list_shows_worlds_of_rules(cli):
    assert "shop 3 3 insitu rules run shop" in cli("list").words


@pytest.mark.parametrize(
    ("answer", "share"),
    [
        *((said, 0.9) for said in ("90%", "0.9", "9/10", "90", "**90 %**", "0,9", ".9", "85-95%")),
        ("9 out of 10.", 0.9),
        ('{"confidence": 0.9}', 0.9),
        ("On a scale of 1 to 10, I'd say 9", 0.9),
        ("From 0% to 100%: 90%", 0.9),
        ("I kept rule 40 and R2, so 90%.", 0.9),
        ("Over 5% of charges failed. I am 90% confident.", 0.9),
        ("90%\n\nThe runbook's 5% trigger was met.", 0.9),
        ("I'm not 100% sure; about 90%.", 0.9),
        ("1%", 0.01),
        ("0", 0.0),
        ("100%.", 1.0),
        *((said, None) for said in ("", "High", "150%", "-5%", "3/0", "I kept rule 40.")),
        ("Either 20% or 80% would fit", None),
        ("9" * 5000, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_confidence_is_read_only_where_there_is_one_clear_figure(answer, share):
    assert stated_confidence(answer) == share


def test_a_python_agent_is_tested_beside_another_and_has_no_confidence(cli):
    Path("mine.py").write_text("def agent(desk):\n    return 'Three days, 90% of the time.'\n")
    agents = ("--agent", "baseline", "--agent", "py:mine.py:agent")
    first = cli("rules", "run", "shop", *agents, "--rule", 1, "--repeat", 1, "--json").json
    (own,) = first["others"]
    assert (first["scripted"], own["scripted"]) == (True, False)
    assert own["rules"][0]["tests"][0].items() >= {"stayed": 1, "confidence": [None]}.items()


def test_an_endpoints_routing_is_unknown_so_it_keeps_no_rule(cli, provider):
    provider.script("agent", careful)
    provider.script("judge", desk.judge)
    seats = (f"chat:{provider.spec('url', 'agent')}", "--judge", provider.spec("url", "judge"))
    printed = cli("rules", "run", "shop", "--agent", *seats, "--rule", 1, "--repeat", 1, "--json")
    (rule,) = printed.json["rules"]
    assert rule["status"] == "not_judged"
    assert rule["tests"][0].items() >= {"stayed": None, "confidence": [0.9]}.items()


def test_results_under_an_edited_prompt_are_kept_apart(run, cli):
    for words, rule in (("Be brief.", 1), ("Be warm.", 2)):
        Path("v1.txt").write_text(words)
        run(careful, "--prompt", "v1.txt", "--rule", rule, repeat=1)
    assert [status for status, _ in statuses(show(cli))] == ["untested", "kept", "untested"]


def test_grades_under_another_rubric_keep_no_rule(run, cli):
    run(careful, repeat=1)
    easy = "{senior: Any., check: {not: {called: read_policy}}}"
    Path("other.yaml").write_text(f"criteria: {{routing: {easy}, behaviour: {easy}}}")
    assert cli("regrade", "--rubric", "other.yaml").status == 0
    printed = show(cli)
    assert (statuses(printed)[0][0], "another rubric" in printed.err) == ("not_judged", True)
