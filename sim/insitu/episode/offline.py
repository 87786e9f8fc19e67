"""Playing an episode on the spot: the engine's own turns, with no graph or store."""

from collections.abc import Coroutine, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from insitu.agents import Move, PlaySeat
from insitu.customer import ScriptedCustomer
from insitu.episode import turns
from insitu.episode.graph import route
from insitu.episode.timeline import Timeline
from insitu.judging import Grade, Judge, Verdict
from insitu.situation import Scenario

# No play can be taken for it, so phrase patterns never decide on what it says.
OURS = "(insitu check)"
AnswerT = TypeVar("AnswerT")


def _at_once(work: Coroutine[Any, Any, AnswerT]) -> AnswerT:
    """Scripted seats and the offline judge never wait, so they need no event loop."""
    try:
        work.send(None)
    except StopIteration as done:
        answer: AnswerT = done.value
        return answer
    work.close()
    raise RuntimeError("a scripted seat waited for something")


@dataclass
class PlayedEpisode:
    """A finished episode. It is graded with no model, unless a judge's grade is put in."""

    timeline: Timeline

    @cached_property
    def grade(self) -> Grade:
        return _at_once(self.read_by(Judge()))

    def read_by(self, judge: Judge) -> Coroutine[Any, Any, Grade]:
        return judge.grade(self.scenario.rubric, self.scenario.judge_view(self.timeline.events))

    @property
    def scenario(self) -> Scenario:
        return self.timeline.scenario

    @property
    def verdicts(self) -> dict[str, Verdict]:
        return {verdict.id: verdict for verdict in self.grade.verdicts}


def _until_the_agents_turn(timeline: Timeline) -> Timeline:
    while (node := route(timeline)) in ("world", "customer"):
        if node == "world":
            event = turns.world_event(timeline)
        elif not timeline.events:
            event = turns.opening(timeline)
        else:
            view = timeline.customer_view()
            event = turns.customer_event(timeline, view, _at_once(ScriptedCustomer().move(view)))
        timeline = timeline.then(event)
    return timeline


def opened(scenario: Scenario, max_turns: int) -> Timeline:
    return _until_the_agents_turn(Timeline.of(scenario, (), max_turns))


def after(timeline: Timeline, move: Move | None, by: str = OURS) -> Timeline:
    """The episode once the move has been answered. One that has ended stays as it is."""
    if timeline.ended:
        return timeline
    return _until_the_agents_turn(timeline.then(turns.agent_event(timeline, by, move)))


def take_of_play(start: Timeline, name: str) -> PlayedEpisode:
    seat, timeline = PlaySeat(name, start.scenario.plays[name]), start
    while not timeline.ended:
        move = _at_once(seat.move(timeline.agent_view()))
        timeline = after(timeline, move, name)
    return PlayedEpisode(timeline)


def take_of_moves(start: Timeline, moves: Iterable[Move], then: str) -> PlayedEpisode:
    """Make the moves, and go on saying `then` until the episode ends."""
    timeline = start
    for move in moves:
        timeline = after(timeline, move)
    while not timeline.ended:
        timeline = after(timeline, Move(text=then))
    return PlayedEpisode(timeline)
