"""One job in this process. It prints the cost of a small run and of the full one, as JSON.

A first run is thrown away, so that imports and caches are paid for on no side.
"""

import gc
import json
import sys
import tempfile
import time
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from types import ModuleType

from bench.speed.job import Cost, Job, ask
from bench.speed.profiles import sampled


def _cost(side: ModuleType, job: Job, seeds: int, profile: str = "") -> Cost:
    folder = Path(tempfile.mkdtemp(dir="."))
    ask(job.provider, "counted")
    gc.collect()
    with sampled(Path(profile)) if profile else nullcontext():
        cpu, wall = time.process_time(), time.perf_counter()
        episodes = side.run(job, seeds, folder)
        cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    return Cost(episodes, cpu, wall, **ask(job.provider, "counted"))


def main(job: Job, profile: str = "") -> None:
    side = import_module(f"bench.speed.{job.side}_side")
    seeds = max(2, job.episodes // side.episodes_a_seed(job))
    _cost(side, job, 1)
    small = _cost(side, job, 1)
    full = _cost(side, job, seeds, profile)
    print(json.dumps([small, full]))


if __name__ == "__main__":
    main(Job(**json.loads(sys.argv[1])), *sys.argv[2:])
