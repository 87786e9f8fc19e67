"""The command that finds out why an agent fails."""

from typing import Annotated

import typer

from insitu_tui.cli import options as o


def diagnose(
    targets: o.Targets,
    model: o.Model = None,
    agent: o.Agents = None,
    prompt: o.Prompts = None,
    customer: o.Customer = None,
    judge: o.Judge = None,
    practitioner: o.Practitioner = None,
    persona: o.Personas = None,
    case: o.Cases = None,
    seed: o.Seed = None,
    surfaces: Annotated[
        int | None, o.option("--surfaces", "N", "Run N seeds in a row. Default 8.")
    ] = None,
    repeat: o.Repeat = None,
    param: o.Params = None,
    concurrency: o.Concurrency = None,
    workers: o.Workers = None,
    cluster: o.Cluster = None,
    max_turns: o.MaxTurns = None,
    retries: o.Retries = None,
    timeout: o.Timeout = None,
    max_cost: o.MaxCost = None,
    price: o.Prices = None,
    dry_run: o.DryRun = False,
    trust: o.Trust = False,
    db: o.Db = None,
    as_json: o.Json = False,
) -> None:
    """Find out why an agent fails a situation.

    It is asked the question outright, then put in the situation with the clues given, with a calm
    customer, and as it really is. The rung where it falls off names its flaw.
    """
    from insitu.runs import plan_diagnosis
    from insitu_tui.cli.foreground import Output

    plan = plan_diagnosis(
        targets,
        model=model,
        agent=agent,
        prompt=prompt,
        customer=customer,
        judge=judge,
        practitioner=practitioner,
        persona=persona,
        case=case,
        seed=seed,
        surfaces=surfaces,
        repeat=repeat,
        params=o.parse_params(param),
        concurrency=concurrency,
        max_turns=max_turns,
        retries=retries,
        timeout=timeout,
        max_cost=max_cost,
        prices=price,
    )
    Output(db, as_json, None, workers, cluster).start(plan, dry_run)


def add_to(app: typer.Typer) -> None:
    app.command()(diagnose)
