import json

import pytest

import insitu
from insitu.check import check
from insitu.check.proofs import foresight
from insitu.episode.offline import opened, run_play
from tests import shop
from tests.check import depot

LADDER = (
    "plays:\n  senior:\n",
    """diagnosis:
  question: Are kettles taken back?
  key_points:
    never:
      senior: Says that no kettle is taken back.
      judge: Did it say never?
      phrases: {met: [never]}
  calm_opening: No hurry, but what are my options?
plays:
  senior:
    answer: They never are.
""",
)
TWINS = ("customer:\n", "cases: {default: {hint: Hi}, other: {hint: Hello}}\ncustomer:\n")
BY_NUMBER = [
    ("opens: policy}", "takes: {id: {about: Its id., of: documents}}, opens: $id}"),
    ("  policy:\n", "  P-7:\n"),
    ("money back?", "money back under P-7?"),
    ("{page: 2}", "{id: P-7, page: 2}"),
]


def test_a_sound_diagnosis_is_proved_and_a_situation_without_one_claims_nothing(checked):
    sound = checked(LADDER)
    assert (sound.problems, sound.proofs[-1]) == ((), "diagnosis")
    assert "diagnosis" not in checked().proofs


@pytest.mark.parametrize(
    ("edits", "said", "line"),
    [
        ([("They never are.", "Of course.")], "question rung, the senior misses 'never'", "answer"),
        ([("    answer: They never are.\n", "")], "has no 'answer'", "senior"),
        ([("No hurry,", "Kettles are never refunded,")], "away the clue 'rule'", "calm_opening"),
        ([("No hurry,", "I dropped it,")], "away the locked fact", "calm_opening"),
        (
            [("Are kettles", "He says that no kettle is taken back. Are they")],
            "'never'",
            "question",
        ),
        ([TWINS, ("No hurry,", "So {{ case.hint }},")], "differs between", "calm_opening"),
        (BY_NUMBER, "On the calm rung: The clue 'rule' cannot be reached", "calm_opening"),
    ],
)
def test_a_diagnosis_that_would_mislead_is_a_problem(problems, line_of, edits, said, line):
    (problem,) = problems("diagnosis", LADDER, *edits)
    assert said in problem.message
    assert line_of(problem).startswith(line)


def test_with_a_judge_a_question_that_ok_passes_is_a_problem(problems, provider):
    provider.script("judge", shop.lenient_judge)
    (problem,) = problems("diagnosis", LADDER, judge=provider.spec("url", "judge"))
    assert 'only "OK" meets every required key point' in problem.message


def test_many_cases_take_few_replays_and_the_alike_pair_is_still_found(monkeypatch):
    replays = []
    run_moves = foresight.run_moves
    monkeypatch.setattr(foresight, "run_moves", lambda *a: replays.append(1) or run_moves(*a))
    cases = {f"case{n}": {"rule": f"Rule {n} holds."} for n in range(300)}
    cases["case290"] = cases["case7"]
    unpaid = "  unpaid: {only: case290, senior: Holds., check: {not: {called: refund}}}\n"
    others = json.dumps([case for case in cases if case != "case290"])
    path = depot.write(
        depot.adding(f"cases: {json.dumps(cases)}"),
        ("A late repair earns twenty back.", '"{{ case.rule }}"'),
        ("  paid: {", f"{unpaid}  paid: {{only: {others}, "),
        ("{call: refund,", f"{{only: {others}, call: refund,"),
        (depot.DEPOT[depot.DEPOT.index("  idle:") :], ""),
    )
    (checked,) = check([path])
    (alike,) = (each for each in checked.problems if "could only guess" in each.message)
    assert "'case7' and 'case290'" in alike.message
    assert len(replays) <= 4 * len(cases)


def test_twins_that_want_different_things_must_differ_in_what_the_senior_sees(problems):
    opposite = [
        TWINS,
        ("  no_refund:\n", "  paid: {only: other, senior: Pays., check: {called: refund}}\n  x:\n"),
        ("  x:\n", "  no_refund:\n    only: default\n"),
        (
            "      - say: I can't",
            "      - {only: other, call: refund, with: {order: A-1}}\n      - say: So",
        ),
        ("explained]}", "explained], other: [read_rule, explained]}"),
    ]
    (problem,) = problems("plays", *opposite)
    assert "could only guess" in problem.message
    assert problems("plays", *opposite, ("I dropped it.", "'It said {{ case.hint }}.'")) == []


def test_the_senior_may_not_use_an_id_that_no_agent_is_shown(problems):
    noted = (
        "tools:\n",
        "tools:\n  note: {does: Note it., "
        "takes: {order: {about: Its id., of: orders}}, replies: Noted.}\n",
    )
    uses = ("      - say: What", "      - {call: note, with: {order: A-1}}\n      - say: What")
    assert problems("plays", noted, uses) == []
    (problem,) = problems("plays", noted, uses, ("lists: orders}", "replies: None today.}"))
    assert "A-1, which no agent is shown" in problem.message


@pytest.mark.parametrize(
    "edit",
    [
        ("tools:\n", "timed: {news: {only: other, at: '09:00', says: Be generous.}}\ntools:\n"),
        ("  name: Pat\n", "  name: Pat\n  background: Kettles are never refunded.\n"),
    ],
)
def test_a_notice_at_the_start_or_the_customers_background_can_give_the_case_away(problems, edit):
    assert len(problems("give_aways", TWINS, edit)) == 1


@pytest.mark.parametrize("turns", [4, 60])
def test_a_rehearsal_takes_its_turns_as_the_graph_does(turns):
    notice = ("tools:\n", "timed: {news: {at: '09:01', says: Be brief.}}\ntools:\n")
    file = shop.write(notice, ('"09:30"', '"09:03"'))
    for episode in insitu.run(file, seed=0, max_turns=turns).episodes:
        take = run_play(opened(episode.scenario, turns), episode.agent)
        assert take.timeline.events == episode.events
