"""The scenarios that one server offers, and which of them the next session gets."""

import secrets
from collections import Counter
from itertools import groupby
from typing import Any

from insitu.errors import InputError
from insitu.options import Names
from insitu.runs.grid import Grid, grid_of
from insitu.runs.plan import require_few_enough
from insitu.serve import tools
from insitu.settings import OFFLINE, SCRIPTED, Spec
from insitu.situation import Scenario
from insitu.store import NewEpisode

MAX_SCENARIOS = 5_000
_LONGEST_NAME = 100


class ScenarioPool:
    """Gives scenarios to sessions at random, so that earlier ones tell a client nothing.

    A `counted` pool deals each scenario `repeat` times and then runs out.
    """

    def __init__(self, grid: Grid, counted: bool) -> None:
        self.settings = settings = grid.settings
        if grid.count > MAX_SCENARIOS:
            raise InputError(
                f"{grid.count:,} scenarios are more than a server's {MAX_SCENARIOS:,}. "
                "Lower --surfaces."
            )
        require_few_enough(grid.count * settings.repeat)
        self._grid = grid
        self._cells = [cell for situation in grid.situations for cell in grid.cells(situation)]
        numbers = range(len(self._cells))
        self._left = list(numbers) * settings.repeat if counted else None
        self._dealt: Counter[int] = Counter()
        # Drawing them all now also finds a mistake in the files before a client does.
        self.tools = tools.shared(
            [tools.tools_of(self._draw(number).world) for number in own]
            for _, own in groupby(numbers, lambda number: self._cells[number].situation.path)
        )

    @property
    def left(self) -> int | None:
        return None if self._left is None else len(self._left)

    def next_episode(self) -> NewEpisode:
        if self._left is None:
            number = secrets.randbelow(len(self._cells))
        else:
            number = self._left.pop(secrets.randbelow(len(self._left)))
        self._dealt[number] += 1
        return NewEpisode(self._draw(number), self.settings.agents[0], self._dealt[number])

    def _draw(self, number: int) -> Scenario:
        (scenario,) = self._grid.draw(self._cells[number])
        if why := tools.clash(scenario.world):
            raise InputError(f"{scenario.situation} cannot be served: {why}. Rename the world's.")
        return scenario


def plan_serving(targets: Names, name: str = "client", **options: Any) -> ScenarioPool:
    """Plans a server's run. The client is the agent, so `model` fills only the other seats."""
    if not (name.strip() and name.isprintable() and len(name) <= _LONGEST_NAME):
        raise InputError(f"--name should be 1 to {_LONGEST_NAME} printable characters")
    model = options.get("model")
    options["agent"] = str(Spec("served", name.strip()))
    options["customer"] = options.get("customer") or model or SCRIPTED
    options["judge"] = options.get("judge") or model or OFFLINE
    grid, _ = grid_of(targets, options)
    return ScenarioPool(grid, counted=options.get("repeat") is not None)
