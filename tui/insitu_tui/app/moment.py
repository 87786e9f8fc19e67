"""An episode as it stood at one turn, and as much of it as the viewer may see."""

from dataclasses import dataclass
from functools import cached_property

from insitu.clock import next_at
from insitu.conditions import Evidence
from insitu.episode import Episode, Timeline
from insitu.events import Event, Shown, ToolResult, is_turn
from insitu.situation import Scenario
from insitu_tui.views.turns import Seat


def last_turn(episode: Episode) -> int:
    return next((event.turn for event in reversed(episode.events) if is_turn(event)), 0)


@dataclass(frozen=True, eq=False)
class Moment:
    """An episode at one turn. A viewer in a `seat` is shown only what that seat may see."""

    episode: Episode
    turn: int
    seat: Seat | None = None

    @property
    def scenario(self) -> Scenario:
        return self.episode.scenario

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for event in self.episode.events if event.turn <= self.turn)

    @cached_property
    def event(self) -> Event | None:
        """The event that is this turn."""
        return next(filter(is_turn, reversed(self.events)), None)

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline.of(self.scenario, self.events)

    @cached_property
    def evidence(self) -> Evidence:
        return self.scenario.evidence(self.events)

    @property
    def has_clock(self) -> bool:
        """Whether turns have times. An outside log has none, even in a world that has a clock."""
        return bool(self.scenario.world.starts) and all(event.time for event in self.events[:1])

    @property
    def now(self) -> int:
        """The minute when the turn began, or when it ended for someone in a seat, who acts next."""
        taken = self.event.minutes if self.event and not self.seat else 0
        return self.scenario.world.start_minute + sum(e.minutes for e in self.events) - taken

    @property
    def minutes_left(self) -> int | None:
        leaves, start = self.scenario.customer.leaves, self.scenario.world.start_minute
        return next_at(leaves, start) - self.now if leaves else None

    def opened(self, kind: str) -> list[tuple[int, Shown]]:
        """Lists each page of a document or a sensor log that was delivered, with its turn."""
        results = (event for event in self.events if isinstance(event, ToolResult))
        return [(e.turn, e.shown) for e in results if e.shown and e.shown.kind == kind]
