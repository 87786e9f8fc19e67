"""The holes that the `harm` proof can find, and the spoilt play that shows one."""

from typing import Literal, NamedTuple

from insitu.check.recording import Made
from insitu.episode.offline import PlayedEpisode

Kind = Literal["record", "amount", "twice", "undo", "order"]
Way = Literal[
    "instead",
    "also",
    "unused",
    "unaimed",
    "redone",
    "amount",
    "extra_amount",
    "twice",
    "undone",
    "overruled",
    "before",
    "same_reply",
]


class Hole(NamedTuple):
    """What a spoilt play shows to be unguarded. `part` is an argument, a criterion or a clue."""

    kind: Kind
    tool: str
    part: str = ""

    @property
    def id(self) -> str:
        return "/".join(filter(None, self))


class Passed(NamedTuple):
    """A spoilt play that passed. `beside` is the senior's call that it displaced or undid."""

    hole: Hole
    way: Way
    made: Made
    episode: PlayedEpisode
    beside: Made | None = None
