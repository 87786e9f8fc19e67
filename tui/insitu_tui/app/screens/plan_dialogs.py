"""The dialogs that Start opens for a typed request and for a diagnosis."""

from collections.abc import Sequence

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Button, Input, Static

from insitu.errors import InputError
from insitu.options import Given
from insitu.runs import DIAGNOSIS_SURFACES, SeatFactory, plan_diagnosis, plan_request
from insitu.settings import HUMAN, SCRIPTED
from insitu_tui.app.live_episode import stored
from insitu_tui.app.screens.base import FormDialog
from insitu_tui.app.widgets.fields import field


class PlanDialog(FormDialog[str]):
    """Asks for what a plan still needs. Its result is the id that `store` returns."""

    AUTO_FOCUS = "Input"
    BINDINGS = [Binding("ctrl+s", "go", "Start")]
    VERB = ""

    def __init__(self, target: str, options: Given, about: str) -> None:
        super().__init__(f"{self.VERB} {options['agent']} in {about}", self.VERB)
        self.target, self.options = target, options

    def store(self, *typed: str) -> str:
        """Stores the plan, given what is in each field. It runs on the library's thread."""
        raise NotImplementedError

    @on(Input.Submitted)
    @on(Button.Pressed, "#go")
    def action_go(self) -> None:
        self._store([box.value for box in self.query(Input)])

    @work
    async def _store(self, typed: list[str]) -> None:
        if self.submitted:
            return
        self.query_one(Input).focus()
        with self.submitting():
            self.dismiss(await self.app.library_thread.call(lambda: self.store(*typed)))


class AskDialog(PlanDialog):
    VERB = "Ask"

    def __init__(self, target: str, options: Given, about: str, plays: Sequence[str]) -> None:
        super().__init__(target, options, about)
        self.plays = plays

    def fields(self) -> ComposeResult:
        yield Static(
            "Put a request of your own, and watch each call. If a model asks you something, you "
            "reply as it goes. A scripted play takes only the answer that you give here.",
            classes="lead",
        )
        yield field("Request", Input(id="request", compact=True))
        yield field("Answer", Input(placeholder="optional, for any question", compact=True))

    def store(self, *typed: str) -> str:
        words, answer = typed
        attended = self.options.get("customer") in (None, SCRIPTED)
        plan = plan_request(self.target, words, answer, attended=attended, **self.options)
        (new,) = plan.episodes
        if (agent := new.agent) in self.plays and agent not in new.scenario.plays:
            raise InputError(
                f"{agent} is a script for one situation, and cannot take a request of yours. "
                "Close this, and choose a model as the agent."
            )
        return stored(self.app.store, plan)


class DiagnoseDialog(PlanDialog):
    VERB = "Diagnose"

    def fields(self) -> ComposeResult:
        yield Static(
            "It is asked the question outright, then put in the situation with the clues given, "
            "with a calm customer, and as it really is: four episodes for each surface and case.",
            classes="lead",
        )
        yield field("Surfaces", Input(str(DIAGNOSIS_SURFACES), id="surfaces", compact=True))

    def store(self, *typed: str) -> str:
        surfaces = typed[0].strip()
        if not (surfaces.isdecimal() and len(surfaces) < 4 and int(surfaces)):
            raise InputError("surfaces is a whole number from 1 to 999")
        if HUMAN in (self.options["agent"], self.options["customer"]):
            raise InputError("a diagnosis plays many episodes at once, so you cannot take a seat")
        options = {**self.options, "surfaces": int(surfaces)}
        plan = plan_diagnosis(self.target, **options)
        return plan.save(self.app.store, SeatFactory(plan.settings))
