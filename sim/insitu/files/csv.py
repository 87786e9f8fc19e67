"""Reads the rows of a CSV file as spreadsheets save it, each with its line number."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from insitu.files.places import Place, PlacedDict
from insitu.files.text import display_path, read_text

_DELIMITERS = ",;\t|"
Row = tuple[int, list[str]]
_LONGEST_TOP_LINE = 10_000
_MOST_TITLE_ROWS = 30
_BLOCK = 65_536
# Appended as a last line. It ends up inside a cell if a quotation mark was left open.
_END = "\0"
MAX_BYTES = 20_000_000


def _blocks(text: str) -> Iterator[io.StringIO]:
    """Cuts text into streams of whole lines. One StringIO would take four bytes a character."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        yield io.StringIO(text[start:end])
        start = end


def _lines(text: str) -> Iterator[str]:
    return chain.from_iterable(_blocks(text))


def tidied(rows: Iterable[Row]) -> Iterator[Row]:
    """Strips the space around cells, and drops empty rows."""
    stripped = ((number, [cell.strip() for cell in cells]) for number, cells in rows)
    return (row for row in stripped if any(row[1]))


def top_rows(text: str, delimiter: str, count: int) -> list[Row]:
    """Returns the first `count` rows that are not empty.

    Each line is split alone, so a stray quotation mark spoils only its own line.
    """
    rows = (
        (number, cells)
        for number, line in enumerate(
            islice(_lines(text[: count * _LONGEST_TOP_LINE]), 50 * count), 1
        )
        for cells in csv.reader(
            [line[:_LONGEST_TOP_LINE]], delimiter=delimiter, skipinitialspace=True
        )
    )
    return list(islice(tidied(rows), count))


def candidate_splits(text: str, count: int) -> Iterator[tuple[str, list[Row]]]:
    """Splits the first rows by each delimiter in turn, for the caller to choose the best.

    `csv.Sniffer` is of no use here, since a title or notes above the table mislead it.
    """
    return ((delimiter, top_rows(text, delimiter, count)) for delimiter in _DELIMITERS)


def find_headings(text: str, score: Callable[[list[str]], int]) -> tuple[str, int] | None:
    """Finds the delimiter and the line of the headings: the first row with the highest `score`.

    Returns None if every row scores 0.
    """
    scored = (
        (score(cells), delimiter, number)
        for delimiter, rows in candidate_splits(text, _MOST_TITLE_ROWS)
        for number, cells in rows
    )
    best, delimiter, number = max(scored, key=lambda row: (row[0], -row[2]), default=(0, "", 0))
    return (delimiter, number) if best else None


def split_rows(file: str, text: str, delimiter: str, first: int = 1) -> Iterator[Row]:
    """Splits the text into rows from line `first` on, and refuses an unclosed quotation mark."""
    lines = chain(islice(_lines(text), first - 1, None), [_END])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = first
    try:
        for cells in reader:
            if cells and cells[-1].endswith(_END):
                if cells == [_END] and first + reader.line_num - 1 == number:
                    return
                break
            yield number, cells
            number = first + reader.line_num
    except csv.Error:
        limit = f"a cell is longer than the limit of {csv.field_size_limit():,} characters"
        raise Place(file, number).error(f"{limit}, or a quotation mark is left open") from None
    raise Place(file, number).error("a quotation mark opens in this row and is never closed")


def require_fit(place: Place, cells: list[str], headings: int, delimiter: str) -> None:
    """Refuses a row that has more cells than there are headings."""
    if any(cells[headings:]):
        raise place.error(
            f"has {len(cells)} cells under {headings} headings. "
            f"Put quotation marks around a cell that holds {delimiter!r}."
        )


def column_name(heading: str) -> str:
    """Turns a heading such as "Order ID" into the name `order_id`."""
    return re.sub(r"[\W_]+", "_", heading.casefold()).strip("_")


def _columns(place: Place, cells: list[str], wanted: Sequence[str]) -> list[str]:
    names = [column_name(cell) for cell in cells]
    if missing := [name for name in wanted if name not in names]:
        has = ", ".join(filter(None, names))[:300]
        raise place.error(f"has no column {' or '.join(map(repr, missing))}. It has: {has}.")
    for name in filter(None, names):
        if names.count(name) > 1:
            raise place.error(f"two columns are called '{name}'")
    return names


def read_csv(path: Path, wanted: Sequence[str], mend: str = "") -> list[PlacedDict]:
    """Reads each row below the headings as a mapping by column name. An empty cell is None.

    Headings are matched in any letter case, with spaces for underscores. `mend` is advice that is
    added to the error if none of the `wanted` columns is there.
    """
    file, text = display_path(path), read_text(path, MAX_BYTES)
    found = find_headings(text, lambda cells: len({*map(column_name, cells)} & {*wanted}))
    if not found:
        needs = f"has no row of headings with what it needs: {', '.join(wanted)}. {mend}"
        raise Place(file, 1).error(needs.strip())
    delimiter, first = found
    lines = tidied(split_rows(file, text, delimiter, first))
    _, headings = next(lines)
    names = _columns(Place(file, first), headings, wanted)
    rows = []
    for number, cells in lines:
        row = PlacedDict(Place(file, number))
        require_fit(row.place, cells, len(names), delimiter)
        if cells == headings or (cells[0].startswith("#") and not any(cells[1:])):
            continue
        for index, name in enumerate(names):
            if name:
                row.put(name, cells[index] or None if index < len(cells) else None, row.place)
        rows.append(row)
    if not rows:
        raise Place(file, first).error("has no rows below its headings")
    return rows
