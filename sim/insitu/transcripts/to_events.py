"""From a log's messages to events, numbered as they would be in an episode that ran here."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from insitu.episode.timeline import REMINDER
from insitu.events import AgentMove, Call, CustomerMessage, End, Event, Notice, ToolResult, is_turn
from insitu.models.replies import without_thoughts
from insitu.transcripts.messages import Message, read_messages
from insitu.world import World
from insitu.world.tools import substitute

NO_RESULT = "(The log has no result for this call.)"
_ERROR = re.compile(
    r"\s*(?:\w*error\s*(?::|$)|error (?:executing|invoking|calling)\b|traceback \(most)", re.I
)


class Transcript(NamedTuple):
    """`brief` is the system prompt that the log starts with, if any."""

    brief: str
    events: tuple[Event, ...]


@dataclass
class _Made:
    call: Call
    result: Message | None = None


_Turn = tuple[Message, list[_Made]]


def read_conversation(written: list[Any], agent: str, world: World) -> Transcript:
    """The world says which tools speak to the customer and which are final. None is run."""
    turns = _paired(read_messages(written))
    opening = next((i for i, (m, _) in enumerate(turns) if m.role != "system"), len(turns))
    log = _Log(agent, world)
    for message, calls in _joined(turns[opening:]):
        log.add(message, calls)
    brief = "\n\n".join(message.text for message, _ in turns[:opening]).strip()
    return Transcript(brief, log.closed())


def _paired(messages: Iterable[Message]) -> list[_Turn]:
    """Each call with its result. Ids get reused, so the latest reply has the first claim."""
    turns: list[_Turn] = []
    waiting: list[list[_Made]] = []
    for message in messages:
        if message.role == "tool" and (made := _claimed(message, waiting)):
            made.result = message
            continue
        calls = [_Made(call) for call in message.calls]
        turns.append((message, calls))
        waiting = [calls[:], *waiting[:20]] if calls else waiting
    return turns


def _joined(turns: list[_Turn]) -> list[_Turn]:
    """Some systems log the words of one reply and its calls as two messages.

    Two plain replies in a row are left apart, since a world may count them.
    """
    joined: list[_Turn] = []
    plain = 0
    for message, calls in turns:
        if calls and plain == 1 and joined[-1][0].role == "assistant":
            words = filter(None, (joined.pop()[0].text, message.text))
            joined.append((replace(message, text="\n\n".join(words)), calls))
        else:
            joined.append((message, calls))
        plain = 0 if calls else plain + (message.role == "assistant")
    return joined


def _claimed(result: Message, waiting: list[list[_Made]]) -> _Made | None:
    for by_id, replies in ((True, waiting), (False, waiting[:1])):
        for calls in replies:
            fitting = [m for m in calls if not by_id or m.call.id == result.answers]
            if fitting:
                made = next((m for m in fitting if m.call.tool == result.name), fitting[0])
                calls[:] = [other for other in calls if other is not made]
                return made
    return None


def _failed(result: Message) -> bool:
    if result.failed or _ERROR.match(result.text):
        return True
    try:
        data = json.loads(result.text) if "error" in result.text.lower() else None
    except (ValueError, RecursionError):
        return False
    return isinstance(data, dict) and bool(
        data.get("error") or str(data.get("status")).lower() == "error"
    )


class _Log:
    def __init__(self, agent: str, world: World) -> None:
        self.agent, self.world = agent, world
        self.events: list[Event] = []
        self.turn = 0
        self.plain_replies = 0
        self.acted = self.finished = self.ended = False

    def add(self, message: Message, calls: list[_Made]) -> None:
        at: dict[str, Any] = {"turn": self.turn + 1, "time": ""}
        reminder = (self.world.reminder or "").strip()
        if message.role == "assistant":
            self._reply(message, calls, at)
        elif message.role != "user":
            self._keep(Notice(**at, name=message.role, text=message.text))
        elif reminder and self.plain_replies and message.text.strip().endswith(reminder):
            self._keep(Notice(**at, name=REMINDER, text=reminder))
        else:
            self._keep(CustomerMessage(**at, text=message.text))

    def closed(self) -> tuple[Event, ...]:
        if self.ended:
            return tuple(self.events)
        reason: Any = "final_action" if self.finished else "agent_finished"
        return (*self.events, End(turn=self.turn, time="", reason=reason))

    def _keep(self, event: Event) -> None:
        self.events.append(event)
        self.turn = event.turn if is_turn(event) else self.turn

    def _reply(self, message: Message, calls: list[_Made], at: dict[str, Any]) -> None:
        text = without_thoughts(message.text)
        self._keep(AgentMove(**at, by=self.agent, text=text, calls=tuple(message.calls)))
        for made in calls:
            self._keep(self._result(made))
        self.plain_replies += not calls
        if self.world.reminder and self.plain_replies == 2 and not (self.acted or self.ended):
            # Here the episode would have ended. The rest of the log is kept, to be read.
            self._keep(End(turn=self.turn, time="", reason="no_final_action"))
            self.ended = True

    def _result(self, made: _Made) -> ToolResult:
        call, result = made.call, made.result
        ok = not (result and _failed(result))
        if ok and call.tool not in self.world.tools:
            spelt = (name for name in self.world.tools if name.lower() == call.tool.lower())
            call = call.model_copy(update={"tool": next(spelt, call.tool)})
        tool = self.world.tools.get(call.tool) if ok else None
        declared = tool.arguments if tool else {}
        defaults = {key: arg.default for key, arg in declared.items() if arg.default is not None}
        told = None
        if tool and tool.tells:
            # Under other argument names, the words are whatever text the call holds.
            texts = (value for value in call.arguments.values() if isinstance(value, str))
            told = str(substitute(tool.tells, call.arguments) or " ".join(texts))
        final = bool(tool and tool.final)
        self.finished |= final
        self.acted |= final or told is not None
        return ToolResult(
            turn=self.turn + 1,
            time="",
            call=call,
            arguments=defaults | call.arguments,
            result=result.text if result else NO_RESULT,
            ok=ok,
            answered=result is not None,
            told=told,
            final=final,
        )
