"""Asking any chat model again and again, with a prompt that repeats the one before."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage, BaseMessage, HumanMessage

Tools = Sequence[dict[str, Any]]
Chat = Callable[[Sequence["BaseMessage"], Tools], Awaitable["AIMessage"]]

RECURS = "recurs"


def chat_with(model: BaseChatModel) -> Chat:
    """Tools are in the OpenAI format. A message must not be changed once it has been sent."""
    if start := getattr(model, "start_chat", None):
        own: Chat = start()
        return own

    async def ask(messages: Sequence[BaseMessage], tools: Tools) -> AIMessage:
        return await (model.bind_tools(tools) if tools else model).ainvoke(messages)

    return ask


def recurring(again: str, once: str) -> HumanMessage:
    """A message where the prompt stops being worth caching: later calls repeat only `again`."""
    from langchain_core.messages import HumanMessage

    text = "\n\n".join(filter(None, (again, once)))
    return HumanMessage(text, additional_kwargs={RECURS: len(again)})
