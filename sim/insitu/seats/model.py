"""An agent that is a chat model with the world's brief and tools."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from insitu.chats import chat_with
from insitu.events import AgentMove, Call
from insitu.replies import usage_of, without_thoughts
from insitu.seats.view import AgentView, Heard, Move, Result

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage, BaseMessage

# An agent cannot be blamed for rules of the simulation that nobody told it.
_CHANNEL = (
    "Whatever you write outside a tool call is sent to the customer, who cannot see your tools. "
    "They answer when you send a message with no tool call."
)
_CLOCK = "The time stands in square brackets before each message and result."
_LEFT = "(The customer has left. Your tools still work, and your next message is your last.)"


def agent_prompt(view: AgentView, name: str) -> list[BaseMessage]:
    from langchain_core.messages import SystemMessage

    return [SystemMessage(_system(view)), *_history(view, name)]


def _system(view: AgentView) -> str:
    notes = [_CHANNEL if view.may_chat and view.tools else "", _CLOCK if view.time else ""]
    return f"{view.brief.strip()}\n\n{' '.join(filter(None, notes))}".strip()


def _history(view: AgentView, name: str) -> list[BaseMessage]:
    return [_message(entry, view) for entry in _as_own(view, name)]


def _as_own(view: AgentView, name: str) -> Iterator[Heard | AgentMove | Result]:
    """After a fork, another model's signed reasoning and its call ids would be rejected."""
    ids: list[str] = []
    for entry in view.history:
        if isinstance(entry, AgentMove) and entry.by != name:
            ids = [f"call{entry.turn + index:05}" for index in range(len(entry.calls))]
            calls = (c.model_copy(update={"id": i}) for c, i in zip(entry.calls, ids, strict=True))
            yield entry.model_copy(update={"raw": None, "calls": tuple(calls)})
        elif isinstance(entry, Result) and ids:
            yield entry._replace(call_id=ids.pop(0))
        else:
            yield entry


def _message(entry: Heard | AgentMove | Result, view: AgentView) -> BaseMessage:
    from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

    if isinstance(entry, AgentMove):
        calls = [{"id": c.id, "name": c.tool, "args": c.arguments} for c in entry.calls]
        raw = {"raw": entry.raw} if entry.raw else {}
        return AIMessage(entry.text, tool_calls=calls, additional_kwargs=raw)
    stamp = f"[{entry.time}] " if view.time else ""
    if isinstance(entry, Result):
        return ToolMessage(stamp + entry.text, tool_call_id=entry.call_id)
    if entry.source == "notice":
        return HumanMessage(f"{stamp}(Notice, not from the customer) {entry.text}")
    return HumanMessage(stamp + entry.text + (f"\n\n{_LEFT}" if entry.leaving else ""))


def read_move(reply: AIMessage) -> Move:
    calls = [
        Call(id=call["id"] or "", tool=call["name"], arguments=call["args"])
        for call in reply.tool_calls
    ] + [
        Call(id=call["id"] or "", tool=call["name"] or "", problem=call["error"] or "not JSON")
        for call in reply.invalid_tool_calls
    ]
    raw = reply.additional_kwargs.get("raw")
    order = [call.get("id") for call in (raw or {}).get("tool_calls") or ()]
    calls.sort(key=lambda call: order.index(call.id) if call.id in order else len(order))
    return Move(without_thoughts(reply.text), tuple(calls), raw, usage_of(reply, "agent"))


class ModelSeat:
    """It keeps its last prompt, so that a turn costs only what is new in it."""

    def __init__(self, name: str, model: BaseChatModel) -> None:
        self.name, self.model = name, model
        self._ask = chat_with(model)
        self._seen: list[Heard | AgentMove | Result] = []
        self._prompt: list[BaseMessage] = []

    async def move(self, view: AgentView) -> Move:
        history, seen = list(view.history), len(self._seen)
        if seen and history[:seen] == self._seen and self._prompt[0].content == _system(view):
            self._prompt = self._prompt + _history(replace(view, history=history[seen:]), self.name)
        else:
            self._prompt = agent_prompt(view, self.name)
        self._seen = history
        return read_move(await self._ask(self._prompt, view.tools))
