"""The command that holds a judge against labelled episodes."""

import shlex
from typing import TYPE_CHECKING, Annotated

import typer

from insitu.errors import InputError
from insitu_tui.cli import options as o

if TYPE_CHECKING:
    from insitu.calibration import Calibration


def calibrate(
    judge: Annotated[
        str | None,
        o.option("--judge", "SPEC", "A model. By default 'offline': the phrase patterns."),
    ] = None,
    labels: Annotated[
        list[str] | None,
        o.option(
            "--labels",
            "FILE",
            "A YAML or CSV file, 'bundled' or 'rulings'. Repeatable. By default, the last two.",
        ),
    ] = None,
    practitioner: o.Practitioner = None,
    resume: Annotated[
        str | None, o.option("--resume", "RUN", "Finish a calibration that stopped early.")
    ] = None,
    full: Annotated[bool, typer.Option("--full", help="List every disagreement.")] = False,
    concurrency: o.Concurrency = None,
    retries: o.Retries = None,
    timeout: o.Timeout = None,
    max_cost: o.MaxCost = None,
    price: o.Prices = None,
    dry_run: o.DryRun = False,
    trust: o.Trust = False,
    db: o.Db = None,
    as_json: o.Json = False,
) -> None:
    """Hold a judge against labelled episodes.

    It grades copies, in a store beside your own, so your runs and their grades stay as they are.
    """
    import asyncio

    from insitu.calibration import plan_calibration
    from insitu.models import cap_to_go_on
    from insitu.runs import SeatFactory, with_options
    from insitu.settings import Settings
    from insitu.store import Store, StoreStalled
    from insitu_tui.cli import console
    from insitu_tui.cli.foreground import INCOMPLETE, INTERRUPTED, stalled

    limits = {"concurrency": concurrency, "retries": retries, "timeout": timeout}
    costs = {"max_cost": max_cost, "prices": price}
    settings = with_options(Settings(), {"judge": judge} | limits | ({} if resume else costs))
    with Store(db) as store:
        trial = asyncio.run(plan_calibration(store, labels or (), practitioner))
    if resume:
        resume, earlier = trial.stored(resume)
        if judge and judge != earlier.judge:
            raise InputError(f"{resume} was judged by {earlier.judge}, so it cannot take another")
        earlier = with_options(earlier, costs)
        settings = with_options(earlier, limits)
    if dry_run:
        from insitu_tui.cli.foreground import print_estimate

        with trial.store:
            print_estimate(trial.estimate(resume, settings), as_json)
    seats = SeatFactory(settings)
    if resume:
        seats.judge()
        trial.store.change_settings(resume, earlier)
    run = resume or trial.save(seats)
    flags = [("--labels", name) for name in labels or ()]
    named = {"--practitioner": practitioner, "--db": db and store.name}
    flags += [(flag, value) for flag, value in named.items() if value]
    again = shlex.join(["insitu", "calibrate", "--resume", run, *(w for f in flags for w in f)])
    go_on = f"What was done is kept. Go on with: {again}"

    async def judged() -> "Calibration":
        async with seats:
            with trial.store, console.progress(f"Calibration {run}") as watcher:
                return await trial.finish(run, seats, watcher)

    try:
        calibration = asyncio.run(judged())
    except KeyboardInterrupt:
        console.complain("Interrupted", go_on, "bold yellow")
        raise typer.Exit(INTERRUPTED) from None
    except StoreStalled as error:
        stalled(error, go_on)
    _print(calibration, as_json, full)
    if calibration.unfinished:
        console.complain("Stopped", calibration.stopped)
        with trial.store:
            cap = cap_to_go_on(calibration.stopped, trial.store.spent(run))
        more = f" --max-cost {cap}" if cap else ""
        console.complain("Not finished", go_on + more, "bold yellow")
        raise typer.Exit(INCOMPLETE)


def _print(calibration: "Calibration", as_json: bool, full: bool) -> None:
    import json

    from insitu_tui.cli import console
    from insitu_tui.views.calibration import agreement, next_steps

    if as_json:
        print(json.dumps(calibration.model_dump(mode="json")))
        return
    console.show(agreement(calibration, full))
    for line in next_steps(calibration):
        console.console().print(line, soft_wrap=True)


def add_to(app: typer.Typer) -> None:
    app.command()(calibrate)
