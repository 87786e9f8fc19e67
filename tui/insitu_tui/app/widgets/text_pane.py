"""Scrolling text that wraps each paragraph once, so that a step costs only what it changes."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from rich.console import Console, Group
from rich.text import Text
from textual.binding import Binding
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from insitu_tui.views.rows import Row
from insitu_tui.views.text import label_text, text


class LabelledText(NamedTuple):
    """A paragraph that wraps beside its `lead`, or under it where there is little room."""

    lead: Text
    body: Text


# A `Group` holds what the CLI would print, such as a table.
Paragraph = Text | LabelledText | Group
BLANK = Text()
_EMPTY = Strip([])
_SPARE_WRAPS = 500
_SHORT_LEAD, _NARROW_BODY = 4, 28
_WIDEST_LABEL = 24


def heading(*parts: object) -> Text:
    built = text(*parts)
    built.stylize_before("bold")
    return built


def aside(words: str) -> Text:
    return text((words, "dim italic"))


def beside(label: object, body: object, width: int = 0) -> LabelledText:
    lead = text(label_text(label), " ")
    lead.pad_right(max(0, width - lead.cell_len))
    return LabelledText(lead, text(body))


def paragraphs_of(rows: Iterable[Row]) -> list[Paragraph]:
    """Paints a view's rows, with all their labels in one column."""
    rows = list(rows)
    width = min(_WIDEST_LABEL, max((text(label).cell_len for label, _ in rows), default=0)) + 2
    return [beside(label, body, width) if label else text(body) for label, body in rows]


def strip_of(line: Text, console: Console) -> Strip:
    return Strip(text(line).render(console))


def _key(paragraph: Paragraph) -> Hashable:
    if isinstance(paragraph, Group):
        return paragraph
    parts = paragraph if isinstance(paragraph, LabelledText) else (paragraph,)
    return tuple((part.plain, part.style, *part.spans) for part in parts)


def _wrapped(paragraph: Paragraph, console: Console, width: int) -> list[Strip]:
    if isinstance(paragraph, Group):
        options = console.options.update_width(width).reset_height()
        return [Strip(line) for line in console.render_lines(paragraph, options, pad=False)]
    lead, body = paragraph if isinstance(paragraph, LabelledText) else (BLANK, paragraph)
    if lead.cell_len + body.cell_len <= width and body.plain.isprintable():
        return [strip_of(text(lead, body), console)]
    if lead.cell_len > _SHORT_LEAD and width - lead.cell_len < _NARROW_BODY:
        lead, body = BLANK, text(lead[: len(lead.plain.rstrip())], " ", body)
    lines = body.wrap(console, width - lead.cell_len, overflow="fold", tab_size=4)
    indent = Text(" " * lead.cell_len)
    return [strip_of(text(indent if n else lead, line), console) for n, line in enumerate(lines)]


class TextPane(ScrollView, can_focus=True, inherit_bindings=False):
    """A pane of scrolling paragraphs. It leaves left, right, home and end to the screen."""

    BINDINGS = [
        Binding("up,k", "scroll_up", show=False),
        Binding("down,j", "scroll_down", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
    ]

    def __init__(self, title: str = "", id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.border_title = text(title) if title else None
        self.lines: list[Strip] = []
        self.starts: list[int] = []
        self._paragraphs: list[Paragraph] = []
        self._wraps: dict[Hashable, list[Strip]] = {}
        self._in_use: dict[int, tuple[Paragraph, list[Strip]]] = {}
        self._painted: dict[tuple[int, str, int], Strip] = {}
        self._width = 0

    @property
    def words(self) -> str:
        """All the text that it holds, scrolled into view or not, on one line."""
        return " ".join(" ".join(line.text for line in self.lines).split())

    def show(self, paragraphs: Iterable[Paragraph]) -> None:
        self._paragraphs = list(paragraphs)
        self._flow()

    def on_resize(self) -> None:
        if self.scrollable_content_region.width != self._width:
            self._flow()
        self.resized()

    def resized(self) -> None:
        """Is called after a resize, for a subclass whose content or position depends on it."""

    def jump(self, line: int) -> None:
        if min(line, self.max_scroll_y) != self.scroll_offset.y:
            self.scroll_to(y=line, animate=False, immediate=True, force=True)

    def _flow(self) -> None:
        width = self.scrollable_content_region.width
        if width < 4:
            self._width = 0
            return
        if width != self._width or len(self._wraps) > len(self._paragraphs) + _SPARE_WRAPS:
            self._wraps, self._in_use, self._painted = {}, {}, {}
        before, known = self.lines, self._in_use
        self._width, self._in_use, self.lines, self.starts = width, {}, [], []
        for paragraph in self._paragraphs:
            _, lines = self._in_use[id(paragraph)] = known.get(id(paragraph)) or self._wrap(
                paragraph
            )
            self.starts.append(len(self.lines))
            self.lines += lines
        # The gutter is always kept for a scrollbar, so a new length needs no layout of the screen.
        if self.virtual_size != (size := Size(width, len(self.lines))):
            self.set_reactive(TextPane.virtual_size, size)
            self._scroll_update(size)
        top = self.scroll_offset.y
        for index in range(top, top + self.size.height):
            if before[index : index + 1] != self.lines[index : index + 1]:
                self.refresh_line(index)

    def _wrap(self, paragraph: Paragraph) -> tuple[Paragraph, list[Strip]]:
        """Wraps a paragraph, and keeps it with its lines so that its id cannot pass to another."""
        if (key := _key(paragraph)) not in self._wraps:
            self._wraps[key] = _wrapped(paragraph, self.app.console, self._width)
        return paragraph, self._wraps[key]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painted = {}

    def look(self, index: int) -> str:
        """Names the way to paint a line, for a subclass that has more than one."""
        return ""

    def paint(self, line: Strip, look: str) -> Strip:
        return line

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.size.width
        line = self.lines[index] if index < len(self.lines) else _EMPTY
        if (key := (id(line), self.look(index), width)) not in self._painted:
            plain = line.adjust_cell_length(width).apply_style(self.rich_style).simplify()
            self._painted[key] = self.paint(plain, key[1])
        return self._painted[key]
