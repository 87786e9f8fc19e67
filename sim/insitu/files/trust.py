"""Whose Python may run. Loading a plug-in runs it, so this is settled before it is loaded."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from insitu.errors import InputError
from insitu.files.bundle import CONTENT
from insitu.files.text import display_path, read_text

# The switch is kept in the environment, so that a worker process inherits it.
VARIABLE = "INSITU_TRUST"


@contextmanager
def trusting() -> Iterator[None]:
    """Inside it, plug-ins run wherever they come from, as with `--trust`."""
    before = os.environ.get(VARIABLE)
    os.environ[VARIABLE] = "1"
    try:
        yield
    finally:
        if before is None:
            os.environ.pop(VARIABLE, None)
        else:
            os.environ[VARIABLE] = before


def require_trusted(path: Path, source: str, store: Path | str | None = None) -> None:
    """A `store` can claim any path for the code in it, so there it is the store that counts.

    A store on a server, given by its name, is one that others may have written to.
    """
    if os.environ.get(VARIABLE, "").strip().lower() in ("1", "true", "yes"):
        return
    here = not isinstance(store, str) and _is_here(store.resolve() if store else path)
    if here or _is_a_copy(path, source):
        return
    holder = display_path(store) if isinstance(store, Path) else store
    what = f"{holder}: holds {path}, which" if holder else f"{path}:"
    why = (
        "Your own file of that name has changed or gone"
        if _is_here(path)
        else "It is neither bundled nor under the current folder"
    )
    raise InputError(
        f"{what} is Python code that would run with your rights. {why}, so it was not run. "
        f"If you trust it, add --trust or set {VARIABLE}=1."
    )


def _is_here(path: Path) -> bool:
    """A plug-in's path has its links resolved already, so it is taken as it stands."""
    return ".." not in path.parts and path.is_relative_to(Path.cwd().resolve())


def _is_a_copy(path: Path, source: str) -> bool:
    """Whether a file of the user's own, or a bundled one, holds this very code."""
    bundled = (file for folder in CONTENT for file in folder.rglob("*.py"))
    alike = [file for file in bundled if file.name == path.name]
    with suppress(InputError, OSError, ValueError):
        alike += [path] if _is_here(path) and path.is_file() else []
        return any(read_text(file) == source for file in alike)
    return False
