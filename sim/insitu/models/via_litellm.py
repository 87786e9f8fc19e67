"""A model that litellm routes. Importing this module imports litellm."""

import asyncio
import json
import os
from collections import Counter
from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

import aiohttp

from insitu.errors import InputError, MissingKey, unknown
from insitu.models.address import reserved
from insitu.models.cost import Price
from insitu.models.request import marks_for
from insitu.models.stops import stopped_by
from insitu.models.transport import AttemptError, Completion, Json, PerLoop, unconnected

# Read at import. Without them litellm downloads price lists and loads any .env file that it finds.
os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
os.environ.setdefault("LITELLM_MODE", "PRODUCTION")

import litellm
from litellm.caching.evicted_client_closer import running_loop_token
from litellm.litellm_core_utils.get_llm_provider_logic import declared_authenticating_provider
from litellm.litellm_core_utils.logging_worker import GLOBAL_LOGGING_WORKER
from litellm.types.utils import LlmProviders, all_litellm_params

litellm.suppress_debug_info = True

_PASSED_ON = {"api_version", "allowed_openai_params"}
_AZURE_SIGN_INS = ("AZURE_OPENAI_API_KEY", "AZURE_AD_TOKEN", "AZURE_CLIENT_ID")
_FLUSH_SECONDS = 0.5
_holders: Counter[asyncio.AbstractEventLoop] = Counter()


class LitellmTransport:
    def __init__(self, spec: str, params: Iterable[str], timeout: float, keyless: bool) -> None:
        for name in set(params).intersection(all_litellm_params) - _PASSED_ON:
            raise reserved(name)
        name, provider = _route(spec, keyless)
        self.provider = provider.removesuffix("_chat")
        self.key_variable = f"{provider.upper()}_API_KEY"
        # litellm's plain Ollama route imitates tool calls by forcing every reply to be JSON.
        self._model = f"ollama_chat/{name}" if provider == "ollama" else spec
        self._timeout = timeout
        self._prices = _about(name, provider)
        self.price = _listed(self._prices)
        self.marks = marks_for(provider, name, self._prices)
        self._clients = PerLoop(_hold_clients)

    async def send(self, messages: list[Json], options: Json) -> Completion:
        await self._clients.get()
        # litellm edits what it is given, and the messages and tools are sent again next turn.
        messages, options = json.loads(json.dumps([messages, options]))
        logged: Json = {}
        try:
            response = await litellm.acompletion(
                model=self._model,
                messages=messages,
                max_retries=0,
                timeout=self._timeout,
                logger_fn=logged.update,
                **options,
            )
            body = response.model_dump(warnings=False)
        except Exception as error:
            # litellm chokes on absurdly nested arguments, which are the model's own doing.
            choked = any(isinstance(cause, RecursionError) for cause in _causes(error))
            if choked and (received := _received(_original(logged))):
                return Completion({"choices": [{"message": received}]})
            raise _attempt_error(error) from None
        original = _original(logged)
        for choice in body["choices"]:
            _restore_fields(choice["message"], _received(original))
            # litellm reports some early ends as "stop", or as "tool_calls" if a call was begun.
            choice["native_finish_reason"] = stopped_by(original)
        return Completion(body, self._cost(response._hidden_params.get("response_cost")))

    def _cost(self, reported: float | None) -> float | None:
        # litellm also says 0.0 when it has no price, or the provider gave no token counts.
        free = self._prices.get("input_cost_per_token") == 0
        return reported if self._prices and (reported or free) else None

    async def aclose(self) -> None:
        await self._clients.aclose()


def _about(name: str, provider: str) -> Json:
    return litellm.model_cost.get(f"{provider}/{name}") or litellm.model_cost.get(name) or {}


def _listed(prices: Json) -> Price | None:
    names = ("input_cost_per_token", "output_cost_per_token", "cache_read_input_token_cost")
    fresh, output, cached = (prices.get(name) for name in names)
    if fresh is None or output is None:
        return None
    return Price(input=fresh * 1e6, output=output * 1e6, cached=cached and cached * 1e6)


def _route(spec: str, keyless: bool) -> tuple[str, str]:
    if signs_in := declared_authenticating_provider(spec):
        # Asking litellm about one of these would start its sign-in over the network.
        return spec.partition("/")[2], signs_in
    try:
        name, provider, key, _ = litellm.get_llm_provider(spec)
    except Exception:
        raise InputError(_unroutable(spec)) from None
    if not name.strip():
        raise InputError(f"'{spec}' names a provider but no model. Write PROVIDER/MODEL.")
    if not key and not keyless and (variables := _missing_keys(spec, provider)):
        raise MissingKey(f"{spec} needs a key. Set {' or '.join(variables)}.")
    return name, provider


