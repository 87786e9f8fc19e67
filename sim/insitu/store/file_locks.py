"""Locks on single bytes of an empty file. The system lifts them when their process ends.

So there is no lease to wait out, and no process id that could be mistaken for another's.
"""

import errno
import os
import sys
import threading
from pathlib import Path

# The system sees one owner for a whole process, and closing any descriptor of a file lifts all its
# locks. So the process keeps one descriptor for each file, and its own list of what is held.
_files: dict[Path, tuple[int, set[int]]] = {}
_guard = threading.Lock()


def lock(path: Path, key: int) -> bool:
    with _guard:
        if path not in _files:
            _files[path] = os.open(path, os.O_RDWR | os.O_CREAT, 0o666), set()
        descriptor, held = _files[path]
        try:
            if key in held:
                return False
            _set(descriptor, key, locked=True)
            held.add(key)
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EAGAIN):
                raise
            return False
        finally:
            _close_if_idle(path)
    return True


def unlock(path: Path, key: int) -> None:
    with _guard:
        descriptor, held = _files[path]
        held.remove(key)
        _set(descriptor, key, locked=False)
        _close_if_idle(path)


def _close_if_idle(path: Path) -> None:
    if not _files[path][1]:
        os.close(_files.pop(path)[0])


def _set(descriptor: int, byte: int, *, locked: bool) -> None:
    if sys.platform == "win32":
        import msvcrt

        os.lseek(descriptor, byte, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if locked else msvcrt.LK_UNLCK, 1)
    else:
        import fcntl

        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN, 1, byte)
