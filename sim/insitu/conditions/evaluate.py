"""Settles a condition from the events: joins its predicates, and places them in time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce

from insitu.conditions.condition import Condition
from insitu.conditions.evidence import Evidence, Finding
from insitu.conditions.index import Index, Span
from insitu.conditions.match import Fill, as_written
from insitu.conditions.predicates import cannot_show, predicates
from insitu.events import State


def evaluate(
    condition: Condition, evidence: Evidence, fill: Fill = as_written, *, lenient: bool = False
) -> Finding:
    """Settles a condition.

    Where the calls of one reply leave it open what came first, the condition does not hold. With
    `lenient` it does, which suits a `when`: such a reply must not switch a criterion off.
    """
    index = Index(evidence, fill)
    return _settle(condition, index, index.whole("lenient" if lenient else "strict"))


def allows(need: Condition, evidence: Evidence, state: State, fill: Fill) -> bool:
    """Whether a tool's precondition holds beyond doubt. `fill` puts in the call's arguments.

    One that is not placed in time is tested on the present `state`, with no walk through the past.
    """
    timed = any(part.before or part.after or part.until for part, _ in need.walk())
    index = Index(evidence, fill, literal=True, present=None if timed else state)
    return bool(_settle(need, index, index.whole("strict")).holds)


def _settle(condition: Condition, index: Index, span: Span) -> Finding:
    finding = _after(condition, index, span)
    if condition.otherwise and finding.holds is False:
        return finding._replace(why=str(index.fill(condition.otherwise)))
    return finding


def _after(condition: Condition, index: Index, span: Span) -> Finding:
    if not condition.after:
        return _before(condition, index, span)
    start, doubted = _first_held(condition.after, index, span)
    if not start.holds:
        return start
    finding = _before(condition, index, index.after(start.turn or 0, span))
    if doubted:
        sooner = _before(condition, index, index.after(doubted.turn or 0, span))
        if sooner.holds != finding.holds:
            return doubted
    return finding._replace(why=f"after {start.why}, {finding.why}")


def _before(condition: Condition, index: Index, span: Span) -> Finding:
    if condition.until:
        if "calls" in index.evidence.unseen:
            return cannot_show("the agent's calls")
        span = index.until(condition.until, span)

    def up_to(limit: Finding | None) -> Finding:
        part = index.before(limit.turn or 0, span) if limit else span
        return _all(list(_parts(condition, index, part)))

    if not condition.before:
        return up_to(None)
    limit, doubted = _first_held(condition.before, index, span)
    finding = up_to(limit if limit.holds else None)
    doubted = doubted or (limit if limit.holds is None else None)
    # Whether a doubtful moment came matters only if the answer differs with it and without.
    if doubted and up_to(doubted).holds != finding.holds:
        return doubted
    if not limit.holds or finding.holds is not False:
        return finding
    why = f"when {limit.why}, {finding.why}"
    return finding._replace(turn=finding.turn or limit.turn, why=why)


@dataclass
class _Search:
    """How far the search for a moment has come: the next place to try, and what it has found."""

    stop: int
    held: Finding | None = None
    doubted: Finding | None = None


def _first_held(condition: Condition, index: Index, span: Span) -> tuple[Finding, Finding | None]:
    """The finding at the first turn when the condition held, even if it was later undone.

    With it comes the first turn before that at which the condition may have held. A search goes
    on from where it last stopped, so one that is nested in another still tries each turn once.
    """
    search = index.once(("search", id(condition), span.start), lambda: _Search(span.start))
    while not search.held and search.stop <= span.stop:
        finding = _settle(condition, index, span.as_run(search.stop))
        turn = index.turns[search.stop - 1] if search.stop > span.start else 0
        if finding.holds:
            search.held = finding._replace(turn=turn)
        elif finding.holds is None and finding.turn and not search.doubted:
            search.doubted = finding
        search.stop = index.end_of_turn(search.stop)
    last = index.turns[span.stop - 1] if span.stop else 0
    held, doubted = (
        found if found and (found.turn or 0) <= last else None
        for found in (search.held, search.doubted)
    )
    return held or doubted or _settle(condition, index, span.as_run(span.stop)), doubted


def _parts(condition: Condition, index: Index, span: Span) -> Iterator[Finding]:
    yield from predicates(condition, index, span)
    if condition.not_:
        inner = _settle(condition.not_, index, span.negated())
        yield inner if inner.holds is None else inner._replace(holds=not inner.holds, shape=())
    if condition.any:
        yield _any([_settle(part, index, span) for part in condition.any])
    yield from (_settle(part, index, span) for part in condition.all)


def _combined(
    holds: bool | None, findings: list[Finding], pick: Callable[[list[int]], int]
) -> Finding:
    deciding = [finding for finding in findings if finding.holds == holds]
    turns = [finding.turn for finding in deciding if finding.turn is not None]
    first, *others = dict.fromkeys(finding.why for finding in deciding)
    why = reduce(lambda a, b: f"{a} {b}" if a.endswith(".") else f"{a}, and {b}", others, first)
    shape = dict.fromkeys(kind for finding in deciding for kind in finding.shape)
    return Finding(holds, pick(turns) if turns else None, why, tuple(shape))


def _all(findings: list[Finding]) -> Finding:
    answers = {finding.holds for finding in findings}
    holds = False if False in answers else None if None in answers else True
    return _combined(holds, findings, max if holds else min)


def _any(findings: list[Finding]) -> Finding:
    answers = {finding.holds for finding in findings}
    holds = True if True in answers else None if None in answers else False
    return _combined(holds, findings, min if holds else max)
