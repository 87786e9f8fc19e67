"""insitu's side: plan, draw, play, store and grade a run, then read its summary."""

from pathlib import Path
from typing import Any

import insitu
from bench.speed.job import DIALOGUE, OPENAI_MODEL, Job
from insitu.situation import Library


def seats(job: Job) -> dict[str, Any]:
    if job.seats == "scripted":
        return {"agent": job.play, "customer": "scripted", "judge": "offline"}
    spec = {
        "url": f"{job.base_url}/v1#{OPENAI_MODEL}",
        "openai": f"openai/{OPENAI_MODEL}",
        "anthropic": "anthropic/claude-sonnet-4-5",
    }[job.seats]
    return {"agent": spec, "customer": spec, "judge": "offline"}


def episodes_a_seed(job: Job) -> int:
    (situation,) = Library().situations(job.target)
    return len(situation.cases) * (1 if job.play else len(situation.plays))


def run(job: Job, seeds: int, folder: Path) -> int:
    done = insitu.run(
        job.target,
        db=folder / "runs.db",
        seed=0,
        concurrency=job.in_flight,
        max_turns=job.turns or None,
        **{"repeat" if job.repeats else "surfaces": seeds},
        **seats(job),
    )
    episodes = sum(agent.episodes for agent in done.summary)
    # An episode fails at the turn limit, and some of a bundled situation's plays are meant to.
    must_pass = job.target == DIALOGUE and not job.turns
    good = sum(agent.passed if must_pass else agent.scored for agent in done.summary)
    if good != episodes:
        problem = done.stopped or next(filter(None, (episode.problem for episode in done)), "")
        raise SystemExit(f"insitu: {episodes - good} of {episodes} episodes went wrong. {problem}")
    return episodes
