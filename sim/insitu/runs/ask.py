"""Putting a typed request to an agent."""

from typing import Any

from insitu.agents.model import prompted
from insitu.errors import InputError
from insitu.files import encodable
from insitu.options import as_list
from insitu.runs.options import with_options
from insitu.runs.plan import EpisodeList, Plan
from insitu.settings import HUMAN, Settings
from insitu.situation import Library
from insitu.store import NewEpisode

MAX_REQUEST = 100_000


def plan_request(
    world: str, text: str, answer: str | None = None, *, attended: bool = False, **options: Any
) -> Plan:
    """Plans one episode that opens with `text`. A scripted customer says `answer` to any question.

    Without an `answer`, a person who has `attended` answers any agent but a play.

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
    if attended and not answer.strip() and settings.agents[0] not in scenario.plays:
        settings = with_options(settings, {"customer": HUMAN})
    return Plan(settings, EpisodeList([NewEpisode(scenario, settings.agents[0])]))
