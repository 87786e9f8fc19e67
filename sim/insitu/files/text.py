"""Reading a file as text, however it was saved."""

import os
from pathlib import Path, PureWindowsPath

from insitu.errors import InputError

MAX_BYTES = 1_000_000
# Left free to choose, detection takes a short Western file for Baltic or Chinese.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]


def display_path(path: Path) -> str:
    """The path as a person would type it from the current folder."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except ValueError:
        return str(path)


def encodable(text: str) -> str:
    """The text without lone surrogates, which escapes and terminals let in and UTF-8 refuses."""
    return text.encode(errors="replace").decode()


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{display_path(path)}: cannot be read: {error.strerror}") from None
    if len(data) > max_bytes:
        raise InputError(f"{display_path(path)}: is larger than the limit of {max_bytes:,} bytes")
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    best = next((match for match in matches if match.encoding == "utf_8"), matches.best())
    if best is None or "\0" in (text := str(best)):
        raise InputError(f"{display_path(path)}: is not a text file. Save it as UTF-8.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def inside(folder: Path, name: str) -> Path:
    """The file that a content file names, which may not lie outside that content's folder."""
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
