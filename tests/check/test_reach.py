from pathlib import Path

import pytest

READER = "read_policy: {does: Read the policy., opens: policy}"
BY_ID = (
    (READER, "read_policy: {does: Read., takes: {id: {about: Id., of: documents}}, opens: $id}"),
    ("documents:\n  policy:", "documents:\n  P-7:"),
    ("{page: 2}", "{id: P-7, page: 2}"),
)
SECRET = "def read(context, page):\n    return context.documents['policy'][page == 2]\n"
COMPUTED = (
    "read_policy: {does: Read., takes: {page: {about: No., type: integer}}, python: p.py:read}"
)


def reached(shop, name):
    assert [problem for problem in shop.problems if problem.proof in ("reach", "loads")] == []
    return next(each for each in (*shop.clues, *shop.facts) if each.id == name)


def test_it_reports_the_route_to_each_clue_and_fact_and_where_the_clue_sits(checked):
    shop = checked()
    rule = reached(shop, "rule")
    assert (rule.route, rule.turns, rule.witness) == (("read_policy", "read_policy"), 2, False)
    assert rule.places == {"policy page 2, passage 1": 1}
    assert reached(shop, "height").route == ("ask", "ask")


def test_an_id_that_only_the_senior_knows_is_out_of_reach(problems, line_of):
    (problem,) = problems("reach", *BY_ID)
    assert "nothing that the agent can see leads to page 2 of P-7" in problem.message
    assert "mark: rule" in line_of(problem)


def test_a_longer_id_does_not_reveal_a_shorter_one(problems):
    assert len(problems("reach", *BY_ID, ("status: delivered", "terms: P-71"))) == 1


@pytest.mark.parametrize(
    ("edit", "first"),
    [
        (("status: delivered", "terms: P-7"), ("list_orders",)),
        (("money back?", "money back under P-7?"), ()),
        (("I dropped it.", "I dropped it and then read P-7."), ("ask",)),
        (("  name: Pat", "  background: Your receipt mentions P-7."), ("ask",)),
        (("Refunded $order.item.", "Refunded under P-7."), ("list_orders", "refund")),
    ],
)
def test_an_id_is_followed_from_wherever_the_agent_can_come_by_it(checked, edit, first):
    assert reached(checked(*BY_ID, edit), "rule").route == (*first, "read_policy", "read_policy")


def test_a_search_tool_is_tried_with_words_that_the_agent_has_seen(checked, problems):
    search = ("lists: orders}", "takes: {q: Words.}, lists: {from: orders, search: $q}}")
    edits = (*BY_ID, ("status: delivered", "terms: P-7"), search)
    assert len(problems("reach", *edits)) == 1
    shop = checked(*edits, ("money back?", "money back on the kettle?"))
    assert reached(shop, "rule").route[0] == "list_orders"


def test_a_precondition_is_met_on_the_way(checked):
    gated = ("opens: policy}", "opens: policy, needs: {learned: height, otherwise: Not yet.}}")
    assert reached(checked(gated), "rule").route == ("ask", "ask", "read_policy", "read_policy")


def test_a_clue_past_the_deadline_is_a_problem(problems):
    (problem,) = problems("reach", ("opens: policy}", "opens: policy, minutes: 20}"))
    assert "before the customer leaves at 09:30" in problem.message
    assert "2 turns and 40 min" in problem.message


def test_pages_are_turned_one_by_one_since_the_agent_cannot_know_which_matters(problems):
    (problem,) = problems(
        "reach", ("      - [Be kind to everyone.]\n", "      - [Be kind.]\n" * 40)
    )
    assert "before the customer leaves at 09:30" in problem.message


def test_a_clue_past_the_turn_limit_is_a_problem(problems):
    clue, *_ = problems("reach", max_turns=3)
    assert "'rule' cannot be reached within the limit of 3 turns" in clue.message


@pytest.mark.parametrize(("at", "missed"), [("09:20", 0), ("09:50", 1)])
@pytest.mark.parametrize(
    "later",
    [
        'timed: {{news: {{at: "{}", says: A recall was issued., mark: late}}}}\ntools:\n',
        'sensors: {{S: {{from: "08:00", normal: 1, excursions: [{{at: "{}", minutes: 5, level: 9, '
        "mark: late}}]}}}}\ntools:\n  log: {{does: Read the log., shows: S}}\n",
    ],
    ids=["notice", "reading"],
)
def test_a_clue_that_is_yet_to_happen_is_waited_for_until_the_deadline(problems, later, at, missed):
    assert len(problems("reach", ("tools:\n", later.format(at)))) == missed


def test_a_fact_that_no_question_brings_out_is_a_problem(problems, line_of):
    (problem,) = problems("reach", ("how far it fell", "why"), (", keywords: [far]", ""))
    assert "The fact 'height' cannot be reached by asking" in problem.message
    assert line_of(problem).startswith("height:")


def test_a_fact_needs_a_tool_that_can_ask_where_plain_text_is_not_allowed(problems):
    reminder = ("state:", "reminder: Use a tool.\nstate:")
    assert "no way to put a question" in problems("reach", reminder)[0].message
    ask = ("tools:\n", "tools:\n  ask: {does: Ask., takes: {q: It.}, tells: $q, replies: Sent.}\n")
    assert problems("reach", reminder, ask) == []


def test_the_senior_is_the_witness_where_a_python_tool_defeats_search(checked, problems):
    Path("p.py").write_text(SECRET)
    assert reached(checked((READER, COMPUTED)), "rule").witness
    assert len(problems("reach", (READER, COMPUTED), ("{page: 2}", "{page: 1}"))) == 1


def test_search_turns_the_pages_that_a_python_tool_says_it_has(checked):
    Path("p.py").write_text(SECRET.replace("return ", "return f'Policy, page {page} of 2\\n' + "))
    assert not reached(checked((READER, COMPUTED)), "rule").witness


def test_the_senior_is_no_witness_if_it_uses_an_id_that_it_was_never_shown(problems):
    other = ("  list_orders:", f"  {COMPUTED.replace('read_policy', 'other')}\n  list_orders:")
    Path("p.py").write_text("def read(context, page):\n    return 'Nothing.'\n")
    assert len(problems("reach", *BY_ID, other)) == 1


def test_a_tool_that_raises_is_a_problem_and_no_other_proof_is_claimed(checked):
    Path("p.py").write_text(SECRET.replace("[page == 2]", "[1 // (page - 1)]"))
    shop = checked((READER, COMPUTED))
    (problem,) = shop.problems
    assert (problem.file, problem.line, shop.proofs) == ("p.py", 2, ("loads",))
    assert "ZeroDivisionError" in problem.message
