"""Taking English apart just far enough to script or audit a reply."""

import re
from functools import lru_cache

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_UNSURE = re.compile(
    r"\b(?:maybe|perhaps|might|may have|could have|probably|if|whether|guess|suppose|no idea"
    r"|not sure|dunno|(?:don't|do not|wouldn't) know|(?:can't|couldn't) (?:say|tell))\b",
    re.IGNORECASE,
)
SIGNING_OFF = re.compile(
    r"\b(?:anything else|any (?:other |more |further )?questions|let me know (?:if|how|when|what)"
    r"|does that (?:help|work)"
    r"|makes? sense|sounds? (?:good|ok|okay|fair)|(?:all right|alright|okay|ok)\?)",
    re.IGNORECASE,
)
NEGATED = re.compile(r"\b(?:no|not|never|nothing|nobody|none|cannot)\b|n't\b", re.IGNORECASE)
_FILLER = """
a about after again all already also am an and any anyone anything are around as at be because been
before being but by came can come could d did do does for from get go going got had has have he her
here him his how i if in into is it its just ll m me more my myself now of off on one only or our
out over please re really right s she so some somebody someone something still t than that the their
them then there these they this those to today too up us ve very was we well went were what when
where which while who why will with would you your
"""
_FILLER_WORDS = frozenset(_FILLER.split())


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def stems(text: str) -> set[str]:
    """The words that carry meaning, cut so that "propped" meets "propping"."""
    return set(map(_stem, set(words_of(text)) - _FILLER_WORDS))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    cut = re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e|y)$", "", word)
    return re.sub(r"([^\W\d])\1$", r"\1", cut)[:6]


def sentences(text: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(text.replace("’", "'").strip()) if part]


def assertions(text: str) -> list[str]:
    """The sentences that state something, and do not ask or guess."""
    return [each for each in sentences(text) if "?" not in each and not _UNSURE.search(each)]
