"""One episode, printed turn by turn as it happens."""

import asyncio
import signal
import sys
from contextlib import aclosing, suppress
from typing import NoReturn

import typer
from rich.table import Table
from rich.text import Text

from insitu.agents import Person
from insitu.episode import Episode
from insitu.errors import ProviderError
from insitu.events import CustomerMessage, End, Event, is_turn
from insitu.files import encodable
from insitu.models import dollars
from insitu.results import Run
from insitu.runs import Request, SeatFactory, steps
from insitu.settings import HUMAN, OFFLINE, SCRIPTED
from insitu.store import StoreStalled
from insitu_tui.cli.console import complain, console
from insitu_tui.cli.foreground import (
    INCOMPLETE,
    INTERRUPTED,
    Output,
    note_what_is_uncapped,
    stalled,
)
from insitu_tui.views import words
from insitu_tui.views.episode import turn_lines
from insitu_tui.views.text import badge, labelled, text


async def _typed(_: str) -> str | None:
    """Nothing else is running, so it may block. Ctrl-C has to reach it meanwhile."""
    console(stderr=True).print(text(("Your answer, or Enter to leave: ", "bold cyan")), end="")
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return encodable(sys.stdin.readline().strip())
    finally:
        signal.signal(signal.SIGINT, handler)


def _row(episode: Episode, event: Event, customer: str) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(justify="right", style="dim", width=2)
    grid.add_column(width=9)
    grid.add_column(overflow="fold")
    if isinstance(event, End):
        grid.add_row("", "", text((words.ENDINGS[event.reason], "dim italic")))
        return grid
    speaker, lines = turn_lines(episode, event, full=True)
    if isinstance(event, CustomerMessage) and event.turn > 1 and customer == SCRIPTED:
        hint = "" if episode.scenario.facts else ". Give your own with --answer"
        lines.append(text((f"(a scripted reply{hint})", "dim")))
    grid.add_row(str(event.turn), speaker, Text("\n").join(lines))
    return grid


def _outcome(episode: Episode, output: Output) -> list[tuple[str, object]]:
    rows: list[tuple[str, object]] = []
    if episode.grade and episode.grade.judge != OFFLINE:
        rows += [(v.id, text(badge(v.result), " ", v.why)) for v in episode.criteria]
    elif episode.grade:
        rows.append(("Not graded", "Nothing says what a typed request should come to."))
    if episode.standing.spend:
        rows.append(("Cost", dollars(episode.cost_usd)))
    return [*rows, ("Kept as", output.command("show", episode.id))]


def watch(request: Request, output: Output) -> NoReturn:
    """Under --json the turns go to stderr."""
    settings, store, out = request.settings, output.store, console(stderr=output.as_json)
    seats = SeatFactory(settings, customers={HUMAN: Person(_typed)})
    name = request.save(store, seats)
    note_what_is_uncapped(settings)

    async def play() -> None:
        printed = 0
        async with seats, aclosing(steps(store, name, seats)) as stream:
            async for episode in stream:
                for event in episode.events[printed:]:
                    if is_turn(event) or isinstance(event, End):
                        out.print(_row(episode, event, settings.customer))
                printed = len(episode.events)

    with store:
        out.print(labelled([("Agent", words.agent_name(store.episode(name)))]))
        try:
            # The episode holds the provider's error, which is told below.
            with suppress(ProviderError):
                asyncio.run(play())
        except KeyboardInterrupt:
            kept = f"What was done is kept: {output.command('show', name)}"
            complain("Interrupted", kept, "bold yellow")
            raise typer.Exit(INTERRUPTED) from None
        except StoreStalled as error:
            stalled(error, output.go_on(name.partition("-")[0]))
        episode = store.episode(name)
        stopped = episode.error or seats.budget.stopped
        if output.as_json:
            output.print_json(Run(store, episode.run, stopped))
        else:
            out.print("", labelled(_outcome(episode, output)))
        if stopped:
            complain("Stopped", stopped)
        if seats.budget.stopped:
            complain("Not finished", output.go_on(episode.run, stopped), "bold yellow")
    raise typer.Exit(INCOMPLETE if stopped else 0)
