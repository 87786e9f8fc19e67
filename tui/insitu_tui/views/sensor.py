"""How a logger's export was read, and a plot of it."""

from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise

from rich.console import RenderableType
from rich.text import Text

from insitu.clock import DAY, duration
from insitu.sensor_csv import Export, moment
from insitu.world import Reading, Sensor
from insitu_tui.views.plot import plot
from insitu_tui.views.text import labelled, text

_HEIGHT, _WIDEST, _NARROWEST = 14, 120, 24
_DELIMITERS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_GAP_INTERVALS = 3
Gaps = list[tuple[int, int]]


def account(export: Export, width: int) -> list[RenderableType]:
    longest = _GAP_INTERVALS * export.order.interval
    gaps = [(before, after) for before, after in pairwise(export.times) if after - before > longest]
    facts = labelled(fact for fact in (*_facts(export), ("Gaps", _longest(gaps))) if fact[1])
    drawn = _plot(export, gaps, max(_NARROWEST, min(width, _WIDEST)))
    return [text((export.file, "bold")), facts, "", *drawn]


def _facts(export: Export) -> Iterator[tuple[str, str]]:
    layout, times, values, order = export.layout, export.times, export.values, export.order
    usual = f", usually {_lasting(order.interval)} apart" if order.interval else ""
    yield "Readings", f"{len(values):,}{usual}"
    yield "From", f"{_at(times[0])} to {_at(times[-1])} {export.zone}".rstrip()
    for label, value in (("Lowest", min(values)), ("Highest", max(values))):
        amount = f"{value:.{export.decimals}f} {export.unit}".rstrip()
        yield label, f"{amount} at {_at(times[values.index(value)])}"
    yield "Column", _column(export, export.column)
    yield "Time", " and ".join(_column(export, index) for index in layout.when)
    yield "Dates", export.dates
    headings = f"headings on line {layout.line}" if layout.headed else "no headings"
    commas = ["decimal commas"] if export.decimal_mark == "," else []
    yield "Layout", ", ".join([_DELIMITERS[layout.delimiter], *commas, headings])
    yield "Order", "; ".join(_order(export))
    left_out = ((export.skipped, "with no reading"), (order.repeats, "repeating another"))
    yield "Left out", ", ".join(f"{_rows(count)} {why}" for count, why in left_out if count)


def _order(export: Export) -> Iterator[str]:
    order = export.order
    if order.newest_first or order.shuffled:
        yield f"the file is {'out of order' if order.shuffled else 'newest first'}, and was sorted"
    for time in order.set_back[:3]:
        yield f"the clock goes back to {_at(time)}, and both hours are kept"
    if order.clashes:
        yield f"{_rows(order.clashes)} kept with the time of another but a different value"


def _longest(gaps: Gaps) -> str:
    if not gaps:
        return ""
    before, after = max(gaps, key=lambda gap: gap[1] - gap[0])
    return f"{len(gaps):,}; the longest is {_lasting(after - before)}, from {_at(before)}"


def _plot(export: Export, gaps: Gaps, width: int) -> list[Text]:
    days = (max(export.times) - min(export.times)) / (DAY * 60)
    shape = "%Y-%m-%d" if days > 10 else "%m-%d %H:%M" if days > 1 else "%H:%M"
    return plot(
        Sensor(normal=0, decimals=export.decimals),
        [Reading(time // 60, value, "", ()) for time, value in _outline(export, 4 * width)],
        width,
        _HEIGHT,
        # A line across a gap would claim readings that nobody took.
        gaps={(before // 60, after // 60) for before, after in gaps},
        time_label=lambda minute: f"{moment(minute * 60):{shape}}",
    )


def _outline(export: Export, slices: int) -> list[tuple[int, float]]:
    """Keeps the ends, the lowest and the highest of each slice of time, so no spike is lost."""
    times, values = export.times, export.values
    moments = (times[0] + (times[-1] - times[0]) * n // slices for n in range(slices))
    kept = set()
    for start, stop in pairwise(sorted({0, len(times), *(bisect(times, at) for at in moments)})):
        part = values[start:stop]
        kept |= {start, stop - 1, start + part.index(min(part)), start + part.index(max(part))}
    return sorted((times[index], values[index]) for index in kept)


def _column(export: Export, index: int) -> str:
    named = export.layout.headed and export.headings[index]
    return f"{named} (column {index + 1})" if named else f"column {index + 1}"


def _at(seconds: int) -> str:
    return moment(seconds).isoformat(" ", "seconds" if seconds % 60 else "minutes")


def _lasting(seconds: int) -> str:
    if seconds >= 2 * DAY * 60:
        return f"{round(seconds / (DAY * 60)):,} days"
    return duration(round(seconds / 60)) if seconds >= 60 else f"{seconds} s"


def _rows(count: int) -> str:
    return f"{count:,} row{'s' * (count != 1)}"
