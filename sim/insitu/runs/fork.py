"""Starting a new episode from the first turns of another."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from insitu.agents import ENDPOINT, Move
from insitu.agents.model import prompted
from insitu.customer import Reply
from insitu.episode import Episode, Timeline, turns
from insitu.errors import InputError
from insitu.events import AgentMove, CustomerMessage, Event, Retake, Unlock, is_turn
from insitu.files import encodable, plugins
from insitu.runs.plan import with_options
from insitu.runs.recorder import first_move
from insitu.runs.seats import SeatFactory
from insitu.settings import HUMAN, Settings
from insitu.situation import Library
from insitu.store import NewEpisode, Store


def require_playable(run: str, settings: Settings, verb: str) -> None:
    if settings.imported:
        raise InputError(
            f"cannot {verb} {run}: it was graded from {settings.imported.file}, so there is no "
            f"agent or world to go on with. To grade it again: insitu regrade {run}"
        )


@dataclass(frozen=True)
class Fork:
    settings: Settings
    draft: NewEpisode

    def save(self, store: Store, seats: SeatFactory) -> str:
        draft = self.draft
        seats.agent(draft.agent, draft.scenario.plays)
        if (first := first_move(draft.events)) is not None and seats.remembers(draft.agent):
            raise InputError(
                f"{draft.agent} cannot join an episode midway, since its private memory cannot be "
                f"restored. To run the episode again from its start: insitu fork {draft.parent} "
                f"--at {draft.events[first].turn}"
            )
        seats.customer()
        seats.judge()
        return store.add_run(self.settings, [seats.fitted(draft)])


def plan_fork(
    store: Store,
    episode: str,
    at: int,
    *,
    agent: str | None = None,
    prompt: str | Path | None = None,
    persona: str | Path | None = None,
    message: str | None = None,
    options: Mapping[str, Any] | None = None,
) -> Fork:
    """The turns before `at` are kept. Turn `at` is played again, or replaced by `message`.

    A reply that holds several calls is kept or dropped whole, so the fork may start a little
    earlier. `options` change the parent's settings. Its cap is left behind.
    """
    parent = store.episode(episode)
    require_playable(parent.run, store.run(parent.run).settings, "fork")
    plugins.require_runnable(*parent.scenario.plugins.values())
    last = max((event.turn for event in parent.events if is_turn(event)), default=0)
    if not 1 <= at <= last + 1:
        raise InputError(f"--at {at}: {parent.id} has turns 1 to {last}")
    scenario, agent = parent.scenario, agent or parent.agent
    if parent.agent.startswith(ENDPOINT) and not agent.startswith(ENDPOINT):
        raise InputError(
            f"{parent.id} was played without the world's tools, which {agent} needs. Use: "
            f"insitu run {parent.situation} --case {parent.case} --seed {parent.seed}"
        )
    if persona:
        scenario = scenario.model_copy(update={"persona": Library().persona(str(persona))})
    # Sampling parameters were chosen for the parent's model, and may mean nothing to another.
    before = store.run(parent.run).settings
    same_model = before.spec_of(agent) == before.spec_of(parent.agent)
    settings = before.model_copy(update={"max_cost": None, "regrading_since": None})
    settings = with_options(settings, {} if same_model else {"params": {}})
    seat: dict[str, Any] = {"agents": [agent]}
    if prompt:
        seat = prompted([before.spec_of(agent)], [str(prompt)], scenario.plays)
    alone = {"seed": parent.seed, "surfaces": 1, "repeat": 1}
    settings = with_options(settings, {**(options or {}), **seat, **alone})
    events = _before(parent, at) if message is None else _edited(parent, at, message)
    start = at if message is not None else Timeline.of(scenario, events).turn + 1
    draft = NewEpisode(
        scenario, settings.agents[0], events=events, parent=parent.id, forked_at=start
    )
    return Fork(settings, draft)


def _before(parent: Episode, at: int) -> tuple[Event, ...]:
    events = tuple(e for e in parent.events if e.turn < at and e is not parent.end)
    if Timeline.of(parent.scenario, events).pending:
        reply = max(i for i, event in enumerate(events) if isinstance(event, AgentMove))
        return events[:reply]
    return events


def _edited(parent: Episode, at: int, message: str) -> tuple[Event, ...]:
    index, old = next(
        (
            (i, event)
            for i, event in enumerate(parent.events)
            if event.turn == at and is_turn(event)
        ),
        (0, None),
    )
    message = encodable(message)
    # The agent did ask, so what its question unlocked stays unlocked, at no new cost.
    events = tuple(
        event.model_copy(update={"usage": None})
        if isinstance(event, Unlock) and event.turn == at
        else event
        for event in parent.events[:index]
        if not (isinstance(event, Retake) and event.turn == at)
    )
    timeline = Timeline.of(parent.scenario, events)
    if isinstance(old, CustomerMessage):
        new = turns.customer_event(timeline, timeline.customer_view(), Reply(message))
    elif isinstance(old, AgentMove):
        new = turns.agent_event(timeline, HUMAN, Move(message))
        new = new.model_copy(update={"instead_of": old.by})
    else:
        raise InputError(f"--message replaces a message, and turn {at} of {parent.id} is not one")
    return (*events, new)
