"""What each way of bringing an agent adds to a tool call, over a seat that answers at once.

Every agent makes the same calls with no model, through the whole runner and the store. The figure
is the median time from one call to the next, less that of the bare seat in the same round. It is
given as the CPU time of all threads, and by the clock, which needs an idle machine.
"""

import asyncio
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import RunnableLambda

import insitu
from insitu import runs
from insitu.agents import ModelSeat, Move
from insitu.events import Call
from insitu.store import Store

CALLS, ROUNDS = 30, 7
TOOL = "list_tickets"
ticks = []


def tick():
    ticks.append((time.process_time(), time.perf_counter()))


def calls():
    for _ in range(CALLS):
        tick()
        yield


class Bare:
    name = "bare"

    async def move(self, view):
        if len(ticks) == CALLS:
            return None
        tick()
        return Move(calls=(Call(id=f"call_{len(ticks)}", tool=TOOL),))


class Instant(BaseChatModel):
    _llm_type = "instant"

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, *_, **__):
        tick()
        made = [{"id": f"call_{len(ticks)}", "name": TOOL, "args": {}}]
        reply = AIMessage("Bye.") if len(ticks) >= CALLS else AIMessage("", tool_calls=made)
        return ChatResult(generations=[ChatGeneration(message=reply)])

    async def _agenerate(self, messages, *_, **__):
        return self._generate(messages)


def plain(desk):
    for _ in calls():
        desk.call(TOOL)


async def asynchronous(desk):
    for _ in calls():
        await desk.acall(TOOL)


async def bound(desk):
    async def support_cases(cooler: str | None = None): ...

    (tool,) = insitu.bind(desk, [support_cases], {"support_cases": (TOOL, {"cooler": "unit_id"})})
    for _ in calls():
        await tool()


def factory(tools):
    (tool,) = (each for each in tools if each.name == TOOL)

    async def work(_):
        for _ in calls() if not ticks else ():
            await tool.ainvoke({})
        return "Bye."

    return RunnableLambda(work)


async def milliseconds(agent, store):
    ticks.clear()
    bare = {
        "bare": Bare(),
        "bare model": ModelSeat(
            "bare model", lambda messages, tools: Instant().bind_tools(tools).ainvoke(messages)
        ),
    }
    options = {"customer": "scripted", "judge": "offline", "case": "fault", "seed": 0}
    plan = runs.plan_run("cooler-alarm", agent=agent, **options)
    async with runs.SeatFactory(plan.settings, agents=bare) as seats:
        await runs.Runner().finish(store, plan.save(store, seats), seats)
    assert len(ticks) >= CALLS
    clocks = zip(*ticks[:CALLS], strict=True)
    return [1000 * statistics.median(b - a for a, b in pairwise(clock)) for clock in clocks]


async def main():
    adapters = {
        "plain function": (plain, "bare"),
        "async function": (asynchronous, "bare"),
        "bound tool": (bound, "bare"),
        "factory, with LangChain's own tool call": (factory, "bare"),
        "chat model": (Instant(), "bare model"),
    }
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder, "runs.db")) as store:
        for name, (agent, bare) in adapters.items():
            rounds = [
                (await milliseconds(agent, store), await milliseconds(bare, store))
                for _ in range(ROUNDS)
            ]
            cpu, wall = (statistics.median(a[n] - b[n] for a, b in rounds) for n in (0, 1))
            print(f"{name}: adds {cpu:.2f} ms of CPU, and {wall:.2f} ms by the clock")


if __name__ == "__main__":
    asyncio.run(main())
