"""An episode as the judge gets it: every turn and the truth, but not who the agent was."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from insitu.conditions import Evidence
from insitu.events import AgentMove, Call, CustomerMessage, End, Event, Notice, ToolResult, is_turn

# White space, quotation marks, Markdown, and the backslashes that JSON puts before quotation marks.
_INCIDENTAL = re.compile(r"""\\n|[\s"'`*_#>~\\“”„‘’‚«»]|^\s*[-+•]\s""", re.MULTILINE)


class Turn(NamedTuple):
    """`text` is what its speaker wrote. `result` is what a call brought back."""

    number: int
    time: str
    by: Literal["customer", "agent", "notice"]
    text: str
    result: str | None = None
    flags: tuple[str, ...] = ()


def call_text(call: Call) -> str:
    arguments = (f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in call.arguments.items())
    return f"{call.tool}({', '.join(arguments)})"


def quotes(quote: str, text: str) -> bool:
    bare = _INCIDENTAL.sub("", quote)
    return any(map(str.isalnum, bare)) and bare in _INCIDENTAL.sub("", text)


def _turn(event: Event) -> Turn | None:
    if isinstance(event, CustomerMessage):
        return Turn(event.turn, event.time, "customer", event.text, flags=event.flags)
    if isinstance(event, AgentMove) and is_turn(event):
        return Turn(event.turn, event.time, "agent", event.text)
    if isinstance(event, ToolResult):
        return Turn(event.turn, event.time, "agent", call_text(event.call), event.result)
    return Turn(event.turn, event.time, "notice", event.text) if isinstance(event, Notice) else None


@dataclass(frozen=True)
class JudgeView:
    """`scripted` is for the phrase patterns alone, and never reaches a judge model."""

    evidence: Evidence
    brief: str
    truth: str
    clues: Mapping[str, str]
    facts: Mapping[str, str]
    scripted: bool
    language: str | None = None

    @cached_property
    def turns(self) -> dict[int, Turn]:
        return {turn.number: turn for event in self.evidence.events if (turn := _turn(event))}

    @property
    def end(self) -> End | None:
        return next((e for e in reversed(self.evidence.events) if isinstance(e, End)), None)

    @property
    def last_agent_turn(self) -> int:
        numbers = [number for number, turn in self.turns.items() if turn.by == "agent"]
        return max(numbers or self.turns, default=1)

    @property
    def omission_turn(self) -> int:
        """Where a thing left undone should have been done by: the agent's first real action."""
        acting = (event.turn for event in self.evidence.calls if event.changes or event.final)
        return next(acting, self.last_agent_turn)
