"""The figures that are measured. A ratio is taken within each round."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import median

from bench.speed.job import Job
from bench.speed.rig import Rig

COOLER = "cooler-alarm"


def _line(name: str, values: Sequence[float], note: str = "") -> None:
    digits = 0 if median(values) >= 100 else 2
    middle, low, high = (f"{pick(values):,.{digits}f}" for pick in (median, min, max))
    spread = f"({low} to {high})" if len(values) > 1 else ""
    print(f"  {name:44}{middle:>8} {spread:20}{note}".rstrip(), flush=True)


def _ratio(figures: Mapping[str, Sequence[float]], over: str, under: str) -> None:
    if over in figures and under in figures:
        ratios = [a / b for a, b in zip(figures[over], figures[under], strict=True)]
        _line(f"{over} / {under}", ratios)


def _cpu(rig: Rig, *names: str) -> None:
    jobs = {
        "URL seats": Job("insitu", 64),
        "Inspect": Job("inspect", 64),
        "litellm openai": Job("insitu", 64, "openai"),
        "litellm anthropic": Job("insitu", 64, "anthropic"),
    }
    trials = rig.interleaved({name: jobs[name] for name in jobs if name in (*names, "Inspect")})
    spent = {name: [1000 * t.net.cpu / t.net.calls for t in own] for name, own in trials.items()}
    for name, (first, *_) in trials.items():
        size = first.full.bytes // first.full.calls
        _line(name, spent[name], f"{first.full.calls:,} calls of {size:,} bytes")
    for name in names:
        _ratio(spent, name, "Inspect")


def url(rig: Rig) -> None:
    """CPU a model call, in ms, with URL seats"""
    _cpu(rig, "URL seats")


def litellm(rig: Rig) -> None:
    """CPU a model call, in ms, through litellm"""
    _cpu(rig, "litellm openai", "litellm anthropic")


def throughput(rig: Rig) -> None:
    """Calls a second, at 200 ms and 256 in flight (the ideal is 1,280)"""
    job = Job("insitu", 256, in_flight=256, latency_ms=200)
    trials = rig.interleaved({"URL seats": job, "Inspect": replace(job, side="inspect")})
    rates = {name: [t.full.calls / t.full.wall for t in own] for name, own in trials.items()}
    for name, own in trials.items():
        most = max(trial.full.most_waiting for trial in own)
        _line(name, rates[name], f"{own[0].full.calls:,} calls, up to {most} at the provider")
    _ratio(rates, "URL seats", "Inspect")


def scripted(rig: Rig) -> None:
    """Scripted episodes a second"""
    job = Job("insitu", 300, "scripted", in_flight=8)
    jobs = {
        "the dialogue, a draw each": job,
        f"{COOLER} senior, a draw each": replace(job, target=COOLER),
        f"{COOLER} plays, a draw for all": replace(job, target=COOLER, play=None),
    }
    for name, own in rig.interleaved(jobs).items():
        _line(name, [t.net.episodes / t.net.wall for t in own], f"{own[0].full.episodes} episodes")


def turns(rig: Rig) -> None:
    """CPU a turn, in ms, in episodes of 20 and of 200 turns"""
    jobs = {}
    for length in (20, 200):
        job = Job("insitu", 640 // length + 1, in_flight=1, turns=length, repeats=True)
        # The bare client sends again what the job just before it sent.
        jobs[f"URL seats {length}"], jobs[f"requests {length}"] = job, replace(job, side="bare")
        jobs[f"tool calls {length}"] = replace(job, seats="scripted", play="busy")
    spent = {
        name: [1000 * t.net.cpu / (t.net.episodes * jobs[name].turns) for t in own]
        for name, own in rig.interleaved(jobs).items()
    }
    for length in (20, 200):
        pairs = zip(spent[f"URL seats {length}"], spent[f"requests {length}"], strict=True)
        spent[f"less requests {length}"] = [whole - bare for whole, bare in pairs]
    for name in sorted(spent):
        _line(name, spent[name])
    _ratio(spent, "less requests 200", "less requests 20")
    _ratio(spent, "tool calls 200", "tool calls 20")


def memory(rig: Rig) -> None:
    """Peak memory of `insitu run`, in MB, with a draw for each episode"""
    cooler, dialogue = Job("insitu", 0, "scripted", 8, target=COOLER), Job("insitu", 0, in_flight=8)
    runs = {
        "URL seats": (dialogue,),
        f"{COOLER} --json": (cooler, "--case", "fault", "--json"),
    }
    few, many = rig.sized(1_000), rig.sized(10_000)

    def peaks(name: str) -> list[float]:
        job, *options = runs[name]
        return [rig.command(replace(job, episodes=n), *options).megabytes for n in (few, many)]

    # Memory does not depend on what else is running, so it takes one round, and both run at once.
    with ThreadPoolExecutor(2) as pool:
        for name, (low, high) in zip(runs, pool.map(peaks, runs), strict=True):
            _line(f"{name}, {few:,} episodes", [low])
            _line(f"{name}, {many:,} episodes", [high], f"{high / low:.2f} times")


def workers(rig: Rig) -> None:
    """Seconds for `insitu run`, start-up included, with URL seats at 200 ms and 256 in flight"""
    job = Job("insitu", rig.sized(1536), in_flight=256, latency_ms=200)
    half = replace(job, episodes=job.episodes // 2, in_flight=job.in_flight // 2)

    def unshared() -> float:
        """The most that this machine's cores allow: two commands with a store each."""
        with ThreadPoolExecutor(2) as pool:
            return max(done.seconds for done in pool.map(rig.command, [half, half]))

    ways = {
        "one process": lambda: rig.command(job).seconds,
        "two workers": lambda: rig.command(job, "--workers", "2").seconds,
        "two separate halves": unshared,
    }
    seconds: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(rig.rounds):
        for name, way in ways.items():
            seconds[name].append(way())
    for name in ways:
        _line(name, seconds[name], f"{job.episodes:,} episodes")
    _ratio(seconds, "one process", "two workers")
    _ratio(seconds, "one process", "two separate halves")


FIGURES = {f.__name__: f for f in (url, litellm, throughput, scripted, turns, memory, workers)}
