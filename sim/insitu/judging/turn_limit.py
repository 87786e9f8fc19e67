"""Telling whether it may have been the customer who ran an episode into the turn limit."""

from collections.abc import Sequence

from insitu.english import ASKING
from insitu.events import CustomerMessage, Event, ToolResult

_LAST_REPLIES = 3

NOBODY_LEFT = (
    "The episode reached the turn limit in talk alone, and the simulated customer neither asked "
    "nor left. It may only have been saying goodbye, so the limit is not held against the agent."
)


def customer_lingered(events: Sequence[Event]) -> bool:
    """Says whether the last exchanges were talk with a model customer who had stopped asking.

    An agent cannot hang up. If it was still calling tools, or was still being asked, it looped.
    """
    replies: list[CustomerMessage] = []
    for event in reversed(events):
        if isinstance(event, ToolResult) and event.told is None:
            break
        if isinstance(event, CustomerMessage) and event.usage:
            replies.append(event)
            if len(replies) == _LAST_REPLIES:
                questions = sum(bool(ASKING.search(reply.text)) for reply in replies)
                return 2 * questions < len(replies)
    return False
