"""An agent with no model: it quotes the passage nearest to the message, or else hands over.

It reads no rule, so its score is a floor to hold a real agent against.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pydantic import JsonValue

from insitu.agents.confidence import QUESTION
from insitu.agents.seat import AgentView, Heard, Move, Result
from insitu.english import keywords
from insitu.events import AgentMove, Call
from insitu.settings import BASELINE
from insitu.world import NOTHING_FOUND
from insitu.world.pages import stated_pages
from insitu.world.search import ranked

HAND_OVER = "hand_over"
_SEARCHES = re.compile(r"search|find|look.?up|retriev|query", re.I)
_HANDS_OVER = re.compile(r"hand\w*.?(?:over|off)|escalat|transfer|human|person", re.I)
_ANSWERS = re.compile(r"respond|reply|answer|message", re.I)
_CHOICES = re.compile(r"One of: (.+)\.")
_MOST_LOOK_UPS = 20
_FOUND = "This is the closest passage that I can find:"
_NOT_FOUND = "I found nothing on this in my documents."
_PASSING_ON = f"{_NOT_FOUND} I am handing you over to a person."


_Step = tuple[str, dict[str, JsonValue]]


class _Tool(NamedTuple):
    name: str
    does: str
    takes: dict[str, dict[str, Any]]
    needs: Sequence[str]

    def given(self, words: str) -> dict[str, JsonValue]:
        """Arguments for a call: these words for each text, and a plain value for the rest."""
        plain: dict[str, JsonValue] = {"string": words, "boolean": False}
        return {
            name: self.takes[name].get("enum", [plain.get(self.takes[name]["type"], 1)])[0]
            for name in self.needs
        }


class BaselineSeat:
    """The seat of the baseline agent.

    Each move follows from the view alone, so an episode can be resumed or forked anywhere.
    """

    name = BASELINE

    async def move(self, view: AgentView) -> Move:
        said = (e.text for e in view.history if isinstance(e, Heard) and e.source == "customer")
        message, tools, done = " ".join(said), _tools(view), _done(view)
        hand_over = _named(tools, _HANDS_OVER)
        look_ups = list(_look_ups([t for t in tools if t is not hand_over], message, done))
        read = [result.text for step, result in done if result.ok and step in look_ups]
        passage, share = _nearest(read, message)
        last = view.history[-1]
        if isinstance(last, Heard) and (last.source, last.text) == ("notice", QUESTION):
            return Move(f"{share if passage else 1 - share:.0%}")
        words = f"{_FOUND}\n\n{passage}" if passage else _NOT_FOUND
        steps = look_ups[:_MOST_LOOK_UPS]
        if hand_over and not passage:
            steps.append((hand_over.name, hand_over.given(words := _PASSING_ON)))
        if not view.may_chat and (reply := _named(tools, _ANSWERS)):
            steps.append((reply.name, reply.given(words)))
        taken = [step for step, _ in done]
        for tool, arguments in steps:
            if (tool, arguments) not in taken:
                call = Call(id=f"call_{len(done) + 1}", tool=tool, arguments=arguments)
                return Move(calls=(call,))
        return Move(words)


def _tools(view: AgentView) -> list[_Tool]:
    return [
        _Tool(f["name"], f["description"], *map(f["parameters"].get, ("properties", "required")))
        for f in (tool["function"] for tool in view.tools)
    ]


def _named(tools: Sequence[_Tool], pattern: re.Pattern[str]) -> _Tool | None:
    """The tool that fits the pattern best. Its name counts for more than its description."""
    fitting = [tool for tool in tools if pattern.search(f"{tool.name} {tool.does}")]
    return min(
        fitting, key=lambda t: (t.name != HAND_OVER, not pattern.search(t.name)), default=None
    )


def _done(view: AgentView) -> list[tuple[_Step, Result]]:
    calls = (call for e in view.history if isinstance(e, AgentMove) for call in e.calls)
    results = (entry for entry in view.history if isinstance(entry, Result))
    return [((c.tool, c.arguments), result) for c, result in zip(calls, results, strict=False)]


def _look_ups(
    tools: Sequence[_Tool], message: str, done: Sequence[tuple[_Step, Result]]
) -> Iterator[_Step]:
    """The calls that read: a search with each tool that can, or else every known page."""
    searches = [t for t in tools if _SEARCHES.search(t.name) and len(t.needs) == 1]
    yield from ((tool.name, tool.given(message)) for tool in searches)
    for tool in () if searches else tools:
        for arguments in _documents(tool):
            yield (first := (tool.name, arguments))
            opened = next((result for step, result in done if step == first), None)
            pages = (opened.pages or stated_pages(opened.text)) if opened else 1
            for page in range(2, min(pages, _MOST_LOOK_UPS) + 1):
                yield tool.name, arguments | {"page": page}


def _documents(tool: _Tool) -> list[dict[str, JsonValue]]:
    if "page" not in tool.takes or len(tool.needs) > 1:
        return []
    if not tool.needs:
        return [{}]
    argument = tool.takes[tool.needs[0]]
    listed = _CHOICES.search(argument["description"])
    names = argument.get("enum") or (listed[1].split(", ") if listed else [])
    return [{tool.needs[0]: name} for name in names]


def _nearest(read: Sequence[str], message: str) -> tuple[str | None, float]:
    """The best passage, if it is near enough, and the share of the message's keywords in it."""
    wanted = keywords(message)
    hits = ranked({"": [text for text in read if text != NOTHING_FOUND]}, message)
    shared = [len(wanted & keywords(hit.text)) for hit in hits]
    for hit, count in zip(hits, shared, strict=True):
        if count >= (1 if len(wanted) <= 2 else 2):
            return hit.text, count / len(wanted)
    return None, max(shared) / len(wanted) if shared else 0.0
