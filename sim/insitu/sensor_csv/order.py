"""Puts readings in the order in which they were taken."""

from array import array
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, islice
from operator import add, gt, lt, sub
from typing import NamedTuple, TypeVar

from insitu.sensor_csv.timestamps import DAY_SECONDS

ItemT = TypeVar("ItemT", int, float)
_HOUR = 3600
# Clocks are put back at night: to 23:00 at the earliest, and to 03:00 at the latest.
_SMALL_HOURS = (23, 0, 1, 2, 3)


class Ordered(NamedTuple):
    """The order of the readings, and what was found while sorting them.

    `rows` are indices, oldest first. `set_back` are the times at which the clock was put back.
    `repeats` counts the rows left out, and `clashes` the extra values at one time. `interval` is
    the usual step in seconds.
    """

    rows: Sequence[int]
    newest_first: bool
    shuffled: bool
    set_back: list[int]
    repeats: int
    clashes: int
    interval: int

    def arranged(self, column: "array[ItemT]") -> "array[ItemT]":
        if isinstance(self.rows, range):
            return column[:: self.rows.step]
        return array(column.typecode, map(column.__getitem__, self.rows))


def put_in_order(times: Sequence[int], offsets: Sequence[int], values: Sequence[float]) -> Ordered:
    """Sorts readings by time, and leaves out a row that repeats the time and value of another."""
    instants = array("q", map(sub, times, offsets) if any(offsets) else times)
    sizes = Counter(map(sub, instants[1:], instants))
    rows: Sequence[int] = range(len(times))
    newest_first = sum(count * ((step < 0) - (step > 0)) for step, count in sizes.items()) > 0
    if newest_first:
        rows, instants = rows[::-1], instants[::-1]
        sizes = Counter({-step: count for step, count in sizes.items()})
    interval = max((step for step in sizes if step > 0), key=lambda s: (sizes[s], -s), default=0)
    if min(sizes, default=1) > 0:
        return Ordered(rows, newest_first, False, [], 0, 0, interval)
    changes = [
        at + 1
        for at, step in enumerate(map(sub, instants[1:], instants))
        if step < 0
        and abs(step + _HOUR - interval) <= interval / 2
        and times[rows[at + 1]] % DAY_SECONDS // _HOUR in _SMALL_HOURS
    ]
    if changes:
        shifts = array("q", bytes(8 * len(times)))
        for at in changes:
            shifts[at] = _HOUR
        instants = array("q", map(add, instants, accumulate(shifts)))
    set_back = [times[rows[at]] for at in changes]
    if shuffled := any(map(gt, instants, instants[1:])):
        ranks = sorted(range(len(instants)), key=instants.__getitem__)
        rows = array("q", map(rows.__getitem__, ranks))
        instants = array("q", map(instants.__getitem__, ranks))
    kept, clashes = _without_repeats(rows, instants, values)
    return Ordered(kept, newest_first, shuffled, set_back, len(rows) - len(kept), clashes, interval)


def _without_repeats(
    rows: Sequence[int], instants: Sequence[int], values: Sequence[float]
) -> tuple[Sequence[int], int]:
    if all(map(lt, instants, islice(instants, 1, None))):
        return rows, 0
    kept, clashes, last = array("q"), 0, None
    seen: set[float] = set()
    for row, instant in zip(rows, instants, strict=True):
        if instant != last:
            seen, last = set(), instant
        if values[row] not in seen:
            clashes += bool(seen)
            seen.add(values[row])
            kept.append(row)
    return kept, clashes
