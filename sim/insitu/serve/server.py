"""Every session of one server. Their episodes make one run, in the order of their starts."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Self

from insitu.episode import Episode
from insitu.errors import CapReached, InputError, InsituError, Stop
from insitu.runs import SeatFactory, steps
from insitu.serve.limits import MAX_OPEN, Refused
from insitu.serve.scenario_pool import ScenarioPool
from insitu.serve.session import ClientSeat, Session
from insitu.store import Store

_ENDED_KEPT = 1_000
_STOPPING = "The server is stopping."


class Sessions:
    """Opens and keeps a server's sessions.

    `run` is None until a session starts, so a client that only lists the tools stores nothing.
    `stopping` is set when the server should end, and `stop` is the error that set it, if any.
    """

    def __init__(
        self,
        store: Store,
        pool: ScenarioPool,
        *,
        idle: float | None = None,
        most_open: int = MAX_OPEN,
        watcher: Callable[[Episode], None] | None = None,
    ) -> None:
        idle = pool.settings.timeout if idle is None else idle
        if not idle > 0:
            raise InputError("--idle should be greater than 0")
        if most_open < 1:
            raise InputError("--max-sessions should be at least 1")
        self.pool = pool
        self.run: str | None = None
        self.stopping = asyncio.Event()
        self.stop: Stop | None = None
        self._store, self._idle, self._most_open, self._watcher = store, idle, most_open, watcher
        self._known: dict[str, Session] = {}
        self._ended: deque[str] = deque()
        self._seats = SeatFactory(pool.settings)
        # A bad SPEC or store is the operator's to hear of now, not the first client's.
        self._seats.customer()
        self._seats.judge()
        store.require_writable()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.cut_short()
        await self._seats.__aexit__()

    def open(self) -> tuple[str, Session]:
        """A new episode, and the id that is the only way to reach it."""
        if self.stopping.is_set():
            raise Refused(503, _STOPPING)
        if self.pool.left == 0:
            raise Refused(410, "Every episode of this run has been started. There are no more.")
        if self._at_its_cap():
            raise Refused(503, "The server has spent what it may, and opens no more sessions.")
        if self._open >= self._most_open:
            raise Refused(429, f"The limit of {self._most_open} open sessions is reached.")
        try:
            episode = self._stored()
        except InsituError as error:
            self._stop(error)
            raise Refused(503, _STOPPING) from None
        key, seat = secrets.token_hex(12), ClientSeat(self.pool.settings.agents[0], self._idle)
        playing = steps(self._store, episode, self._seats.with_agent(seat))
        self._known[key] = Session(seat, playing, partial(self._end, key))
        return key, self._known[key]

    def find(self, key: object) -> Session:
        if not isinstance(key, str) or key not in self._known:
            raise Refused(404, "There is no such session. Use the id that its start gave you.")
        return self._known[key]

    def drop(self, cause: str) -> None:
        """Fails each episode that still needs a move from a client that has gone."""
        for session in self._known.values():
            session.seat.drop(cause)

    async def settled(self) -> None:
        if playing := [session.playing for session in self._known.values()]:
            await asyncio.wait(playing)

    async def cut_short(self) -> None:
        """Stops the open episodes with no verdict, since the server's stop is no client's fault."""
        self.stopping.set()
        # A task that is cancelled before its first step would never close its desk.
        await asyncio.sleep(0)
        for session in self._known.values():
            session.playing.cancel()
        await self.settled()

    @property
    def _open(self) -> int:
        return len(self._known) - len(self._ended)

    def _at_its_cap(self) -> bool:
        """Whether the run's cap has been reached.

        Once it has turned a client away for that, the server stops with its last session.
        """
        try:
            self._seats.budget.require_room()
        except CapReached as reached:
            if not self._open:
                self._stop(reached)
            return True
        return False

    def _stored(self) -> str:
        new = self.pool.next_episode()
        if self.run:
            return self._store.append(self.run, new)
        self.run = self._store.add_run(self.pool.settings, [new])
        return self._store.entries(self.run)[0].id

    def _end(self, key: str, episode: Episode | None, fatal: InsituError | None) -> None:
        self._ended.append(key)
        if len(self._ended) > _ENDED_KEPT:
            del self._known[self._ended.popleft()]
        if fatal:
            self._stop(fatal)
        elif self._seats.budget.stop:
            self._at_its_cap()
        if episode and episode.finished and self._watcher:
            self._watcher(episode)

    def _stop(self, error: InsituError) -> None:
        self.stop = self.stop or Stop.of(error)
        self.stopping.set()
