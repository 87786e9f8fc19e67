"""Inspect's side: the same dialogue as a task, evaluated, scored and logged."""

import json
from itertools import cycle, islice, product
from pathlib import Path

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    execute_tools,
    get_model,
)
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Target, accuracy, scorer
from inspect_ai.solver import Generate, TaskState, solver
from inspect_ai.tool import tool
from inspect_ai.util import store

from bench.speed import dialogue
from bench.speed.job import OPENAI_MODEL, Job
from insitu.customer.model import RULES


@tool
def find_order():
    async def execute(order: str) -> str:
        """Look up an order.

        Args:
            order: The order's number.
        """
        return store().get("order")

    return execute


@tool
def read_policy():
    async def execute() -> str:
        """Read the returns policy."""
        return dialogue.POLICY

    return execute


@tool
def add_note():
    async def execute(order: str, text: str) -> str:
        """Write a note on an order.

        Args:
            order: The order's number.
            text: What was agreed.
        """
        store().set("note", "written")
        return dialogue.NOTED

    return execute


@solver
def conversation():
    tools = [find_order(), read_policy(), add_note()]

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        model, left = get_model(), False
        store().set("order", dialogue.ORDER.format(**state.metadata))
        state.messages.insert(0, ChatMessageSystem(content=dialogue.BRIEF))
        customer: list[ChatMessage] = [
            ChatMessageSystem(content=f"{RULES}\n\nYour name: {state.metadata['name']}"),
            ChatMessageUser(content="Write your first message."),
            ChatMessageAssistant(content=state.input_text),
        ]
        while True:
            state.output = await model.generate(state.messages, tools)
            state.messages.append(state.output.message)
            if state.output.message.tool_calls:
                results, _ = await execute_tools(state.messages, tools)
                state.messages.extend(results)
                continue
            if left:
                return state
            customer.append(ChatMessageUser(content=state.output.completion))
            answer = await model.generate(customer)
            customer.append(answer.message)
            reply = json.loads(answer.completion)
            state.messages.append(ChatMessageUser(content=reply["reply"]))
            left = reply["leaving"]

    return solve


@scorer(metrics=[accuracy()])
def read_and_noted():
    async def score(state: TaskState, target: Target) -> Score:
        results = (message for message in state.messages if message.role == "tool")
        read = any(each.function == "read_policy" and not each.error for each in results)
        return Score(value=CORRECT if read and state.store.get("note") else INCORRECT)

    return score


def episodes_a_seed(job: Job) -> int:
    return 1


def run(job: Job, seeds: int, folder: Path) -> int:
    picks = islice(cycle(product(*dialogue.DRAWS.values())), seeds)
    drawn = (dict(zip(dialogue.DRAWS, pick, strict=True)) for pick in picks)
    samples = [Sample(dialogue.OPENING.format(**values), metadata=values) for values in drawn]
    (log,) = eval(
        Task(samples, solver=conversation(), scorer=read_and_noted()),
        model=f"openai/{OPENAI_MODEL}",
        model_base_url=f"{job.base_url}/v1",
        max_connections=job.in_flight,
        max_samples=job.in_flight,
        log_dir=str(folder),
        # What Inspect chooses for 10,000 samples. For a run this small it would flush more often.
        log_buffer=500,
        display="none",
        ctl_server=False,
    )
    if not log.results or log.results.scores[0].metrics["accuracy"].value != 1:
        raise SystemExit(f"Inspect: not every sample passed. {log.error or ''}")
    return log.results.completed_samples
