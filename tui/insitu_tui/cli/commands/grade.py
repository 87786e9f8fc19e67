"""The command that grades transcripts made elsewhere."""

from pathlib import Path
from typing import Annotated

import typer

from insitu_tui.cli import options as o


def grade(
    file: Annotated[Path, o.argument("FILE.jsonl", "Transcripts, one JSON object a line.")],
    world: Annotated[
        str | None,
        o.option("--world", "NAME", "Grade by this world. An id selects its case."),
    ] = None,
    cases: o.Table = None,
    rubric: Annotated[
        Path | None,
        o.option("--rubric", "FILE", "Grade by these criteria. It needs no world."),
    ] = None,
    judge: Annotated[
        str | None, o.option("--judge", "SPEC", "A model, for criteria that need reading.")
    ] = None,
    model: Annotated[str | None, o.option("--model", "SPEC", "The same as --judge.")] = None,
    practitioner: o.Practitioner = None,
    seed: Annotated[
        int | None, o.option("--seed", "N", "The surface that the logs were made on, if any.")
    ] = None,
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
    """Grade transcripts made elsewhere.

    Each line is {"id", "agent", "messages": [OpenAI chat messages]}, with "cost_usd" and "seconds"
    if they are known. A bad line is reported by number, and the rest are graded.
    """
    import asyncio

    from insitu import runs
    from insitu.results import Run
    from insitu.runs import with_options
    from insitu.settings import LOGGED, OFFLINE, Settings
    from insitu.transcripts import CaseMatcher, estimate_import, import_logs
    from insitu_tui.cli import console
    from insitu_tui.cli.foreground import INTERRUPTED, UNDER, Output

    output = Output(db, as_json, fail_under)
    limits = {"concurrency": concurrency, "retries": retries, "timeout": timeout}
    given = {"targets": [file.name], "customer": LOGGED, "judge": judge or model, "seed": seed}
    settings = with_options(Settings(), limits | given | {"max_cost": max_cost, "prices": price})
    staging = CaseMatcher(world, cases, rubric, practitioner, seed)
    if dry_run:
        from insitu_tui.cli.foreground import print_estimate

        print_estimate(estimate_import(file, staging, settings), as_json)
    seats = runs.SeatFactory(settings)
    seats.judge()
    try:
        with console.progress("Reading") as bar:
            watcher = (lambda done: bar(done, done + 1)) if bar else None
            run = asyncio.run(import_logs(output.store, file, staging, settings, watcher))
    except KeyboardInterrupt:
        console.complain("Interrupted", "Nothing was stored.", "bold yellow")
        raise typer.Exit(INTERRUPTED) from None

    async def judged(watcher: runs.Watcher | None) -> Run:
        if settings.judge == OFFLINE:
            return Run(output.store, run)
        return await runs.regrade(output.store, run, seats, watcher=watcher)

    try:
        output.carry_out(run, seats, judged, ("regrade", run, "--judge", settings.judge))
    except typer.Exit as done:
        source = output.store.run(run).settings.imported
        if fail_under and not done.exit_code and source and source.skipped:
            stored = Run(output.store, run)
            if any(s.passed / (s.episodes + source.skipped) < fail_under for s in stored.summary):
                why = "the lines that were left out count as not passed"
                console.complain(f"Under {fail_under:.0%}", why)
                raise typer.Exit(UNDER) from None
        raise


def add_to(app: typer.Typer) -> None:
    app.command()(grade)
