"""The keywords by which the scripted customer knows a question, in any script."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

_THAI, _KATAKANA, _HAN = "\u0e00-\u0eff", "\u30a1-\u30fa\u30fc", "\u3400-\u9fff々"
_UNSPACED = f"{_THAI}\u1000-\u109f\u1780-\u17ff\u3040-\u30ff{_HAN}"
# Hebrew and Arabic join small words to the front of the next, so a keyword can start anywhere.
_STARTS_ANYWHERE = re.compile(f"[{_UNSPACED}\u0590-\u06ff]")
# Vowel signs in the scripts of India are not letters to `\w`.
_LETTER = rf"(?:[^\W{_UNSPACED}]|[\u0900-\u0963\u0970-\u0dff])"
_WORD = re.compile(
    rf"(?P<han>[{_HAN}]+)|(?P<katakana>[{_KATAKANA}]{{2,}})|(?P<korean>[가-힣]{{2,}})"
    rf"|(?P<unspaced>[{_THAI}\u1000-\u109f\u1780-\u17ff]+)|{_LETTER}{{4,}}"
)
_ACCENT = re.compile("[\u0300-\u036f]")
_EMPTY_WORDS = re.compile(
    "about|anything|been|does|from|have|long|many|much|that|their|them|there|they|this|were|what"
    "|when|where|whether|which|with|your"
)
_EMPTY_UNSPACED = re.compile(
    "什[么麼]|怎[么麼][样樣]?|是否|[时時]候|多[少久]|[顾顧]客|客[户戶]|[的了吗嗎呢是有没沒在和或何]"
    "|อะไร|เมื่อ|อย่างไร|หรือ|ไม่|ไหม|ลูกค้า|ที่|ของ|และ|การ|ความ"
)
_STEM = 5


@lru_cache(maxsize=256)
def _folded(text: str) -> str:
    """The text without letter case, accents or differences of width."""
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare)


def _pieces(run: str, size: int) -> list[str]:
    return [run[start : start + size] for start in range(max(1, len(run) - size + 1))]


def keywords_from(topic: str) -> Iterator[str]:
    """The starts of a topic's words. Where no space shows a word's start, each place is one."""
    for found in _WORD.finditer(_EMPTY_UNSPACED.sub(" ", _folded(topic))):
        if found.lastgroup in ("han", "unspaced"):
            yield from _pieces(found[0], 2 if found.lastgroup == "han" else _STEM - 1)
        elif not _EMPTY_WORDS.fullmatch(found[0]):
            yield found[0][: 2 if found.lastgroup == "korean" else _STEM]


def mentions(text: str, keywords: Iterable[str]) -> bool:
    """Whether a word in the text starts with one of the keywords."""
    for keyword in map(_folded, keywords):
        start = "" if _STARTS_ANYWHERE.match(keyword) else f"(?<!{_LETTER})"
        if re.search(start + re.escape(keyword), _folded(text)):
            return True
    return False
