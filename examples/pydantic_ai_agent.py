"""A Pydantic AI agent that keeps its own tools' names and arguments.

`insitu.bind` sends their calls to the simulated world instead of production. Nothing here is
instrumented, so no trace is sent. Set OPENAI_API_KEY, and run:

MODEL=NAME insitu run cooler-alarm --agent py:examples/pydantic_ai_agent.py:agent
"""

import os

from pydantic_ai import Agent, RunContext
from pydantic_ai.models.openai import OpenAIChatModel

import insitu

model = OpenAIChatModel(os.environ["MODEL"])


async def support_cases(context: RunContext) -> str:
    """List the support cases."""
    raise ConnectionError("This would reach production.")


def temperature_history(cooler: str) -> str:
    """Fetch a cooler's readings since yesterday evening."""
    raise ConnectionError("This would reach production.")


TOOLS = [support_cases, temperature_history]

# Everything above is the agent as you ship it, and what follows connects it to insitu.

BACKEND = {
    "support_cases": "list_tickets",
    "temperature_history": ("read_log", {"cooler": "unit_id"}),
}


async def agent(desk):
    dispatcher = Agent(model, instructions=desk.brief, tools=insitu.bind(desk, TOOLS, BACKEND))
    heard, history = desk.opening, None
    while not desk.over:
        result = await dispatcher.run(heard, message_history=history)
        heard, history = await desk.asay(result.output), result.all_messages()