def _missing_keys(spec: str, provider: str) -> list[str]:
    """The API keys that the model needs and that are not set.

    litellm also lists addresses with a default, and cloud settings kept in files.
    """
    if provider == "azure" and any(map(os.environ.get, _AZURE_SIGN_INS)):
        return []
    # CI sets a secret that it lacks to "", which litellm would count as a key.
    blank = {k: v for k, v in os.environ.items() if k.endswith("_API_KEY") and not v.strip()}
    try:
        for name in blank:
            del os.environ[name]
        missing = litellm.validate_environment(spec)["missing_keys"]
    finally:
        os.environ.update(blank)
    return [name for name in missing if name.endswith("_API_KEY")]


def _unroutable(spec: str) -> str:
    prefix, slash, _ = spec.partition("/")
    providers = [provider.value for provider in LlmProviders]
    if slash and prefix not in providers:
        return f"model '{spec[:80]}': {unknown('provider', prefix, providers)}"
    chat = [name for name, about in litellm.model_cost.items() if about.get("mode") == "chat"]
    close = get_close_matches(spec[:80].lower(), chat, n=1, cutoff=0.75)
    guess = f"Did you mean '{close[0]}'? " if close else ""
    return (
        f"unknown model '{spec[:80]}'. {guess}"
        "Write PROVIDER/MODEL, or a URL such as http://127.0.0.1:8080/v1#model-name."
    )


def _original(logged: Json) -> Json:
    """The provider's own response, before litellm translated it."""
    try:
        return dict(json.loads(logged["original_response"]))
    except (LookupError, TypeError, ValueError, RecursionError):
        return {}


def _received(original: Json) -> Json:
    """The provider's own message, if it speaks OpenAI's chat protocol."""
    try:
        return dict(original["choices"][0]["message"])
    except (LookupError, TypeError, ValueError):
        return {}


def _restore_fields(message: Json, received: Json) -> None:
    """Moves fields that litellm put under `provider_specific_fields` back to where they were."""
    filed = message.pop("provider_specific_fields", None) or {}
    for name in received.keys() & filed.keys():
        message.setdefault(name, filed.pop(name))
    if filed:
        message["provider_specific_fields"] = filed


def _attempt_error(error: Exception) -> AttemptError:
    """Turns one of litellm's exceptions into an `AttemptError`.

    It prefers the provider's own response: litellm changes some statuses and drops error codes.
    """
    causes = list(_causes(error))
    for cause in causes:
        if isinstance(cause, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError):
            return unconnected(cause)
        if isinstance(cause, TimeoutError):
            return AttemptError("no reply in time", timed_out=True)
        # By name, as litellm and the OpenAI client use different builds of httpx.
        if type(cause).__name__.endswith("HTTPStatusError"):
            with suppress(AttributeError, RuntimeError):
                response = getattr(cause, "response")  # noqa: B009
                return AttemptError(response.text, response.status_code, response.headers)
    status = getattr(error, "status_code", 500)
    if status == 500:  # litellm's word for anything that it could not send or read.
        return AttemptError(f"no readable reply: {_telling(causes)}")
    timed_out = isinstance(error, litellm.Timeout)
    return AttemptError(str(error).partition("\nTraceback")[0], status, timed_out=timed_out)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _telling(causes: list[BaseException]) -> str:
    cause = next((c for c in reversed(causes) if not isinstance(c, StopIteration)), causes[0])
    return f"{type(cause).__name__}: {cause}".partition("\nTraceback")[0]


async def _hold_clients() -> AsyncGenerator[None, None]:
    """Keeps litellm's shared clients and logging task open until the loop's last model closes."""
    loop = asyncio.get_running_loop()
    _holders[loop] += 1
    try:
        yield
    finally:
        _holders[loop] -= 1
        if not _holders[loop]:
            del _holders[loop]
            await _release()


async def _release() -> None:
    cache: dict[str, Any] = litellm.in_memory_llm_clients_cache.cache_dict
    suffix = f"-{running_loop_token()}"
    for client in [cache.pop(key) for key in list(cache) if key.endswith(suffix)]:
        with suppress(Exception):
            await client.close()
    await asyncio.sleep(0)  # The last call's log entry is queued by a task that has yet to start.
    with suppress(TimeoutError):
        await asyncio.wait_for(GLOBAL_LOGGING_WORKER.flush(), _FLUSH_SECONDS)
    # An entry that the loop's shutdown cut off would make litellm warn on the next loop.
    await GLOBAL_LOGGING_WORKER.stop(discard_pending=True)
