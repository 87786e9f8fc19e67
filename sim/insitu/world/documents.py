"""Documents, and how they fall into pages without losing a word."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Self

from pydantic import Field, model_validator

from insitu.frozen import Authored, Problem

PAGE_CHARACTERS = 3000
_MOST_MARKS = 100


class Passage(Authored):
    """A paragraph. With a `mark` it is a clue, and the agent sees only its text."""

    text: str = Field(min_length=1)
    mark: str | None = None
    short_key = "text"


class Plant(Passage):
    """A passage put into a document, after the first `after` passages of one of its pages."""

    in_: str = Field(alias="in")
    page: int = Field(1, ge=1)
    after: int | None = Field(None, ge=0)


Page = tuple[Passage, ...]


class Document(Authored):
    """A document: `pages` of passages, or running `text` with `marks` that quote its clues."""

    title: str
    pages: tuple[Page, ...] = ()
    text: str = ""
    marks: dict[str, str] = {}

    @model_validator(mode="after")
    def _has_one_body(self) -> Self:
        if bool(self.pages) == bool(self.text.strip()):
            raise Problem("a document needs either 'pages' or 'text'")
        if len(self.marks) > _MOST_MARKS:
            raise Problem(f"a document has more than the limit of {_MOST_MARKS} marks", "marks")
        for mark, quote in self.marks.items():
            if not quote.strip() or not _quoted(quote).search(self.text):
                raise Problem(
                    f"the words of '{mark}' are not in the document's text", "marks", mark
                )
        return self


def _quoted(quote: str) -> re.Pattern[str]:
    return re.compile(r"\s+".join(map(re.escape, quote.split())))


def paginate(document: Document, plants: Iterable[Plant] = ()) -> list[Page]:
    """The pages as delivered. One that runs long continues on the next; a clue is never split."""
    written = [list(page) for page in document.pages] or [_passages(document)]
    for plant in plants:
        page = written[plant.page - 1]
        if document.pages:
            page.insert(len(page) if plant.after is None else plant.after, plant)
        else:
            _plant_in_text(page, plant)
    return [page for passages in written for page in _flowed(passages)] or [()]


def _passages(document: Document) -> list[Passage]:
    passages = [Passage(text=document.text)]
    for mark, quote in document.marks.items():
        for index, passage in enumerate(passages):
            if not passage.mark and (found := _quoted(quote).search(passage.text)):
                before, after = passage.text[: found.start()], passage.text[found.end() :]
                parts = ((before, None), (found[0], mark), (after, None))
                passages[index : index + 1] = [
                    _Run(text=text, mark=name) for text, name in parts if text
                ]
                break
    return passages


class _Run(Passage):
    """A stretch of running text, which brings its own spacing."""


def _plant_in_text(runs: list[Passage], plant: Plant) -> None:
    """Inserts a passage between two paragraphs, and never inside a clue."""
    gaps = (
        (index, gap.end())
        for index, run in enumerate(runs)
        if not run.mark
        for gap in re.finditer(r"\n\s*\n", run.text)
    )
    found = next(islice(chain([(0, 0)], gaps), plant.after, None), None)
    if plant.after is None or found is None:
        index, at = len(runs) - 1, len(runs[-1].text)
    else:
        index, at = found
    run = runs[index]
    before, after = run.text[:at], run.text[at:]
    gap = "\n" * (2 - before[-2:].count("\n")) if before and not after else ""
    parts = ((before, run.mark), (gap, None), (plant.text.strip(), plant.mark), ("\n\n", None))
    runs[index : index + 1] = [
        _Run(text=text, mark=mark) for text, mark in (*parts, (after, run.mark)) if text
    ]


def _pieces(passage: Passage) -> Iterator[Passage]:
    if passage.mark or len(passage.text) <= PAGE_CHARACTERS:
        yield passage
        return
    text, start = passage.text, 0
    while start < len(text):
        end = start + PAGE_CHARACTERS
        if end < len(text):
            breaks = (text.rfind(gap, start + PAGE_CHARACTERS // 2, end) for gap in ("\n", " "))
            end = next((at + 1 for at in breaks if at > 0), end)
        yield type(passage).model_construct(text=text[start:end], mark=None)
        start = end


def _flowed(passages: list[Passage]) -> Iterator[Page]:
    page: list[Passage] = []
    size = 0
    for piece in (piece for passage in passages for piece in _pieces(passage)):
        if page and size + len(piece.text) > PAGE_CHARACTERS:
            yield tuple(page)
            page, size = [], 0
        page.append(piece)
        size += len(piece.text)
    if page:
        yield tuple(page)


def page_text(page: Page) -> str:
    parts = (part.text if isinstance(part, _Run) else f"{part.text.strip()}\n\n" for part in page)
    return "".join(parts).strip()
