"""A row of tabs, one line high."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.message import Message
from textual.widget import Widget

from insitu_tui.views.text import text


class Tabs(Widget):
    """A row of tabs, each with a key and a label. Where they do not fit, the keys are left out."""

    ALLOW_SELECT = False

    @dataclass
    class Picked(Message):
        tabs: "Tabs"
        name: str

        @property
        def control(self) -> "Tabs":
            return self.tabs

    def __init__(self, tabs: Mapping[str, tuple[str, str]], active: str, id: str) -> None:
        super().__init__(id=id)
        self.tabs, self.active = tabs, active

    def show(self, tabs: Mapping[str, tuple[str, str]], active: str) -> None:
        if (tabs, active) != (self.tabs, self.active):
            self.tabs, self.active = tabs, active
            self.refresh()

    def _labels(self, keys: bool) -> Iterator[tuple[str, Text]]:
        for name, (key, label) in self.tabs.items():
            hint = f"{key} " if keys and key else ""
            if name == self.active:
                yield name, text((f" {hint}{label} ", "bold reverse blue"))
            else:
                yield name, text(" ", (hint, "dim"), label, " ")

    def _fitted(self) -> list[tuple[str, Text]]:
        full = list(self._labels(keys=True))
        fits = sum(label.cell_len for _, label in full) <= self.size.width
        return full if fits else list(self._labels(keys=False))

    def get_content_width(self, *_: object) -> int:
        return sum(label.cell_len for _, label in self._labels(keys=True))

    def render(self) -> Text:
        return text(*(label for _, label in self._fitted()))

    def on_click(self, click: events.Click) -> None:
        edge = self.gutter.left
        for name, label in self._fitted():
            edge += label.cell_len
            if click.x < edge:
                self.post_message(self.Picked(self, name))
                return
