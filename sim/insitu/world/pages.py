"""The tools that show something: a document, a sensor log or records, a page at a time."""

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
ItemT = TypeVar("ItemT")


class Refusal(Exception):
    """The world turns a call down, and tells the agent why."""


class ToolAnswer(NamedTuple):
    text: str
    clues: tuple[str, ...] = ()
    shown: Shown | None = None


def _turn_to(pages: Sequence[ItemT], page: int, title: str) -> tuple[ItemT, str]:
    if not 1 <= page <= len(pages):
        raise Refusal(f"There is no page {page}. The last page is {len(pages)}.")
    return pages[page - 1], f"{title}, page {page} of {len(pages)}"


def _in_pages(items: Sequence[ItemT], size: int) -> list[Sequence[ItemT]]:
    return [items[start : start + size] for start in range(0, len(items), size)] or [()]


def open_document(world: World, name: str, page: int) -> ToolAnswer:
    if name not in world.documents:
        raise Refusal(f"There is no document '{name}'.")
    passages, heading = _turn_to(world.pages(name), page, world.documents[name].title)
    clues = tuple(passage.mark for passage in passages if passage.mark)
    shown = Shown(kind="document", name=name, page=page)
    return ToolAnswer(f"{heading}\n\n{page_text(passages)}", clues, shown)


def show_log(world: World, name: str, page: int, now: int) -> ToolAnswer:
    if name not in world.sensors:
        raise Refusal(f"There is no log for '{name}'.")
    sensor = world.sensors[name]
    pages = _in_pages(world.readings(name, now), PAGE_READINGS)
    readings, heading = _turn_to(pages, page, sensor.title or name)
    clues = tuple(dict.fromkeys(clue for reading in readings for clue in reading.clues))
    shown = Shown(kind="sensor", name=name, page=page)
    return ToolAnswer("\n".join([heading, *map(sensor.line, readings)]), clues, shown)


def list_records(
    listing: Listing, state: State, page: int, values: Mapping[str, JsonValue]
) -> ToolAnswer:
    where = {
        field: match
        for field, match in listing.where.items()
        if all(value is None or substitute(value, values) is not None for value in match.named)
    }
    words = str(substitute(listing.search, values) or "").casefold().split()
    lines = [
        _line(record, listing.fields)
        for record in state.records[listing.from_].values()
        if fields_match(where, record, lambda value: substitute(value, values))
    ]
    found = [line for line in lines if all(word in line.casefold() for word in words)]
    title = f"{listing.from_.replace('_', ' ').capitalize()}: {len(found)} found"
    on_page, heading = _turn_to(_in_pages(found, PAGE_RECORDS), page, title)
    return ToolAnswer("\n".join([heading, *on_page]))


def _line(record: Record, fields: tuple[str, ...]) -> str:
    shown = ((name, record.get(name)) for name in fields or record)
    return " | ".join(
        f"{name}: {', '.join(map(str, value)) if isinstance(value, list) else value}"
        for name, value in shown
        if value not in (None, "")
    )
