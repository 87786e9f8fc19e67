"""Noticing that files or the store have changed, cheaply enough to ask every second."""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from insitu.store import Store

Stamps = dict[Path, tuple[int, int]]
_SETTLING_NS = 1_000_000_000


def stamps(paths: Iterable[Path]) -> Stamps:
    found = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            found[path] = status.st_mtime_ns, status.st_size
    return found


class StoreWatch:
    def __init__(self) -> None:
        self._seen: object = None

    def forget(self) -> None:
        self._seen = None

    def changed(self, store: "Store") -> bool:
        """Says whether any process has written to the store since. At first it says yes."""
        if not (path := store.path):
            from insitu.store import tally

            before, self._seen = self._seen, tally(store)
            return self._seen != before
        now = stamps([path, path.with_name(f"{path.name}-wal")])
        changed = now != self._seen
        # A write reaches the file just before readers can see it, so a fresh one is read again.
        fresh = any(abs(time.time_ns() - written) < _SETTLING_NS for written, _ in now.values())
        self._seen = None if fresh else now
        return changed
