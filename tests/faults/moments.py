"""Moments in a process. Time is counted in Python calls, which no busy machine stretches."""

import os
import sys
from itertools import count
from pathlib import Path
from pkgutil import resolve_name

# The method with which each stage of a run begins, in order.
STAGES = {
    "parsing": "typer:Typer.__call__",
    "planning": "insitu.situation:Library.situations",
    "drawing": "insitu.runs.plan:Plan.save",
    "creating": "insitu.store.database:Database._migrate",
    "storing": "insitu.store.spool:Spool.batches",
    "opening": "insitu.store:Store.unfinished",
    "event": "insitu.store:Store.add_events",
}
_PLACES = STAGES | {"grade": "insitu.store:Store.add_grade", "claim": "insitu.store:Store.claim"}


def signal_at(number, place, entry=1, calls=0):
    """Send this process a signal, so many `calls` after it enters a place for the nth time.

    It comes two entries later at the latest, however few calls a step may come to take.
    """
    passed = count()

    def send():
        sys.settrace(None)
        os.kill(os.getpid(), number)

    def called(*_):
        if next(passed) == calls:
            send()

    _on_entry(place, entry, lambda: sys.settrace(called))
    if calls:
        _on_entry(place, entry + 2, send)


def take_census(file):
    """Write down how many calls have been made when each stage begins."""
    passed = count()

    def called(*_):
        next(passed)

    def note(stage):
        with Path(file).open("a") as census:
            print(stage, next(passed), file=census)
        sys.settrace(None if stage == "event" else called)

    for stage in STAGES:
        _on_entry(stage, 1, lambda stage=stage: note(stage))


def _on_entry(place, entry, act):
    owner, _, name = _PLACES[place].rpartition(".")
    method, entries = getattr(resolve_name(owner), name), count(1)

    def watched(*arguments, **options):
        if next(entries) == entry:
            act()
        return method(*arguments, **options)

    setattr(resolve_name(owner), name, watched)
