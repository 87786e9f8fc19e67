"""Settling a condition from the events."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import takewhile

from insitu.conditions.condition import Condition
from insitu.conditions.evidence import Evidence, Finding, Unseen
from insitu.conditions.match import Fields, Fill, as_written, described, fields_match
from insitu.errors import PluginError
from insitu.events import End, State, ToolResult
from insitu.files import plugins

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


def evaluate(condition: Condition, evidence: Evidence, fill: Fill = as_written) -> Finding:
    """Settles a condition. `fill` puts a call's arguments into a precondition's values."""
    finding = _in_time(condition, evidence, fill)
    if condition.otherwise and finding.holds is False:
        return finding._replace(why=str(fill(condition.otherwise)))
    return finding


def _in_time(condition: Condition, evidence: Evidence, fill: Fill) -> Finding:
    if condition.after:
        return _after(condition, condition.after, evidence, fill)
    if condition.until:
        if "calls" in evidence.unseen:
            return _cannot_show("the agent's calls")
        evidence = _until(condition.until, evidence)
    finding = _all(list(_predicates(condition, evidence, fill)))
    if not condition.before:
        return finding
    limit = _first_held(condition.before, evidence, fill)
    if limit.holds is False:
        return finding
    earlier = [
        event for event in evidence.as_known_at(limit.turn or 0) if event.turn < (limit.turn or 0)
    ]
    in_time = _all(list(_predicates(condition, replace(evidence, events=earlier), fill)))
    if limit.holds is None:
        # Whether the moment came matters only if the answer differs with it and without.
        return finding if finding.holds == in_time.holds else limit
    if in_time.holds is not False:
        return in_time
    why = f"when {limit.why}, {in_time.why}"
    return in_time._replace(turn=in_time.turn or limit.turn, why=why)


def _closing(tools: tuple[str, ...], evidence: Evidence) -> ToolResult | None:
    return next((event for event in evidence.calls if event.ok and event.call.tool in tools), None)


def _until(tools: tuple[str, ...], evidence: Evidence) -> Evidence:
    """The evidence up to the first call of one of the tools, or the episode's end.

    An outside log may go on past the point where the episode would have ended.
    """
    events = list(takewhile(lambda event: not isinstance(event, End), evidence.events))
    overran = len(events) + 1 < len(evidence.events)
    so_far = replace(evidence, events=events, cut_short=evidence.cut_short and not overran)
    if not (closing := _closing(tools, so_far)):
        return so_far
    known = [event for event in so_far.as_known_at(closing.turn) if event.turn <= closing.turn]
    return replace(so_far, events=known, cut_short=False)


def _after(condition: Condition, first: Condition, evidence: Evidence, fill: Fill) -> Finding:
    start = _first_held(first, evidence, fill)
    if not start.holds:
        return start
    turn = start.turn or 0
    then = replace(evidence, events=[event for event in evidence.events if event.turn <= turn])
    later = replace(evidence, start=then.state, events=evidence.events[len(then.events) :])
    finding = _in_time(condition.model_copy(update={"after": None}), later, fill)
    return finding._replace(why=f"after {start.why}, {finding.why}")


def _first_held(condition: Condition, evidence: Evidence, fill: Fill) -> Finding:
    """The finding at the first turn when the condition held, even if it was later undone."""
    turns = [turn for turn, _ in evidence.history()]
    if any(part.python for part, _ in condition.walk()):
        turns = [event.turn for event in evidence.events]
    for turn in dict.fromkeys([0, *turns]):
        so_far = replace(evidence, events=[e for e in evidence.events if e.turn <= turn])
        if (finding := evaluate(condition, so_far, fill)).holds:
            return finding._replace(turn=finding.turn or turn)
    return evaluate(condition, evidence, fill)


def _predicates(condition: Condition, evidence: Evidence, fill: Fill) -> Iterator[Finding]:
    needed: tuple[tuple[Unseen, object, str], ...] = (
        ("clues", condition.saw, "which clues the agent saw"),
        ("facts", condition.learned, "which facts the customer gave"),
        (
            "calls",
            condition.order is not None or condition.python,
            "the agent's calls",
        ),
        ("state", condition.state or condition.record, "the state of the world"),
    )
    yield from (
        _cannot_show(what) for kind, used, what in needed if used and kind in evidence.unseen
    )
    if (clue := condition.saw) and "clues" not in evidence.unseen:
        turn = evidence.seen_turn(clue)
        yield _happened(turn, f"saw the clue {clue}", f"had not seen the clue {clue}")
    if (fact := condition.learned) and "facts" not in evidence.unseen:
        turn = evidence.revealed_turn(fact)
        yield _happened(turn, f"asked about {fact}", f"had not asked about {fact}")
    if "calls" not in evidence.unseen:
        yield from _about_calls(condition, evidence, fill)
    else:
        yield from _reported(condition, evidence, fill)
    if "state" not in evidence.unseen:
        yield from (_variable({k: match}, evidence, fill) for k, match in condition.state.items())
        yield from (_record(k, wanted, evidence, fill) for k, wanted in condition.record.items())
    if condition.python and "calls" not in evidence.unseen:
        yield _python(condition.python, evidence)
    if condition.not_:
        inner = evaluate(condition.not_, evidence, fill)
        yield inner if inner.holds is None else inner._replace(holds=not inner.holds, shape=())
    if condition.any:
        yield _any([evaluate(part, evidence, fill) for part in condition.any])
    yield from (evaluate(part, evidence, fill) for part in condition.all)


def _cannot_show(what: str) -> Finding:
    return Finding(None, None, f"the record cannot show {what}")


def _happened(turn: int | None, did: str, did_not: str) -> Finding:
    return Finding(turn is not None, turn, f"the agent {did_not if turn is None else did}")


def _about_calls(condition: Condition, evidence: Evidence, fill: Fill) -> Iterator[Finding]:
    if condition.called:
        yield _call("called", condition.called, condition.with_, evidence, fill)
    if condition.tried:
        yield _call("tried", condition.tried, condition.with_, evidence, fill)
    if condition.order is not None:
        yield _order(condition.order, condition.until, evidence)
    if condition.ends_with:
        yield _ending(condition.ends_with, condition.until, evidence)


def _reported(condition: Condition, evidence: Evidence, fill: Fill) -> Iterator[Finding]:
    """Settles `called` and `tried` where not every call can be seen.

    A call that the agent reported was made. One that it did not report may have been.
    """
    for verb, tools in (("called", condition.called), ("tried", condition.tried)):
        if tools:
            found = _call(verb, tools, condition.with_, evidence, fill)
            yield found if found.holds else _cannot_show("the agent's calls")


def _call(
    verb: str, tools: tuple[str, ...], wanted: Fields, evidence: Evidence, fill: Fill
) -> Finding:
    detail = f" with {described(wanted)}" if wanted else ""
    made = [e for e in evidence.calls if e.call.tool in tools and (e.ok or verb == "tried")]
    fitting = [event for event in made if fields_match(wanted, event.arguments, fill)]
    for event in fitting:
        unanswered = "" if event.answered else " (the log has no result for the call)"
        return Finding(True, event.turn, f"the agent {verb} {event.call.tool}{detail}{unanswered}")
    if made and "surface" in evidence.unseen:
        return Finding(None, made[0].turn, "without the seed, the right arguments are unknown")
    return Finding(False, None, f"the agent had not {verb} {' or '.join(tools)}{detail}")


def _order(wanted: tuple[str, ...], until: tuple[str, ...], evidence: Evidence) -> Finding:
    closing = _closing(until, evidence)
    calls = [event for event in evidence.calls if event is not closing]
    made = [event.call.tool for event in calls]
    same, shape = agreeing(made, wanted), differences(made, wanted)
    turns = [event.turn for event in evidence.calls]
    if evidence.cut_short and same == len(made) and (until or shape):
        return Finding(None, max(turns, default=None), "the log ends before the calls do")
    did = f"the agent called {_listed(made)}" + (f" before {closing.call.tool}" if closing else "")
    if not shape:
        return Finding(True, max(turns, default=None), did)
    turn = turns[same] if same < len(turns) else None
    return Finding(False, turn, f"{did}, where {_listed(list(wanted))} was expected", shape)


def _listed(tools: list[str]) -> str:
    more = f" and {len(tools) - _MOST_LISTED} more" if len(tools) > _MOST_LISTED else ""
    return ", then ".join(tools[:_MOST_LISTED]) + more or "nothing"


def _ending(wanted: tuple[str, ...], until: tuple[str, ...], evidence: Evidence) -> Finding:
    expected = " or ".join(wanted)
    if closing := _closing(until, evidence):
        took = closing.call.tool
        did = f"the first final action was {took}"
        if took in wanted:
            return Finding(True, closing.turn, did)
        shape = (f"{took} instead of {expected}",)
        return Finding(False, closing.turn, f"{did}, where {expected} was expected", shape)
    if evidence.cut_short:
        return Finding(None, None, "the log ends at a call with no result, before a final action")
    why = f"the agent took no final action, where {expected} was expected"
    return Finding(False, None, why, ("no final action",))


def _settled(test: Callable[[State], bool], evidence: Evidence) -> tuple[bool, int | None]:
    """The answer at the end, and the last turn that flipped it."""
    holds, since = test(evidence.start), None
    for turn, state in evidence.history():
        if test(state) != holds:
            holds, since = not holds, turn
    return holds, since


def _variable(wanted: Fields, evidence: Evidence, fill: Fill) -> Finding:
    holds, turn = _settled(lambda state: fields_match(wanted, state.variables, fill), evidence)
    ((name, match),) = wanted.items()
    actual = f"{name} was {evidence.state.variables.get(name)}"
    return Finding(holds, turn, actual if holds else f"{actual}, where {match} was expected")


def _record(table: str, wanted: Fields, evidence: Evidence, fill: Fill) -> Finding:
    def exists(state: State) -> bool:
        records = state.records.get(table, {}).values()
        return any(fields_match(wanted, record, fill) for record in records)

    holds, turn = _settled(exists, evidence)
    return Finding(
        holds, turn, f"{table} had {'a' if holds else 'no'} record with {described(wanted)}"
    )


def _python(reference: str, evidence: Evidence) -> Finding:
    answer = plugins.call(evidence.plugins, reference, evidence)
    finding = Finding(answer) if isinstance(answer, bool) else answer
    if not isinstance(finding, Finding):
        raise PluginError(f"{reference} returned {answer!r:.60}, not True, False or a Finding")
    return finding._replace(why=finding.why or f"{reference} returned {finding.holds}")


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
