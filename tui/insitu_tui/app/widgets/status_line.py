"""One line of text that changes often."""

from rich.text import Text
from textual.strip import Strip
from textual.widget import Widget

from insitu_tui.app.widgets.text_pane import strip_of
from insitu_tui.views.text import text


class StatusLine(Widget):
    """A line of text that, unlike a `Static`, is not redrawn when it is given the same again."""

    ALLOW_SELECT = False

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.content = Text()

    def show(self, content: Text) -> None:
        if content != self.content:
            self.content = content
            self.refresh()

    def render_line(self, y: int) -> Strip:
        line, width = text(self.content), self.size.width
        line.plain = line.plain.replace("\n", " ").replace("\t", " ")
        line.truncate(width, overflow="ellipsis")
        line.align("right" if self.styles.text_align == "right" else "left", width)
        return strip_of(line, self.app.console).apply_style(self.rich_style)
