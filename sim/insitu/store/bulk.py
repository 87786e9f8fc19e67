"""Writing and reading episodes that have already happened, in bulk."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from sqlalchemy import select

from insitu.episode import Episode, EpisodeBrief
from insitu.settings import Settings
from insitu.situation import Scenario
from insitu.store.rows import Numbered, entry_values, new_run_id, standing_json
from insitu.store.spool import Spool
from insitu.store.store import Store
from insitu.store.tables import EPISODES, EVENTS, GRADES, SCENARIOS
from insitu.world import World

_BATCH_EPISODES = 50
_MOST_REMEMBERED = 128


class Import:
    """A run of finished episodes that is being added. Nothing is stored until `close`."""

    def __init__(self, store: Store, spool: Spool) -> None:
        self.run = new_run_id()
        self.episodes = 0
        self._store, self._spool = store, spool
        self._digests: dict[tuple[int, str], tuple[str, Scenario]] = {}

    @property
    def next_id(self) -> str:
        return f"{self.run}-{self.episodes + 1}"

    def add(self, episode: Episode, shared: Scenario) -> None:
        """Adds an episode. `shared` is stored as its scenario, and differs only in its case."""
        self.episodes += 1
        digest = self._stored(shared, episode.scenario.world)
        row = entry_values(episode) | {"position": self.episodes, "scenario": digest}
        row["standing"] = standing_json(episode.measure())
        self._spool.add_episode(row, episode.events, episode.grades)

    def close(self, settings: Settings) -> None:
        self._store.add_spooled(self.run, settings, self._spool)

    def _stored(self, shared: Scenario, world: World) -> str:
        key = id(shared), world.brief
        if key not in self._digests:
            if len(self._digests) >= _MOST_REMEMBERED:
                self._digests.clear()
            digest = self._spool.add_scenario(shared.model_copy(update={"world": world}))
            # Holding the scenario keeps its id from being used again.
            self._digests[key] = digest, shared
        return self._digests[key][0]


@contextmanager
def importing(store: Store) -> Iterator[Import]:
    """Adds a run whole or not at all, so half a file never passes for it. End with `close`."""
    # A store that cannot be used is reported before the work, not after it.
    store.rows(select(1))
    with Spool() as spool:
        yield Import(store, spool)


def in_bulk(store: Store, entries: Iterable[EpisodeBrief]) -> Iterator[Episode]:
    """Loads episodes as `Store.episode` does, with three queries for each batch."""
    waiting = iter(entries)
    while batch := list(islice(waiting, _BATCH_EPISODES)):
        names = [entry.id for entry in batch]
        drawn = select(EPISODES.c.id, SCENARIOS.c.body).join(SCENARIOS)
        scenarios = {r.id: r.body for r in store.rows(drawn.where(EPISODES.c.id.in_(names)))}
        grades, events = (_bodies(store, table, names) for table in (GRADES, EVENTS))
        for entry in batch:
            parts = scenarios.get(entry.id), events[entry.id], grades[entry.id]
            yield store.assembled(entry_values(entry), *parts)


def _bodies(store: Store, table: Any, names: list[str]) -> dict[str, list[Numbered]]:
    query = select(table.c.episode, table.c.position, table.c.body).where(
        table.c.episode.in_(names)
    )
    bodies: dict[str, list[Numbered]] = {name: [] for name in names}
    for name, position, body in store.rows(query.order_by(table.c.episode, table.c.position)):
        bodies[name].append((position, body))
    return bodies
