"""Finds the table in an export: its first line, its delimiter and its time columns."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from insitu.files import Place
from insitu.files.csv import Row, candidate_splits
from insitu.files.numbers import is_number
from insitu.sensor_csv.timestamps import dates_by_order, from_count, split

SAMPLE_ROWS = 200
_LONGEST_STAMP = 64
_LAST_TIME_COLUMN = 50
_NAMES_TIME = re.compile(
    r"(?i)time|date|datum|zeit|fecha|hora|heure|tijd|stamp|epoch|unix|\b(?:data|ora|tid|day)\b"
)


class Layout(NamedTuple):
    """Where the table is in an export, and how its rows are split.

    `line` is that of the headings, or of the first reading if there are none. `when` are the
    columns of the date and the time. `counted` means that they hold Unix time or a count of days.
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
    """Finds the table with the most dated rows near the top of the file, under any delimiter."""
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
    when = _time_columns(cells, table.column, table.headings[1] if table.headings else ())
    if table.headings:
        return Layout(delimiter, table.headings[0], True, when, counted)
    return Layout(delimiter, line, False, when, counted)


def is_date(cell: str) -> bool:
    parts = split(cell) if len(cell) <= _LONGEST_STAMP else None
    return bool(parts and dates_by_order(parts[0]))


def _tables(rows: Sequence[Row]) -> list[_Table]:
    """Groups dated rows by the headings above them, so that a summary is a table of its own."""
    undated: list[Row] = []
    tables: dict[object, _Table] = {}
    sizes: Counter[object] = Counter()
    for row in rows:
        cells = row[1][:_LAST_TIME_COLUMN]
        column = next((i for i, cell in enumerate(cells) if is_date(cell)), None)
        if column is None:
            column = _numeric_time_column(cells, undated)
        if column is None:
            undated += [row] if sum(map(bool, cells)) > 1 else []
        elif any(map(is_number, _others(row, column))):
            headings = _time_heading_row(undated, column) or _text_row(undated, len(cells))
            key = (headings and tuple(headings[1]), column)
            tables.setdefault(key, _Table(headings, row, column, 0))
            sizes[key] += 1
    return [table._replace(rows=sizes[key]) for key, table in tables.items()]


def _numeric_time_column(cells: Sequence[str], above: Sequence[Row]) -> int | None:
    """Finds a column of plain numbers that are times, which its heading must say."""
    counts = (i for i, cell in enumerate(cells) if from_count(cell))
    return next((i for i in counts if _time_heading_row(above, i)), None)


def _time_heading_row(above: Sequence[Row], column: int) -> Row | None:
    """Finds the nearest row above whose cell in `column` names a date or a time."""
    named = (row for row in reversed(above) if _NAMES_TIME.search("".join(row[1][column:][:1])))
    return next((row for row in named if not all(map(is_number, _others(row, column)))), None)


def _others(row: Row, column: int) -> list[str]:
    return [cell for index, cell in enumerate(row[1]) if cell and index != column]


def _text_row(above: Sequence[Row], width: int) -> Row | None:
    """Finds the nearest row above that is wide enough for headings and holds no number."""
    wide = (row for row in reversed(above) if len(row[1]) >= width)
    return next((row for row in wide if not any(map(is_number, row[1]))), None)


def _time_columns(cells: Sequence[str], date: int, headings: Sequence[str] = ()) -> tuple[int, ...]:
    """Returns the date's column, then those of the time and of AM or PM if they are separate."""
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
