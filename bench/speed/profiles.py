"""Where a job spends its CPU. It is sampled, since tracing every call would inflate small ones."""

import gc
import re
import signal
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import CodeType, FrameType

_EVERY_SECONDS = 0.004
_PACKAGE = re.compile(r".*/(?:site-packages|sim|lib/python[\d.]+)/")
_MOST_PACKAGES, _MOST_FUNCTIONS = 18, 30


@contextmanager
def sampled(file: Path) -> Iterator[None]:
    """Write microseconds for each stack, in the folded form that flame graphs are made from."""
    stacks: Counter[tuple[CodeType, ...]] = Counter()
    last, collecting, began = time.thread_time(), 0.0, 0.0

    def sample(_: int, frame: FrameType | None) -> None:
        nonlocal last
        if began:
            return
        spent, stack = time.thread_time() - collecting - last, []
        last += spent
        while frame:
            stack.append(frame.f_code)
            frame = frame.f_back
        stacks[tuple(stack)] += spent

    def collection(phase: str, _: object) -> None:
        nonlocal collecting, began
        if threading.current_thread() is not threading.main_thread():
            return
        if phase == "start":
            began = time.thread_time()
        else:
            collecting, began = collecting + time.thread_time() - began, 0.0

    elsewhere = time.process_time() - time.thread_time()
    gc.callbacks.append(collection)
    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, _EVERY_SECONDS, _EVERY_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        gc.callbacks.remove(collection)
    elsewhere = time.process_time() - time.thread_time() - elsewhere
    apart = [("garbage collection", collecting), ("other threads", max(0, elsewhere))]
    folded = [(";".join(map(_name, reversed(stack))), spent) for stack, spent in stacks.items()]
    file.write_text("".join(f"{stack} {spent * 1e6:.0f}\n" for stack, spent in [*folded, *apart]))


def _name(code: CodeType) -> str:
    own = "/site-packages/" in code.co_filename or "/sim/" in code.co_filename
    standard = "" if own or "/asyncio/" in code.co_filename else "python/"
    return f"{standard}{_PACKAGE.sub('', code.co_filename)}:{code.co_name}"


def _owner(stack: list[str]) -> str:
    """Time in the standard library goes to the package that called it."""
    name = next((each for each in reversed(stack) if not each.startswith("python/")), "other")
    return re.match(r"(insitu/)?[\w ]+", name)[0]


def show(file: Path) -> None:
    packages: Counter[str] = Counter()
    functions: Counter[str] = Counter()
    for line in file.read_text().splitlines():
        folded, _, spent = line.rpartition(" ")
        stack = folded.split(";")
        packages[_owner(stack)] += int(spent)
        # Those above the event loop are in every stack.
        inner = folded.rpartition("asyncio/events.py:_run;")[2].split(";")
        functions.update({each: int(spent) for each in inner if each.startswith("insitu/")})
    total = packages.total()
    print(f"  {total / 1e6:.1f} s of CPU, with its stacks in {file}. By package:")
    for package, spent in packages.most_common(_MOST_PACKAGES):
        print(f"  {spent / total:6.1%}  {package}")
    print("  By function, with all that it calls:")
    for function, spent in functions.most_common(_MOST_FUNCTIONS):
        print(f"  {spent / total:6.1%}  {function}")
