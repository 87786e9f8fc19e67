"""Deciding whether an episode that the simulated customer spoilt is played again."""

from itertools import takewhile

from insitu.episode import Episode
from insitu.events import AgentMove, CustomerMessage, End, Event, Unlock
from insitu.judging import Grade
from insitu.settings import Spec

MOST_REPLAYS = 2


def replay_from(episode: Episode, grade: Grade, agent_spec: str) -> int | None:
    """Returns how many events a new attempt starts with, or None if this attempt stands."""
    if not (grade.spoilt and grade.found_cause and episode.end):
        return None
    if len(episode.standing.spoilt) >= MOST_REPLAYS:
        return None
    # A person or a client has seen the case, and cannot be made to forget it.
    if Spec.parse(agent_spec).kind in ("human", "served"):
        return None
    given = list(takewhile(lambda event: _given(event, episode.forked_at), episode.events))
    own = episode.events[len(given) :]
    if not any(event.usage and event.usage.role == "customer" for event in own):
        return None
    # A fault in the turns that a fork was given would be in every attempt.
    inherited = given and grade.found_cause.turn <= given[-1].turn
    return None if inherited and episode.end.reason != "customer_broke" else len(given)


def _given(event: Event, forked_at: int | None) -> bool:
    """Says whether a fork began with this event: its parent's, or a message that was edited."""
    if forked_at is None or isinstance(event, End) or event.turn > forked_at:
        return False
    if event.turn < forked_at:
        return True
    if isinstance(event, AgentMove):
        return event.instead_of is not None
    return isinstance(event, CustomerMessage | Unlock) and event.usage is None
