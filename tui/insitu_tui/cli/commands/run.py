"""The commands that play or grade episodes: run, resume, regrade and fork."""

from typing import Annotated

import typer

from insitu_tui.cli import options as o


def run(
    targets: o.Targets,
    model: o.Model = None,
    agent: o.Agents = None,
    prompt: o.Prompts = None,
    customer: o.Customer = None,
    judge: o.Judge = None,
    practitioner: o.Practitioner = None,
    persona: o.Personas = None,
    case: o.Cases = None,
    cases: o.Table = None,
    seed: o.Seed = None,
    surfaces: o.Surfaces = None,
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
    fail_under: o.FailUnder = None,
    trust: o.Trust = False,
    db: o.Db = None,
    as_json: o.Json = False,
) -> None:
    """Put an agent in a situation, and grade it.

    A SPEC is a play (senior), a litellm model (anthropic/claude-sonnet-5), an OpenAI-compatible
    server (http://127.0.0.1:8080/v1#model-name), your Python agent (py:agent.py:name), an
    endpoint that runs its own tools (chat:http://127.0.0.1:8080/v1) or you (human).

    If a run is interrupted, an agent with a memory of its own resumes from its episode's start.
    """
    from insitu import runs
    from insitu_tui.cli.foreground import Output

    output = Output(db, as_json, fail_under, workers, cluster)
    plan = runs.plan_run(
        targets,
        model=model,
        agent=agent,
        prompt=prompt,
        customer=customer,
        judge=judge,
        practitioner=practitioner,
        persona=persona,
        case=case,
        cases=cases,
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
    output.start(plan, dry_run)


def resume(
    run: o.RunId = None,
    judge: Annotated[
        str | None,
        o.option("--judge", "SPEC", "Another judge, for the episodes with no grade."),
    ] = None,
    concurrency: o.Concurrency = None,
    workers: o.Workers = None,
    cluster: o.Cluster = None,
    retries: o.Retries = None,
    timeout: o.Timeout = None,
    max_cost: Annotated[
        float | None,
        o.cap("A new cap on the run's total, or 'none'. By default, the one it has."),
    ] = None,
    price: o.Prices = None,
    dry_run: o.DryRun = False,
    fail_under: o.FailUnder = None,
    trust: o.Trust = False,
    db: o.Db = None,
    as_json: o.Json = False,
) -> None:
    """Finish an interrupted run, and retry its errors.

    A Python function, a graph or a chat: endpoint plays an unfinished episode again from its start.
    """
    from insitu.runs import SeatFactory, require_playable, starting_over, with_options
    from insitu_tui.cli.console import complain
    from insitu_tui.cli.foreground import Output

    output = Output(db, as_json, fail_under, workers, cluster)
    stored = output.store.run(run)
    require_playable(stored.id, stored.settings, "resume")
    limits = {"concurrency": concurrency, "retries": retries, "timeout": timeout}
    kept = with_options(stored.settings, {"judge": judge, "max_cost": max_cost, "prices": price})
    seats = SeatFactory(with_options(kept, limits), keyless=bool(cluster))
    if dry_run:
        from insitu.runs import estimate_rest
        from insitu_tui.cli.foreground import print_estimate

        print_estimate(estimate_rest(output.store, stored.id, seats.settings), as_json)
    if kept != stored.settings:
        if kept.max_cost is not None:
            entries = output.store.entries(stored.id)
            seats.require_prices(entry for entry in entries if entry.outcome == "error")
            if stored.settings.max_cost is None and any(e.cost_usd is None for e in entries):
                uncounted = "Some earlier calls have no known cost, so the cap does not count them."
                complain("Note", uncounted, "bold yellow")
        seats.judge()
        output.store.change_settings(stored.id, kept)
    if again := starting_over(output.store, stored.id, seats):
        why = "An agent's private memory cannot be restored, so it cannot resume midway."
        complain("Note", f"{why} Episodes that run again from their start: {again}.", "bold yellow")
    complain(f"Run {stored.id}", f"{stored.unfinished:,} of {stored.episodes:,} left", "dim")
    output.finish(stored.id, seats)


def regrade(
    run: o.RunId = None,
    judge: Annotated[
        str | None,
        o.option("--judge", "SPEC", "A model, or 'offline'. By default, the last judge."),
    ] = None,
    rubric: Annotated[
        str | None,
        o.option("--rubric", "FILE", "Other criteria: a rubric's or a situation's file."),
    ] = None,
    practitioner: o.Practitioner = None,
    concurrency: o.Concurrency = None,
    retries: o.Retries = None,
    timeout: o.Timeout = None,
    max_cost: o.OwnMaxCost = None,
    price: o.Prices = None,
    dry_run: o.DryRun = False,
    fail_under: o.FailUnder = None,
    trust: o.Trust = False,
    db: o.Db = None,
    as_json: o.Json = False,
) -> None:
    """Grade a run again, without running it again.

    Earlier grades are kept. If it stops early, the same command grades only the rest.
    """
    from insitu import runs
    from insitu.results import Run
    from insitu.runs import with_options
    from insitu.settings import SCRIPTED
    from insitu_tui.cli.foreground import Output

    output = Output(db, as_json, fail_under)
    stored = Run(output.store, run)
    last = next((e.standing.judge for e in stored.entries if e.standing.judge), None)
    limits = {"concurrency": concurrency, "retries": retries, "timeout": timeout}
    # Only the judge spends here, and the run's own cap was not set for this.
    alone = stored.settings.model_copy(
        update={"max_cost": None, "agents": (), "customer": SCRIPTED}
    )
    costs = {"judge": judge or last, "max_cost": max_cost, "prices": price}
    seats = runs.SeatFactory(with_options(alone, limits | costs))
    if dry_run:
        from insitu.runs import estimate_regrade
        from insitu_tui.cli.foreground import print_estimate

        work = estimate_regrade(
            output.store, stored.id, seats.settings, rubric=rubric, practitioner=practitioner
        )
        print_estimate(work, as_json)
    flags = {"--judge": seats.settings.judge, "--rubric": rubric, "--practitioner": practitioner}
    output.carry_out(
        stored.id,
        seats,
        lambda watcher: runs.regrade(
            output.store,
            stored.id,
            seats,
            rubric=rubric,
            practitioner=practitioner,
            watcher=watcher,
        ),
        (
            "regrade",
            stored.id,
            *(w for flag, value in flags.items() if value for w in (flag, value)),
        ),
    )


def fork(
    episode: Annotated[str, o.argument("EPISODE", "An episode's id.")],
    at: Annotated[int, o.option("--at", "TURN", "The first turn to play again.")],
    agent: Annotated[str | None, o.option("--agent", "SPEC", "Another agent.")] = None,
    prompt: o.Prompt = None,
    persona: Annotated[str | None, o.option("--persona", "NAME|FILE", "Another persona.")] = None,
    message: Annotated[
        str | None, o.option("--message", "TEXT", "Other words for the message at that turn.")
    ] = None,
    model: o.Model = None,
    customer: o.Customer = None,
    judge: o.Judge = None,
    param: o.Params = None,
    max_turns: o.MaxTurns = None,
    retries: o.Retries = None,
    timeout: o.Timeout = None,
    max_cost: o.MaxCost = None,
    price: o.Prices = None,
    fail_under: o.FailUnder = None,
    trust: o.Trust = False,
    db: o.Db = None,
    as_json: o.Json = False,
) -> None:
    """Continue an episode from a turn, with something changed.

    The turns before it are kept, and the fork is a new run. A seat that is not named stays as it
    was, and the fork has no --max-cost unless it is given one.
    """
    from insitu import runs
    from insitu_tui.cli.foreground import Output

    output = Output(db, as_json, fail_under)
    changes = {
        "customer": customer or model,
        "judge": judge or model,
        "params": o.parse_params(param),
        "max_turns": max_turns,
        "retries": retries,
        "timeout": timeout,
        "max_cost": max_cost,
        "prices": price,
    }
    output.start(
        runs.plan_fork(
            output.store,
            episode,
            at,
            agent=agent or model,
            prompt=prompt,
            persona=persona,
            message=message,
            options=changes,
        )
    )


def add_to(app: typer.Typer) -> None:
    for command in (run, resume, regrade, fork):
        app.command()(command)
