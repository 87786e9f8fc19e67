"""Holding a judge model's reply against the transcript. A verdict without proof is refused."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from insitu.judging.checks import verdict_on
from insitu.judging.grade import Verdict
from insitu.judging.rubric import Criterion
from insitu.judging.transcript import JudgeView, Turn, quotes

# One character of these scripts can be a word, and they put no spaces between words.
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]{3}")
Json = Mapping[str, Any]


class Refused(Exception):
    """Part of a reply that cannot stand, and why."""


def text_at(entry: Json, key: str) -> str | None:
    value = entry.get(key)
    return value.strip() or None if isinstance(value, str) else None


def turn_of(entry: Json, view: JudgeView) -> Turn:
    """The turn that an entry cites."""
    cited = str(entry.get("turn"))
    if not (cited.isdecimal() and len(cited) < 9 and int(cited) in view.turns):
        raise Refused(f"it cited no turn from 1 to {max(view.turns, default=1)}")
    return view.turns[int(cited)]


def are_agents_words(quote: str, turn: Turn) -> bool:
    """Whether the agent said this. One word of a message proves nothing, nor does a tool's name."""
    several = len(quote.split()) > 1 or _UNSPACED.search(quote)
    enough = several or (turn.result is None and quotes(turn.text, quote))
    return turn.by == "agent" and bool(enough) and quotes(quote, turn.text)


def pattern_of(entry: Json, catalogue: Collection[str]) -> str | None:
    named = (text_at(entry, "pattern") or "").casefold()
    return next((known for known in catalogue if known.casefold() == named), None)


def entries(objects: Sequence[Json]) -> list[Json]:
    """Every verdict in a reply, so that a second one cannot quietly replace the first."""
    lists = (
        data["verdicts"] if isinstance(data.get("verdicts"), list) else [data] for data in objects
    )
    return [entry for listed in lists for entry in listed if isinstance(entry, dict)]


def read_verdicts(
    objects: Sequence[Json],
    criteria: Mapping[str, Criterion],
    judge_view: JudgeView,
    catalogue: Collection[str],
) -> tuple[dict[str, Verdict], dict[str, str]]:
    """The verdicts that stand, and what is wrong with each of the others, both by id."""
    given = entries(objects)
    verdicts, problems = {}, {}
    for name, criterion in criteria.items():
        own = [entry for entry in given if text_at(entry, "id") == name]
        try:
            if not own:
                raise Refused("the reply had no JSON verdict with this id")
            if len({str(entry.get("result")).strip().lower() for entry in own}) > 1:
                raise Refused("the reply had verdicts that contradict each other")
            verdicts[name] = _verdict(name, criterion, own[-1], judge_view, catalogue)
        except Refused as refusal:
            problems[name] = str(refusal)
    return verdicts, problems


def _verdict(
    name: str,
    criterion: Criterion,
    entry: Json,
    judge_view: JudgeView,
    catalogue: Collection[str],
) -> Verdict:
    result = (text_at(entry, "result") or "").lower()
    if result not in ("met", "missed"):
        raise Refused('the result was neither "met" nor "missed"')
    turn = turn_of(entry, judge_view)
    quote = text_at(entry, "quote")
    if quote is None and entry.get("quote") not in (None, ""):
        raise Refused("its quote was not text")
    if quote and not (quotes(quote, turn.text) or quotes(quote, turn.result or "")):
        raise Refused(f"its quote is not in turn {turn.number}")
    if (
        not quote
        and turn.by != "agent"
        and judge_view.turns[judge_view.last_agent_turn].by == "agent"
    ):
        raise Refused(f"it has no quote, and turn {turn.number} is not the agent's")
    if result == "met" and criterion.must_say and not are_agents_words(quote or "", turn):
        raise Refused('"met" needs a quote of the words with which the agent did it')
    if not (why := text_at(entry, "why")):
        raise Refused("it gave no reason")
    return verdict_on(
        name,
        criterion,
        "met" if result == "met" else "missed",
        turn=turn.number,
        quote=quote,
        why=why,
        instead=text_at(entry, "instead"),
        pattern=pattern_of(entry, catalogue),
        omission=result == "missed" and not quote,
        graded_by="model",
    )
