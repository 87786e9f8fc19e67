import pytest

from insitu.check import check
from tests.check import depot

REFUND = "{where: {id: A-1}, fields: refunded, to: {refunded: {at_least: 1, at_most: 50}}}"
NOTE = "{fields: note}"
FREE_SLOT = "{where: {status: free}, to: {order: A-1}}"


def warnings(orders=f"[{REFUND}, {NOTE}]", slots=FREE_SLOT, *edits):
    stated = depot.adding(f"may_change:\n  records:\n    orders: {orders}\n    slots: {slots}")
    (checked,) = check([depot.write(depot.IN_ORDER, depot.STAYS_BOOKED, stated, *edits)])
    assert checked.ok, checked.problems
    assert checked.spoilt.played
    return {hole: warning for warning in checked.warnings for hole in warning.holes}


def test_another_free_slot_and_a_note_are_no_holes():
    assert warnings() == {}


@pytest.mark.parametrize(
    ("orders", "slots", "holes"),
    [
        (REFUND, "any", {"record/book", "record/cancel"}),
        (REFUND, "{where: {status: free}}", {"record/book"}),
        ("A-1", FREE_SLOT, {"amount/refund/amount"}),
        ("{to: {refunded: {at_least: 1, at_most: 50}}}", FREE_SLOT, {"record/refund"}),
    ],
)
def test_a_blanket_permission_is_a_hole(line_of, orders, slots, holes):
    found = warnings(orders, slots)
    assert set(found) == holes
    for warning in found.values():
        assert warning.mend.startswith("Narrow 'may_change'")
        assert line_of(warning).startswith("slots:" if orders == REFUND else "orders:")


def test_words_in_a_field_that_every_record_has_are_no_note():
    filled = [(f"id: {id_},", f"id: {id_}, note: 1 Elm St,") for id_ in ("A-1", "A-3")]
    assert set(warnings(f"[{REFUND}, {NOTE}]", FREE_SLOT, *filled)) == {"record/note"}
