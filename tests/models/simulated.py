"""A provider on a simulated clock, so that hours of rate limits take no time."""

import asyncio
import random
import selectors

from insitu.errors import ProviderError
from insitu.models.retry import Caller
from insitu.models.transport import AttemptError, Completion

HI = Completion({"choices": [{"message": {"content": "Hi"}}]})


class _Skipping(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "every task waits for another"
        self.now += timeout
        return []


def simulate(coroutine):
    clock = _Skipping()
    loop = asyncio.SelectorEventLoop(clock)
    loop.time = lambda: clock.now
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run(coroutine)


def now():
    return asyncio.get_running_loop().time()


def too_many(retry_after=None):
    return AttemptError("Slow down.", 429, {"retry-after": str(retry_after)} if retry_after else {})


class Simulated:
    """Answers in about `seconds`, unless `fault(self)` gives an error, which comes back sooner."""

    key_variable = "KEY"

    def __init__(self, fault=lambda _: None, provider="one", seconds=1.0):
        self.fault, self.provider, self.seconds = fault, provider, seconds
        self.random = random.Random(0)
        self.serving = self.faults = 0
        self.sent = []

    async def send(self, messages, options):
        self.sent.append((now(), self.serving + 1))
        if error := self.fault(self):
            self.faults += 1
            await asyncio.sleep(self.seconds / 50)
            raise error
        self.serving += 1
        try:
            await asyncio.sleep(self.seconds * self.random.uniform(0.8, 1.2))
        finally:
            self.serving -= 1
        return HI

    def caller(self, retries=10, timeout=300):
        return Caller("model", self, {}, retries, timeout)

    async def run(self, concurrency, calls, **limits):
        """The number of calls that were lost, and the seconds that all of them took."""
        caller, left, lost, started = self.caller(**limits), iter(range(calls)), [], now()

        async def work():
            for _ in left:
                try:
                    await caller.call([], {})
                except ProviderError as error:
                    lost.append(error)

        await asyncio.gather(*(work() for _ in range(concurrency)))
        return len(lost), now() - started
