"""Writing a file whole or not at all."""

import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from insitu.errors import InputError
from insitu.files import display_path


def save(path: Path, pieces: Iterable[str]) -> None:
    """What was at `path` stays there until the last piece is written."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, since a rename would put a file in its place.
            _write(path, pieces)
        else:
            _replace(path.resolve(), pieces)
    except OSError as error:
        raise InputError(f"{display_path(path)}: cannot be written: {error.strerror}") from None


def _replace(path: Path, pieces: Iterable[str]) -> None:
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    draft = path.with_name(f".insitu-{secrets.token_hex(4)}.part")
    try:
        _write(draft, pieces)
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _write(path: Path, pieces: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        file.writelines(pieces)
