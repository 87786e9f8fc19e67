"""Time, peak memory and file size of `insitu report` on a large run.

    python bench/reports.py [EPISODES]

The run is the cooler situation's scripted episodes, copied until there are enough.
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

FILL = "--fill"


def fill(db: str, count: int) -> None:
    import insitu
    from insitu.store import NewEpisode, Store

    played = insitu.run("cooler-alarm", seed=0, db=db)
    originals = list(islice(cycle(played.episodes), count))
    drafts = (NewEpisode(e.scenario, e.agent, n, e.events) for n, e in enumerate(originals, 1))
    with Store(db) as store:
        run = store.add_run(played.settings, drafts)
        for entry, original in zip(store.entries(run), originals, strict=True):
            store.add_grade(replace(original, id=entry.id, grades=()), original.grades[0])


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        db = f"{folder}/runs.db"
        # A child starts from its parent's peak memory, so the parent stays small.
        subprocess.run([sys.executable, __file__, FILL, db, str(count)], check=True)
        for kind in ("html", "junit", "csv", "jsonl"):
            file, started = Path(folder, kind), time.perf_counter()
            command = [Path(sys.executable).with_name("insitu"), "report", f"--{kind}", file]
            child = subprocess.Popen([*command, "--db", db], stderr=subprocess.DEVNULL)
            _, _, usage = os.wait4(child.pid, 0)
            print(
                f"{kind}: {time.perf_counter() - started:.0f} s, {usage.ru_utime:.0f} s of CPU, "
                f"{usage.ru_maxrss / 1024:.0f} MB at most, file {file.stat().st_size / 1e6:.0f} MB"
            )


if __name__ == "__main__":
    if FILL in sys.argv:
        fill(sys.argv[2], int(sys.argv[3]))
    else:
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
