import pytest

from insitu.conditions import Evidence
from insitu.events import Call
from insitu.world import World, run_call


def call(argument, given, **tool):
    tool = {"does": "Does.", "takes": {"x": {"about": "X."} | argument}} | (
        tool or {"replies": "Set to $x."}
    )
    orders = [{"id": "A", "note": "late"}, {"id": "B", "note": "lost"}]
    world = World.model_validate(
        {"brief": "Desk.", "records": {"orders": orders}, "tools": {"set": tool}}
    )
    made = Call(id="c", tool="set", arguments={"x": given})
    return run_call(world, made, Evidence(world.start_state(), []), 1, 0)


@pytest.mark.parametrize(
    "argument",
    [
        {},
        {"required": False},
        {"default": "none"},
        {"one_of": ["", "flat"]},
        {"schema": {"type": ["string", "null"]}},
    ],
)
def test_an_empty_string_reaches_a_tool_that_takes_text(argument):
    result = call(argument, "")
    assert (result.ok, result.arguments, result.result) == (True, {"x": ""}, "Set to .")


@pytest.mark.parametrize("argument", [{"type": "number"}, {"of": "orders"}, {"one_of": ["a"]}])
def test_for_any_other_argument_an_empty_string_is_left_out(argument):
    assert "is required" in call(argument, "").result
    assert call(argument | {"required": False}, "").result == "Set to ."


@pytest.mark.parametrize(("required", "found"), [(False, 2), (True, 0)])
def test_an_empty_filter_filters_only_if_it_is_required(required, found):
    listing = {"from": "orders", "where": {"note": "$x"}}
    assert len(call({"required": required}, "", lists=listing).records) == found


def test_a_number_arrives_as_it_was_meant():
    assert call({"type": "integer"}, "12345678901234567891").arguments["x"] == 12345678901234567891
    assert call({"one_of": [1, 2]}, 2.0).arguments == {"x": 2}
