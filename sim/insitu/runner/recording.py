"""Writing an episode to the store as it is played."""

import time
from dataclasses import replace

from insitu.episode import Episode
from insitu.events import Event
from insitu.judging import Grade
from insitu.runner.sitting import Sitting
from insitu.store import Store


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
