"""Carrying a run out in the foreground, printing it, and choosing the exit status."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn

import typer

from insitu.cluster import Workers
from insitu.models import NO_CAP, amount, cap_to_go_on
from insitu.results import Run
from insitu.runs import Estimate, Fork, Plan, SeatFactory, Watcher, finish, unseen_spenders
from insitu.settings import HUMAN, Settings
from insitu.store import Store, StoreStalled
from insitu_tui.cli import at_the_end
from insitu_tui.cli.console import complain, progress, show
from insitu_tui.cli.human import Terminal
from insitu_tui.views import words
from insitu_tui.views.episode import story
from insitu_tui.views.estimate import estimate_page
from insitu_tui.views.run import overview
from insitu_tui.views.text import text

UNDER, INCOMPLETE, INTERRUPTED = 1, 3, 130
_MOST_STORIES = 3
_KEPT = "What was done is kept. Go on with: "
_ELSEWHERE = "Another process is playing the last episodes. If it stops, they are taken over."


def note_what_is_uncapped(settings: Settings) -> None:
    if settings.max_cost is not None and (unseen := unseen_spenders(settings)):
        note = f"--max-cost covers the models that insitu calls, and not what {unseen[0]} spends."
        complain("Note", note, "bold yellow")


def print_estimate(work: Coroutine[Any, Any, Estimate], as_json: bool) -> NoReturn:
    estimate = asyncio.run(work)
    if as_json:
        print(estimate.model_dump_json())
    else:
        show(*estimate_page(estimate))
    for warning in estimate.warnings:
        complain("Warning", warning, "bold yellow")
    raise typer.Exit


def stalled(error: StoreStalled, go_on: str) -> NoReturn:
    """No results are printed, since the store may not be readable either."""
    complain("Stopped", error)
    complain("Not finished", go_on, "bold yellow")
    raise typer.Exit(INCOMPLETE)


@dataclass
class Output:
    """Where a command's run is stored, and how the user wants to hear of it."""

    db: str | None
    as_json: bool
    fail_under: float | None = None
    workers: int | None = None
    cluster: str | None = None

    def __post_init__(self) -> None:
        self.store = Store(self.db)
        at_the_end.callback(self.store.close)
        self._workers = Workers.asked(self.workers, self.cluster)

    def command(self, *arguments: str) -> str:
        return self.store.command(*arguments)

    def go_on(self, run: str, stopped: str | None = None) -> str:
        """How to resume, with a higher cap if that is what stopped the run."""
        cap = cap_to_go_on(stopped, self.store.spent(run)) if stopped else None
        flags = {"--max-cost": cap, "--workers": self.workers, "--cluster": self.cluster}
        given = (word for flag, value in flags.items() if value for word in (flag, str(value)))
        return _KEPT + self.command("resume", run, *given)

    def start(self, plan: Plan | Fork, dry_run: bool = False) -> NoReturn:
        if dry_run and isinstance(plan, Plan):
            from insitu.runs import estimate_plan

            print_estimate(estimate_plan(plan), self.as_json)
        if self._workers:
            self._workers.require_able(plan.settings)
        seats = SeatFactory(plan.settings, keyless=bool(self.cluster))
        self._terminal(seats)
        run = plan.save(self.store, seats)
        complain(f"Run {run}", f"seed {plan.settings.seed}", "dim")
        self.finish(run, seats)

    def finish(self, run: str, seats: SeatFactory) -> NoReturn:
        note_what_is_uncapped(seats.settings)
        if workers := self._workers:
            settings, warn = seats.settings, partial(complain, "Warning", style="bold yellow")
            workers.require_able(settings)
            self.carry_out(
                run, seats, partial(workers.finish, self.store, run, settings, warn=warn)
            )
        if terminal := self._terminal(seats):
            self.carry_out(run, seats, lambda _: terminal.finish(run), bar=False)
        waiting = partial(complain, "Waiting", _ELSEWHERE, "dim")
        self.carry_out(run, seats, partial(finish, self.store, run, seats, waiting=waiting))

    def _terminal(self, seats: SeatFactory) -> Terminal | None:
        """Give the person at this terminal any seat that is meant for one."""
        specs = (*seats.settings.agents, seats.settings.customer)
        return Terminal(self.store, seats) if HUMAN in specs else None

    def carry_out(
        self,
        run: str,
        seats: SeatFactory,
        work: Callable[[Watcher | None], Awaitable[Run]],
        again: tuple[str, ...] = (),
        bar: bool = True,
    ) -> NoReturn:
        """`again` is the command that takes the work up if it stops early. By default, `resume`."""

        async def watched() -> Run:
            async with seats:
                with progress(f"Run {run}") if bar else nullcontext() as watcher:
                    return await work(watcher)

        def go_on(stopped: str | None = None) -> str:
            if not again:
                return self.go_on(run, stopped)
            # Such a command's cap is on its own spending, so the same one buys as much again.
            cap = cap_to_go_on(stopped, 0) if stopped else None
            if seats.settings.max_cost and cap != NO_CAP:
                cap = amount(seats.settings.max_cost)
            return _KEPT + self.command(*again, *(("--max-cost", cap) if cap else ()))

        try:
            result = asyncio.run(watched())
        except KeyboardInterrupt:
            complain("Interrupted", go_on(), "bold yellow")
            raise typer.Exit(INTERRUPTED) from None
        except StoreStalled as error:
            stalled(error, go_on())
        self.print(result)
        if result.stopped:
            complain("Stopped", result.stopped)
        if not result.complete:
            how = go_on(result.stopped) if result.stopped else self.go_on(run)
            complain("Not finished", how, "bold yellow")
        raise typer.Exit(self.status(result))

    def status(self, run: Run) -> int:
        floor = self.fail_under or 0
        under = [agent for agent in run.summary if agent.passed / agent.episodes < floor]
        for agent in under:
            passed = words.rate(agent.passed, agent.episodes)
            complain(f"Under {floor:.0%}", f"{words.agent_name(agent)} passed {passed}")
        return UNDER if under else 0 if run.complete else INCOMPLETE

    def print(self, run: Run, full: bool = False) -> None:
        """A short run tells every story. A longer one tells its first failure."""
        with self.store:
            if self.as_json:
                self.print_json(run)
            else:
                told = [entry for entry in run.entries if entry.outcome != "error"]
                if run.diagnoses:
                    told = []
                elif len(run.entries) > _MOST_STORIES:
                    told = sorted(told, key=lambda entry: entry.outcome != "failed")[:1]
                show(*(story(self.store.episode(e.id), run.settings, full) for e in told))
                show(overview(run))
                if len(told) < len(run.entries):
                    hint = f"Any episode's story: {self.command('show', run.entries[-1].id)}"
                    show(text((hint, "dim")))
        for warning in run.warnings:
            complain("Warning", warning, "bold yellow")

    def print_json(self, run: Run, only: str | None = None) -> None:
        sys.stdout.writelines(run.json_parts(only))
        print()
