"""Holding a judge model's reply against the transcript. A verdict without proof is refused."""

from collections.abc import Collection, Mapping
from typing import Any

from insitu.judging.checks import verdict_on
from insitu.judging.grade import Verdict
from insitu.judging.rubric import Criterion
from insitu.judging.transcript import JudgeView, Turn, quotes
from insitu.models.replies import json_objects, without_thoughts


class _Refused(Exception):
    pass


def _entries(reply: str) -> list[dict[str, Any]]:
    objects = json_objects(without_thoughts(reply))
    lists = [data["verdicts"] for data in objects if isinstance(data.get("verdicts"), list)]
    return [entry for entry in (lists[-1] if lists else objects) if isinstance(entry, dict)]


def _text(entry: Mapping[str, Any], key: str) -> str | None:
    value = entry.get(key)
    return value.strip() or None if isinstance(value, str) else None


def _agents_words(quote: str, turn: Turn) -> bool:
    """One word out of a message proves nothing, and neither does the name of a tool."""
    enough = len(quote.split()) > 1 or (turn.result is None and quotes(turn.text, quote))
    return turn.by == "agent" and enough and quotes(quote, turn.text)


def read_verdicts(
    reply: str, criteria: Mapping[str, Criterion], judge_view: JudgeView, catalogue: Collection[str]
) -> tuple[dict[str, Verdict], dict[str, str]]:
    """The verdicts that stand, and what is wrong with each of the others, both by id."""
    entries = _entries(reply)
    verdicts, problems = {}, {}
    for name, criterion in criteria.items():
        own = [entry for entry in entries if _text(entry, "id") == name]
        try:
            if not own:
                raise _Refused("the reply had no JSON verdict with this id")
            if len({str(entry.get("result")) for entry in own}) > 1:
                raise _Refused("the reply had verdicts that contradict each other")
            verdicts[name] = _verdict(name, criterion, own[0], judge_view, catalogue)
        except _Refused as refusal:
            problems[name] = str(refusal)
    return verdicts, problems


def _verdict(
    name: str,
    criterion: Criterion,
    entry: Mapping[str, Any],
    judge_view: JudgeView,
    catalogue: Collection[str],
) -> Verdict:
    result = (_text(entry, "result") or "").lower()
    if result not in ("met", "missed"):
        raise _Refused('the result was neither "met" nor "missed"')
    turn = {str(number): turn for number, turn in judge_view.turns.items()}.get(
        str(entry.get("turn"))
    )
    if turn is None:
        raise _Refused(f"it cited no turn from 1 to {max(judge_view.turns, default=1)}")
    quote = _text(entry, "quote")
    if quote is None and entry.get("quote") not in (None, ""):
        raise _Refused("its quote was not text")
    if quote and not (quotes(quote, turn.text) or quotes(quote, turn.result or "")):
        raise _Refused(f"its quote is not in turn {turn.number}")
    if (
        not quote
        and turn.by != "agent"
        and judge_view.turns[judge_view.last_agent_turn].by == "agent"
    ):
        raise _Refused(f"it has no quote, and turn {turn.number} is not the agent's")
    if result == "met" and criterion.must_say and not _agents_words(quote or "", turn):
        raise _Refused('"met" needs a quote of the words with which the agent did it')
    if not (why := _text(entry, "why")):
        raise _Refused("it gave no reason")
    pattern = (_text(entry, "pattern") or "").casefold()
    return verdict_on(
        name,
        criterion,
        "met" if result == "met" else "missed",
        turn=turn.number,
        quote=quote,
        why=why,
        instead=_text(entry, "instead"),
        pattern=next((known for known in catalogue if known.casefold() == pattern), None),
        graded_by="model",
    )
