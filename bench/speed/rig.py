"""Running jobs and commands in fresh processes, against one provider."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import NamedTuple

from bench.speed import dialogue, profiles
from bench.speed.job import DIALOGUE, Cost, Job

ROOT = Path(__file__).parents[2]


class Trial(NamedTuple):
    """`net` is the `full` run less a run of one seed, so that what any run costs drops out."""

    full: Cost
    net: Cost


class Finished(NamedTuple):
    seconds: float
    megabytes: float


@contextmanager
def provider() -> Iterator[str]:
    command = [sys.executable, "-m", "bench.speed.provider"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextmanager
def _workplace(job: Job) -> Iterator[dict[str, object]]:
    """An empty folder with the dialogue, and an environment that holds no key or proxy."""
    with tempfile.TemporaryDirectory() as folder:
        longest = job.turns if job.seats == "scripted" else 0
        Path(folder, DIALOGUE).write_text(json.dumps(dialogue.situation(longest), indent=1))
        env = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT),
            "HOME": folder,
            "OPENAI_API_KEY": "unused",
            "OPENAI_BASE_URL": f"{job.base_url}/v1",
            "ANTHROPIC_API_KEY": "unused",
            "ANTHROPIC_API_BASE": job.base_url,
        }
        yield {"cwd": folder, "env": env}


@dataclass(frozen=True)
class Rig:
    """`alone` leaves Inspect out. With a folder for `profiles`, insitu's side is profiled."""

    provider: str
    rounds: int
    scale: float
    alone: bool
    profiles: Path | None

    def sized(self, episodes: int) -> int:
        return max(2, round(episodes * self.scale))

    def interleaved(self, jobs: Mapping[str, Job]) -> dict[str, list[Trial]]:
        """Each job once a round, so that a slow minute on the machine falls on all alike."""
        names = [name for name, job in jobs.items() if not (self.alone and job.side == "inspect")]
        trials: dict[str, list[Trial]] = {name: [] for name in names}
        for _ in range(self.rounds):
            for name in names:
                trials[name].append(self._trial(name, jobs[name]))
        return trials

    def _trial(self, name: str, job: Job) -> Trial:
        job = replace(job, provider=self.provider, episodes=self.sized(job.episodes))
        command = [sys.executable, "-m", "bench.speed.trial", json.dumps(asdict(job))]
        profile = None
        if self.profiles and job.side == "insitu":
            profile = self.profiles / f"{'-'.join(name.replace(',', '').split())}.txt"
            command.append(str(profile))
        with _workplace(job) as where:
            done = subprocess.run(command, stdout=subprocess.PIPE, check=False, **where)
        if done.returncode:
            sys.exit(f"{name}: failed")
        small, full = (Cost(*cost) for cost in json.loads(done.stdout.splitlines()[-1]))
        each = 0 if job.seats == "scripted" else job.turns - 1 if job.turns else dialogue.CALLS
        if full.calls != full.episodes * each:
            sys.exit(f"{name}: made {full.calls} calls, not {full.episodes * each}")
        if profile:
            print(f"  {name}")
            profiles.show(profile)
        return Trial(full, full.beyond(small))

    def command(self, job: Job, *options: str) -> Finished:
        """The job as `insitu run`, start-up and output included. Every episode must pass."""
        job = replace(job, provider=self.provider)
        arguments = ["run", job.target, "--seed", "0", "--surfaces", str(job.episodes), *options]
        arguments += ["--concurrency", str(job.in_flight), "--fail-under", "1"]
        if job.seats == "scripted":
            arguments += ["--agent", job.play]
        else:
            spec = f"{job.base_url}/v1#model"
            arguments += ["--agent", spec, "--customer", spec]
        insitu = Path(sys.executable).with_name("insitu")
        with _workplace(job) as where, tempfile.TemporaryFile("w+") as errors:
            start = time.perf_counter()
            process = subprocess.Popen(
                [insitu, *arguments], stdout=subprocess.DEVNULL, stderr=errors, **where
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            if process.returncode:
                errors.seek(0)
                sys.exit(f"insitu {' '.join(arguments)} failed:\n{errors.read()[-2000:]}")
        return Finished(seconds, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024))
