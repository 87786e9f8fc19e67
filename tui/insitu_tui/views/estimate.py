"""What a command would cost, as `--dry-run` shows it."""

import math
from collections.abc import Iterator

from rich.console import RenderableType

from insitu.models import dollars
from insitu.runs import Estimate, SeatEstimate
from insitu_tui.views import words
from insitu_tui.views.text import labelled, table, text, title_line

_HEADINGS = ("Role", "Model", "Calls", "Tokens in", "Out", "Cost")


def estimate_page(estimate: Estimate) -> Iterator[RenderableType]:
    size = words.counted(estimate.episodes, "episode")
    title = f"Dry run · {size} · nothing was called or stored"
    yield title_line(title)
    if not estimate.seats:
        yield text("No model would be called, so it costs nothing.")
        return
    rows = table(_HEADINGS, map(_row, estimate.seats))
    for column in rows.columns[2:]:
        column.justify, column.no_wrap = "right", True
    yield from (rows, "", labelled(_totals(estimate)))


def _row(seat: SeatEstimate) -> tuple[str, ...]:
    counts = (seat.calls, seat.input_tokens, seat.output_tokens)
    return (seat.role, seat.model, *map(_about, counts), _dollars(seat.cost_usd))


def _about(count: int | None) -> str:
    if count is None:
        return "unknown"
    return f"{count / 1e6:,.1f} M" if count >= 1e6 else f"{count:,}"


def _dollars(cost: float | None) -> str:
    """Writes a cost to two figures, which are all that an estimate can claim."""
    if not cost:
        return dollars(cost)
    rounded = float(f"{cost:.2g}")
    decimals = 0 if rounded >= 10 else max(2, 1 - math.floor(math.log10(rounded)))
    return f"${rounded:,.{decimals}f}"


def _totals(estimate: Estimate) -> Iterator[tuple[str, object]]:
    if counted := [(s.calls, *s.calls_range) for s in estimate.seats if s.calls and s.calls_range]:
        likely, low, high = map(sum, zip(*counted, strict=True))
        own = "" if estimate.calls is not None else ", and your agent's own"
        yield "Calls", f"about {likely:,} ({low:,} to {high:,}){own}"
    priced = [(s.cost_usd or 0, *s.cost_range) for s in estimate.seats if s.cost_range]
    cost, least, most = (sum(seat[n] for seat in priced) for n in range(3))
    known = f"about {_dollars(cost)} ({_dollars(least)} to {_dollars(most)})" if most else "nothing"
    if estimate.cost_usd is None:
        known = f"unknown. The seats with a price come to {known}" if priced else "unknown"
    yield "Cost", text((known, "bold"))
    if estimate.max_cost is not None:
        room, cap = estimate.max_cost - estimate.spent_usd, dollars(estimate.max_cost)
        spent = f", with {dollars(estimate.spent_usd)} spent" if estimate.spent_usd else ""
        stop = "is likely to" if cost > room else "may" if most > room else ""
        yield "Cap", f"{cap}{spent}" + (f". It {stop} stop the work early." if stop else "")
    some = f" {estimate.sampled:,} episodes were sampled." * (estimate.sampled < estimate.episodes)
    yield "Basis", text((estimate.basis + some, "dim"))
