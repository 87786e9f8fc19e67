"""Writing files: a save that is whole or nothing, and YAML that people can read."""

import io
import os
import re
import shutil
from pathlib import Path
from typing import Any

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


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.indent(mapping=2, sequence=4, offset=2)
    # Left to wrap, it would reflow people's lines. Ours are folded where `styled` says.
    yaml.width = MAX_BYTES
    return yaml


def styled(value: Any) -> Any:
    """The same value, with each text in the most readable style that reads back unchanged."""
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
    stream = io.StringIO()
    _yaml().dump(data, stream)
    return stream.getvalue()


def save(path: Path, text: str) -> None:
    """The file is whole at every moment: the old one, and then the new."""
    data, target = text.encode(), path.resolve()
    if len(data) > MAX_BYTES:
        raise InputError(
            f"{display_path(path)}: would be larger than the limit of {MAX_BYTES:,} bytes"
        )
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{display_path(path)}: cannot be written: {error.strerror}") from None
