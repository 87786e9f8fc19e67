"""Dropping the last events of an episode that has no grade, so that it can be played again."""

from dataclasses import replace

from insitu.episode import Episode
from insitu.store.store import Store
from insitu.store.tables import EVENTS


def rewind(store: Store, episode: Episode, kept: int) -> Episode:
    later = (EVENTS.c.episode == episode.id, EVENTS.c.position >= kept)
    with store.transaction() as connection:
        connection.execute(EVENTS.delete().where(*later))
    return store.set_aside(replace(episode, events=episode.events[:kept], seconds=0.0), None)
