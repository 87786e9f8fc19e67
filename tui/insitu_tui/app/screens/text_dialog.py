"""Some text in full, over whichever screen asked for it."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.binding import Binding

from insitu_tui.app.screens.base import Dialog
from insitu_tui.app.widgets.text_pane import Paragraph, TextPane


class TextDialog(Dialog[None]):
    BINDINGS = [Binding("enter,q,question_mark,f1", "dismiss", "Close")]

    def __init__(self, title: str, paragraphs: Iterable[Paragraph]) -> None:
        super().__init__()
        self.pane = TextPane(title, "reading", "dialog")
        self.pane.border_subtitle = "↑↓ scroll · esc close"
        self._paragraphs = list(paragraphs)

    def compose(self) -> ComposeResult:
        yield self.pane

    def on_mount(self) -> None:
        self.pane.show(self._paragraphs)
