"""The one retry loop, shared by every call to a model."""

import asyncio
import math
import random
import time
from asyncio import sleep
from collections.abc import Mapping
from datetime import UTC
from email.utils import parsedate_to_datetime

from langchain_core.messages import AIMessage

from insitu.models.failures import UNREACHABLE, diagnose, explain, refused_param
from insitu.models.incoming import read_reply
from insitu.models.transport import AttemptError, Completion, Json, Transport
from insitu.spend import Price

_LONGEST_WAIT = 60.0
_ATTEMPTS_TO_CONNECT = 2
_TRIAL_SECONDS = 5.0

# Its own generator, so that a retry does not shift a sequence that the caller has seeded.
_jitter = random.Random()


class Caller:
    """Remembers across calls which parameters the model refuses, and whether it ever answered."""

    def __init__(
        self,
        spec: str,
        transport: Transport,
        params: Json,
        retries: int,
        timeout: float,
        price: Price | None = None,
    ) -> None:
        self.transport = transport
        self._spec = spec
        self._params = params
        self._retries = retries
        self._timeout = timeout
        self._price = price
        self._dropped: list[str] = []
        self._reached = False
        self._trial_ends: float | None = None

    async def call(self, messages: list[Json], options: Json) -> AIMessage:
        attempts = 0
        while True:
            attempts += 1
            try:
                return await self._in_turn(messages, options)
            except AttemptError as failed:
                error = failed
            self._reached |= error.connected
            if self._reached:
                diagnosis = diagnose(error)
                again = diagnosis.kind == "passing"
            else:
                diagnosis, again = UNREACHABLE, attempts < _ATTEMPTS_TO_CONNECT
            if not again or attempts > self._retries:
                # Raised outside the handler, so that no traceback carries the unredacted text.
                raise explain(self._spec, self.transport.key_variable, error, diagnosis, attempts)
            await sleep(_wait(attempts, error.headers))

    async def _in_turn(self, messages: list[Json], options: Json) -> AIMessage:
        """The first call tries the parameters while the rest wait, so only one is refused.

        A refusal comes quickly, so they do not wait for a slow reply. They poll because they may
        be on different event loops.
        """
        if self._params and self._trial_ends is None:
            self._trial_ends = time.monotonic() + _TRIAL_SECONDS
            try:
                return await self._with_accepted_params(messages, options)
            finally:
                self._trial_ends = -math.inf
        while self._trial_ends is not None and time.monotonic() < self._trial_ends:
            await asyncio.sleep(0.02)
        return await self._with_accepted_params(messages, options)

    async def _with_accepted_params(self, messages: list[Json], options: Json) -> AIMessage:
        while True:
            params = {k: v for k, v in self._params.items() if k not in self._dropped}
            try:
                return await self._attempt(messages, params | options)
            except AttemptError as error:
                if (name := refused_param(error, params)) is None:
                    raise
                if name not in self._dropped:
                    self._dropped.append(name)

    async def _attempt(self, messages: list[Json], options: Json) -> AIMessage:
        started = time.monotonic()
        try:
            async with asyncio.timeout(self._timeout):
                completion = await self.transport.send(messages, options)
        except TimeoutError:
            raise AttemptError(f"no reply in {self._timeout:g} s") from None
        self._reached = True
        reply = read_reply(completion.body)
        reply.response_metadata = {
            "model_name": self._spec,
            "cost_usd": self._cost(completion, reply),
            "seconds": time.monotonic() - started,
            "dropped_params": [name for name in self._dropped if name not in options],
        }
        return reply

    def _cost(self, completion: Completion, reply: AIMessage) -> float | None:
        if self._price is None:
            return completion.cost_usd
        if not (tokens := reply.usage_metadata):
            return None
        cached = tokens.get("input_token_details", {}).get("cache_read", 0)
        return self._price.of(tokens["input_tokens"], tokens["output_tokens"], cached)


def _wait(attempts: int, headers: Mapping[str, str]) -> float:
    asked = _retry_after(headers.get("retry-after", ""))
    if asked is not None:
        return min(asked * _jitter.uniform(1, 1.1), _LONGEST_WAIT)
    return min(2.0 ** min(attempts - 1, 10), _LONGEST_WAIT) * _jitter.uniform(0.5, 1)


def _retry_after(header: str) -> float | None:
    try:
        seconds = float(header)
    except ValueError:
        try:
            date = parsedate_to_datetime(header)
            seconds = date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time()
        except (ValueError, OverflowError):
            return None
    # A date that has passed may only mean that the clocks differ, so it gets the usual backoff.
    return seconds if seconds >= 0 else None
