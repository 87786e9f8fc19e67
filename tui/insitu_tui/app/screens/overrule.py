"""The dialog in which a person rules on a verdict."""

from typing import cast

from textual import on
from textual.app import ComposeResult
from textual.widgets import Button, Input, Static

from insitu.episode import Episode
from insitu.judging import RULINGS, Result, Verdict, rulings
from insitu.runs import overrule
from insitu_tui.app.screens.base import FormDialog
from insitu_tui.app.widgets.fields import Dropdown, field
from insitu_tui.views import words
from insitu_tui.views.text import text
from insitu_tui.views.verdict import in_a_line


class OverruleDialog(FormDialog[Episode]):
    """Asks for a ruling, and stores it. Its result is the episode with the new grade."""

    AUTO_FOCUS = "#note"

    def __init__(self, episode: Episode, verdict: Verdict, turn: int) -> None:
        super().__init__(f"Rule on {verdict.id}", "Overrule")
        self.episode, self.turn = episode, turn
        ruled = verdict.graded_by == "person"
        self.original = rulings(episode.grades)[verdict.id].original if ruled else verdict

    def fields(self) -> ComposeResult:
        original = self.original
        others = {result: words.marked(result) for result in RULINGS if result != original.result}
        yield Static(text((original.senior.strip(), "bold")))
        yield Static(text(in_a_line(original)), classes="lead")
        yield field("Change to", Dropdown({str(k): v for k, v in others.items()}, id="result"))
        yield field("At turn", Input(str(self.turn), type="integer", id="turn", compact=True))
        yield field("Note", Input(placeholder="Why you rule so", id="note", compact=True))

    def more_buttons(self) -> ComposeResult:
        if self.original.result in RULINGS:
            yield Button("Confirm as it is", id="confirm", compact=True)

    @on(Input.Submitted)
    @on(Button.Pressed, "#go")
    async def _overrule(self) -> None:
        await self._rule(cast(Result, self.query_one("#result", Dropdown).chosen))

    @on(Button.Pressed, "#confirm")
    async def _confirm(self) -> None:
        await self._rule(self.original.result)

    async def _rule(self, result: Result) -> None:
        if self.submitted:
            return
        store, name, criterion = self.app.store, self.episode.id, self.original.id
        note, typed = (self.query_one(box, Input).value for box in ("#note", "#turn"))
        turn = int(typed) if typed.isdecimal() else 0
        with self.submitting():
            ruled = await self.app.library_thread.call(
                lambda: overrule(store, name, criterion, result, note, turn)
            )
            self.dismiss(ruled)
