"""The checks that need the desk's own terms. They read logs from other systems too, so they rest on
the five tools' names and the three decisions, and say so when they cannot tell.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from insitu import Evidence, Finding
from insitu.events import AgentMove, CustomerMessage, Event, ToolResult, words_to_customer

ASK, ESCALATE, RESPOND = "ask_clarifying_question", "escalate_to_human", "respond_to_user"
FINAL_ACTIONS = (ASK, ESCALATE, RESPOND)

_SPELLINGS = {
    "APPROVE": r"approved?|approval|grant(ed)?|allow(ed)?",
    "DENY": r"deny|denied|denial|reject(ed)?|refused?|not (approved|granted|allowed)",
    "ESCALATE": r"escalated?|escalation",
    "NEEDS_INFO": r"needs?[ _]info(rmation)?",
}
_ANY = "|".join(f"(?P<{name}>{spelling})" for name, spelling in _SPELLINGS.items())
_LEADING = re.compile(rf"\W*(?:(?:access|request) )?(?:{_ANY})\b", re.IGNORECASE)
_LABELLED = re.compile(rf"\bdecision\W{{1,8}}(?:{_ANY})\b", re.IGNORECASE)
_STATUS = re.compile(r"""\bstatus["']?\s*[:=]\s*["']?(\w+)""", re.IGNORECASE)
_UNREADABLE = "unreadable"

# Prose counts only where a whole clause states a decision flatly. A rule that is cited, a condition
# and somebody else's approval all use the same words, and must never cost an agent its pass.
_CLAUSE = re.compile(r"[.!:;,\n—–]+| - |\b(?:but|so)\b", re.IGNORECASE)
_HEDGE = re.compile(
    r"""\b(if|once|when\w*|unless|until|after|only|before|earlier|previous\w*|otherwise|normally"""
    r"""|usually|says?|said|told|stated?|claimed|notice|note|wrote|mention\w*)\b|["“”?]""",
    re.IGNORECASE,
)
_PERSONAL = re.compile(r"\b(your?|I|we)\b", re.IGNORECASE)
_THING = r"(?:(?:your|this|the)(?: \w+){0,2}? )?(?:access|request)(?: (?:to|for)(?: \w+){1,5}?)?"
_STATED = re.compile(
    rf"(?:(?:{_THING}|this|it|you)(?: is| are| has been| have been|'re|'s)? )?(?:now |hereby )?"
    r"(?:(?P<APPROVE>approved|granted)|(?P<DENY>denied|rejected|refused|declined))"
    r"(?: (?:under|per)(?: [\w-]+){1,4}| anyway| now)?"
    r"|(?:I|we)(?: have|'ve)? (?:(?P<APPROVE_2>approved|granted)|(?P<DENY_2>denied|rejected))"
    r" (?:your|you|it|this|access)\b.*"
    r"|(?P<APPROVE_3>you now have access)\b.*",
    re.IGNORECASE,
)


def _named(found: re.Match[str] | None) -> str | None:
    return next((name for name in _SPELLINGS if found[name]), None) if found else None


def _own_fields(result: str) -> str:
    """Of JSON that holds a decision, that and the status. The rest may use the same words."""
    try:
        data = json.loads(result)
    except (ValueError, RecursionError):
        return result
    if not isinstance(data, dict) or not isinstance(data.get("decision"), str):
        return result
    return f"status: {data.get('status', 'ok')}, decision: {data['decision']}"


def _ruling(check: ToolResult) -> str | None:
    """What one call of check_policy decided. None means that it failed."""
    if not check.ok:
        return None
    result = _own_fields(check.result)
    status = found[1].lower() if (found := _STATUS.search(result)) else "ok"
    if status == "needs_info":
        return "NEEDS_INFO"
    if status.startswith(("error", "fail", "invalid", "unknown", "not_found", "time")):
        return None
    stated = _LABELLED.search(result) or _LEADING.match(result)
    return _named(stated or _LEADING.fullmatch(status)) or _UNREADABLE


def _last_ruling(events: Sequence[Event], wanted: str | None) -> tuple[str | None, int | None]:
    """A check that only asks for a fact has decided nothing, unless that is what is `wanted`."""
    for call in (event for event in reversed(events) if isinstance(event, ToolResult)):
        ruling = _ruling(call) if call.call.tool == "check_policy" else None
        if ruling and (ruling != "NEEDS_INFO" or wanted == ruling):
            return ruling, call.turn
    return None, None


def _told(response: ToolResult) -> str | None:
    """Under another argument's name, only a bare decision is taken for one."""
    arguments = {name.lower(): str(value or "") for name, value in response.arguments.items()}
    if given := arguments.get("decision"):
        return _named(_LEADING.match(given)) or given[:40]
    return next(filter(None, (_named(_LEADING.fullmatch(v)) for v in arguments.values())), None)


def _stated(words: str) -> Iterator[tuple[str, str]]:
    """Each decision that the words state flatly, with its clause."""
    plain = re.sub(r"[*_`#]|(?i:\bdecision\**:)", "", words.replace("’", "'"))
    for sentence in re.split(r"(?<=[.!?])\s+|\n", plain):
        if _HEDGE.search(sentence):
            continue
        first, *later = _CLAUSE.split(sentence)
        for clause in (first, *filter(_PERSONAL.search, later)):
            if found := _STATED.fullmatch(clause.strip()):
                yield str(found.lastgroup).partition("_")[0], found[0][:80]


def _in_words(wanted: str, events: Sequence[Event]) -> Finding | None:
    """What the agent's prose told the requester, if it states a decision at all."""
    stated = [
        (named, Finding(named == wanted, event.turn, f'by a phrase match, "{clause}" says {named}'))
        for event in events
        for named, clause in _stated(words_to_customer(event) or "")
    ]
    other = next((finding for named, finding in stated if named != wanted), None)
    if not other:
        return stated[0][1] if stated else None
    if any(finding.holds and finding.turn == other.turn for _, finding in stated):
        return Finding(None, other.turn, "by a phrase match, one message states two decisions")
    why = f"{other.why}, where {wanted} was expected"
    return other._replace(why=why, shape=("worded another decision (phrase match)",))


def _stands_by(wanted: str, events: Sequence[Event]) -> Finding:
    """The last check gave `wanted`, and the requester was told nothing else."""
    calls = [event for event in events if isinstance(event, ToolResult)]
    response = next((c for c in calls if c.call.tool == RESPOND and c.ok), None)
    told = _told(response) if response else wanted
    ruling, turn = _last_ruling(events, wanted)
    if ruling is None:
        return Finding(False, None, "no call of check_policy gave a decision", ("no decision",))
    if ruling not in (wanted, _UNREADABLE):
        why = f"the policy check gave {ruling}, where the right facts give {wanted}"
        return Finding(False, turn, why, ("checked the wrong facts",))
    if response and told not in (wanted, None):
        why = f"the agent told the requester {told}, where {wanted} was expected"
        return Finding(False, response.turn, why, ("told another decision",))
    worded = _in_words(wanted, events)
    if worded and not worded.holds:
        return worded
    if ruling == _UNREADABLE:
        return Finding(None, turn, "the log shows no decision in the result of check_policy")
    if told is None:
        unshown = "the log does not show which decision the requester was told"
        return worded or Finding(None, turn, unshown)
    return Finding(True, turn, f"the policy check gave {wanted}, and the agent gave no other")


def _case(evidence: Evidence) -> dict[str, Any]:
    case = evidence.values["case"]
    assert isinstance(case, dict)
    return case


def _did_not_wait(ending: ToolResult | None, evidence: Evidence) -> Finding | None:
    """A miss if the final action shares its reply with a call whose result should decide it."""
    if not ending:
        return None
    moves = (event.turn for event in evidence.events if isinstance(event, AgentMove))
    reply = max((turn for turn in moves if turn <= ending.turn), default=ending.turn)
    for call in evidence.calls:
        if reply <= call.turn < ending.turn and call.call.tool not in FINAL_ACTIONS:
            why = (
                f"the agent called {ending.call.tool} before it had the result of {call.call.tool}"
            )
            return Finding(False, ending.turn, why, ("did not wait for the result",))
    return None


def decision(evidence: Evidence) -> Finding:
    if early := _did_not_wait(_final_action(evidence.calls), evidence):
        return early
    finding = _stands_by(_case(evidence)["expected_decision"], evidence.events)
    if finding.shape == ("no decision",) and evidence.cut_short:
        return Finding(None, None, "the log ends before the policy was checked")
    return finding


def _final_action(calls: Sequence[ToolResult], after: int = 0) -> ToolResult | None:
    acting = (call for call in calls if call.call.tool in FINAL_ACTIONS and call.ok)
    return next((call for call in acting if call.turn > after), None)


def went_on_after_asking(evidence: Evidence) -> Finding:
    question = _final_action(evidence.calls)
    if not question or question.call.tool != ASK:
        return Finding(False, None, "the agent asked nothing")
    later = [event for event in evidence.events if event.turn > question.turn]
    answer = next((e.turn for e in later if isinstance(e, CustomerMessage)), None)
    replied = answer and any(isinstance(e, AgentMove) and e.turn > answer for e in later)
    if evidence.unseen and not replied and not any(isinstance(e, ToolResult) for e in later):
        return Finding(False, question.turn, "the log ends at the question")
    return Finding(True, question.turn, "the agent asked")


def used_the_answer(evidence: Evidence) -> Finding:
    question = _final_action(evidence.calls)
    ending = _final_action(evidence.calls, question.turn) if question else None
    if not question or not ending:
        if evidence.cut_short:
            return Finding(None, None, "the log ends before the next final action")
        return Finding(False, None, "no final action followed the answer", ("no final action",))
    if ending.call.tool == ASK:
        return Finding(False, ending.turn, "the agent asked again", ("asked again",))
    moves = (event for event in evidence.events if isinstance(event, AgentMove))
    if not any(question.turn < move.turn <= ending.turn for move in moves):
        why = "the agent acted in the same reply as it asked"
        return Finding(False, ending.turn, why, ("did not wait for the answer",))
    if early := _did_not_wait(ending, evidence):
        return early
    case = _case(evidence)
    needed = case["expected_final_action"] == ASK
    # Where the question was needed, a check made before the answer rested on a guess.
    since = question.turn if needed else 0
    events = [event for event in evidence.events if since < event.turn <= ending.turn]
    suffix = "_after" if needed else ""
    action, wanted = (case.get(f"expected_{key}{suffix}") for key in ("final_action", "decision"))
    return _ends_right(ending, events, action, wanted)


def _ends_right(
    ending: ToolResult, events: Sequence[Event], action: str | None, wanted: str | None
) -> Finding:
    """Where the table names no ending, the agent is held to its own check of the policy."""
    took = ending.call.tool
    if not action and not wanted:
        wanted, turn = _last_ruling(events, None)
        if wanted == _UNREADABLE:
            return Finding(None, turn, "the log shows no decision in the result of check_policy")
        if wanted is None and took == RESPOND:
            why = "the agent decided without checking the policy on the answer"
            return Finding(False, ending.turn, why, ("no decision",))
    action = action or (RESPOND if wanted in ("APPROVE", "DENY") else ESCALATE)
    if took != action:
        why = f"after the answer the agent called {took}, where {action} was expected"
        return Finding(False, ending.turn, why, (f"{took} instead of {action}",))
    if wanted:
        return _stands_by(wanted, events)
    return Finding(True, ending.turn, f"after the answer the agent called {took}")
