"""Putting a typed request to an agent."""

from dataclasses import dataclass
from typing import Unpack

from insitu.agents.model import prompted
from insitu.errors import InputError
from insitu.files import encodable
from insitu.runs.plan import Options, as_list, with_options
from insitu.runs.seats import SeatFactory
from insitu.settings import Settings
from insitu.situation import Library
from insitu.store import NewEpisode, Store

MAX_REQUEST = 100_000


@dataclass(frozen=True)
class Request:
    settings: Settings
    draft: NewEpisode

    @property
    def scripted(self) -> bool:
        return self.draft.agent in self.draft.scenario.plays

    def save(self, store: Store, seats: SeatFactory) -> str:
        """Store it as a run of one episode, and return the episode's id, which `steps` plays."""
        seats.agent(self.draft.agent, self.draft.scenario.plays)
        seats.customer()
        seats.judge()
        (entry,) = store.entries(store.add_run(self.settings, [seats.fitted(self.draft)]))
        return entry.id


def plan_request(
    world: str, text: str, answer: str | None = None, **options: Unpack[Options]
) -> Request:
    """`answer` is what the scripted customer says to any question.

    The agent is the world's first play unless one is named. No other seat follows `model`, since
    the request is the user's own and nothing is expected of it.
    """
    if not text.strip():
        raise InputError("the request is empty")
    if len(text) > MAX_REQUEST:
        raise InputError(f"the request is longer than the limit of {MAX_REQUEST:,} characters")
    text, answer = encodable(text), encodable(answer or "")
    situation = Library().request(world, text, answer.strip() or None)
    agents = as_list(options.get("agent") or options.get("model")) or situation.plays[:1]
    if len(agents) != 1:
        raise InputError(f"name one --agent or a --model to put the request to {world}")
    seat = prompted(agents, as_list(options.get("prompt")), situation.plays)
    settings = with_options(Settings(), {**options, **seat, "targets": [world]})
    scenario = situation.draw(situation.cases[0], settings.seed)
    return Request(settings, NewEpisode(scenario, settings.agents[0]))
