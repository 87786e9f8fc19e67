"""Building Rich text and tables from strings that must never be read as markup."""

from collections.abc import Iterable

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from insitu_tui.views.words import MARKS, marked, printable


def text(*parts: object) -> Text:
    """Each part is Rich text, a `(value, style)` pair or a plain value."""
    built = Text()
    for part in parts:
        if isinstance(part, Text):
            built.append_text(part)
        elif isinstance(part, tuple):
            built.append(printable(part[0]), part[1])
        else:
            built.append(printable(part))
    return built


def badge(result: str) -> Text:
    return text((marked(result), MARKS[result][1]))


def table(headings: Iterable[object], rows: Iterable[Iterable[object]], fixed: int = 1) -> Table:
    """The first `fixed` columns never wrap. No cell is ever cut short."""
    built = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(headings):
        built.add_column(text(heading), no_wrap=index < fixed, overflow="fold")
    for row in rows:
        built.add_row(*map(text, row))
    return built


def labelled(rows: Iterable[tuple[object, object]]) -> RenderableType:
    """Labels on the left, and text that wraps beside them."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True)
    grid.add_column(overflow="fold")
    for label, value in rows:
        grid.add_row(text(label), text(value))
    return grid
