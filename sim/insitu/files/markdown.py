"""Takes the comments out of a document, and finds the clues that they mark."""

import re
from typing import NamedTuple

from insitu.files.places import Place

# Code is matched first, so that a comment shown in it as an example is kept.
_CODE = r"^ {0,3}(?P<fence>```|~~~).*?(?:^ {0,3}(?P=fence)|\Z)|`[^`\n]+`"
_COMMENT = r"<!--(?P<comment>.*?)(?P<closed>-->|\Z)"
_PARTS = {
    True: re.compile(f"{_CODE}|{_COMMENT}", re.DOTALL | re.MULTILINE),
    False: re.compile(rf"(?=<!--\s*/?mark\b){_COMMENT}", re.DOTALL | re.IGNORECASE),
}
_OPENS = re.compile(r"mark\s*:\s*(\S+)", re.IGNORECASE)
_CLOSES = re.compile(r"/\s*mark", re.IGNORECASE)
# A heading says nothing by itself, so a mark above one takes in the paragraph under it.
_PARAGRAPH = re.compile(r"\s*((?:#{1,6} [^\n]*\n+)*.*?)(?:\n\n|\Z)", re.DOTALL)
_HEADING = re.compile(r"\s*# +(\S.*)")
_LINE_END = re.compile(r"(?:\n|\Z)(?P<blank>\n)?")


class Marked(NamedTuple):
    """A document without its comments.

    `marks` holds the text of each clue by name, and `places` says where each was marked.
    """

    text: str
    marks: dict[str, str]
    places: dict[str, Place]


class _Comment(NamedTuple):
    says: str
    at: int
    place: Place


def heading_of(text: str) -> str | None:
    """Returns the top-level heading that the text starts with, if there is one."""
    found = _HEADING.match(text)
    return found[1].rstrip("# \t") if found else None


def read_marks(file: str, written: str, markdown: bool) -> Marked:
    """Finds the clues that `<!-- mark: NAME -->` comments mark in a document.

    A mark covers the text up to `<!-- /mark -->`, or else to the end of the paragraph. Markdown
    loses all its comments, as it does when it is shown. Plain text loses only the marks.
    """
    trimmed = "\n".join(line.rstrip() for line in written.split("\n"))
    text, comments = _without_comments(file, trimmed, markdown)
    found = Marked(text, {}, {})
    marking = [c for c in comments if re.match(r"/\s*mark$|mark\s*(:|$)", c.says, re.IGNORECASE)]
    while marking:
        comment = marking.pop(0)
        if not (opens := _OPENS.fullmatch(comment.says)):
            raise comment.place.error(
                "a clue starts with <!-- mark: NAME -->, with a one-word name"
            )
        if first := found.places.get(opens[1]):
            raise comment.place.error(f"the mark '{opens[1]}' is already used on line {first.line}")
        end = marking[0].at if marking else len(text)
        if marking and _CLOSES.fullmatch(marking[0].says):
            marking.pop(0)
        elif paragraph := _PARAGRAPH.match(text, comment.at, end):
            end = paragraph.end(1)
        if not (quote := text[comment.at : end].strip()):
            raise comment.place.error(
                f"no text follows the mark '{opens[1]}'. Put it before its clue."
            )
        found.marks[opens[1]], found.places[opens[1]] = quote, comment.place
    return found


def _without_comments(file: str, written: str, markdown: bool) -> tuple[str, list[_Comment]]:
    """Removes the comments and leaves no gap, since a gap would point to the clue."""
    kept, comments = list[str](), list[_Comment]()
    size, taken, line, counted, tail = 0, 0, 1, 0, "\n\n"
    for found in _PARTS[markdown].finditer(written):
        if found["comment"] is None:
            continue
        line, counted = line + written.count("\n", counted, found.start()), found.start()
        if not found["closed"]:
            raise Place(file, line).error("a comment opens here, and no --> closes it")
        before, taken = written[taken : found.start()], found.end()
        if rest := _LINE_END.match(written, taken):
            before = before.rstrip(" \t")
        tail = (tail + before)[-2:]
        if rest and tail.endswith("\n"):
            taken = rest.start("blank") if rest["blank"] and tail != "\n\n" else rest.end()
        elif not rest and tail[-1].isspace() and written[taken] == " ":
            taken += 1
        kept.append(before)
        size += len(before)
        comments.append(_Comment(found["comment"].strip(), size, Place(file, line)))
    return "".join([*kept, written[taken:]]), comments
