"""The seat of a client that may hang or go away."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from insitu.customer import CustomerSeat
from insitu.episode import Episode
from insitu.events import Usage
from insitu.judging import Judge
from insitu.runner import Casting
from insitu.runner.budget import Payer, Tab
from insitu.seats import AgentView, Broke, Move
from insitu.seats.desk import DeskSeat


class ClientSeat:
    def __init__(self, name: str, idle: float) -> None:
        self.name = name
        self.desk = DeskSeat(name)
        self._idle = idle
        self._gone: Broke | None = None
        self._limit: asyncio.Timeout | None = None

    async def move(self, view: AgentView) -> Move | Broke | None:
        if self._gone:
            return self._gone
        since = time.perf_counter()
        try:
            async with asyncio.timeout(self._idle) as self._limit:
                move = await self.desk.move(view)
        except TimeoutError:
            return self._gone or Broke(
                f"The client made no move for {self._idle:g} s, so it has hung or disconnected."
            )
        finally:
            self._limit = None
        # What the client spent is unknown, and with no usage at all it would show as nothing.
        usage = Usage(role="agent", model=self.name, seconds=time.perf_counter() - since)
        return replace(move, usage=usage) if isinstance(move, Move) else move

    def drop(self, cause: str) -> None:
        """The episode fails now, or when it next needs a move."""
        self._gone = self._gone or Broke(cause)
        if self._limit and not self._limit.expired():
            self._limit.reschedule(0)


class Seated(Casting):
    """One session's casting: its own agent, and the customer and judge that all sessions share."""

    def __init__(self, shared: Casting, seat: ClientSeat) -> None:
        super().__init__(shared.settings, {seat.name: seat})
        self._shared, self.budget = shared, shared.budget

    @asynccontextmanager
    async def admitted(self, episode: Episode) -> AsyncIterator[Payer]:
        """A session cannot be resumed, so a cap only keeps new ones from opening."""
        yield Tab(self.budget)

    def customer(self, payer: Payer | None = None) -> CustomerSeat:
        return self._shared.customer(payer)

    def judge(self, payer: Payer | None = None) -> Judge:
        return self._shared.judge(payer)
