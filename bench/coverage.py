"""How often the 95% intervals hold the true value, in simulated runs.

    python bench/coverage.py [RUNS]

Each scenario has its own chance of a pass, drawn from a beta distribution. `clustering` is the
correlation between its repeats: at 0 they are independent, and at 1 they always agree.
"""

import random
import sys
from collections.abc import Iterator
from itertools import product
from statistics import fmean
from typing import NamedTuple

from insitu.results import stats

SCENARIOS = (5, 50)
REPEATS = (1, 3, 10)
CLUSTERING = (0.0, 0.3, 0.7, 1.0)
RATES = (0.5, 0.6, 0.7, 0.8, 0.9, 0.95)
RATE_PAIRS = ((0.5, 0.5), (0.9, 0.9), (0.5, 0.7), (0.6, 0.9), (0.8, 0.95), (0.3, 0.8))
# The share of scenarios that are as hard for one agent as for the other.
SHARED = (0.0, 0.8)


class Design(NamedTuple):
    scenarios: int
    repeats: int
    clustering: float


def _chance(draw: random.Random, rate: float, clustering: float) -> float:
    if clustering in (0, 1):
        return float(draw.random() < rate) if clustering else rate
    weight = 1 / clustering - 1
    return draw.betavariate(rate * weight, (1 - rate) * weight)


def _passes(draw: random.Random, chance: float, repeats: int) -> int:
    return sum(draw.random() < chance for _ in range(repeats))


def rate_coverage(design: Design, rate: float, runs: int) -> float:
    draw, held = random.Random(f"{design}{rate}"), 0
    for _ in range(runs):
        chances = [_chance(draw, rate, design.clustering) for _ in range(design.scenarios)]
        tallies = [stats.Tally(_passes(draw, c, design.repeats), design.repeats) for c in chances]
        low, high = stats.interval(tallies) or (1, 0)
        held += low <= rate <= high
    return held / runs


def difference_coverage(design: Design, a: float, b: float, shared: float, runs: int) -> float:
    """`b` is the better rate. On a shared scenario, B mends a part of A's failures."""
    draw, held = random.Random(f"{design}{a}{b}{shared}"), 0

    def differences() -> Iterator[float]:
        for _ in range(design.scenarios):
            first = _chance(draw, a, design.clustering)
            if draw.random() < shared:
                mended = _chance(draw, (b - a) / (1 - a), design.clustering) if b > a else 0
                second = first + (1 - first) * mended
            else:
                second = _chance(draw, b, design.clustering)
            gained = _passes(draw, second, design.repeats) - _passes(draw, first, design.repeats)
            yield gained / design.repeats

    for _ in range(runs):
        low, high = stats.difference_interval(list(differences())) or (1, 0)
        held += low <= b - a <= high
    return held / runs


def _cell(coverages: list[float]) -> str:
    return f"{fmean(coverages):.1%} ({min(coverages):.1%} to {max(coverages):.1%})"


def main(runs: int) -> None:
    print("| Scenarios | Repeats | Pass rate | Difference | A winner between equals, at worst |")
    print("|---|---|---|---|---|")
    for scenarios, repeats in product(SCENARIOS, REPEATS):
        designs = [Design(scenarios, repeats, clustering) for clustering in CLUSTERING]
        rates = [rate_coverage(design, rate, runs) for design, rate in product(designs, RATES)]
        paired = [
            (a == b, difference_coverage(design, a, b, shared, runs))
            for design, (a, b), shared in product(designs, RATE_PAIRS, SHARED)
        ]
        false = max(1 - held for equal, held in paired if equal)
        differences = _cell([held for _, held in paired])
        print(f"| {scenarios} | {repeats} | {_cell(rates)} | {differences} | {false:.1%} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
