"""Two ways to test a LangChain agent.

`agent` builds a graph on the world's tools. `model` is a bare chat model, which insitu runs in its
own loop. Set OPENAI_API_KEY, and run either:

MODEL=NAME insitu run cooler-alarm --agent py:examples/langchain_agent.py:agent
MODEL=NAME insitu run cooler-alarm --agent py:examples/langchain_agent.py:model
"""

import os

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI

model = ChatOpenAI(model=os.environ["MODEL"], use_responses_api=False)


def agent(tools):
    return create_agent(model, tools, system_prompt="Read the records before you answer.")
