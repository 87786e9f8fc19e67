"""Collects an export's dates, times and values in one pass, to be interpreted afterwards."""

import re
from array import array
from collections.abc import Iterable, Sequence
from operator import itemgetter

from insitu.files import Place
from insitu.files.csv import Row, require_fit
from insitu.files.numbers import is_number
from insitu.sensor_csv.columns import source_column, unit_column
from insitu.sensor_csv.layout import Layout
from insitu.sensor_csv.timestamps import Clock, DateChange, dates_by_order, from_count, split

# Over twenty-five years of days. Each costs far more to read than a row does.
MAX_DAYS = 10_000
_LONGEST_CELL = 64
_FRACTION = re.compile(r"\.(?<=:\d\d\.)\d+")
_MOST_KNOWN_TIMES = 100_000


class Scan:
    """The dates, times and values of an export, as written.

    A log repeats its dates and values, so each is kept once, with the line where it first appears.
    """

    def __init__(self, file: str, layout: Layout, headings: Sequence[str], column: int) -> None:
        self.file, self.layout, self.headings, self.column = file, layout, headings, column
        self.dates: dict[str, int] = {}
        self.values: dict[str, int] = {}
        # One entry a reading. A date or a value is named by its line in `dates` or `values`.
        self.date_of, self.value_of = array("i"), array("i")
        self.seconds, self.offsets = array("i"), array("i")
        self.date_changes: list[DateChange] = []
        self.zones: dict[str, None] = {}
        self.skipped = array("i")
        self.labels = {
            index: ""
            for index in (unit_column(headings), source_column(headings))
            if index is not None and index != column
        }
        self._date = ""

    def read(self, rows: Iterable[Row]) -> None:
        """Adds the rows to the scan.

        Most rows have the date of the row above and a time of day that was seen before. Those are
        looked up, since parsing them again would be most of the work.
        """
        width, column, when = len(self.headings), self.column, self.layout.when
        stamp_of = itemgetter(*when)
        known: dict[str, Clock] = {}
        fractions = False
        for line, cells in rows:
            if len(cells) < width:
                cells += [""] * (width - len(cells))
            stamp = stamp_of(cells) if len(when) == 1 else " ".join(stamp_of(cells))
            if fractions:
                stamp = _FRACTION.sub("", stamp)
            rest = stamp.removeprefix(self._date)
            clock = known.get(rest) if rest != stamp else None
            if clock is None:
                if (clock := self._parse(line, [cell.strip() for cell in cells])) is None:
                    continue
                fractions = fractions or _FRACTION.search(stamp) is not None
                if stamp.startswith(self._date) and len(known) < _MOST_KNOWN_TIMES:
                    known[stamp.removeprefix(self._date)] = clock
            if len(cells) > width and "".join(cells[width:]).strip():
                require_fit(Place(self.file, line), cells, width, self.layout.delimiter)
            value = cells[column].strip()
            if self.labels and value:
                self._require_one_sensor(line, cells)
            self.date_of.append(self.dates[self._date])
            self.value_of.append(self.values.setdefault(value, line))
            self.seconds.append(clock.seconds)
            self.offsets.append(clock.offset)

    def _parse(self, line: int, cells: Sequence[str]) -> Clock | None:
        """Makes the row's date the current one, and returns its time. None if it has neither."""
        when = self.layout.when
        stamp = cells[when[0]] if len(when) == 1 else self._joined(cells)
        parts = (self.layout.counted and from_count(stamp)) or split(stamp)
        if not parts or (parts[0] not in self.dates and not self._is_new_date(parts[0], line)):
            if any(cells):
                self._skip(line, cells, stamp)
            return None
        date, clock = parts
        if date != self._date and self._date and len(self.date_changes) < MAX_DAYS:
            self.date_changes.append(DateChange(self._date, date, clock.seconds - self.seconds[-1]))
        self._date = date
        if clock.zone:
            self.zones[clock.zone] = None
        return clock

    def _joined(self, cells: Sequence[str]) -> str:
        """Joins the date and time columns. An empty date is that of the row above."""
        date, *time = (cells[index] for index in self.layout.when)
        if not time[0]:
            return ""
        if self.layout.counted and (parts := from_count(date)):
            date = parts[0]
        return " ".join([date or self._date.strip(), *time])

    def _is_new_date(self, written: str, line: int) -> bool:
        if not 6 <= len(written) <= _LONGEST_CELL or not dates_by_order(written):
            return False
        if len(self.dates) == MAX_DAYS:
            raise Place(self.file, line).error(f"has more than the limit of {MAX_DAYS:,} dates")
        self.dates[written] = line
        return True

    def _skip(self, line: int, cells: Sequence[str], stamp: str) -> None:
        """Skips a note, a total or a repeated heading, and refuses a reading with no valid time."""
        place, date, value = Place(self.file, line), self.layout.when[0], cells[self.column]
        if cells[date] == self.headings[date] != "" and not is_number(value):
            if not self.headings[self.column].startswith(value):
                raise place.error(f"another table starts here, of '{value[:80]}'. Split the file.")
        elif is_number(value) and not cells[0].startswith("#"):
            if re.search(r"\d[:./-]\d|^\d|^#+$", stamp):
                raise place.error(f"'{stamp[:_LONGEST_CELL]}' is not a date and time")
            if not any(re.match(r"[^\W\d]{3}", cell) for cell in cells[: self.column]):
                raise place.error(f"the reading {value} has no date and time")
        self.skipped.append(line)

    def _require_one_sensor(self, line: int, cells: Sequence[str]) -> None:
        for index, label in self.labels.items():
            if not label:
                self.labels[index] = cells[index].strip()
            elif cells[index].strip() not in ("", label):
                raise Place(self.file, line).error(
                    f"'{self.headings[index]}' changes from '{label[:40]}' to "
                    f"'{cells[index][:40]}'. A log holds one sensor in one unit: export each alone."
                )
