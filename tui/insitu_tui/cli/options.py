"""The options that several commands share."""

import json
import math
from pathlib import Path
from typing import Annotated, Any

import typer

from insitu.errors import InputError

DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Estimate the calls and the cost, and do nothing else.")
]


def _rate(written: str) -> float:
    try:
        rate = float(written.removesuffix("%")) / (100 if written.endswith("%") else 1)
    except ValueError:
        rate = -1
    if not 0 <= rate <= 1:
        raise typer.BadParameter("write a rate from 0 to 1, or a percentage such as 80%")
    return rate


def _cap(written: str) -> float:
    try:
        cap = math.inf if written.lower() == "none" else float(written.removeprefix("$"))
    except ValueError:
        cap = -1
    if not cap >= 0:
        raise typer.BadParameter("write an amount of dollars, such as 2.50, or 'none'")
    return cap


def _json(context: typer.Context, wanted: bool) -> bool:
    if wanted:
        from insitu_tui.cli.console import reserve

        context.find_root().call_on_close(reserve())
    return wanted


def option(flag: str, metavar: str, about: str, **more: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=about, show_default=False, **more)


def cap(about: str) -> Any:
    return option("--max-cost", "USD", about, parser=_cap)


def argument(metavar: str, about: str) -> Any:
    return typer.Argument(metavar=metavar, help=about, show_default=False)


Targets = Annotated[list[str], argument("TARGET...", "A situation, a world, or a path to either.")]
RunId = Annotated[str | None, argument("[RUN]", "A run's id. The latest by default.")]
Model = Annotated[
    str | None, option("--model", "SPEC", "The model for every role that is not set otherwise.")
]
Agents = Annotated[
    list[str] | None,
    option("--agent", "SPEC", "The agent under test. Repeatable. By default, the plays run."),
]
Prompts = Annotated[
    list[Path] | None,
    option("--prompt", "FILE", "Your system prompt. Repeatable: each makes an agent of its own."),
]
Prompt = Annotated[Path | None, option("--prompt", "FILE", "Your system prompt for the agent.")]
Customer = Annotated[
    str | None, option("--customer", "SPEC", "A model, or 'scripted', which needs none.")
]
Judge = Annotated[str | None, option("--judge", "SPEC", "A model, or 'offline', which needs none.")]
Practitioner = Annotated[
    str | None, option("--practitioner", "NAME|FILE", "Whose standards the judge applies.")
]
Personas = Annotated[
    list[str] | None, option("--persona", "NAME|FILE", "The customer's manner. Repeatable.")
]
Cases = Annotated[
    list[str] | None, option("--case", "NAME", "Only this case. Repeatable. All by default.")
]
Table = Annotated[
    Path | None, option("--cases", "FILE.csv", "A table of cases, in place of the world's own.")
]
Seed = Annotated[int | None, option("--seed", "N", "The first seed. By default one is drawn.")]
Surfaces = Annotated[int | None, option("--surfaces", "N", "Run N seeds in a row. Default 1.")]
Repeat = Annotated[int | None, option("--repeat", "K", "Run each episode K times. Default 1.")]
Params = Annotated[
    list[str] | None,
    option("--param", "KEY=VALUE", "A sampling parameter for the agent's model. Repeatable."),
]
Concurrency = Annotated[int | None, option("--concurrency", "N", "Episodes at once. Default 8.")]
MaxTurns = Annotated[int | None, option("--max-turns", "N", "The turn limit. Default 60.")]
Retries = Annotated[int | None, option("--retries", "N", "Retries of a model call. Default 10.")]
Timeout = Annotated[
    float | None,
    option("--timeout", "SECONDS", "The longest wait for a model or your agent. Default 300."),
]
MaxCost = Annotated[float | None, cap("Stop, resumably, once the run's models have cost this.")]
OwnMaxCost = Annotated[float | None, cap("Stop once this command has spent this much.")]
Prices = Annotated[
    list[str] | None,
    option(
        "--price",
        "[SPEC=]IN,OUT",
        "Dollars a million tokens, for one model or for all of unknown price. A third figure is "
        "for cached input. Repeatable.",
    ),
]
FailUnder = Annotated[
    float | None,
    option(
        "--fail-under",
        "RATE",
        "Exit with 1 if an agent passes less than this share of all its episodes.",
        parser=_rate,
    ),
]
Db = Annotated[
    str | None,
    option(
        "--db", "PATH|URL", "A file, or postgresql://. Default INSITU_DB, else .insitu/runs.db."
    ),
]
Workers = Annotated[
    int | None, option("--workers", "N", "Play in N processes, which share the --concurrency.")
]
Cluster = Annotated[
    str | None, option("--cluster", "ADDRESS", "Play on the workers of this Dask scheduler.")
]
Json = Annotated[
    bool, typer.Option("--json", callback=_json, help="Print one JSON document and nothing else.")
]


def parse_params(pairs: list[str] | None) -> dict[str, Any] | None:
    """A value is JSON if it can be, and text otherwise."""
    params: dict[str, Any] = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not key or not equals:
            raise InputError("--param is written KEY=VALUE, as in temperature=0.2")
        try:
            params[key.strip()] = json.loads(value, parse_constant=str)
        except (ValueError, RecursionError):
            params[key.strip()] = value
    return params or None


def _switch(context: typer.Context, wanted: bool) -> bool:
    if wanted:
        from insitu.files import trusting

        # The root's context is closed even when a later option turns out to be wrong.
        context.find_root().with_resource(trusting())
    return wanted


Trust = Annotated[
    bool,
    typer.Option(
        "--trust",
        callback=_switch,
        help="Run Python plug-ins that are neither bundled nor under the current folder.",
    ),
]
