"""A sensor log drawn in Braille dots, with its limit and the stretch that is a clue."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from rich.text import Text

from insitu.clock import to_time
from insitu.world import Reading, Sensor
from insitu_tui.views.text import text

# The bit of each dot in a Braille character, by its row and then its column.
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


def plot(sensor: Sensor, readings: Sequence[Reading], width: int, height: int) -> list[Text]:
    """`height` lines, of which the last two are the axis and its times."""
    limit, rows = sensor.limit, max(2, height - 2)
    values = [reading.value for reading in readings] + ([] if limit is None else [limit])
    low, high = min(values), max(values)
    scale = (rows * 4 - 1) / (high - low or 1)

    def dot_row(value: float) -> int:
        return round((high - value) * scale)

    labels = {0: high, dot_row(low) // 4: low}
    if limit is not None:
        labels[dot_row(limit) // 4] = limit
    names = {row: f"{value:.{sensor.decimals}f}" for row, value in labels.items()}
    gutter = max(map(len, names.values()))
    columns = max(2, width - gutter - 1)
    first, span = readings[0].minute, readings[-1].minute - readings[0].minute or 1
    points = [(round((r.minute - first) / span * (columns * 2 - 1)), r) for r in readings]
    cells = _traced([(x, dot_row(reading.value)) for x, reading in points])

    limit_row = None if limit is None else dot_row(limit) // 4
    lines = []
    for row in range(rows):
        line = text((names.get(row, "").rjust(gutter) + "┤│"[row not in names], "dim"))
        rule = ("╌", "red") if row == limit_row else (" ", "")
        for traced, run in groupby(
            (cells.get((column, row), 0) for column in range(columns)), bool
        ):
            marks = "".join(chr(0x2800 + dots) if dots else rule[0] for dots in run)
            line.append(marks, "bold cyan" if traced else rule[1])
        lines.append(line)
    axis = _axis([x // 2 for x, reading in points if reading.clues], columns)
    times = _times(first, readings[-1].minute - first, columns)
    return [*lines, text((" " * gutter + "└", "dim"), axis), text(" " * (gutter + 1), times)]


def _traced(points: Sequence[tuple[int, int]]) -> dict[tuple[int, int], int]:
    """Every point is joined to the next, so a spike shows however many share a column."""
    cells: dict[tuple[int, int], int] = {}
    for (x0, y0), (x1, y1) in pairwise([points[0], *points]):
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(steps + 1):
            x, y = x0 + round((x1 - x0) * step / steps), y0 + round((y1 - y0) * step / steps)
            cells[x // 2, y // 4] = cells.get((x // 2, y // 4), 0) | _DOTS[y % 4][x % 2]
    return cells


def _axis(marked: Sequence[int], columns: int) -> Text:
    if not marked:
        return text(("─" * columns, "dim"))
    start, stop = min(marked), max(marked) + 1
    clue = ("▀" * (stop - start), "yellow")
    return text(("─" * start, "dim"), clue, ("─" * (columns - stop), "dim"))


def _times(first: int, span: int, columns: int) -> Text:
    gaps, line = max(1, columns // 16), ""
    for tick in range(gaps + 1):
        at = round(tick / gaps * (columns - 5))
        line = line.ljust(at) + to_time(first + round(span * tick / gaps))
    return text((line, "dim"))
