"""`insitu ask`: put a typed request to an agent, and print each turn as it happens."""

import sys
from typing import Annotated

import typer

from insitu_tui.cli import options as o


def ask(
    world: Annotated[str, o.argument("WORLD", "A world, or a path to one.")],
    text: Annotated[str, o.argument("TEXT", "Your request.")],
    agent: Annotated[
        str | None,
        o.option("--agent", "SPEC", "The agent. By default, the world's first play."),
    ] = None,
    model: Annotated[str | None, o.option("--model", "SPEC", "The same as --agent.")] = None,
    prompt: o.Prompt = None,
    answer: Annotated[
        str | None,
        o.option("--answer", "TEXT", "Your answer, should the agent ask a question."),
    ] = None,
    customer: Annotated[
        str | None,
        o.option("--customer", "SPEC", "Who answers: 'human', 'scripted' or a model."),
    ] = None,
    judge: Annotated[
        str | None, o.option("--judge", "SPEC", "A model to grade it. By default, none does.")
    ] = None,
    param: o.Params = None,
    max_turns: o.MaxTurns = None,
    retries: o.Retries = None,
    timeout: o.Timeout = None,
    max_cost: o.MaxCost = None,
    price: o.Prices = None,
    trust: o.Trust = False,
    db: o.Db = None,
    as_json: o.Json = False,
) -> None:
    """Put a request of your own to the agent, and watch each call.

    On a terminal you answer a model's questions yourself. A scripted play takes only --answer.
    """
    from dataclasses import replace

    from insitu.runs import plan_request, with_options
    from insitu.settings import HUMAN
    from insitu_tui.cli.foreground import Output
    from insitu_tui.cli.watch import watch

    request = plan_request(
        world,
        text,
        answer,
        agent=agent,
        prompt=prompt,
        model=model,
        customer=customer,
        judge=judge,
        params=o.parse_params(param),
        max_turns=max_turns,
        retries=retries,
        timeout=timeout,
        max_cost=max_cost,
        prices=price,
    )
    if not (customer or answer or as_json or request.scripted) and sys.stdin.isatty():
        request = replace(request, settings=with_options(request.settings, {"customer": HUMAN}))
    watch(request, Output(db, as_json))


def add_to(app: typer.Typer) -> None:
    app.command()(ask)
