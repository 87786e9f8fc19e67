"""A cap for work that calls a model itself and has no seat, such as writing tests."""

from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from insitu.models.budget import Budget
from insitu.models.replies import usage_of


class CappedModel(BaseChatModel):
    model: BaseChatModel
    budget: Budget

    @property
    def _llm_type(self) -> str:
        return "insitu-capped"

    async def _agenerate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        async with self.budget.spending("call") as tab:
            reply = await self.model.ainvoke(messages)
            tab.add(usage_of(reply, "agent"))
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _generate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        raise NotImplementedError("a budget waits on an event loop, so use ainvoke")
