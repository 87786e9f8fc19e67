"""Where the table starts in an export, what separates its cells, and which tell the time."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from insitu.files import Place
from insitu.files.csv import Row, candidate_splits
from insitu.files.numbers import is_number
from insitu.sensor_csv.timestamps import from_count, meanings, split

SAMPLE_ROWS = 200
_LONGEST_STAMP = 64
_LAST_TIME_COLUMN = 50
_NAMES_TIME = re.compile(
    r"(?i)time|date|datum|zeit|fecha|hora|heure|tijd|stamp|epoch|unix|\b(?:data|ora|tid|day)\b"
)


class Layout(NamedTuple):
    """`line` is that of the headings, or of the first reading if there are none.

    `when` are the columns of the date and the time, which hold plain numbers if `counted`.
    """

    delimiter: str
    line: int
    headed: bool
    when: tuple[int, ...]
    counted: bool


class _Table(NamedTuple):
    headings: Row | None
    first: Row
    column: int
    rows: int


def find_layout(file: str, text: str) -> Layout:
    found = [
        (table, delimiter)
        for delimiter, rows in candidate_splits(text, SAMPLE_ROWS)
        for table in _tables(rows)
    ]
    if not found:
        raise Place(file, 1).error(
            f"has no row with a date and a reading in its first {SAMPLE_ROWS} rows. A row such as "
            "2026-03-14 06:40,38.1 is expected, with commas, semicolons or tabs between cells."
        )
    table, delimiter = max(found, key=lambda pair: (pair[0].rows, len(pair[0].first[1])))
    line, cells = table.first
    counted = not is_date(cells[table.column])
    when = _when(cells, table.column, table.headings[1] if table.headings else ())
    if table.headings:
        return Layout(delimiter, table.headings[0], True, when, counted)
    return Layout(delimiter, line, False, when, counted)


def is_date(cell: str) -> bool:
    parts = split(cell) if len(cell) <= _LONGEST_STAMP else None
    return bool(parts and meanings(parts[0]))


def _tables(rows: Sequence[Row]) -> list[_Table]:
    """Each dated row counts for the headings above it, so a summary loses to the log below."""
    undated: list[Row] = []
    tables: dict[object, _Table] = {}
    sizes: Counter[object] = Counter()
    for row in rows:
        cells = row[1][:_LAST_TIME_COLUMN]
        column = next((i for i, cell in enumerate(cells) if is_date(cell)), None)
        if column is None:
            column = _counting_column(cells, undated)
        if column is None:
            undated += [row] if sum(map(bool, cells)) > 1 else []
        elif any(map(is_number, _others(row, column))):
            headings = _naming_time(undated, column) or _worded(undated, len(cells))
            key = (headings and tuple(headings[1]), column)
            tables.setdefault(key, _Table(headings, row, column, 0))
            sizes[key] += 1
    return [table._replace(rows=sizes[key]) for key, table in tables.items()]


def _counting_column(cells: Sequence[str], above: Sequence[Row]) -> int | None:
    """A plain number is a time only under a heading that says so."""
    counts = (i for i, cell in enumerate(cells) if from_count(cell))
    return next((i for i in counts if _naming_time(above, i)), None)


def _naming_time(above: Sequence[Row], column: int) -> Row | None:
    named = (row for row in reversed(above) if _NAMES_TIME.search("".join(row[1][column:][:1])))
    return next((row for row in named if not all(map(is_number, _others(row, column)))), None)


def _others(row: Row, column: int) -> list[str]:
    return [cell for index, cell in enumerate(row[1]) if cell and index != column]


def _worded(above: Sequence[Row], width: int) -> Row | None:
    wide = (row for row in reversed(above) if len(row[1]) >= width)
    return next((row for row in wide if not any(map(is_number, row[1]))), None)


def _when(cells: Sequence[str], date: int, headings: Sequence[str] = ()) -> tuple[int, ...]:
    """The date's column, then those of the time and of AM or PM if they stand apart."""
    if ":" in cells[date]:
        return (date,)
    named = [i for i, heading in enumerate(headings) if _NAMES_TIME.search(heading)]
    clocks = (i for i, cell in enumerate(cells) if cell and (at := split(cell)) and not at[0])
    # 10.30 is a reading unless its heading says that it is a time.
    time = next((i for i in clocks if i in named or not is_number(cells[i])), None)
    if time is None:
        return (date,)
    half = "".join(cells[time + 1 : time + 2]).upper() in ("AM", "PM")
    return (date, time, time + 1) if half else (date, time)
