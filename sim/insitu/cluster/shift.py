"""One worker's part in a run."""

import asyncio
import socket
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import NamedTuple

from insitu import plugins
from insitu.agents.specs import PYTHON, load
from insitu.errors import InputError
from insitu.runner import Casting
from insitu.runner.running import described, play_out
from insitu.settings import Settings
from insitu.store import Store

_POLL_SECONDS = 0.25


@dataclass(frozen=True, repr=False)
class Shift:
    """All that a worker is told. It has no repr, as Dask logs those and `db` may hold a password.

    The command that started it holds the claim called `leash` for as long as it wants the work.
    `code` is what that command trusts, and `files` are the Python agents' by the names in SPECs.
    `apart` asks for a fresh process.
    """

    db: str
    run: str
    settings: Settings
    leash: str
    code: tuple[plugins.Plugin, ...]
    files: dict[str, plugins.Plugin]
    apart: bool = False
    host: str = field(default_factory=socket.gethostname)
    release: str = field(default_factory=lambda: version("insitu"))


class Stop(NamedTuple):
    """Why a shift ended early. A cap holds for all, but a `fault` may be this worker's alone."""

    cause: str
    fault: bool = True


def play(shift: Shift) -> Stop | None:
    try:
        with Store(shift.db) as store, TemporaryDirectory() as folder:
            _require_a_fit(shift, store)
            plugins.vouch_for(shift.code)
            return asyncio.run(_on_a_leash(shift, store, _agents(shift, Path(folder))))
    except Exception as error:
        return Stop(described(error))


def _require_a_fit(shift: Shift, store: Store) -> None:
    if (own := version("insitu")) != shift.release:
        raise InputError(f"it has insitu {own}, and this command is {shift.release}.")
    # A network disk would not do, because SQLite's log needs memory that the processes share.
    if store.path and (socket.gethostname() != shift.host or not store.path.exists()):
        raise InputError(
            f"it cannot share {store.path}. Across machines, run with --db postgresql://..."
        )


def _agents(shift: Shift, folder: Path) -> dict[str, object]:
    """An agent's file is run in its own place if that is here, so that its neighbours import."""
    paths = {}
    for number, (home, file) in enumerate(shift.files.items()):
        paths[home] = Path(file.path)
        if not paths[home].is_file() or _source(paths[home]) != file.source:
            paths[home] = folder / str(number) / paths[home].name
            paths[home].parent.mkdir()
            paths[home].write_bytes(file.source.encode("latin-1"))
    modules: dict[str, ModuleType] = {}
    return {
        spec: load(spec.replace(home, str(paths[home]), 1), modules)
        for spec, home in _homes(shift.settings).items()
        if home in paths
    }


def agent_files(settings: Settings) -> dict[str, plugins.Plugin]:
    paths = {home: Path(home).expanduser().resolve() for home in _homes(settings).values()}
    return {
        home: plugins.Plugin(path=str(path), source=_source(path))
        for home, path in paths.items()
        if path.suffix == ".py" and path.is_file()
    }


def _source(path: Path) -> str:
    """Latin-1 carries any bytes unchanged, whatever encoding the file declares."""
    return path.read_bytes().decode("latin-1")


def _homes(settings: Settings) -> dict[str, str]:
    specs = (settings.spec_of(agent) for agent in settings.agents)
    return {s: s.removeprefix(PYTHON).rpartition(":")[0] for s in specs if s.startswith(PYTHON)}


async def _on_a_leash(shift: Shift, store: Store, agents: dict[str, object]) -> Stop | None:
    """Nothing is spent on a run whose command has been interrupted or killed."""
    if _let_go(shift, store):
        store.run(shift.run)
        return None
    async with Casting(shift.settings) as casting:
        casting.adopt(agents)
        playing = asyncio.create_task(play_out(store, shift.run, casting))
        try:
            while not playing.done() and not _let_go(shift, store):
                await asyncio.wait([playing], timeout=_POLL_SECONDS)
        finally:
            playing.cancel()
            await asyncio.wait([playing])
    if playing.cancelled() or not (cause := playing.result()):
        return None
    return Stop(cause, fault=cause != casting.budget.stopped)


def _let_go(shift: Shift, store: Store) -> bool:
    with store.claim(shift.leash) as free:
        return free
