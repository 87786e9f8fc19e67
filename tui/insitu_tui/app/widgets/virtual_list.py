"""A list with a cursor, which draws only the rows in view and so can hold any number."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from insitu_tui.app.widgets.text_pane import aside, strip_of
from insitu_tui.views.text import text

ItemT = TypeVar("ItemT")


def cell(content: object, width: int) -> Text:
    """Paints one line of exactly this width, with a space after it."""
    line = text(content)
    line.plain = line.plain.replace("\n", " ").replace("\t", " ")
    line.truncate(max(1, width), overflow="ellipsis", pad=True)
    return text(line, " ")


@dataclass
class _RowMessage(Message):
    rows: "VirtualList[Any]"

    @property
    def control(self) -> "VirtualList[Any]":
        return self.rows


class VirtualList(ScrollView, Generic[ItemT], can_focus=True, inherit_bindings=False):
    """A list in which `draw` paints an item for a width. With no items, it shows `empty`."""

    COMPONENT_CLASSES = {"rows--cursor"}
    BINDINGS = [
        Binding("up,k", "move(-1)", show=False),
        Binding("down,j", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("enter", "choose", show=False),
    ]

    class Moved(_RowMessage):
        """The user put the cursor on a row."""

    class Resized(_RowMessage):
        """The rows have a new width, which headings above them must follow."""

    class Chosen(_RowMessage):
        """The user pressed enter on a row, or clicked it twice."""

    def __init__(self, draw: Callable[[ItemT, int], Text], id: str, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.items: Sequence[ItemT] = ()
        self.cursor, self.empty = 0, ""
        self._draw = draw

    @property
    def item(self) -> ItemT | None:
        return self.items[self.cursor] if self.items else None

    def show(self, items: Sequence[ItemT], cursor: int | None = None) -> None:
        before, self.items = self.cursor, items
        self.virtual_size = Size(1, max(1, len(items)))
        self.cursor = max(0, min(before if cursor is None else cursor, len(items) - 1))
        if self.cursor != before:
            self.call_after_refresh(self._reveal)
        self.refresh()

    def on_resize(self) -> None:
        self.post_message(self.Resized(self))
        self._reveal()

    def _reveal(self) -> None:
        row = Region(0, self.cursor, 1, 1)
        self.scroll_to_region(row, animate=False, immediate=True, force=True)

    def action_move(self, by: int) -> None:
        if self.items:
            self.cursor = max(0, min(self.cursor + by, len(self.items) - 1))
            self._reveal()
            self.refresh()
            self.post_message(self.Moved(self))

    def action_page(self, by: int) -> None:
        self.action_move(by * self.size.height)

    def action_choose(self) -> None:
        if self.items:
            self.post_message(self.Chosen(self))

    def on_click(self, click: events.Click) -> None:
        at = click.get_content_offset(self)
        if at is not None and (index := at.y + self.scroll_offset.y) < len(self.items):
            self.action_move(index - self.cursor)
            if click.chain == 2:
                self.action_choose()

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        note = [] if self.items else textwrap.wrap(self.empty, max(width, 1))
        style, line = self.rich_style, aside("".join(note[index : index + 1]))
        if index < len(self.items):
            here = index == self.cursor
            mark = ("▌", "blue") if here else " "
            line = text(mark, cell(self._draw(self.items[index], width - 1), width - 1))
            style = self.get_component_rich_style("rows--cursor") if here else style
        return strip_of(line, self.app.console).adjust_cell_length(width).apply_style(style)
