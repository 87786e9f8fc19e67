"""The tools that show something: a document, a sensor log or records, a page at a time."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from pydantic import JsonValue

from insitu.conditions import fields_match
from insitu.events import Record, Shown, State
from insitu.world.documents import page_text
from insitu.world.sensors import PAGE_READINGS
from insitu.world.tools import Listing, substitute
from insitu.world.world import World

PAGE_RECORDS = 20
_STATED_PAGES = re.compile(r"page \d+ of (\d{1,9})", re.IGNORECASE)
ItemT = TypeVar("ItemT")


class Refusal(Exception):
    """The world turns a call down, and tells the agent why."""


class ToolAnswer(NamedTuple):
    text: str
    clues: tuple[str, ...] = ()
    shown: Shown | None = None
    pages: int | None = None
    records: tuple[dict[str, str], ...] | None = None


def stated_pages(text: str) -> int:
    """The number of pages that a result with no `pages` field states, or else 1.

    Such a result is an author's own text, or was stored by 0.1.0.
    """
    return int(stated[1]) if (stated := _STATED_PAGES.search(text)) else 1


def stated_records(text: str) -> list[dict[str, str]]:
    """The records of a listing that an author wrote out: a heading, then `a: 1 | b: 2` a line."""
    rows = (row.split(" | ") for row in text.split("\n")[1:])
    return [dict(field.partition(": ")[::2] for field in row) for row in rows]


def _turn_to(pages: Sequence[ItemT], page: int, title: str) -> tuple[ItemT, str]:
    if not 1 <= page <= len(pages):
        raise Refusal(f"There is no page {page}. The last page is {len(pages)}.")
    return pages[page - 1], f"{title}, page {page} of {len(pages)}"


def _in_pages(items: Sequence[ItemT], size: int) -> list[Sequence[ItemT]]:
    return [items[start : start + size] for start in range(0, len(items), size)] or [()]


def open_document(world: World, name: str, page: int) -> ToolAnswer:
    if name not in world.documents:
        raise Refusal(f"There is no document '{name}'.")
    pages = world.pages(name)
    passages, heading = _turn_to(pages, page, world.documents[name].title)
    clues = tuple(passage.mark for passage in passages if passage.mark)
    shown = Shown(kind="document", name=name, page=page)
    return ToolAnswer(f"{heading}\n\n{page_text(passages)}", clues, shown, len(pages))


def show_log(world: World, name: str, page: int, now: int) -> ToolAnswer:
    if name not in world.sensors:
        raise Refusal(f"There is no log for '{name}'.")
    sensor = world.sensors[name]
    pages = _in_pages(world.readings(name, now), PAGE_READINGS)
    readings, heading = _turn_to(pages, page, sensor.title or name)
    clues = tuple(dict.fromkeys(clue for reading in readings for clue in reading.clues))
    shown = Shown(kind="sensor", name=name, page=page)
    return ToolAnswer("\n".join([heading, *map(sensor.line, readings)]), clues, shown, len(pages))


def list_records(
    listing: Listing, state: State, page: int, values: Mapping[str, JsonValue]
) -> ToolAnswer:
    where = {
        field: match
        for field, match in listing.where.items()
        if all(value is None or substitute(value, values) is not None for value in match.named)
    }
    words = str(substitute(listing.search, values) or "").casefold().split()
    rows = [
        _as_text(record, listing.fields)
        for record in state.records[listing.from_].values()
        if fields_match(where, record, lambda value: substitute(value, values))
    ]
    lines = ((" | ".join(f"{name}: {value}" for name, value in row.items()), row) for row in rows)
    found = [(line, row) for line, row in lines if all(word in line.casefold() for word in words)]
    title = f"{listing.from_.replace('_', ' ').capitalize()}: {len(found)} found"
    pages = _in_pages(found, PAGE_RECORDS)
    on_page, heading = _turn_to(pages, page, title)
    text = "\n".join([heading, *(line for line, _ in on_page)])
    return ToolAnswer(text, pages=len(pages), records=tuple(row for _, row in on_page))


def _as_text(record: Record, fields: tuple[str, ...]) -> dict[str, str]:
    return {
        name: ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        for name in fields or record
        if (value := record.get(name)) not in (None, "")
    }
