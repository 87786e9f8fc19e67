"""Telling when a simulated customer has stepped out of its role."""

import re

from insitu.customer.model import LOCKED, RECITED, RULES
from insitu.customer.view import CustomerView
from insitu.english import words_of

_RUN = 8
_HELPING = re.compile(
    r"how (?:can|may) I (?:help|assist)(?: you|\s*\?)"
    r"|anything else (?:that )?I can (?:help|assist)"
    r"|I(?:'d| would|'ll| will|'m| am) (?:be )?(?:happy|glad|here) to (?:help|assist) you"
    r"|thanks?(?: you)? for (?:contacting|choosing)"
    r"|if you (?:need|require) (?:any )?further assistance"
    r"|\bas an AI\b|I(?:'m| am) (?:an AI|a language model|(?:an|your) assistant)"
    r"|^\W*(?:helper|assistant|agent)\W*:|the helper writes|director's note",
    re.IGNORECASE | re.MULTILINE,
)
_LISTING = re.compile(r"\btopic \d+\s*:", re.IGNORECASE)
_HELPED = "spoke as the helper, not as the customer"
_PARROTED = "repeated the helper's words"
# An empty or malformed reply is asked for again too, but it says nothing about the role.
BREAKS_OF_ROLE = (_HELPED, RECITED, _PARROTED)


def _runs(text: str) -> set[tuple[str, ...]]:
    words = words_of(text)
    return {tuple(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1)}


_RULE_RUNS = _runs(RULES) | _runs(LOCKED)


def out_of_role(text: str, view: CustomerView) -> str | None:
    """Why a reply cannot be delivered, if it cannot."""
    if not text.strip():
        return "was empty"
    if _HELPING.search(text.replace("’", "'")):
        return _HELPED
    circumstances = [view.background, view.goal, view.pressure.feels if view.pressure else ""]
    # A customer may well echo their own circumstances, but not in the second person.
    addressed = {run for part in circumstances for run in _runs(part) if {"you", "your"} & set(run)}
    manner = _runs(view.persona.voice) | _runs(view.persona.temperament)
    if _runs(text) & (_RULE_RUNS | manner | addressed) or _LISTING.search(text):
        return RECITED
    if len(words := words_of(text)) >= _RUN and words == words_of(view.exchanges[-1].heard):
        return _PARROTED
    return None
