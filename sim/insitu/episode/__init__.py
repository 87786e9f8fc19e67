"""One episode: the graph that plays it, its timeline, and its record."""

from insitu.episode.record import Entry, Episode
from insitu.episode.timeline import Timeline
from insitu.episode.turns import customer_event

__all__ = ["Entry", "Episode", "Timeline", "customer_event"]
