"""Settles `order` and `ends_with`: an exact sequence of calls, and the call that ends it."""

from collections import Counter
from collections.abc import Sequence

from insitu.conditions.evidence import Finding
from insitu.conditions.index import Index, Span, is_look_up

_MOST_LISTED = 8


def _longest_shared(made: Sequence[str], wanted: Sequence[str]) -> int:
    lengths = [0] * (len(wanted) + 1)
    for tool in made:
        above = lengths[:]
        for i, expected in enumerate(wanted):
            lengths[i + 1] = above[i] + 1 if tool == expected else max(above[i + 1], lengths[i])
    return lengths[-1]


def differences(made: Sequence[str], wanted: Sequence[str]) -> tuple[str, ...]:
    """The extra, missing and reordered calls, in words that can be counted across episodes."""
    have, want = Counter(made), Counter(wanted)
    shape = [
        f"{kind} {tool}" + (f" ({count} times)" if count > 1 else "")
        for kind, calls in (("extra", have - want), ("missing", want - have))
        for tool, count in sorted(calls.items())
    ]
    if _longest_shared(made, wanted) < (have & want).total():
        shape.append("reordered")
    return tuple(shape)


def agreeing(made: Sequence[str], wanted: Sequence[str]) -> int:
    """How many calls were made before the two part ways."""
    pairs = enumerate(zip(made, wanted, strict=False))
    return next((i for i, (a, b) in pairs if a != b), min(len(made), len(wanted)))


def in_order(wanted: tuple[str, ...], until: tuple[str, ...], index: Index, span: Span) -> Finding:
    """Whether the calls that succeeded were exactly these."""
    closing = index.closing(until, span)
    # A moment is looked for at every turn, and one call too many already rules it out.
    most = len(wanted) + 2 if span.reading == "as run" else None
    places = index.succeeded(span, most)
    made = [index.calls[at].call.tool for at in places if at != closing]
    same, shape = agreeing(made, wanted), differences(made, wanted)
    turns = [index.turns[at] for at in places]
    if span.cut_short and same == len(made) and (until or shape):
        return Finding(None, max(turns, default=None), "the log ends before the calls do")
    did = f"the agent called {_listed(made)}"
    did += "" if closing is None else f" before {index.calls[closing].call.tool}"
    if shape:
        turn = turns[same] if same < len(turns) else None
        return Finding(False, turn, f"{did}, where {_listed(list(wanted))} was expected", shape)
    hasty = _did_not_wait(places, closing, index, span) if span.reading == "strict" else None
    return hasty or Finding(True, max(turns, default=None), did)


def _did_not_wait(
    places: list[int], closing: int | None, index: Index, span: Span
) -> Finding | None:
    """The first action that shares a reply with a look-up that should come before it."""
    if places and places[0] < span.informed:
        return _too_soon(places[0], index, span)
    waiting: int | None = None
    for at in places:
        call = index.calls[at]
        if at != closing and is_look_up(call):
            waiting = at
        elif waiting is not None and index.reply(at) == index.reply(waiting):
            return _hasty(index.calls[waiting].call.tool, call.call.tool, call.turn)
    if waiting is not None and waiting >= span.unread:
        return _hasty(index.calls[waiting].call.tool, "what followed", index.turns[waiting])
    return None


def _too_soon(at: int, index: Index, span: Span) -> Finding:
    """The finding on a call that shares a reply with the look-up that opens the span."""
    look_up, action = index.calls[span.start - 1], index.calls[at]
    return _hasty(look_up.call.tool, action.call.tool, action.turn)


def _hasty(look_up: str, action: str, turn: int) -> Finding:
    why = f"the agent called {look_up} in the same reply as {action}, and had not seen its result"
    return Finding(False, turn, why, (f"did not wait for {look_up}",))


def _listed(tools: list[str]) -> str:
    more = f" and {len(tools) - _MOST_LISTED} more" if len(tools) > _MOST_LISTED else ""
    return ", then ".join(tools[:_MOST_LISTED]) + more or "nothing"


def ending(wanted: tuple[str, ...], until: tuple[str, ...], index: Index, span: Span) -> Finding:
    """Whether the first successful call of a tool in `until` was of one of these."""
    expected = " or ".join(wanted)
    if (at := index.closing(until, span)) is not None:
        closing = index.calls[at]
        took = closing.call.tool
        did = f"the first final action was {took}"
        if took in wanted and span.reading == "strict" and at < span.informed:
            return _too_soon(at, index, span)
        if took in wanted:
            return Finding(True, closing.turn, did)
        shape = (f"{took} instead of {expected}",)
        return Finding(False, closing.turn, f"{did}, where {expected} was expected", shape)
    if span.cut_short:
        return Finding(None, None, "the log ends at a call with no result, before a final action")
    why = f"the agent took no final action, where {expected} was expected"
    return Finding(False, None, why, ("no final action",))
