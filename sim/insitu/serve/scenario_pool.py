"""The scenarios that one server offers, and which of them the next session gets."""

import secrets
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, product
from typing import Unpack

from insitu.customer import Persona
from insitu.errors import InputError
from insitu.runs import Options, Plan, plan_run
from insitu.runs.plan import Names
from insitu.serve import tools
from insitu.settings import OFFLINE, SCRIPTED, SERVED
from insitu.situation import Scenario
from insitu.store import NewEpisode

# With it, a client's name is never taken for a play's or a model's.
MAX_SCENARIOS = 5_000
_LONGEST_NAME = 100


class ScenarioPool:
    """Each deal is a fresh draw from the system's randomness, so the past tells a client nothing.

    A `counted` pool deals each scenario `repeat` times and then runs out.
    """

    def __init__(self, planned: Plan, counted: bool) -> None:
        self.settings = settings = planned.settings
        if planned.episodes // settings.repeat > MAX_SCENARIOS:
            raise InputError(
                f"{planned.episodes // settings.repeat:,} scenarios are more than a server's "
                f"{MAX_SCENARIOS:,}. Lower --surfaces."
            )
        seeds = range(settings.seed, settings.seed + settings.surfaces)
        personas: Sequence[Persona | None] = planned.personas or [None]
        self._practitioner = planned.practitioner
        self._cards = [
            (situation, case, seed, persona)
            for situation in planned.situations
            for case, seed, persona in product(situation.cases, seeds, personas)
            if case in planned.cases or not planned.cases
        ]
        numbers = range(len(self._cards))
        self._left = list(numbers) * settings.repeat if counted else None
        self._dealt: Counter[int] = Counter()
        # Drawing them all now also finds a mistake in the files before a client does.
        self.tools = tools.shared(
            [tools.tools_of(self._draw(number).world) for number in own]
            for _, own in groupby(numbers, lambda number: self._cards[number][0].path)
        )

    @property
    def left(self) -> int | None:
        return None if self._left is None else len(self._left)

    def deal(self) -> NewEpisode:
        if self._left is None:
            number = secrets.randbelow(len(self._cards))
        else:
            number = self._left.pop(secrets.randbelow(len(self._left)))
        self._dealt[number] += 1
        return NewEpisode(self._draw(number), self.settings.agents[0], self._dealt[number])

    def _draw(self, number: int) -> Scenario:
        situation, case, seed, persona = self._cards[number]
        scenario = situation.draw(case, seed, persona, self._practitioner)
        if why := tools.clash(scenario.world):
            raise InputError(f"{situation.name} cannot be served: {why}. Rename the world's.")
        return scenario


def plan_serving(targets: Names, name: str = "client", **options: Unpack[Options]) -> ScenarioPool:
    """The client is the agent, so `model` fills only the customer's seat and the judge's."""
    if not (name.strip() and name.isprintable() and len(name) <= _LONGEST_NAME):
        raise InputError(f"--name should be 1 to {_LONGEST_NAME} printable characters")
    model = options.get("model")
    options["agent"] = SERVED + name.strip()
    options["customer"] = options.get("customer") or model or SCRIPTED
    options["judge"] = options.get("judge") or model or OFFLINE
    return ScenarioPool(plan_run(targets, **options), counted=options.get("repeat") is not None)
