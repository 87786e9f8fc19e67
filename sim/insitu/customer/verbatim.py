"""Comparing texts word for word, in scripts with or without spaces."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

# In these scripts each character is a piece, and counts for the part of a word that it tends to be.
_CHINESE_AND_JAPANESE = "\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff"
_THAI_LAO_BURMESE_KHMER = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_UNSPACED = _CHINESE_AND_JAPANESE + _THAI_LAO_BURMESE_KHMER
_PIECE = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+")
_HALF_A_WORD = re.compile(f"[{_CHINESE_AND_JAPANESE}]")
_QUARTER_OF_A_WORD = re.compile(f"[{_THAI_LAO_BURMESE_KHMER}]")


def pieces(text: str) -> list[str]:
    """Splits text into words or characters, without case, punctuation or symbols."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return _PIECE.findall("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain))


def _share(piece: str) -> float:
    return 0.5 if _HALF_A_WORD.match(piece) else 0.25 if _QUARTER_OF_A_WORD.match(piece) else 1


# Each reply is held against the same few texts of its brief.
@lru_cache(maxsize=256)
def word_count(text: str) -> float:
    """Counts words, which for a script without spaces is an estimate."""
    return sum(map(_share, pieces(text)))


@lru_cache(maxsize=256)
def runs(text: str, words: int) -> frozenset[tuple[str, ...]]:
    """Returns every stretch of the text that is so many words long."""
    return frozenset(_runs(pieces(text), words))


def _runs(parts: list[str], words: int) -> Iterator[tuple[str, ...]]:
    start, length = 0, 0.0
    for end, part in enumerate(parts, 1):
        length += _share(part)
        while length >= words:
            yield tuple(parts[start:end])
            length -= _share(parts[start])
            start += 1


def contains(text: str, passage: str) -> bool:
    """Says whether the whole passage is in the text, word for word."""
    return f" {' '.join(pieces(passage))} " in f" {' '.join(pieces(text))} "
