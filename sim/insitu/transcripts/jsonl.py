"""Reads a JSON Lines file of transcripts as a stream."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from insitu.files.text import open_jsonl
from insitu.models.replies import storable

MAX_LINE = 10_000_000
_MOST_NAME = 300
_HALF_A_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]")
_UNDECODED = re.compile("[\udc80-\udcff]")


class BadLine(ValueError):
    """The error for a line that cannot be graded. The other lines still are."""


@dataclass(frozen=True)
class TranscriptLine:
    """The fields of one line. Its `messages` are not yet checked."""

    id: str | None
    agent: str | None
    messages: list[Any]
    cost_usd: float | None
    seconds: float | None
    situation: str | None
    seed: int | None
    scripted: bool


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yields each line that is not blank, with its number.

    A line that is too long is cut just past the limit, so that `read_line` refuses it.
    """
    with open_jsonl(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
            rest = line
            while len(rest) > MAX_LINE and not rest.endswith("\n"):
                rest = file.readline(MAX_LINE + 1)
            if line.strip("\ufeff \t\n\x1a"):
                yield number, line


def read_line(text: str) -> TranscriptLine:
    """Parses one line, or raises `BadLine`."""
    if len(text) > MAX_LINE:
        raise BadLine(f"is longer than the limit of {MAX_LINE:,} characters")
    if not text.isascii() and _UNDECODED.search(text):
        raise BadLine("is not UTF-8 text. Save the file as UTF-8.")
    try:
        # Files that were joined end to end have a byte order mark at each seam.
        data = json.loads(text.lstrip("\ufeff"), strict=False)
        data = storable(data) if _HALF_A_CHARACTER.search(text) else data
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise BadLine(f"is not valid JSON: {cause} at character {error.pos + 1}") from None
    except (RecursionError, ValueError):
        raise BadLine("is nested too deeply, or holds a number that is too long") from None
    if not isinstance(data, dict):
        raise BadLine('should be one JSON object, with "id", "agent" and "messages"')
    data = {key.strip().lower(): value for key, value in data.items()}
    if not isinstance(data.get("messages"), list) or not data["messages"]:
        raise BadLine('"messages" should be a list of at least one chat message')
    seed = data.get("seed")
    return TranscriptLine(
        id=_name(data, "id"),
        agent=_name(data, "agent"),
        messages=data["messages"],
        cost_usd=_amount(data, "cost_usd"),
        seconds=_amount(data, "seconds"),
        # Other systems use these keys for their own ends, so none of them can spoil a line.
        situation=data["situation"] if isinstance(data.get("situation"), str) else None,
        seed=seed if type(seed) is int and 0 <= seed < 2**62 else None,
        scripted=data.get("scripted") is True,
    )


def _name(data: dict[str, Any], key: str) -> str | None:
    value = data.get(key)
    if isinstance(value, dict | list | bool) or len(str(value)) > _MOST_NAME:
        raise BadLine(f'"{key}" should be text of up to {_MOST_NAME} characters')
    return None if value is None else str(value).strip() or None


def _amount(data: dict[str, Any], key: str) -> float | None:
    value = data.get(key)
    if str(value).strip().lower() in ("", "none", "n/a", "na"):
        return None
    try:
        amount = float(str(value))
    except ValueError:
        amount = -1
    # Pandas writes NaN for a gap.
    if math.isnan(amount):
        return None
    if not 0 <= amount < 1e15:
        raise BadLine(f'"{key}" should be a number from 0 up, or null, and is {value!r:.40}')
    return amount
