"""Keyword search over a world's documents, by paragraph."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from insitu.world.calls import ToolContext

NOTHING_FOUND = "Nothing in the documents matches."
_MOST_HITS = 3
# Scripts that put no space between words are taken a character at a time.
_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff]|[^\W_\u0e00-\u0e7f\u3040-\u9fff]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s)$")
_FILLER = (
    "a about an and any are as at be but by can could d did do does for from had has have how i if "
    "in is it its just ll m me my no not of on or our please re s should so t that the their them "
    "then there they this to us ve was we were what when where which who why will with would you "
    "your"
)
_COMMON = frozenset(_FILLER.split())


class Hit(NamedTuple):
    document: str
    page: int
    text: str


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


@lru_cache(maxsize=4096)
def keywords(text: str) -> frozenset[str]:
    return frozenset(_ENDING.sub("", word) for word in words(text) if word not in _COMMON)


def ranked(documents: Mapping[str, Sequence[str]], query: str) -> list[Hit]:
    """The paragraphs that share a keyword with the query, best first. Rare words count most."""
    hits = [
        Hit(name, number, paragraph)
        for name, pages in documents.items()
        for number, page in enumerate(pages, 1)
        for paragraph in page.split("\n\n")
    ]
    shared = [keywords(query) & keywords(hit.text) for hit in hits]
    uses = Counter(word for found in shared for word in found)
    scores = [math.fsum(math.log(1 + len(hits) / uses[w]) for w in found) for found in shared]
    return [hits[i] for i in sorted(range(len(hits)), key=lambda i: -scores[i]) if scores[i]]


def nearest_pages(
    documents: Mapping[str, Sequence[str]], queries: Sequence[str], room: int
) -> dict[str, list[str]]:
    """Every page if they fit in so many characters, and else those nearest to the queries."""
    every = [(name, n) for name, pages in documents.items() for n in range(1, len(pages) + 1)]
    if sum(len(page) for pages in documents.values() for page in pages) > room:
        in_turn = zip_longest(*(ranked(documents, query) for query in queries))
        every[:0] = [(hit.document, hit.page) for hits in in_turn for hit in hits if hit]
    kept = set()
    for name, number in dict.fromkeys(every):
        if (size := len(documents[name][number - 1])) <= room:
            kept.add((name, number))
            room -= size
    return {
        name: [page for number, page in enumerate(pages, 1) if (name, number) in kept]
        for name, pages in documents.items()
    }


def search_documents(context: ToolContext, query: str) -> str:
    """A Python tool for any world. Past two keywords, a hit must share two with the query."""
    wanted = keywords(query)
    needed = 1 if len(wanted) <= 2 else 2
    hits = [h for h in ranked(context.documents, query) if len(wanted & keywords(h.text)) >= needed]
    found = (f"[{hit.document}, page {hit.page}] {hit.text}" for hit in hits[:_MOST_HITS])
    return "\n\n".join(found) or NOTHING_FOUND
