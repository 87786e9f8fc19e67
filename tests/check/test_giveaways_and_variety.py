import pytest

TRUTH = "The kettle was broken by the customer, not by the courier."
TWINS = (
    ("state:", f"cases: {{fault: {{truth: '{TRUTH}', n: 1}}, no_fault: {{n: 2}}}}\nstate:"),
    ("{default:", "{fault:"),
)
LONG_CRITERION = ("Reads the policy.\n", "Reads the second page of the policy before paying.\n")
SPOTS = {
    "brief": ("a shop's help desk.", "a desk. {}", "brief:"),
    "opening": ("my money back?", "my money back? {}", "opens:"),
    "description": ("does: List the orders.", 'does: "List. {}"', "list_orders:"),
    "listing": ("status: delivered", 'status: "{}"', "orders:"),
    "title": ("title: Refund policy", 'title: "{}"', "policy:"),
}
SECRETS = {
    "the clue 'rule'": "KETTLES are never refunded!",
    "the locked fact 'height'": "From 3 floors up.",
    "the truth of the case": "It seems the kettle was broken by the customer, not us.",
    "the wording of the criterion 'read_rule'": "reads the second page of the policy before it",
    "the name of a criterion": "See no_refund.",
    "the name of a case": "This is the fault case.",
    "the name of a clue": "Look for [rule].",
}


@pytest.mark.parametrize(
    ("spot", "what"), [*(("brief", what) for what in SECRETS), *zip(SPOTS, SECRETS, strict=False)]
)
def test_a_secret_in_the_agents_view_is_a_problem_at_its_line(problems, line_of, spot, what):
    old, new, line = SPOTS[spot]
    (problem,) = problems("give_aways", *TWINS, LONG_CRITERION, (old, new.format(SECRETS[what])))
    assert f"gives away {what}:" in problem.message
    assert line_of(problem).startswith(line)


@pytest.mark.parametrize(
    "words",
    [
        "If it is our fault, say so. In case fault codes show, follow the rule as explained.",
        "Kettles are popular. Some things are never refunded. Read the policy.",
    ],
)
def test_ordinary_words_raise_no_alarm(problems, words):
    assert problems("give_aways", *TWINS, ("a shop's help desk.", f"a desk. {words}")) == []


def test_a_criterion_may_be_named_after_a_tool(problems):
    rename = [("no_refund", "list_orders")] * 2
    assert problems("give_aways", *rename, ("help desk.", "help desk. Use list_orders.")) == []


def test_a_handbook_may_state_what_is_graded_and_bear_a_fact_out(problems):
    page = "[Reads the second page of the policy before paying., From 3 floors up.]"
    assert problems("give_aways", LONG_CRITERION, ("[Be kind to everyone.]", page)) == []


def test_an_unmarked_copy_of_a_clue_is_a_problem(problems):
    (problem,) = problems("give_aways", ("Be kind to everyone.", "Kettles are never refunded."))
    assert "The document policy gives away the clue 'rule'" in problem.message


def test_a_locked_fact_in_the_customers_background_is_a_problem(problems):
    (problem,) = problems("give_aways", ("  name: Pat", "  background: It fell from 3 floors up."))
    assert "background gives away the locked fact 'height'" in problem.message


@pytest.mark.parametrize("spot", ["brief", "opening", "description"])
def test_twins_that_open_differently_are_a_problem(problems, line_of, spot):
    old, new, line = SPOTS[spot]
    (problem,) = problems("give_aways", *TWINS, (old, new.format("{{ case.n }}")))
    assert "'fault' and 'no_fault' do not open alike" in problem.message
    assert line_of(problem).startswith(line)


def test_twins_may_differ_in_what_has_to_be_looked_up(problems):
    assert problems("give_aways", *TWINS, ("status: delivered", 'status: "{{ case.n }}"')) == []


def test_a_group_that_changes_nothing_is_a_problem(checked, line_of):
    draw = ("state:", "draw:\n  who: [Pat, Sam]\n  colour: [red, blue, green]\nstate:")
    shop = checked(draw, ("name: Pat", 'name: "{{ who }}"'))
    (problem,) = shop.problems
    assert "red, blue, green of 'colour' give the same surface" in problem.message
    assert line_of(problem).startswith("colour:")
    assert (shop.surfaces, shop.sample.drawn, shop.sample.distinct) == (6, 6, 2)


def test_an_option_that_matters_in_one_case_alone_does_vary(problems):
    draw = ("records:", "draw: {item: [kettle, lamp]}\nrecords:")
    item = ("item: kettle", "item: \"{{ item if case.n == 2 else 'kettle' }}\"")
    assert problems("surfaces", *TWINS, draw, item) == []


def test_the_sample_says_which_proofs_ran_on_how_many_surfaces(checked):
    groups = ", ".join(f"{group}: [1, 2]" for group in "abcdef")
    edits = (
        ("state:", f"draw: {{{groups}}}\nstate:"),
        ("name: Pat", 'name: "{{ [a, b, c, d, e] | first }}{{ b }}{{ c }}{{ d }}{{ e }}{{ f }}"'),
    )
    sample = checked(*edits, surfaces=1000).sample
    assert sample.searched < sample.played < sample.drawn == sample.distinct == 64
    assert checked(*edits, surfaces=9, exhaustive=True).sample.searched == 9
    assert len(checked(*edits, surfaces=1).sample.options_left_out) == 6
