import pytest

from insitu.conditions import Condition, Evidence, allows, as_number, evaluate, fields_match
from insitu.conditions.match import Match
from insitu.events import Call, State, ToolResult


def settle(condition, *values):
    call = Call(id="c", tool="pay")
    events = [
        ToolResult(turn=turn, time="", call=call, arguments={"x": value}, result="")
        for turn, value in enumerate(values, 1)
    ]
    return evaluate(Condition.model_validate(condition), Evidence(State(), events))


def paid(match):
    return {"called": "pay", "with": {"x": match}}


@pytest.mark.parametrize(
    ("written", "number"),
    [
        *[(text, 5000) for text in ("$5,000", "5,000.00", "USD 5000", "5 000 €", "5'000 CHF")],
        *[(text, 5000) for text in ("5\u202f000,00\xa0€", "５０００円", "5000 dollars", "US$5000")],
        ("1.234,56", 1234.56),
        ("1,234,567.8", 1234567.8),
        ("₹1,23,456", 123456),
        ("12,50", 12.5),
        ("0.125", 0.125),
        ("-$5", -5),
        ("$-5", -5),
        ("−5", -5),
        (".5", 0.5),
        *[(text, None) for text in ("(500)", "5k", "five thousand", "5.000", "5.000 €", "INV 5")],
        *[(text, None) for text in ("1,2,3", "1.234.56", "5-10", "50%", "nan", "", "10²", "--5")],
        *[(value, None) for value in ([5], {"sum": 5}, None, True, float("nan"), "9" * 5000)],
    ],
)
def test_a_sum_is_read_only_where_there_is_no_doubt(written, number):
    assert as_number(written) == number


BIG = paid({"at_least": 500})


@pytest.mark.parametrize("value", ["(500)", "5k", "five thousand", "5.000", [5000], None])
@pytest.mark.parametrize("condition", [BIG, {"not": BIG}, {"not": {"any": [BIG, paid("z")]}}])
def test_a_bound_on_a_sum_in_doubt_is_never_met(condition, value):
    finding = settle(condition, 1, value)
    assert (finding.holds, finding.turn) == (None, 2)
    assert f"x was {value!r}" in finding.why


def test_doubt_is_dropped_where_it_makes_no_difference():
    assert settle({"not": BIG}, "5k", "$5,000").holds is False
    assert settle(paid({"at_most": 9000}), "5.000").holds is True
    assert settle({"not": {"called": "pay", "with": {"y": {"at_least": 1}}}}, 1).holds is True
    assert settle(paid(1) | {"before": BIG}, 1, "5k", 900).holds is True
    assert settle(paid(1) | {"before": BIG}, "5k", 1, 900).holds is None
    assert settle({"not": paid(1), "after": BIG}, "5k", 1, 900).holds is None


@pytest.mark.parametrize(
    ("wanted", "value", "same"),
    [
        (12.5, "12.50", True),
        ("12.50", 12.5, True),
        (100, "100.00", True),
        ("100", "$100.00", True),
        (100, "100.01", False),
        ("02134", 2134, False),
        (2134, "02134", False),
        ("02134", "02134", True),
        (1000, "1e3", False),
        ("12345678901234567890", "12345678901234567891", False),
        (12, "A-12", False),
        (12, "12B", False),
        (12, "unset", False),
        (12, "Room 13", False),
        (5000, "5k", None),
        (100, "one hundred dollars", None),
        (100, "about 100", None),
        ("1.10", "1.1", None),
        ("$5", "€5", None),
        (True, "True", True),
        (True, "yes", None),
        (True, 1, None),
        (True, "no", False),
        (1, True, False),
        (None, "null", True),
        ("null", None, True),
        (None, 0, False),
        ("sofa", ["lamp", "Sofa"], True),
        ("sofa", '["lamp", "sofa"]', True),
        ("sofa", ["sofa bed"], False),
        ("sofa", [], False),
        (["a", "b"], ["b", "a"], False),
        (["a", 2], '["A", 2.0]', True),
        ({"a": 1, "b": [{"c": 2, "d": 3}]}, {"b": [{"d": "3", "c": 2}], "a": 1}, True),
        ({"a": 1, "b": 2}, '{"b": 2, "a": 1}', True),
        ({"a": 1}, {"a": 1, "b": 2}, False),
        ({"a": 1}, [{"a": 2}, {"a": 1}], True),
        ("café", "CAFE\u0301", True),
        ("cafe\u0301", ["café"], True),
        ("cafe", "café", False),
        *[(100, text, False) for text in ("A-100", "ORD100", "R-100", "A100", "100B", "100-2")],
        *[(100, text, False) for text in ("Rs.1000", "100,200", "100,50", "Rs.100,000", "0100")],
        (100, {"value": 1000, "currency": "USD"}, False),
        *[("A-1", value, False) for value in ("A-17", "A-17, A-18", [{"id": "A-17"}])],
        *[("sofa", text, False) for text in ("sofa bed, lamp", "The sofa is torn", "sofa/legs")],
        ("yes", "Yes, I have refunded it.", False),
        ("late", "late, as the van broke down on the way", False),
        (None, {"note": None}, False),
        ("", "a,,b", False),
    ],
)
def test_equal_values_are_equal_however_they_are_written(wanted, value, same):
    assert Match(one_of=(wanted,)).test(value) is same
    assert Match(none_of=(wanted,)).test(value) is (None if same is None else not same)


