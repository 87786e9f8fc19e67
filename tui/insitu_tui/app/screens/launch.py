"""What Start asks before it puts a typed request to the agent, or diagnoses it."""

from collections.abc import Callable, Sequence

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Button, Input, Static

from insitu.errors import InputError
from insitu.options import Given
from insitu.runs import DIAGNOSIS_SURFACES, SeatFactory, plan_diagnosis, plan_request
from insitu.settings import HUMAN, SCRIPTED
from insitu_tui.app.library_thread import explained
from insitu_tui.app.live_episode import stored
from insitu_tui.app.screens.base import Dialog
from insitu_tui.app.widgets.fields import field
from insitu_tui.views.text import text


class PlanDialog(Dialog[str]):
    """Its result is the id of what `store` stored. A problem leaves it open, as it was typed."""

    AUTO_FOCUS = "Input"
    BINDINGS = [Binding("ctrl+s", "go", "Start")]
    VERB = ""

    def __init__(self, target: str, options: Given, about: str) -> None:
        super().__init__()
        self.target, self.options, self.about = target, options, about

    def fields(self) -> ComposeResult:
        raise NotImplementedError

    def store(self, *typed: str) -> str:
        """Called off screen, with what is in each field."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog", can_focus=False) as dialog:
            dialog.border_title = text(f"{self.VERB} {self.options['agent']} in {self.about}")
            yield from self.fields()
            yield Static(id="problem")
            with HorizontalGroup(classes="buttons"):
                yield Button(self.VERB, "primary", id="go", compact=True)
                yield Button("Cancel", action="screen.dismiss", compact=True)

    @on(Input.Submitted)
    @on(Button.Pressed, "#go")
    def action_go(self) -> None:
        if not self.query_one("#go").disabled:
            self.query_one("#go").disabled = True
            typed = [box.value for box in self.query(Input)]
            self._try(lambda: self.store(*typed))

    @work
    async def _try(self, store: Callable[[], str]) -> None:
        try:
            self.dismiss(await self.app.library_thread.call(store))
        except Exception as error:
            self.show_problem(explained(error))
            self.query_one("#go").disabled = False
            self.query_one(Input).focus()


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
