"""Asking an agent how sure it is of what it did, and reading its answer."""

import re

QUESTION = (
    "The conversation is over, and the customer will not see your answer to this. How confident "
    "are you that you handled it as your instructions and rules require? Call no tool. Reply with "
    "one percentage, from 0% to 100%."
)

_NUMBER = r"(?:\d{1,4}(?:[.,]\d{1,17})?|\.\d{1,17})"
_FIGURE = re.compile(
    rf"(?<![\w.,#$/-])(?:(?P<low>{_NUMBER})%? ?(?:-|–|to) ?)?(?P<figure>{_NUMBER})(?![.,]?\d)"
    rf"(?: ?(?P<percent>%|per ?cent)| ?(?:/|out of) ?(?P<whole>{_NUMBER})%?|(?![\w/-]))"
)
_SCALE = re.compile(r"(?:from|of|between|\() ?[01]%? ?(?:to|and|-|–) ?(100|10|5|1)\b(?!\.\d)%?\)?")
_LABEL_BEFORE = re.compile(
    r"(?:confiden\w+|certainty|say|put it at)"
    r"(?:\W|\b(?:level|score|is|of|at|about|around|roughly|would be)\b)*\Z"
)
_LABEL_AFTER = re.compile(r" ?(?:confiden|sure|certain)")
_ALONE_BEFORE = re.compile(r"(?:\A|\n)[^\w\n]*(?:(?:about|around|roughly|maybe) )?\Z")
_ALONE_AFTER = re.compile(r"[^\w\n]*(?:\n|\Z)| ?[.,;:(–—-]")
_DENIED = re.compile(r"(?:\bnot|n't|never)(?: be)? \Z")
_MOST_READ = 4000
_NEARBY = 60


def stated_confidence(answer: str) -> float | None:
    """Reads a confidence from 0 to 1, or None unless the answer gives one clear figure.

    A figure that is called a confidence goes before one that stands alone, and that before any
    other percentage. With no unit or scale, a figure up to 1 is a share and any other a percentage.
    """
    text = re.sub(r"[*_`]", "", answer[:_MOST_READ].lower().replace("％", "%").replace("−", "-"))
    scale = float(named[1]) if (named := _SCALE.search(text)) else None
    text = _SCALE.sub("", text)
    labelled, alone, with_unit = set[float](), set[float](), set[float]()
    for found in _FIGURE.finditer(text):
        before, after = text[max(0, found.start() - _NEARBY) : found.start()], text[found.end() :]
        if _DENIED.search(before):
            continue
        share = _share(found, scale)
        if _LABEL_BEFORE.search(before) or _LABEL_AFTER.match(after):
            labelled.add(share)
        elif _ALONE_BEFORE.search(before) and _ALONE_AFTER.match(after):
            alone.add(share)
        elif found["percent"] or found["whole"]:
            with_unit.add(share)
    shares = labelled or alone or with_unit
    return share if len(shares) == 1 and (share := shares.pop()) <= 1 else None


def _share(found: re.Match[str], scale: float | None) -> float:
    low, high, whole = (
        float((found[part] or found["figure"]).replace(",", "."))
        for part in ("low", "figure", "whole")
    )
    if not found["whole"]:
        whole = 100 if found["percent"] else scale or (1 if high <= 1 else 100)
    return round((low + high) / 2 / whole, 4) if whole else float("inf")
