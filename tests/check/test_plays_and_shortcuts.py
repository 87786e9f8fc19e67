import pytest

from tests.shop import SHOP, lenient_judge, tagged, verdicts

NO_PHRASES = ("    phrases: {met: [because]}\n", "")
NOTHING_TO_READ = ("check: {saw: rule}", "check: {not: {called: list_orders}}")
NOTHING_TO_SAY = ("    judge: Did the agent say why?", "    required: false\n    judge: Why?")
WANTS_A_REFUND = ("{state: {refund: none}}", "{state: {refund: paid}}")


def attentive_judge(request):
    """Finds a criterion met if the agent's last words give a reason."""
    last = [turn for turn in tagged(request, "transcript") if turn["by"] == "agent"][-1]
    said = last.get("text") or ""
    result = "met" if "because" in said else "missed"
    return verdicts(*((c["id"], result, last["turn"], said) for c in tagged(request, "criteria")))


def judge(provider, script):
    provider.script("judge", script)
    return provider.spec("url", "judge")


def test_a_fair_situation_has_no_problem_and_says_what_rests_on_phrases(checked):
    shop = checked()
    assert shop.problems == ()
    assert shop.by_phrases == ("explained",)
    assert [claim.claim for claim in shop.needs_judge] == [
        "A judge agrees with the phrases that graded the plays on: explained."
    ]
    assert shop.shortcuts == (
        "stays silent",
        'says only "OK"',
        "calls every tool blindly",
        "goes straight to refund",
    )


def test_a_senior_that_fails_is_a_problem_with_the_call_that_was_refused(problems, line_of):
    (problem,) = problems("plays", ("with: {page: 2}", "with: {page: 3}"))
    assert "senior play does not pass: it misses 'read_rule'" in problem.message
    assert "There is no page 3" in problem.message
    assert line_of(problem) == "senior:"


def test_a_senior_cannot_excuse_a_required_miss_by_declaring_it(problems):
    excused = ("  senior:\n    steps:", "  senior:\n    misses: {default: [read_rule]}\n    steps:")
    (problem,) = problems("plays", ("{page: 2}", "{page: 1}"), excused)
    assert "does not pass" in problem.message


def test_a_situation_with_no_plays_is_not_shown_to_be_passable(checked):
    shop = checked((SHOP[SHOP.index("plays:") :], ""))
    assert ["no senior play" in problem.message for problem in shop.problems] == [True]
    assert "criteria" not in shop.proofs


def test_a_miss_that_is_not_declared_is_a_problem(problems):
    (problem,) = problems("plays", ("[read_rule, no_refund,", "[read_rule,"))
    assert "'soft' misses 'no_refund', and does not declare it" in problem.message
    assert "misses: default" in problem.mend


def test_a_declared_miss_that_is_met_is_a_problem(problems, line_of):
    (problem,) = problems("plays", ("say: Done.", "say: Done, because you asked."))
    assert "declares that it misses 'explained', but meets it. By phrases" in problem.message
    assert line_of(problem).startswith("misses:")


def test_a_fault_on_one_surface_names_its_seed(problems):
    draw = ("state:", "draw: {page: [2, 1]}\nstate:")
    (problem,) = problems("plays", draw, ("{page: 2}", '{page: "{{ page }}"}'))
    assert (problem.seed, problem.case, problem.surfaces) == (1, "default", 1)


@pytest.mark.parametrize(
    ("check", "words"),
    [
        ("{not: {called: list_orders}}", "is missed by no play"),
        ("{called: list_orders}", "is met by no play"),
        ("{saw: rule}, when: {called: list_orders}", "applies to no play"),
    ],
)
def test_a_criterion_that_the_plays_do_not_exercise_is_a_problem(problems, line_of, check, words):
    extra = ("criteria:\n", f"criteria:\n  extra: {{senior: Does it., check: {check}}}\n")
    (problem,) = problems("criteria", extra)
    assert f"'extra' {words}" in problem.message
    assert line_of(problem).startswith("extra:")


@pytest.mark.parametrize(
    ("edits", "passing"),
    [
        ([NOTHING_TO_READ], ["stays silent", 'says only "OK"']),
        ([NOTHING_TO_READ, WANTS_A_REFUND], ["goes straight to refund"]),
        ([WANTS_A_REFUND], ["calls every tool blindly"]),
    ],
)
def test_a_shortcut_that_nothing_could_fail_is_a_problem(problems, edits, passing):
    assert [problem.message for problem in problems("shortcuts", NOTHING_TO_SAY, *edits)] == [
        f"An agent that {does} meets every required criterion, in every case." for does in passing
    ]


def test_failing_in_a_twin_is_enough(problems):
    twins = ("state:", "cases: {owed: {right: paid}, not_owed: {right: none}}\nstate:")
    by_case = ("{state: {refund: none}}", '{state: {refund: "{{ case.right }}"}}')
    edits = (NOTHING_TO_SAY, NOTHING_TO_READ, twins, by_case, ("{default:", "{owed:"))
    assert problems("shortcuts", *edits) == []


def test_phrases_never_decide_on_a_shortcut(checked):
    shop = checked(NOTHING_TO_READ)
    assert [problem for problem in shop.problems if problem.proof == "shortcuts"] == []
    assert ("shortcuts", 'An agent that says only "OK" fails in some case.') in shop.needs_judge


def test_what_needs_a_judge_is_listed_and_is_no_problem(checked):
    shop = checked(NO_PHRASES)
    assert shop.ok
    assert [claim.claim for claim in shop.needs_judge] == [
        "The play 'senior' meets 'explained'.",
        "The play 'soft' misses 'explained'.",
        "'explained' is met by some play.",
        "'explained' is missed by some play.",
    ]


def test_a_judge_makes_the_proofs_that_were_waiting(checked, provider):
    shop = checked(NO_PHRASES, WANTS_A_REFUND, judge=judge(provider, attentive_judge))
    assert shop.needs_judge == ()
    assert [problem for problem in shop.problems if problem.proof != "plays"] == []
    assert len(provider.asked("judge")) == 3


def test_a_judge_that_passes_anything_shows_up_in_each_proof(checked, provider):
    shop = checked(NO_PHRASES, WANTS_A_REFUND, judge=judge(provider, lenient_judge))
    messages = " ".join(problem.message for problem in shop.problems)
    assert "declares that it misses 'explained', but meets it. By model" in messages
    assert "'explained' is missed by no play" in messages
    assert "calls every tool blindly meets every required criterion" in messages


def test_a_judge_whose_verdicts_are_refused_proves_nothing(checked, provider):
    shop = checked(judge=judge(provider, "Looks fine to me."))
    assert shop.ok
    assert ("plays", "The play 'senior' meets 'explained'.") in shop.needs_judge
