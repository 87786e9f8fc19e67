"""An agent that is a LangGraph graph, or another Runnable that a factory builds."""

import asyncio
import inspect
from collections.abc import Callable, Sequence
from typing import Any
from uuid import uuid4

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    ToolMessage,
    convert_to_messages,
)
from langchain_core.runnables import Runnable, RunnableConfig, RunnableSequence
from langchain_core.tools import BaseTool, StructuredTool

from insitu.agents.desk import OVER, Answer, Desk, EpisodeOver, channel_of
from insitu.agents.model import brief_in_words
from insitu.agents.own.meter import Meter
from insitu.errors import InputError
from insitu.models.replies import fill_in_refusal, words_in

# In a tool's metadata, since a real tool may have the name of its stand-in.
STAND_IN = "insitu_stand_in"


class _Stopped(BaseException):
    """Stops an agent that calls a real tool of its own.

    Not an `Exception`, which a graph could show to its model and so fail the agent for it.
    """


class Fence(BaseCallbackHandler):
    """Stops any tool that is neither a stand-in nor named in `allowed`, before it runs."""

    run_inline = True

    def __init__(self) -> None:
        self.allowed: set[str] = set()

    def on_tool_start(
        self,
        serialized: dict[str, Any],
        input_str: str,
        *,
        metadata: dict[str, Any] | None = None,
        **_: Any,
    ) -> None:
        name = serialized["name"]
        if name not in self.allowed and (metadata or {}).get(STAND_IN) != name:
            raise _Stopped from InputError(
                f"it called a tool of its own, '{name}', which was not run. Build it with what "
                f'insitu.bind(tools, YOUR_TOOLS, ...) returns, and add passthrough=["{name}"] '
                "there if this one is safe to run for real."
            )


