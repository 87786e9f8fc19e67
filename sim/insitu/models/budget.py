"""Holding model calls to a cap. A call is refused before it starts, and never cancelled."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Protocol

from insitu.errors import CapReached
from insitu.events import Usage
from insitu.models.cost import dollars

NO_CAP = "none"
# A conversation grows, so a call may well cost more than the dearest before it.
_MARGIN = 2
# Until one has shown what it costs, an episode is taken to be a long one.
_CALLS_AN_EPISODE = 60
_ROUNDING = 1e-9
_REACHED = "has reached the --max-cost of"
_UNCOUNTED = (
    "replied without token counts, so its cost is unknown and --max-cost cannot be enforced."
)


class Payer(Protocol):
    def spending(self, kind: str) -> AbstractAsyncContextManager["Reservation"]:
        """Leave to do one paid piece of work. Those of one `kind` cost about the same."""


class Reservation:
    """Work that has been let through. Its further calls are counted, and never refused."""

    def __init__(self, budget: "Budget") -> None:
        self._budget = budget
        self.cost = 0.0

    def spending(self, kind: str) -> AbstractAsyncContextManager["Reservation"]:
        return nullcontext(self)

    def add(self, *calls: Usage | None) -> None:
        for call in filter(None, calls):
            self.cost += call.cost_usd or 0
            self._budget.count(call)


class Budget:
    """It counts its own calls alone, until it is told to `follow` a total that others add to."""

    def __init__(self, cap: float | None) -> None:
        self.cap = math.inf if cap is None else cap
        self._stored: Callable[[], float] = float
        self._spent = self._own = 0.0
        self._before: float | None = None
        self._refused = False
        self._uncounted: str | None = None
        self._dearest: dict[str, float] = {}
        self._in_flight: Counter[str] = Counter()
        self._under_way = self._graded = 0
        self._graded_cost = 0.0
        self._landed = asyncio.Event()

    def follow(self, stored: Callable[[], float]) -> None:
        self._stored = stored
        if self._before is None and self.cap < math.inf:
            self._before = self.spent

    @property
    def spent(self) -> float:
        self._spent = max(self._spent, self._stored())
        return self._spent

    @property
    def exhausted(self) -> bool:
        if self.cap == math.inf:
            return False
        return bool(self._uncounted) or self.spent >= self.cap * (1 - _ROUNDING)

    @property
    def stopped(self) -> str | None:
        """Why work was refused, if any was."""
        if not self._refused:
            return None
        if self._uncounted:
            return f"{self._uncounted} {_UNCOUNTED} Other calls cost {dollars(self.spent)}."
        return f"Spending {_REACHED} {dollars(self.cap)}, with {dollars(self.spent)} spent."

    def count(self, call: Usage) -> None:
        if call.cost_usd is None:
            self._uncounted = self._uncounted or call.model
        self._spent += call.cost_usd or 0
        self._own += call.cost_usd or 0

    def require_room(self) -> None:
        if self.exhausted:
            self._refused = True
            raise CapReached(str(self.stopped))

    @asynccontextmanager
    async def spending(self, kind: str) -> AsyncIterator[Reservation]:
        self.require_room()
        while self._must_wait(kind):
            await self._landed.wait()
            self.require_room()
        tab = Reservation(self)
        self._in_flight[kind] += 1
        try:
            yield tab
            self._dearest[kind] = max(tab.cost, self._dearest.get(kind, 0))
        finally:
            self._in_flight[kind] -= 1
            self._wake()

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        """An episode waits while those under way need what is left.

        Otherwise the money would go on many beginnings, and buy no result.
        """
        while self._under_way and not self.exhausted and not self._affords_another():
            await self._landed.wait()
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
            self._wake()

    def note_graded(self, cost: float | None) -> None:
        if cost:
            self._graded += 1
            self._graded_cost += cost

    def _wake(self) -> None:
        self._landed.set()
        self._landed = asyncio.Event()

    def _affords_another(self) -> bool:
        if not self._dearest:
            return False
        if self._graded:
            each = self._graded_cost / self._graded
        else:
            each = _CALLS_AN_EPISODE * max(self._dearest.values())
        return self._fits((self._under_way + 1) * each)

    def _must_wait(self, kind: str) -> bool:
        """Until one of its kind has shown what it costs, work goes one piece at a time."""
        if kind not in self._dearest and self._in_flight[kind]:
            return True
        held = _MARGIN * sum(self._in_flight[each] * cost for each, cost in self._dearest.items())
        return not self._fits(held)

    def _fits(self, held: float) -> bool:
        # Other processes are taken to have as much in flight, for what they have spent, as we do.
        processes = (self._spent - (self._before or 0)) / self._own if self._own else 1
        return self._spent + held * processes < self.cap


def amount(cap: float) -> str:
    """As a person would type it."""
    return f"{cap:.10f}".rstrip("0").rstrip(".")


def cap_to_go_on(stopped: str | None, spent: float) -> str | None:
    """A value for `--max-cost` that gets past this stop, or None if the cap did not cause it.

    It goes by the words, since they are all that comes back from another process.
    """
    if stopped and _UNCOUNTED in stopped:
        return NO_CAP
    if stopped and _REACHED in stopped:
        return amount(float(f"{2 * spent or 1:.2g}"))
    return None
