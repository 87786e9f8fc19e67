"""Planning a run in which each agent climbs the ladder on the same seeds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Unpack

from insitu.customer import Persona
from insitu.errors import InputError
from insitu.runs.plan import Names, Options, Plan, plan_run
from insitu.situation import Scenario, Situation
from insitu.situation.ladder import RUNGS

# It takes four surfaces that differ to show any drop, and eight leave room for an odd one.
SURFACES = 8


class LadderPlan(Plan):
    def _agents(self, situation: Situation) -> Sequence[str]:
        plays = situation.draw(situation.ladder_cases[0], 0).plays
        answering = [name for name, play in plays.items() if play.answer]
        agents = self.settings.agents or answering
        if mute := [name for name in agents or plays if name in plays and name not in answering]:
            raise InputError(
                f"the play {mute[0]} of {situation.name} has no 'answer' to the question. "
                "Give it one, or name another --agent."
            )
        return agents

    def _cases(self, situation: Situation) -> list[str]:
        return [case for case in super()._cases(situation) if case in situation.ladder_cases]

    def _scenarios(
        self, situation: Situation, case: str, seed: int, persona: Persona | None
    ) -> Iterator[Scenario]:
        yield from situation.rungs(case, seed, persona, self.practitioner)

    @property
    def episodes(self) -> int:
        return len(RUNGS) * super().episodes


def plan_diagnosis(targets: Names, **options: Unpack[Options]) -> Plan:
    """Of a world, it takes the situations that have a `diagnosis`."""
    if options.get("surfaces") is None:
        options["surfaces"] = SURFACES
    whole = plan_run(targets, **options)
    situations = [situation for situation in whole.situations if situation.ladder_cases]
    if not situations:
        raise whole.situations[0].data.place.error(
            "it has no 'diagnosis', with a 'question', its 'key_points' and a 'calm_opening'"
        )
    ladder = LadderPlan(**vars(replace(whole, situations=situations)))
    if not ladder.episodes:
        cases = ", ".join(case for situation in situations for case in situation.ladder_cases)
        raise InputError(f"the question is not about that --case. It is about: {cases}.")
    return ladder
