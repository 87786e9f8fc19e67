"""The commands that only read: list and show."""

import json
import re
from typing import TYPE_CHECKING, Annotated

import typer

from insitu.errors import InputError, NotFound
from insitu_tui.cli import options as o

if TYPE_CHECKING:
    from insitu.situation import Situation

_STORED = re.compile(r"([a-z0-9]+)(-\d+)?")


def list_everything(db: o.Db = None, trust: o.Trust = False, as_json: o.Json = False) -> None:
    """List worlds, situations, personas, judges and past runs."""
    from insitu.situation import Library
    from insitu.store import Store
    from insitu_tui.cli import console
    from insitu_tui.views.library import catalogue, listing

    with Store(db) as store:
        found = catalogue(Library(), store)
    if as_json:
        print(json.dumps(found))
    else:
        console.show(listing(found))
    for problem in found["problems"]:
        console.warn(problem)


def show(
    name: Annotated[
        str | None,
        o.argument(
            "[ID|SITUATION]", "A run, an episode or a situation. The latest run by default."
        ),
    ] = None,
    seed: Annotated[
        int | None, o.option("--seed", "N", "The surface to preview. Default 0.", min=0)
    ] = None,
    case: Annotated[list[str] | None, o.flag_for("case")] = None,
    full: Annotated[
        bool, typer.Option("--full", help="Show every tool result, or every document, whole.")
    ] = False,
    db: o.Db = None,
    trust: o.Trust = False,
    as_json: o.Json = False,
) -> None:
    """Show a run or an episode, or preview a situation.

    A preview draws one surface and prints it with its truth, without running it.
    """
    from insitu_tui.cli import console
    from insitu_tui.views import scenario

    if situations := _situations(name, db) if name else []:
        cases, seed = scenario.chosen(situations, case or ()), seed or 0
        if as_json:
            print(json.dumps(scenario.as_json(cases, seed)))
        else:
            console.show(*(scenario.preview(each, cases[each], seed, full) for each in cases))
    elif seed is not None or case:
        raise InputError("--seed and --case are for a situation, as in: insitu show NAME --seed 3")
    else:
        _show_stored(name, full, db, as_json)


def _situations(name: str, db: str | None) -> "list[Situation]":
    """The situations that a name means.

    There are none if it names a run or an episode. The start of an id is tried last.
    """
    from insitu.situation import Library

    run, runs = _STORED.fullmatch(name), []
    if run:
        from insitu.store import Store

        with Store(db) as store:
            runs = [entry.id for entry in store.runs() if entry.id.startswith(run[1])]
        if run[1] in runs:
            return []
    try:
        return Library().situations(name)
    except NotFound as error:
        if runs:
            return []
        raise NotFound(f"{error} No run or episode has that id either.") if run else error from None


def _show_stored(name: str | None, full: bool, db: str | None, as_json: bool) -> None:
    from insitu.results import Run
    from insitu_tui.cli import console
    from insitu_tui.cli.foreground import Output
    from insitu_tui.views.episode import story

    output = Output(o.Flags(db=db, as_json=as_json))
    with output.store as store:
        if not name or "-" not in name:
            output.print(Run(store, name), full)
            return
        episode = store.episode(name)
        if as_json:
            output.print_json(Run(store, episode.run), episode.id)
        else:
            console.show(story(episode, store.run(episode.run).settings, full))


def add_to(app: typer.Typer) -> None:
    app.command("list")(list_everything)
    app.command()(show)