class WorldTools(list[BaseTool]):
    """The world's tools as LangChain's. It carries the desk and the fence, for `bind`."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(_tool(desk, **schema["function"]) for schema in desk.tools)
        self.desk, self.fence = desk, Fence()


def _tool(desk: Desk, name: str, description: str, parameters: dict[str, Any]) -> BaseTool:
    channel = channel_of(desk)

    def call(**arguments: Any) -> str:
        return _unless_over(channel.ask(channel.seat.call, name, arguments))

    async def acall(**arguments: Any) -> str:
        return _unless_over(await channel.aask(channel.seat.call, name, arguments))

    return forwarding_tool(name, description, parameters, call, acall)


class _Forwarding(StructuredTool):
    """A tool that passes every argument on untouched.

    LangChain would take an argument named `config` or `run_manager` for its own.
    """

    def _run(self, /, **arguments: Any) -> Any:  # type: ignore[override]
        assert self.func
        return self.func(**arguments)

    async def _arun(self, /, **arguments: Any) -> Any:  # type: ignore[override]
        assert self.coroutine
        return await self.coroutine(**arguments)


def forwarding_tool(
    name: str, description: str, schema: Any, call: Any, acall: Any, **more: Any
) -> BaseTool:
    return _Forwarding(
        name=name,
        description=description,
        args_schema=schema,
        func=call,
        coroutine=acall,
        metadata={STAND_IN: name},
        **more,
    )


def _unless_over(answer: Answer) -> str:
    """The answer's text, or `EpisodeOver` if the episode has ended.

    After a final action the graph would pay for one more reply, which nobody would read.
    """
    if answer.over:
        raise EpisodeOver(OVER)
    return answer.stamped


async def converse(factory: Callable[..., Any], desk: Desk, opening: Answer, meter: Meter) -> None:
    """Builds the user's Runnable, and lets it play until the episode ends.

    A factory that takes `brief` places it itself. Otherwise it leads the first message.
    """
    takes_brief = "brief" in inspect.signature(factory).parameters
    given = {"brief": desk.brief} if takes_brief else {}
    tools = WorldTools(desk)
    built = await asyncio.to_thread(factory, tools, **given)
    runnable = await built if inspect.isawaitable(built) else built
    if not isinstance(runnable, Runnable):
        hint = " Call .compile() on it." if hasattr(runnable, "compile") else ""
        raise InputError(f"the factory returned {type(runnable).__name__}, not a Runnable.{hint}")
    conversation, channel = _Conversation(runnable, meter, tools.fence), channel_of(desk)
    lead = "" if takes_brief else f"{brief_in_words(desk.brief)}\n\n"
    new: list[BaseMessage] = [HumanMessage(lead + opening.stamped)]
    while not desk.over:
        reply = await conversation.reply_to(new)
        meter.note_outcome(reply)
        if isinstance(reply, AIMessage) and (reply.tool_calls or reply.invalid_tool_calls):
            new = await _results(desk, reply)
        else:
            words = words_in(reply) if isinstance(reply, AIMessage) else str(reply.text)
            new = [HumanMessage((await channel.aask(channel.seat.say, words)).stamped)]


async def _results(desk: Desk, reply: AIMessage) -> list[BaseMessage]:
    """Runs the calls that a chain with no loop of its own ends on."""
    channel, results = channel_of(desk), list[BaseMessage]()
    for call in (*reply.tool_calls, *reply.invalid_tool_calls):
        answer = await channel.aask(channel.seat.call, call["name"], call["args"])
        results.append(ToolMessage(_unless_over(answer), tool_call_id=call["id"]))
    return results


class _Conversation:
    """One episode's memory: a new thread in the graph's checkpointer, or else its last state."""

    def __init__(self, runnable: Runnable[Any, Any], *callbacks: BaseCallbackHandler) -> None:
        self._runnable, self._keys = runnable, _input_keys(runnable)
        self._remembers = bool(getattr(runnable, "checkpointer", None))
        thread = uuid4().hex
        self._config = RunnableConfig(
            configurable={"thread_id": thread, "session_id": thread}, callbacks=list(callbacks)
        )
        self._state: dict[str, Any] = {}
        self._messages: list[BaseMessage] = []

    async def reply_to(self, new: list[BaseMessage]) -> BaseMessage:
        sent = [*self._messages, *new]
        given = {"messages": new} if self._remembers else self._input(sent)
        output = await self._runnable.ainvoke(given, self._config)
        if isinstance(output, dict) and output.get("__interrupt__"):
            raise RuntimeError("the graph paused for a person, and there is none to resume it")
        written = self._written(output)
        # Some give back the whole conversation, which they may have trimmed, and some their part.
        whole = any(isinstance(message, HumanMessage) for message in written)
        self._messages = written if whole else [*sent, *written]
        if isinstance(last := self._messages[-1], AIMessage):
            fill_in_refusal(last)
        return last if written and not isinstance(last, HumanMessage) else AIMessage("")

    def _input(self, messages: list[BaseMessage]) -> Any:
        if self._keys is None:
            return messages
        if "input" in self._keys and "messages" not in self._keys:
            earlier = {"chat_history": messages[:-1], "history": messages[:-1]}
            return earlier | {"input": messages[-1].text}
        return self._state | {"messages": messages}

    def _written(self, output: Any) -> list[BaseMessage]:
        if isinstance(output, dict) and "messages" in output:
            self._state, output = output, output["messages"]
        elif isinstance(output, dict):
            output = output.get("output")
        if isinstance(output, str):
            return [AIMessage(output)]
        if not isinstance(output, BaseMessage | Sequence):
            raise InputError(
                "the Runnable must return text, messages, or a dict with 'messages' or 'output'."
            )
        return convert_to_messages([output] if isinstance(output, BaseMessage) else output)


def _input_keys(runnable: Any) -> set[str] | None:
    """The keys of a Runnable's input, or None if it takes a bare list of messages."""
    while isinstance(runnable, RunnableSequence) or hasattr(runnable, "bound"):
        runnable = runnable.first if isinstance(runnable, RunnableSequence) else runnable.bound
    if isinstance(getattr(runnable, "runnable", runnable), BaseChatModel):
        return None
    if channels := getattr(runnable, "channels", None):
        return None if "__root__" in channels else set(channels)
    return set(getattr(runnable, "input_variables", ()))
