"""Rates and their uncertainty, where repeats of one scenario are not independent trials.

`bench/coverage.py` measures how often these intervals hold the truth.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

_Z = 1.959964
# How many scenarios' worth of evidence it takes to half believe that repeats are independent.
_DOUBT = 1.0
# The weight of the two imagined scenarios, one won outright by each side, in a paired difference.
_IMAGINED = 0.5


class Tally(NamedTuple):
    """The scored episodes of one scenario."""

    passes: int
    trials: int


def interval(tallies: Sequence[Tally]) -> tuple[float, float] | None:
    """A 95% Wilson interval for the pass rate, on the effective number of independent trials."""
    trials = sum(tally.trials for tally in tallies)
    if not trials:
        return None
    rate = sum(tally.passes for tally in tallies) / trials
    size = _effective_size(tallies, rate, trials)
    centre = rate + _Z**2 / (2 * size)
    spread = _Z * math.sqrt(rate * (1 - rate) / size + _Z**2 / (4 * size**2))
    scale = 1 + _Z**2 / size
    low, high = (centre - spread) / scale, (centre + spread) / scale
    return (low if rate > 0 else 0.0), (high if rate < 1 else 1.0)


def _effective_size(tallies: Sequence[Tally], rate: float, trials: int) -> float:
    """The number of independent trials that the episodes are worth.

    It lies between one a scenario and one an episode, by how much the scenarios differ. Only
    scenarios with the rarer outcome show whether it comes in clumps. With few of them the scatter
    is often small by luck, so it is drawn towards that of repeats that always agree.
    """
    fewest = trials**2 / sum(tally.trials**2 for tally in tallies)
    evidence = (
        min(sum(t.passes > 0 for t in tallies), sum(t.passes < t.trials for t in tallies)) - 1
    )
    if evidence < 1:
        return fewest
    count = len(tallies)
    scatter = sum((tally.passes - rate * tally.trials) ** 2 for tally in tallies)
    seen = count / (count - 1) * scatter / trials**2
    most = rate * (1 - rate) / fewest
    variance = (evidence * seen + _DOUBT * most) / (evidence + _DOUBT)
    return min(max(rate * (1 - rate) / variance, fewest), trials)


def difference_interval(differences: Sequence[float]) -> tuple[float, float] | None:
    """A 95% interval for the mean of paired differences in pass rate, one for each scenario.

    It is a Wald interval with two imagined scenarios added, so a few that agree do not make it
    narrow. It also reaches zero unless a score test rejects that, which takes at least four
    scenarios that differ: alone, it would name a winner after three.
    """
    if not differences:
        return None
    total, size = math.fsum(differences), len(differences) + 2 * _IMAGINED
    centre = total / size
    squares = math.fsum(each**2 for each in differences)
    spread = _Z * math.sqrt(((squares + 2 * _IMAGINED) / size - centre**2) / size)
    low, high = max(centre - spread, -1.0), min(centre + spread, 1.0)
    if total**2 <= _Z**2 * squares:
        return min(low, 0.0), max(high, 0.0)
    return low, high


def pass_k(tallies: Sequence[Tally]) -> dict[int, float]:
    """The chance that k tries of a scenario all pass, for each k that every scenario reached."""
    most = min((tally.trials for tally in tallies), default=0)
    return {
        k: sum(math.comb(t.passes, k) / math.comb(t.trials, k) for t in tallies) / len(tallies)
        for k in range(1, most + 1)
    }
