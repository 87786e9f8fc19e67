"""Saves files atomically, and writes YAML that people can read."""

import io
import os
import re
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import (
    DoubleQuotedScalarString,
    FoldedScalarString,
    LiteralScalarString,
)

from insitu.errors import InputError
from insitu.files.text import MAX_BYTES, display_path

_LINE = 88
_PLAIN = re.compile(r"(?!(?i:true|false|null)$)[^\W\d]\S*(?: \S+)*")


def round_trip_yaml() -> YAML:
    """Returns a YAML reader and writer that keeps a file's comments and quotes."""
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.indent(mapping=2, sequence=4, offset=2)
    # Left to wrap, it would reflow people's lines. Ours are folded where `styled` says.
    yaml.width = MAX_BYTES
    return yaml


def styled(value: Any) -> Any:
    """Gives each string in a value the most readable YAML style that reads back unchanged."""
    if isinstance(value, dict):
        return CommentedMap((key, styled(part)) for key, part in value.items())
    if isinstance(value, list | tuple):
        return CommentedSeq(map(styled, value))
    if not isinstance(value, str):
        return value
    if "\n" in value and re.sub(r"[\n\t]", "", value).isprintable() and not value[0].isspace():
        return LiteralScalarString(value)
    if not value.isprintable() or not _PLAIN.fullmatch(value):
        return DoubleQuotedScalarString(value)
    if len(value) <= _LINE - 10:
        return value
    folded = FoldedScalarString(value)
    lines = re.finditer(rf"(.{{1,{_LINE}}}|\S+)(?: |$)", value)
    folded.fold_pos = [line.end(1) for line in lines][:-1]
    return folded


def dumped(data: Any) -> str:
    """Returns data as YAML text."""
    stream = io.StringIO()
    round_trip_yaml().dump(data, stream)
    return stream.getvalue()


def save(path: Path, pieces: Iterable[str]) -> None:
    """Writes a file atomically: what was at `path` stays there until the last piece is written."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, since a rename would put a file in its place.
            with _for_writing(path) as file:
                file.writelines(pieces)
        else:
            _replace(path.resolve(), pieces)
    except OSError as error:
        raise InputError(f"{display_path(path)}: cannot be written: {error.strerror}") from None


def save_content(path: Path, text: str) -> None:
    """Saves a content file, unless it is too large to be read again."""
    require_readable_size(path, text)
    save(path, [text])


def require_readable_size(path: Path, text: str) -> None:
    if len(text.encode()) > MAX_BYTES:
        limit = f"the limit of {MAX_BYTES:,} bytes"
        raise InputError(f"{display_path(path)}: would be larger than {limit}")


def _replace(path: Path, pieces: Iterable[str]) -> None:
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    partial_file = path.with_name(f".insitu-{secrets.token_hex(4)}.part")
    try:
        with _for_writing(partial_file) as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, partial_file)
        partial_file.replace(path)
    finally:
        with suppress(OSError):
            partial_file.unlink()


def _for_writing(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", errors="backslashreplace", newline="")
