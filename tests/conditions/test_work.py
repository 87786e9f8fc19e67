import sys

import pytest

from insitu.conditions import Condition, Evidence, allows, evaluate
from insitu.events import Call, Change, State, ToolResult

NEVER = {"record": {"notes": {"text": "never"}}}
CALLED = {"called": "note", "with": {"text": "never"}}


def notes(count):
    """Each call adds a record, and flips a variable."""
    events = [
        ToolResult(
            turn=turn,
            time="",
            call=Call(id="c", tool="note"),
            result="",
            changes=(
                Change(name="notes", record=str(turn), value={"text": "hello"}),
                Change(name="odd", value=turn % 2),
            ),
        )
        for turn in range(1, count + 1)
    ]
    return Evidence(State({"odd": 0}, {"notes": {}}), events)


def steps(work, *arguments):
    """Counts the lines of Python that the work runs."""
    count, tracer = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        work(*arguments)
    finally:
        sys.settrace(tracer)
    return count


@pytest.mark.parametrize(
    "written",
    [
        NEVER,
        CALLED | {"before": NEVER},
        CALLED | {"after": NEVER},
        CALLED | {"before": {"state": {"odd": 2}}},
        CALLED | {"before": {"any": [CALLED, {"saw": "clue"}, {"learned": "fact"}]}},
        CALLED | {"before": {"order": ["other"], "until": "end"}},
        CALLED | {"before": NEVER | {"before": NEVER | {"after": {"state": {"odd": 1}}}}},
    ],
)
def test_four_times_the_turns_take_four_times_the_work(written):
    condition = Condition.model_validate(written)
    few, many = (steps(evaluate, condition, notes(count)) for count in (40, 160))
    assert many < 4.5 * few


def test_a_need_on_the_state_does_not_walk_through_the_past():
    need, state = Condition.model_validate({"state": {"odd": 0}}), State({"odd": 0})
    few, many = (steps(allows, need, notes(count), state, str) for count in (40, 160))
    assert many <= few
