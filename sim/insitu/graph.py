"""The episode: four nodes and one router.

The router reads only the events, so starting, resuming and forking are one path. There is no
checkpointer, because the event log already is one: each node writes its event before the next acts.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from insitu import turns
from insitu.customer import CustomerSeat
from insitu.errors import ProviderError
from insitu.events import Event
from insitu.judging import Grade, Judge
from insitu.seats import AgentSeat, Broke, Move
from insitu.timeline import Timeline

if TYPE_CHECKING:
    from langgraph.runtime import Runtime

Node = Literal["agent", "world", "customer", "judge"]


@dataclass(frozen=True)
class Cast:
    """Who sits where, and where what they do is kept."""

    agent: AgentSeat
    customer: CustomerSeat
    judge: Judge
    keep: Callable[[Event | Grade], None]


class Progress(TypedDict, total=False):
    timeline: Timeline
    grade: Grade


def route(timeline: Timeline) -> Node:
    if timeline.ended:
        return "agent" if timeline.confidence_due else "judge"
    if timeline.pending or timeline.ending:
        return "world"
    if timeline.customer_due:
        return "customer"
    return "world" if timeline.notice_due else "agent"


def _record(timeline: Timeline, event: Event, cast: Cast) -> Progress:
    cast.keep(event)
    return {"timeline": timeline.then(event)}


async def agent(state: Progress, runtime: "Runtime[Cast]") -> Progress:
    timeline, cast = state["timeline"], runtime.context
    if timeline.ended:
        answer = await _how_sure(cast.agent, timeline)
        return _record(timeline, turns.confidence_event(timeline, answer), cast)
    move = await cast.agent.move(timeline.agent_view())
    return _record(timeline, turns.agent_event(timeline, cast.agent.name, move), cast)


async def _how_sure(seat: AgentSeat, timeline: Timeline) -> Move | Broke | None:
    """A finished episode is not left without its grade for want of this one figure."""
    try:
        return await seat.move(timeline.confidence_view())
    except ProviderError as error:
        if error.fatal:
            raise
        return Broke(str(error))


async def world(state: Progress, runtime: "Runtime[Cast]") -> Progress:
    timeline = state["timeline"]
    return _record(timeline, turns.world_event(timeline), runtime.context)


async def customer(state: Progress, runtime: "Runtime[Cast]") -> Progress:
    timeline, cast = state["timeline"], runtime.context
    if not timeline.events:
        return _record(timeline, turns.opening(timeline), cast)
    view = timeline.customer_view()
    reply = await cast.customer.move(view)
    return _record(timeline, turns.customer_event(timeline, view, reply), cast)


async def judge(state: Progress, runtime: "Runtime[Cast]") -> Progress:
    scenario, cast = state["timeline"].scenario, runtime.context
    grade = await cast.judge.grade(scenario.rubric, scenario.dossier(state["timeline"].events))
    cast.keep(grade)
    return {"grade": grade}


@cache
def _graph() -> Any:
    # LangGraph takes a second to import, which only those who play an episode should pay.
    from langgraph.graph import END, START, StateGraph
    from langgraph.types import Command

    async def first(state: Progress) -> Node:
        """It is async only because LangGraph would run a plain function on a thread."""
        return route(state["timeline"])

    def routed(node: Callable[[Progress, "Runtime[Cast]"], Awaitable[Progress]]) -> Any:
        """A node names the next, because a conditional edge would make a step a third dearer."""

        async def step(state: Progress, runtime: "Runtime[Cast]") -> Any:
            new = await node(state, runtime)
            return Command(update=new, goto=END if "grade" in new else route(new["timeline"]))

        return step

    graph = StateGraph(Progress, context_schema=Cast)
    nodes = {"agent": agent, "world": world, "customer": customer, "judge": judge}
    for name, node in nodes.items():
        graph.add_node(name, routed(node), destinations=(*nodes, END))
    graph.add_conditional_edges(START, first, [*nodes])
    return graph.compile()


async def play(timeline: Timeline, cast: Cast) -> AsyncGenerator[Event | Grade, None]:
    """Each new event, then the grade. Nothing further happens until the next one is asked for."""
    from langsmith import tracing_context

    # The turn limit is what ends a loop, so LangGraph's own limit is put out of reach.
    config = {"recursion_limit": 1_000_000}
    stream = _graph().astream({"timeline": timeline}, config, context=cast, stream_mode="updates")
    async with aclosing(stream):
        while True:
            # A LangSmith variable in the user's shell must not send episodes anywhere.
            with tracing_context(enabled=False):
                update = await anext(stream, None)
            if update is None:
                return
            (step,) = update.values()
            yield step["grade"] if "grade" in step else step["timeline"].events[-1]
