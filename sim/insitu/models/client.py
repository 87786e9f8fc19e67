"""The chat model that the rest of insitu sees."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from langchain_core.callbacks import AsyncCallbackManagerForLLMRun, CallbackManagerForLLMRun
from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import Field, JsonValue

from insitu.errors import InputError
from insitu.models.address import check_params, is_url, parse_url
from insitu.models.ask import Chat, Tools
from insitu.models.blocking import SharedLoop
from insitu.models.cost import Price
from insitu.models.request import Marks, MessageConverter, marked
from insitu.models.retry import Caller
from insitu.models.transport import Json, Transport

_blocking = SharedLoop()


class ChatModel(BaseChatModel):
    """Made by `connect`. One serves any number of calls at once, and raises only ProviderError.

    `price` is the user's, else litellm's listed one, else unknown.
    """

    spec: str
    price: Price | None = None
    marks: Marks | None = None
    caller: Caller = Field(exclude=True, repr=False)

    @property
    def _llm_type(self) -> str:
        return "insitu"

    def bind_tools(
        self,
        tools: Sequence[Mapping[str, Any] | type | Callable[..., Any] | BaseTool],
        *,
        tool_choice: str | None = None,
        **kwargs: Any,
    ) -> Runnable[LanguageModelInput, AIMessage]:
        if tools:  # Providers refuse an empty list.
            kwargs["tools"] = [convert_to_openai_tool(tool) for tool in tools]
        if tools and tool_choice:
            kwargs["tool_choice"] = "required" if tool_choice == "any" else tool_choice
        return self.bind(**kwargs)

    def start_chat(self) -> Chat:
        """For `chat_with`. It spares each call LangChain's callbacks, which copy every message."""
        conversation = MessageConverter()

        async def ask(messages: Sequence[BaseMessage], tools: Tools) -> AIMessage:
            return await self._reply(conversation, messages, {"tools": tools} if tools else {})

        return ask

    async def _reply(
        self, conversation: MessageConverter, messages: Sequence[BaseMessage], options: Json
    ) -> AIMessage:
        sent = marked(conversation.prompt(messages), self.marks, has_tools="tools" in options)
        return await self.caller.call(sent, options)

    async def aclose(self) -> None:
        """Release the running loop's connections. A later call opens new ones."""
        await self.caller.transport.aclose()

    async def _agenerate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: AsyncCallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> ChatResult:
        options = {**kwargs, "stop": stop} if stop else kwargs
        reply = await self._reply(MessageConverter(), messages, options)
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> ChatResult:
        return _blocking.wait_for(self._agenerate(messages, stop, **kwargs))


def connect(
    spec: str,
    *,
    params: Mapping[str, JsonValue] | None = None,
    retries: int = 10,
    timeout: float = 300,
    price: Price | None = None,
    keyless: bool = False,
) -> ChatModel:
    """Check a litellm model's name or an `http(s)://host/v1#model-name`, without any network call.

    `timeout` is the seconds that one attempt may take. `price` wins over litellm's list.
    Raises InputError, for a missing key too unless it is `keyless`.
    """
    params = dict(params or {})
    check_params(params)
    if retries < 0:
        raise InputError(f"retries must be 0 or more, not {retries}.")
    if not timeout > 0:
        raise InputError(f"the timeout must be more than 0 seconds, not {timeout}.")
    transport: Transport
    if is_url(spec) or "://" in spec or "#" in spec:
        url, name = parse_url(spec)
        from insitu.models.via_http import HttpTransport

        transport = HttpTransport(url, name)
        listed, marks = None, None
    else:
        from insitu.models.via_litellm import LitellmTransport

        transport = LitellmTransport(spec, params, timeout, keyless)
        listed, marks = transport.price, transport.marks
    caller = Caller(spec, transport, params, retries, timeout, price)
    # A cache would make repeats of an episode identical, and "v0" keeps the content a string.
    return ChatModel(
        spec=spec,
        price=price or listed,
        marks=marks,
        caller=caller,
        cache=False,
        output_version="v0",
    )
