"""A LangChain agent that keeps its own tools' names and arguments.

`insitu.bind` sends their calls to the simulated world instead of production. Set OPENAI_API_KEY,
and run:

MODEL=NAME insitu run cooler-alarm --agent py:examples/own_tools.py:agent
"""

import os

from langchain.agents import create_agent
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI

import insitu


@tool
def temperature_history(cooler: str) -> str:
    """Fetch a cooler's readings since yesterday evening."""
    raise ConnectionError("This would reach production.")


@tool
def open_cases() -> dict:
    """List the support cases that are open."""
    raise ConnectionError("This would reach production.")


@tool
def text_the_manager(message: str) -> str:
    """Send a text to the duty manager's phone."""
    raise ConnectionError("This would reach production.")


@tool
def to_celsius(fahrenheit: float) -> float:
    """Convert a temperature."""
    return round((fahrenheit - 32) / 1.8, 1)


TOOLS = [temperature_history, open_cases, text_the_manager, to_celsius]


def build(tools):
    model = ChatOpenAI(model=os.environ["MODEL"], use_responses_api=False)
    return create_agent(model, tools, system_prompt="Read the records before you answer.")


# Everything above is the agent as you ship it, and what follows connects it to insitu.
# text_the_manager is neither mapped nor passed through, so a call of it only gets an error.

BACKEND = {
    "temperature_history": ("read_log", {"cooler": "unit_id"}),
    "open_cases": lambda world: {
        "cases": [case for case in world.records("list_tickets") if case["status"] == "open"]
    },
}


def agent(tools):
    return build(insitu.bind(tools, TOOLS, BACKEND, passthrough=["to_celsius"]))
