"""The Diagnose screen: progress while it plays, then the rung where the agent falls off."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import Future

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Select

from insitu.episode import Episode
from insitu.results import Diagnosis, Run
from insitu.runs import Runner, SeatFactory
from insitu.store import AgentInRun, Store, entrants
from insitu_tui.app.library_thread import explained
from insitu_tui.app.screens.base import StoreScreen
from insitu_tui.app.widgets.episode_pair import EpisodePair
from insitu_tui.app.widgets.fields import Dropdown
from insitu_tui.app.widgets.text_pane import BLANK, Paragraph, TextPane, aside, beside, heading
from insitu_tui.views import words
from insitu_tui.views.diagnosis import RUNG_WORDS, SIDES, ladder, passed
from insitu_tui.views.text import text

_MOST_CHOICES = 200
_NONE = {"": "no diagnosis yet"}


def _introduction() -> Iterator[Paragraph]:
    yield from (heading("Why does the agent fail?"), BLANK)
    yield text(
        "It meets the same seeds on four rungs, and the one that it falls off names its flaw."
    )
    yield BLANK
    yield from (beside(text((rung, "blue")), about, 11) for rung, about in RUNG_WORDS.items())
    yield from (
        BLANK,
        text("Pick a situation and an agent in Start (F2), then press ", ("ctrl+g", "bold"), "."),
    )


def _load(store: Store, entrant: AgentInRun) -> tuple[Run, Diagnosis, list[Episode]]:
    run = Run(store, entrant.run)
    diagnosis = next(each for each in run.diagnoses if each.agent == entrant.agent)
    return run, diagnosis, list(map(store.episode, diagnosis.example or ()))


async def _finish(store: Store, run: str) -> Run:
    async with SeatFactory(store.run(run).settings) as seats:
        return await Runner().finish(store, run, seats)


class DiagnoseScreen(StoreScreen):
    HELP = (
        "A diagnosis is begun in Start, with ctrl+g, and goes on while you visit other screens. "
        "Under the ladder are the agent's answer to the question, and what it did for real."
    )
    AUTO_FOCUS = "#ladder"
    BINDINGS = [
        Binding("enter", "open", "Open", tooltip="Open the example episode"),
        Binding("e", "episodes", "Episodes", tooltip="List every episode of this diagnosis"),
        Binding("r", "resume", "Resume", tooltip="Play the episodes that are left"),
        Binding("s", "stop", "Stop", tooltip="Stop. What was played is kept"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._diagnosed: dict[str, AgentInRun] = {}
        self._playing: dict[str, Future[Run]] = {}
        self._wanted = ""
        self._left = 0
        self._keys: tuple[bool, ...] = ()

    def body(self) -> ComposeResult:
        with Horizontal(id="filters"):
            yield Dropdown(_NONE, id="diagnosis")
        yield TextPane("Ladder", "ladder", "panel")
        yield EpisodePair()

    @property
    def _chosen(self) -> AgentInRun | None:
        return self._diagnosed.get(self.query_one(Dropdown).chosen) if self._diagnosed else None

    @work(group="play")
    async def play_diagnosis(self, run: str) -> None:
        """Plays what is left of a stored diagnosis, and shows it as it goes."""
        app, self._wanted = self.app, run
        self._playing[run] = app.library_thread.start(_finish(app.store, run))
        self.query_one("#ladder", TextPane).show([heading(("… filling the seats", "yellow"))])
        self.query_one(EpisodePair).show(SIDES, ())
        self.look_again()
        try:
            if stopped := (await asyncio.wrap_future(self._playing[run])).stopped:
                app.complain(f"{stopped}\nWhat was done is kept. Press r in Diagnose to go on.")
            elif not self.is_active:
                app.say(f"The diagnosis {run} is ready.")
        except Exception as error:
            app.complain(explained(error))
        finally:
            del self._playing[run]
            self.look_again()

    async def read(self) -> None:
        found = await self.app.library_thread.call(lambda: entrants(self.app.store, ladders=True))
        self._diagnosed = {one.name: one for one in found[:_MOST_CHOICES]}
        choice = self.query_one(Dropdown)
        choice.offer({name: str(one) for name, one in self._diagnosed.items()} or _NONE)
        if wanted := next((n for n, one in self._diagnosed.items() if one.run == self._wanted), ""):
            choice.value, self._wanted = wanted, ""
        await self._show()

    def unreadable(self, problem: str) -> None:
        self.query_one("#ladder", TextPane).show([text(f"! {problem}")])

    @on(Select.Changed)
    def _picked(self) -> None:
        self.look_again()

    async def _show(self) -> None:
        pane, pair, chosen = (
            self.query_one("#ladder", TextPane),
            self.query_one(EpisodePair),
            self._chosen,
        )
        if not chosen:
            pane.show(_introduction())
            return
        run, diagnosis, example = await self.app.library_thread.call(
            lambda: _load(self.app.store, chosen)
        )
        left = [entry for entry in run.entries if entry.outcome == "error"]
        done, self._left = f"{len(run.entries) - len(left)} of {len(run.entries)}", len(left)
        paragraphs: list[Paragraph] = [ladder(diagnosis)]
        if run.id in self._playing:
            paragraphs = [heading((f"… diagnosing: {done} episodes played", "yellow")), BLANK]
            paragraphs += [beside(r.name, passed(r), 11) for r in diagnosis.rungs]
        elif left:
            error = next((f" {entry.error}" for entry in left if entry.error), "")
            paragraphs.insert(
                0, text((f"! {done} episodes played. Press r to go on.", "yellow"), error)
            )
        paragraphs += [text((f"! {warning}", "yellow")) for warning in run.warnings]
        if diagnosis.by_phrases:
            paragraphs.append(aside(words.PHRASES_NOTE))
        pane.show(paragraphs)
        pane.border_subtitle = f"seed {run.settings.seed}"
        pane.set_class(bool(example), "-above")
        pair.show(SIDES, example)
        if (keys := (run.id in self._playing, bool(left), bool(example))) != self._keys:
            self._keys = keys
            self.refresh_bindings()

    @on(EpisodePair.Opened)
    async def _open(self, opened: EpisodePair.Opened) -> None:
        await self.app.open_episode(opened.episode)

    async def action_open(self) -> None:
        await self.app.open_episode(self.query_one(EpisodePair).episodes[-1].id)

    def action_episodes(self) -> None:
        if chosen := self._chosen:
            self.app.first_run = chosen.run
            self.app.call_later(self.app.action_go, "Runs")

    def action_resume(self) -> None:
        if chosen := self._chosen:
            self.play_diagnosis(chosen.run)

    def action_stop(self) -> None:
        if chosen := self._chosen:
            self._playing[chosen.run].cancel()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        chosen = self._chosen
        playing = bool(chosen and chosen.run in self._playing)
        needs: dict[str, object] = {
            "episodes": chosen,
            "resume": self._left and not playing,
            "stop": playing,
        }
        needs["open"] = any(pair.episodes for pair in self.query(EpisodePair))
        return bool(needs.get(action, True))
