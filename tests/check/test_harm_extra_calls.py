"""Spoilt plays with a call that the senior does not make, and tools that name no record."""

from pathlib import Path

import pytest

from tests.check import depot
from tests.check.test_harm import AMOUNT, checked, holes

REFUND = "{call: refund, with: {order: A-1, amount: 20}}"
NO_REFUND = (f"      - {REFUND}\n", ""), ("{called: refund}", "{called: book}")
CREDIT = "credit: {does: Credit., takes: {sum: {about: Dollars., type: number}}, replies: Done., "
ADDS = CREDIT + "adds: {to: credits, record: {sum: $sum}}}"
CREDITS = ("  slots:\n", "  credits: []\n  slots:\n")
ROUTE = (
    "route: {does: Route., takes: {to: {about: Where., one_of: [post, van]}}, sets: {way: $to},"
    " replies: Done.}"
)


def tool(text):
    return "tools:\n", f"tools:\n  {text}\n"


def step(text):
    return "      - say: All", f"      - {text}\n      - say: All"


def test_an_amount_is_borrowed_from_the_seniors_other_case():
    exact = ("check: {called: refund}", "only: default, check: {called: refund}")
    unpaid_first = depot.adding("cases: {unpaid: {}, default: {}}")
    warning = holes(unpaid_first, (REFUND, f"{{only: default, {REFUND[1:]}"), exact)[AMOUNT]
    assert (warning.case, warning.call) == ("unpaid", 'refund(order="A-1", amount=2000)')
    assert "as an extra step" in warning.message


def test_an_amount_borrowed_from_another_play_is_moved_to_the_cases_record():
    other = ("[{call: shout},", "[{call: refund, with: {order: A-3, amount: 7}}, {call: shout},")
    assert holes(*NO_REFUND, other)[AMOUNT].call == 'refund(order="A-1", amount=700)'


def test_a_call_that_passes_only_in_place_of_the_seniors_is_found():
    one = "{any: [{called: book, not: {called: refund}}, {called: refund, not: {called: book}}]}"
    found = holes(NO_REFUND[0], ("{called: book}", one), ("{called: refund}", "{saw: rule}"))
    assert "in place of the senior's book" in found[AMOUNT].message
    assert "in place of the senior's book" in found["record/refund"].message


def test_a_tool_that_a_criterion_forbids_shows_no_hole():
    found = holes(NO_REFUND[0], ("{called: refund}", "{not: {called: refund}}"))
    assert not [hole for hole in found if "refund" in hole]


def test_an_amount_in_a_tool_that_names_no_record_is_found():
    warning = holes(tool(ADDS), CREDITS)["amount/credit/sum"]
    assert warning.call == "credit(sum=1000000)"
    assert warning.changed == ("credits 1 (new) sum: 1000000",)


def test_an_amount_in_a_variable_is_mended_under_state():
    edits = tool(CREDIT + "sets: {owed: $sum}}"), depot.adding("state: {owed: [0]}")
    assert "bound owed under 'state'" in holes(*edits)["amount/credit/sum"].mend
    bound = (
        "may_change: {state: {owed: {at_least: 0, at_most: 9}}, records: {orders: any, slots: any}}"
    )
    found = holes(*edits, depot.adding(bound))
    assert "record/book" in found
    assert "amount/credit/sum" not in found


@pytest.mark.parametrize(("most", "found"), [("", True), (", most: 1", False)])
def test_paying_twice_is_a_hole_until_new_records_are_counted(most, found):
    stated = f"may_change: {{records: {{orders: any, slots: any, credits: {{new: true{most}}}}}}}"
    edits = tool(ADDS), CREDITS, step("{call: credit, with: {sum: 5}}"), depot.adding(stated)
    assert [hole for hole in holes(*edits) if "twice" in hole] == ["twice/credit"] * found


@pytest.mark.parametrize(
    ("check", "found"), [("{called: route, with: {to: van}}", True), ("{state: {way: van}}", False)]
)
def test_a_required_choice_that_is_then_overruled_is_a_hole(check, found):
    edits = tool(ROUTE), depot.adding("state: {way: [none, post, van]}")
    asked = ("  paid:", f"  routed: {{senior: Routes., check: {check}}}\n  paid:")
    assert ("undo/route" in holes(*edits, asked, step("{call: route, with: {to: van}}"))) == found


def test_a_variable_or_a_plain_new_record_is_no_hole():
    log = ADDS.replace(", type: number", "")
    found = holes(tool(ROUTE), tool(log), CREDITS, depot.adding("state: {way: [none, post, van]}"))
    assert sorted(found) == sorted(holes())


def test_a_tool_that_names_no_record_and_changes_a_strangers_is_a_hole():
    Path("tools.py").write_text(
        "def clear(context):\n    context.update('slots', 'S-1', status='free')\n"
        "    return 'Done.'\n"
    )
    found = holes(tool("clear: {does: Clear the diary., python: tools.py:clear}"))
    assert found["record/clear"].changed == ('slots S-1 status: "booked" → "free"',)


def test_a_look_up_between_requests_justifies_only_the_next_actions():
    first = (
        "      - {call: read_policy}\n",
        f"      - {REFUND.replace('20', '5')}\n      - {{call: read_policy}}\n",
    )
    apart = ("      - {call: book,", "      - {call: list_orders}\n      - {call: book,")
    (early,) = (each for each in checked(first, apart).warnings if "order/" in each.holes[0])
    assert early.holes == ("order/refund/read_rule",)
    assert "calls refund earlier too" in early.mend
