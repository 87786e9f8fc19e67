import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from insitu.conditions import Condition, Evidence, evaluate
from insitu.conditions.order import differences
from insitu.events import Call, State, ToolResult


def settle(condition, *tools, unseen=()):
    """A tool that ends in ! was refused, and one that ends in ? has no result."""
    events = [
        ToolResult(
            turn=turn,
            time="",
            call=Call(id="c", tool=tool.rstrip("!?")),
            result="",
            ok="!" not in tool,
            answered="?" not in tool,
        )
        for turn, tool in enumerate(tools, 1)
    ]
    return evaluate(Condition.model_validate(condition), Evidence(State(), events, unseen=unseen))


@pytest.mark.parametrize(
    ("made", "turn", "shape"),
    [
        ("a b end", 3, ()),
        ("a b end a", 3, ()),
        ("a a b end", 2, ("extra a",)),
        ("a b! b b b end", 4, ("extra b (2 times)",)),
        ("a! a b end", 4, ()),
        ("a! b end", 2, ("missing a",)),
        ("a end b", 2, ("missing b",)),
        ("b a end", 1, ("reordered",)),
        ("b c a end", 1, ("extra c", "reordered")),
        ("a b end! end", 4, ()),
    ],
)
def test_order_is_exact_up_to_the_first_final_action(made, turn, shape):
    finding = settle({"order": ["a", "b"], "until": "end"}, *made.split())
    assert (finding.holds, finding.turn, finding.shape) == (not shape, turn, shape)


@settings(derandomize=True, database=None)
@given(*[st.lists(st.sampled_from("abc"), max_size=5)] * 2)
def test_every_difference_in_order_has_a_shape(made, wanted):
    assert bool(differences(made, wanted)) == (made != wanted)


def test_ends_with_names_the_first_final_action():
    condition = {"ends_with": "yes", "until": ["yes", "no"]}
    assert settle(condition, "no!", "yes?").holds
    assert settle(condition, "no", "yes").shape == ("no instead of yes",)
    assert settle(condition, "a").shape == ("no final action",)


@pytest.mark.parametrize("condition", [{"ends_with": "a"}, {"order": "a", "until": "a"}])
def test_a_condition_that_could_never_hold_is_refused(condition):
    with pytest.raises(ValidationError, match="'until'"):
        Condition.model_validate(condition)


UNKNOWN, YES, NO = {"state": {"x": 1}}, {"called": "a"}, {"called": "z"}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (UNKNOWN, None),
        ({"saw": "clue", "otherwise": "Unread."}, None),
        ({"not": UNKNOWN}, None),
        ({"all": [UNKNOWN, YES]}, None),
        ({"all": [UNKNOWN, NO]}, False),
        ({"any": [UNKNOWN, YES]}, True),
        ({"any": [UNKNOWN, NO]}, None),
        (YES | {"before": UNKNOWN}, None),
        (NO | {"before": UNKNOWN}, False),
        (YES | {"after": UNKNOWN}, None),
        ({"called": "b"}, True),
        ({"not": {"called": "b"}}, False),
        ({"tried": "b"}, True),
        (YES | {"before": {"called": "b"}}, True),
    ],
)
def test_what_the_record_cannot_show_is_neither_true_nor_false(condition, holds):
    assert settle(condition, "a", "b?", unseen=("state", "clues")).holds is holds


@pytest.mark.parametrize("condition", [NO, {"order": []}, {"ends_with": "a", "until": "a"}])
def test_nothing_is_said_of_calls_that_cannot_be_seen(condition):
    assert settle(condition, unseen=("calls",)).holds is None
