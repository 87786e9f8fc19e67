"""Splits text into words and sentences. The word lists and the endings are English."""

import re
from functools import lru_cache

# Those of Chinese and Japanese, Arabic, Greek and Ethiopic. Greek's is mostly typed as a semicolon.
_QUESTION_MARKS, _AFTER_GREEK = "?？﹖؟\u037e፧⁇⁈⁉‽", "[\u0370-\u03ff\u1f00-\u1fff]"
_QUESTION_END = f"[{_QUESTION_MARKS}]|(?<={_AFTER_GREEK});"
_OTHER_STOPS = "。｡！۔։।።"
# Spanish opens a question with its mark, and Armenian puts one inside a word. Chinese and Japanese
# can ask with a last particle alone, and Thai has only its question words.
ASKING = re.compile(
    rf"{_QUESTION_END}|[¿՞]|(?:[吗嗎]|[すたん]か|ょうか)(?=[。｡.]|\s*\Z)"
    "|ไหม(?![\u0e48-\u0e4b])|มั้ย|หรือเปล่า|หรือไม่|อะไร|อย่างไร|ยังไง|เมื่อไ|ที่ไหน|เท่าไ|ทำไม"
)
_STOP = re.compile(rf"(?P<asks>{_QUESTION_END})|[{_OTHER_STOPS}]")
SENTENCE_END = re.compile(
    rf"(?:(?<=[.!{_QUESTION_MARKS}{_OTHER_STOPS}])|(?<={_AFTER_GREEK};))\s+|\n+"
    r"|(?<=[。｡！？])(?=[^。｡！？」』”）])"
)
SIGNING_OFF = re.compile(
    r"\b(?:anything else|any (?:other |more |further )?questions|let me know (?:if|how|when|what)"
    r"|does that (?:help|work)"
    r"|makes? sense|sounds? (?:good|ok|okay|fair)|(?:all right|alright|okay|ok)\?)",
    re.IGNORECASE,
)
# `search_documents` is public, and another stop list or stemmer would change its ranking.
_COMMON = """
a about an and any are as at be but by can could d did do does for from had has have how i if in is
it its just ll m me my of on or our please re s so t that the their them then there they this to us
ve was we were what when where which who why will with would you your
"""
_NOT_KEYWORDS = frozenset(_COMMON.split()) | {"no", "not", "should"}
# Scripts that put no space between words are taken a character at a time.
_SEARCH_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff]|[^\W_\u0e00-\u0e7f\u3040-\u9fff]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s)$")


def search_words(text: str) -> list[str]:
    """Splits text in any script into lower-case words."""
    return _SEARCH_WORD.findall(text.casefold())


@lru_cache(maxsize=4096)
def keywords(text: str) -> frozenset[str]:
    """Returns the words that search matches on: all but the common ones, without endings."""
    return frozenset(_ENDING.sub("", w) for w in search_words(text) if w not in _NOT_KEYWORDS)


def with_ascii_stops(text: str) -> str:
    """Replaces the marks that end a sentence in other scripts by "?" and "."."""
    return _STOP.sub(lambda found: "?" if found["asks"] else ".", text)
