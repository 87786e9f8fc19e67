"""What a seat needs of a model: a function from messages and tools to a reply."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage, BaseMessage, HumanMessage

Tools = Sequence[dict[str, Any]]
# Tools are in the OpenAI format. A message must not be changed once it has been sent.
Chat = Callable[[Sequence["BaseMessage"], Tools], Awaitable["AIMessage"]]

RECURS = "recurs"


def recurring(again: str, once: str) -> HumanMessage:
    """Builds a message whose first part, `again`, later calls repeat and so can cache."""
    from langchain_core.messages import HumanMessage

    text = "\n\n".join(filter(None, (again, once)))
    return HumanMessage(text, additional_kwargs={RECURS: len(again)})