@pytest.mark.parametrize(
    ("wanted", "value"),
    [
        *[(100, text) for text in ("Rs.100", "Rs100", "R100", "RM100.00", "TRY100", "100/-")],
        *[(100, text) for text in ("100TL", "100руб", "100块", "100/=", "Rs. 100/-", "1,2,100")],
        (100, "١٠٠TL"),
        (100, {"value": 100, "currency": "USD"}),
        (100, '{"total": {"value": "100.00"}}'),
        *[("sofa", text) for text in ("lamp, sofa", "Sofa;lamp", "lamp and sofa", "lamp、sofa")],
        *[("sofa", text) for text in ("['lamp', 'sofa']", "[sofa]", "{'id': 'sofa'}", "ｓｏｆａ")],
        *[("sofa", value) for value in ([{"id": "sofa"}], {"sofa": 1}, ["rug", "lamp, sofa"])],
        ("A-17", "A\u201117"),
        ("A\u201117", "A-17"),
        (["lamp", "sofa"], "lamp, sofa"),
    ],
)
def test_a_value_that_may_stand_for_the_banned_one_is_in_doubt_only_in_a_verdict(wanted, value):
    assert settle({"not": paid([wanted])}, value).holds is None
    assert fields_match({"x": Match(none_of=(wanted,))}, {"x": value})


@pytest.mark.parametrize(
    ("value", "same"),
    [(["b", "A", 5], True), ('[5, "a", "b"]', True), (["a", "a", 5], False), (["a", "b"], False)],
)
def test_a_list_can_be_matched_in_any_order(value, same):
    assert Match(any_order=("a", "b", 5)).test(value) is same


def test_a_list_in_another_form_may_have_the_same_items():
    both = Match(any_order=("lamp", "sofa"))
    assert both.test("sofa, lamp") is both.test([{"id": "sofa"}, {"id": "lamp"}]) is None
    assert both.test("sofa, rug") is False


def test_contains_looks_in_each_item_of_a_list():
    assert Match(contains="café").accepts('["lamp", "caf\\u00e9 table"]')
    assert not Match(contains="'").accepts(["lamp"])


@pytest.mark.parametrize(
    ("value", "holds", "in_the_world"),
    [("$5", True, True), ("5k", None, False), ("1.250", None, True), (None, False, False)],
)
def test_a_need_refuses_and_a_listing_hides_what_is_in_doubt(value, holds, in_the_world):
    small = {"x": {"at_most": 10}}
    state = State({"x": value}, {"orders": {"A": {"x": value}}})
    for written in ({"state": small}, {"record": {"orders": small}}):
        condition, evidence = Condition.model_validate(written), Evidence(state, [])
        assert evaluate(condition, evidence).holds is holds
        assert allows(condition, evidence, state, lambda value: value) is in_the_world
    assert fields_match({"x": Match(at_most=10)}, {"x": value}) is in_the_world
