"""Writing an episode to the store as it is played."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from insitu.agents import AgentSeat
from insitu.agents.desk import DeskSeat
from insitu.agents.model import PromptedSeat
from insitu.agents.own.load import is_own
from insitu.episode import Episode, Timeline
from insitu.events import AgentMove, Confidence, End, Event
from insitu.judging import Grade
from insitu.runs.seats import SeatFactory
from insitu.store import Store
from insitu.store.queries import rewind

if TYPE_CHECKING:
    from insitu.agents.own.function import OwnLoopSeat


def first_move(events: Sequence[Event]) -> int | None:
    return next((n for n, event in enumerate(events) if isinstance(event, AgentMove)), None)


def must_start_over(episode: Episode, seats: SeatFactory) -> bool:
    begun = not episode.end and first_move(episode.events) is not None
    return begun and seats.remembers(episode.agent)


def starting_over(store: Store, run: str, seats: SeatFactory) -> int:
    """How many episodes `finish` would play again from their start."""
    todo = (e for e in store.entries(run) if e.outcome == "error" and is_own(e.agent))
    return sum(must_start_over(store.episode(entry.id), seats) for entry in todo)


class Sitting:
    """`episode` is where the play starts from. It must be left, however the play ends."""

    def __init__(self, store: Store, episode: Episode, seats: SeatFactory) -> None:
        self.seat: AgentSeat
        if is_own(episode.agent) and episode.end:
            # Only the grade is missing, so the user's code is not needed, and may be gone.
            self.seat = DeskSeat(episode.agent)
            self.seat.close()
        else:
            self.seat = seats.agent(episode.agent, episode.scenario.plays)
        if must_start_over(episode, seats):
            episode = rewind(store, episode, first_move(episode.events) or 0)
        self.episode, self._ended = episode, False
        inner = self.seat.seat if isinstance(self.seat, PromptedSeat) else self.seat
        runs_code = is_own(episode.agent) and not episode.end and isinstance(inner, DeskSeat)
        self._own = cast("OwnLoopSeat", inner) if runs_code else None

    def noted(self, event: Event, before: Episode) -> Event:
        """Once nothing more is asked of a user's loop, it is let go and its last spending added."""
        if not (self._own and isinstance(event, End | Confidence)):
            return event
        timeline = Timeline.of(before.scenario, before.events)
        if timeline.then(event).confidence_due:
            return event
        self._ended = True
        self._own.close(timeline.agent_view())
        return event.model_copy(update={"usage": event.usage or self._own.unrecorded})

    async def leave(self) -> None:
        if self._own:
            await self._own.aclose(patiently=self._ended)


class Recording:
    """Each event is written before anything acts on it, and `episode` holds those that are.

    A play is the exception. Its events cost more to write one by one than to make again, so they
    wait for `flush`, or for one that was paid for.
    """

    def __init__(self, store: Store, sitting: Sitting) -> None:
        self._store, self._sitting = store, sitting
        self.episode = sitting.episode
        self._waiting: list[Event] = []
        self._seconds = sitting.episode.seconds or 0
        self._since = time.perf_counter()

    def keep(self, step: Event | Grade) -> None:
        before, self._since = self._since, time.perf_counter()
        self._seconds += self._since - before
        if isinstance(step, Grade):
            self.flush()
            self.episode = self._store.add_grade(replace(self.episode, seconds=self._seconds), step)
            return
        self._waiting.append(self._sitting.noted(step, self.episode))
        if step.usage or not self.episode.scripted:
            self.flush()

    def flush(self) -> None:
        if new := self._waiting:
            episode, self._waiting = self.episode, []
            self._store.add_events(episode.id, len(episode.events), new)
            events = (*episode.events, *new)
            self.episode = replace(
                episode, events=events, seconds=self._seconds, finished=False, error=None
            )

    def go_on(self) -> None:
        """The time that a person took between steps is not the episode's."""
        self._since = time.perf_counter()

    def set_aside(self, error: str | None) -> Episode:
        self.flush()
        return self._store.set_aside(self.episode, error)
