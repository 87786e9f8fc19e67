"""How many calls one provider is sent at once. There is no limit until it answers with 429s."""

import asyncio
import math
from collections import deque
from weakref import WeakKeyDictionary

_STRAY_REFUSALS = 3
_FORGIVEN_BY_AN_ANSWER = 0.5
_GROWTH_BY_AN_ANSWER = 0.25
_SHORTEST_HOLD, _LONGEST_HOLD = 32, 256
_PACE_SECONDS = 0.5


class RateLimiter:
    """Limits how many calls to one provider are in flight.

    A burst of 429s halves the limit, and other answers raise it again.

    Scattered 429s are no burst, since they would come at any concurrency. Each time that growing
    leads to a burst, the limit is held for twice as many answers before it is tried there again.
    `served` is where callers count their replies.
    """

    def __init__(self) -> None:
        self.limit = math.inf
        self.served = 0
        self._flying = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._refusals = 0.0
        self._cuts = 0
        self._grown = False
        self._too_many = 0
        self._hold = 0
        self._answers = 0
        self._opens = -math.inf

    async def enter(self) -> int:
        """Wait for a place, and return the ticket that `leave_refused` wants."""
        await self._place()
        # Once only, or a provider that always asks for a pause would keep a call here for ever.
        if (pause := self._opens - asyncio.get_running_loop().time()) > 0:
            self._free()
            await asyncio.sleep(pause)
            await self._place()
        return self._cuts

    def leave(self) -> None:
        """Frees the place of a call that ended in any way but a 429."""
        self._refusals = max(0, self._refusals - _FORGIVEN_BY_AN_ANSWER)
        self._answers += 1
        higher = self.limit + _GROWTH_BY_AN_ANSWER
        held = self._answers < self._hold and higher >= self._too_many
        if self._waiting and not held and not self._refusals:
            self.limit, self._grown = higher, True
            if higher > 2 * self._too_many:
                self._hold = 0
        self._free()

    def leave_refused(self, ticket: int, retry_after: float, *, starving: bool) -> None:
        """Frees the place of a call that got a 429.

        A call is `starving` when it keeps being refused while others take every place.
        """
        loop = asyncio.get_running_loop()
        if ticket == self._cuts:
            self._refusals += 1
            # Refusals come back before answers, so with many calls out a few in a row are chance.
            if starving or self._refusals > _STRAY_REFUSALS + self._flying / 3:
                self._halve()
        if ticket < self._cuts:  # It belongs to a burst.
            self._opens = max(self._opens, loop.time() + retry_after)
        if self.limit < 2 and self._waiting:
            # Even one at a time is too fast, and the queue would spend its retries in a moment.
            loop.call_later(_PACE_SECONDS, self._free)
        else:
            self._free()

    def _halve(self) -> None:
        self._too_many = int(min(self.limit, self._flying + self._refusals - 1))
        self.limit = max(1, self._too_many // 2)
        longer = min(max(2 * self._hold, _SHORTEST_HOLD), _LONGEST_HOLD)
        self._hold = longer if self._grown else 0
        self._cuts += 1
        self._refusals, self._answers, self._grown = 0, 0, False

    async def _place(self) -> None:
        if not self._waiting and self._flying + 1 <= self.limit:
            self._flying += 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._free()
            raise

    def _free(self) -> None:
        self._flying -= 1
        while self._waiting and self._flying + 1 <= self.limit:
            if not (turn := self._waiting.popleft()).cancelled():
                self._flying += 1
                turn.set_result(None)


_limiters: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[str, RateLimiter]] = (
    WeakKeyDictionary()
)


def limiter_for(provider: str) -> RateLimiter:
    """The provider's limiter on this event loop.

    Each event loop has its own limiters, so they need no lock and end with their run.
    """
    limiters = _limiters.setdefault(asyncio.get_running_loop(), {})
    if provider not in limiters:
        limiters[provider] = RateLimiter()
    return limiters[provider]
