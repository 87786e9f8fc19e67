"""Takes apart a value that may stand for another, as "lamp, sofa" may for a list."""

import re
import unicodedata
from collections.abc import Iterator

from pydantic import JsonValue

from insitu.conditions.sums import marked_figure, sum_of

_LOOKALIKES = str.maketrans("‐‒–—−‘’“”", "-----''\"\"", "\xad\u200b\u200e\u200f\u2060\ufeff")
_BETWEEN_ITEMS = re.compile(r"[,;|\n、،]| (?:and|[&+/]) ", re.I)
_IN_BRACKETS = re.compile(r"[][(){},:]")
_MOST_WORDS = 5


def folded(value: JsonValue) -> JsonValue:
    """Text with wide letters, typeset dashes and the like made plain. Other values are kept."""
    if not isinstance(value, str):
        return value
    return unicodedata.normalize("NFKC", value).translate(_LOOKALIKES)


def pieces(value: JsonValue) -> Iterator[JsonValue]:
    """The keys and values in a mapping at any depth, and the items or the figure in a text."""
    waiting = [value]
    while waiting:
        if isinstance(each := folded(waiting.pop()), dict):
            waiting += [*each, *each.values()]
        elif isinstance(each, list):
            waiting += each
        elif isinstance(each, str) and not sum_of(each).numbers:
            yield each
            yield from [figure] if (figure := marked_figure(each)) else _listed(each.strip())
        else:
            yield each


def _listed(text: str) -> list[str]:
    """The items of a list that is written as text. A sentence has none."""
    bracketed = text.startswith(("[", "(", "{")) and text.endswith(("]", ")", "}"))
    parts = (_IN_BRACKETS if bracketed else _BETWEEN_ITEMS).split(text)
    wordy = any(len(part.split()) > _MOST_WORDS for part in parts)
    if not bracketed and (wordy or text.endswith((".", "!", "?", "。"))):
        return []
    return [part.strip().strip("'\"") for part in parts]
