"""The whole episode on one line, a mark to a turn."""

from itertools import groupby

from rich.text import Text
from textual import events

from insitu.events import CustomerMessage, Event, Notice, ToolResult
from insitu_tui.app.moment import Moment
from insitu_tui.app.widgets.conversation import TurnPicked, visible
from insitu_tui.app.widgets.status_line import StatusLine

MARKS = {
    "customer": ("○", "cyan", "the customer writes"),
    "agent": ("●", "blue", "the agent writes"),
    "call": ("▪", "magenta", "a tool call"),
    "notice": ("▴", "yellow", "a notice from the world"),
    "clue": ("◆", "green", "a clue is seen, or a fact unlocked"),
    "miss": ("✗", "red", "a criterion is missed"),
}


def _kind(moment: Moment, event: Event, missed: set[int | None]) -> str:
    if event.turn in missed:
        return "miss"
    if isinstance(event, ToolResult | Notice) and event.clues and not moment.seat:
        return "clue"
    if isinstance(event, ToolResult) and moment.seat != "customer":
        return "call"
    return event.kind if isinstance(event, CustomerMessage | Notice) else "agent"


class Scrubber(StatusLine):
    """A line with a mark for each turn. If they do not fit, it shows those around the cursor."""

    def __init__(self) -> None:
        super().__init__()
        self._marks: list[tuple[int, str]] = []
        self._turn = 0
        self._basis: tuple[object, ...] = ()

    def follow(self, moment: Moment) -> None:
        episode, self._turn = moment.episode, moment.turn
        if (basis := (len(episode.events), len(episode.grades), moment.seat)) != self._basis:
            missed = {v.turn for v in episode.criteria if v.result == "missed"}
            turns = (event for event in episode.events if visible(moment, event))
            self._marks = [(event.turn, _kind(moment, event, missed)) for event in turns]
            self._basis = basis
        self.on_resize()

    def _window(self) -> tuple[list[tuple[int, str]], int]:
        each = max(1, min(3, self.size.width // max(1, len(self._marks))))
        room = self.size.width // each
        here = sum(turn <= self._turn for turn, _ in self._marks)
        first = max(0, min(here - room // 2, len(self._marks) - room))
        return self._marks[first : first + room], each

    def _look(self, mark: tuple[int, str]) -> tuple[str, str]:
        turn, kind = mark
        return kind, "reverse" if turn == self._turn else "dim" if turn > self._turn else ""

    def on_resize(self) -> None:
        marks, each = self._window()
        line = Text()
        for (kind, how), alike in groupby(marks, self._look):
            mark, colour, _ = MARKS[kind]
            line.append(mark.center(each) * len(list(alike)), f"{colour} {how}")
        self.show(line)

    def on_click(self, click: events.Click) -> None:
        marks, each = self._window()
        if (at := click.get_content_offset(self)) is not None and at.x // each < len(marks):
            self.post_message(TurnPicked(marks[at.x // each][0]))
