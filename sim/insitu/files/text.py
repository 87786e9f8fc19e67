"""Turns a user's file into text. No other module decodes one."""

import io
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import TextIO

from charset_normalizer import from_bytes

from insitu.errors import InputError

MAX_BYTES = 1_000_000
# Left free to choose, detection takes a short Western file for Baltic or Chinese.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def display_path(path: Path) -> str:
    """Returns the path as a person would type it from the current folder."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except ValueError:
        return str(path)


def encodable(text: str) -> str:
    """Replaces lone surrogates, which escapes and terminals let in and UTF-8 refuses."""
    return text.encode(errors="replace").decode()


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise InputError(f"{display_path(path)}: cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise _not_text(path) from None


def _not_text(path: Path) -> InputError:
    return InputError(f"{display_path(path)}: is not a text file. Save it as UTF-8.")


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """Reads a UTF-8, UTF-16 or Windows-1252 file, with its line endings as newlines."""
    with _opened(path) as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise InputError(f"{display_path(path)}: is larger than the limit of {max_bytes:,} bytes")
    # With no sample to score, valid UTF-8 always wins. Scored, a short "4°" comes out as "4Â°".
    match = from_bytes(data, cp_isolation=_ENCODINGS, steps=1, chunk_size=0).best()
    if match is None or "\0" in (text := str(match)):
        raise _not_text(path)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def open_jsonl(path: Path) -> Iterator[TextIO]:
    """Opens a JSON Lines file as a stream, in the encoding that `json.loads` would use.

    A byte that is not UTF-8 becomes a lone surrogate, so that it spoils only its own line.
    """
    with _opened(path) as file:
        yield io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), "surrogateescape")


def inside(folder: Path, name: str) -> Path:
    """Returns the file `name` in `folder`. Raises ValueError if it is missing or lies outside."""
    path = folder / name.replace("\\", "/")
    # pathlib raises on a loop of links, or on a name that is too long.
    real, root = Path(os.path.realpath(path)), os.path.realpath(folder)
    if not real.is_relative_to(root):
        raise ValueError(f"'{name[:200]}' is outside the folder {display_path(folder)}")
    if PureWindowsPath(name).anchor:
        raise ValueError(f"'{name[:200]}' should be written relative to {display_path(folder)}")
    if not os.path.isfile(path):  # noqa: PTH113
        raise ValueError(f"there is no file '{name[:200]}' in {display_path(folder)}")
    return path
