"""From targets and options to a run's settings and episodes, before any model is called."""

import math
import random
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, TypedDict, Unpack

from pydantic import JsonValue, ValidationError

from insitu.agents.model import prompted
from insitu.agents.own.load import is_own, spec_for
from insitu.customer import Persona
from insitu.errors import InputError, unknown
from insitu.events import Event
from insitu.runs.prices import Prices, priced, require_something_to_cap
from insitu.runs.seats import SeatFactory
from insitu.settings import BASELINE, HUMAN, OFFLINE, SCRIPTED, Settings
from insitu.situation import Library, Scenario, Situation
from insitu.situation.rubric_file import PractitionerFile
from insitu.store import NewEpisode, Store

MAX_EPISODES = 1_000_000
Names = str | Path | Sequence[str | Path] | None


class Options(TypedDict, total=False):
    """The options of `insitu run`. None leaves one at its default.

    An `agent` is a SPEC, a Python agent itself, or a list of those. `prices` is
    `(IN, OUT[, CACHED])`, a mapping from SPECs to those, or text as `--price` takes it.
    """

    model: str | None
    agent: Any
    prompt: Names
    customer: str | None
    judge: str | None
    practitioner: str | Path | None
    persona: Names
    case: Names
    cases: str | Path | None
    seed: int | None
    surfaces: int | None
    repeat: int | None
    params: Mapping[str, JsonValue] | None
    concurrency: int | None
    max_turns: int | None
    retries: int | None
    timeout: float | None
    max_cost: float | None
    prices: Prices | None


class SampleEpisode(NamedTuple):
    """An episode that stands for `weight` like it, with the events that it has already."""

    scenario: Scenario
    agent: str
    weight: float
    events: Sequence[Event] = ()


@dataclass(frozen=True)
class Plan:
    settings: Settings
    situations: list[Situation]
    cases: list[str]
    personas: list[Persona]
    practitioner: PractitionerFile | None
    objects: Mapping[str, object] = field(default_factory=dict, kw_only=True)

    def save(self, store: Store, seats: SeatFactory) -> str:
        """Fill every seat and draw every scenario, then store the run. Bad input stores nothing."""
        seats.adopt(self.objects)
        return store.add_run(self.settings, map(seats.fitted, self._drafts(seats)))

    def _agents(self, situation: Situation) -> Sequence[str]:
        return self.settings.agents or situation.plays

    def _cases(self, situation: Situation) -> list[str]:
        return [case for case in situation.cases if case in self.cases or not self.cases]

    def _scenarios(
        self, situation: Situation, case: str, seed: int, persona: Persona | None
    ) -> Iterator[Scenario]:
        yield situation.draw(case, seed, persona, self.practitioner)

    @property
    def episodes(self) -> int:
        each = self.settings.surfaces * self.settings.repeat * (len(self.personas) or 1)
        return each * sum(len(self._agents(s)) * len(self._cases(s)) for s in self.situations)

    def samples(self, most: int) -> Iterator[SampleEpisode]:
        """From about `most` draws, spread over the situations and their cases."""
        settings, chance = self.settings, random.Random(self.settings.seed)
        personas: Sequence[Persona | None] = self.personas or [None]
        ways = settings.surfaces * len(personas)
        share = max(most // len(self.situations), 2)
        for situation in self.situations:
            agents, every = self._agents(situation), self._cases(situation)
            cases = chance.sample(every, min(share, len(every)))
            for case in cases:
                drawn = chance.sample(range(ways), min(share // len(cases), ways))
                weight = settings.repeat * ways / len(drawn) * len(every) / len(cases)
                for seed, persona in (divmod(way, len(personas)) for way in drawn):
                    on = self._scenarios(situation, case, settings.seed + seed, personas[persona])
                    yield from (SampleEpisode(*pair, weight) for pair in product(on, agents))

    def _drafts(self, seats: SeatFactory) -> Iterator[NewEpisode]:
        settings = self.settings
        personas: Sequence[Persona | None] = self.personas or [None]
        for situation in self.situations:
            agents = self._agents(situation)
            seeds = range(settings.seed, settings.seed + settings.surfaces)
            for seed, case, persona in product(seeds, self._cases(situation), personas):
                scenarios = self._scenarios(situation, case, seed, persona)
                for scenario, agent in product(scenarios, agents):
                    seats.agent(agent, scenario.plays)
                    yield from (NewEpisode(scenario, agent, n + 1) for n in range(settings.repeat))
        seats.customer()
        seats.judge()


def plan_run(targets: Names, **options: Unpack[Options]) -> Plan:
    for key in options.keys() - Options.__annotations__.keys():
        raise TypeError(unknown("option", key, Options.__annotations__))
    library, named = Library(), as_list(targets)
    if not named:
        raise InputError("name a situation or a world to run. `insitu list` shows them.")
    table = Path(file).expanduser() if (file := options.get("cases")) else None
    by_path = {s.path.resolve(): s for target in named for s in library.situations(target, table)}
    situations = list(by_path.values())
    cases = as_list(options.get("case"))
    for case in cases:
        if not any(case in situation.cases for situation in situations):
            raise InputError(unknown("case", case, (c for s in situations for c in s.cases)))
    seed, senior = options.get("seed"), options.get("practitioner")
    options["agent"], objects = _named(options.get("agent"))
    given = {**options, **choose_seats(options, situations), "targets": named}
    made = Plan(
        with_options(
            Settings(), given | {"seed": secrets.randbelow(100_000) if seed is None else seed}
        ),
        situations,
        cases,
        [library.persona(name) for name in as_list(options.get("persona"))],
        library.practitioner(str(senior)) if senior else None,
        objects=objects,
    )
    if made.episodes > MAX_EPISODES:
        raise InputError(f"{made.episodes:,} episodes are more than a run's {MAX_EPISODES:,}")
    return made


def as_list(names: Names) -> list[str]:
    several = [names] if isinstance(names, str | Path) else names or []
    return list(dict.fromkeys(map(str, several)))


def _named(agents: Any) -> tuple[list[str], dict[str, object]]:
    """A SPEC for each agent, and those that are objects by theirs."""
    several = agents if isinstance(agents, list | tuple) else [] if agents is None else [agents]
    specs: list[str] = []
    objects: dict[str, object] = {}
    for agent in several:
        if isinstance(agent, str | Path):
            specs += [str(agent)] if agent else []
        else:
            specs.append(spec_for(agent, objects))
            objects[specs[-1]] = agent
    return specs, objects


def with_options(settings: Settings, options: Mapping[str, Any]) -> Settings:
    """The settings with those of the options that are set, and that are settings.

    An infinite `max_cost` lifts the cap, and `prices` are added to those that there are.
    """
    given = {k: v for k, v in options.items() if v is not None and k in Settings.model_fields}
    if given.get("params"):
        from insitu.models.address import check_params

        check_params(given["params"])
    prices = given.pop("prices", None)
    if given.get("max_cost") == math.inf:
        given["max_cost"] = None
    try:
        settings = Settings.model_validate(settings.model_dump() | given)
    except ValidationError as failure:
        error = failure.errors()[0]
        option = str(error["loc"][0]).replace("_", "-")
        raise InputError(f"--{option} {error['msg'].removeprefix('Input ')}") from None
    if given.get("max_cost") is not None:
        require_something_to_cap(settings)
    return priced(settings, prices) if prices else settings


def choose_seats(options: Options, situations: list[Situation]) -> dict[str, Any]:
    model = options.get("model")
    agents = as_list(options.get("agent") or model)
    for situation in situations:
        if not agents and not situation.plays:
            raise InputError(f"{situation.name} has no plays. Name an --agent or a --model.")
    plays = {play for situation in situations for play in situation.plays}
    models = [a for a in agents if a not in (*plays, HUMAN, BASELINE) and not is_own(a)]
    if not model and len(agents) == len(models) == 1 and "://" not in models[0]:
        model = models[0]
    customer, judge = options.get("customer") or model, options.get("judge") or model
    if len(models) > 1 and not (customer and judge):
        raise InputError(
            "several model agents need both --customer and --judge, so that no contestant judges "
            f"its rivals. `--customer {SCRIPTED} --judge {OFFLINE}` needs no model."
        )
    contestants = prompted(agents, as_list(options.get("prompt")), plays)
    return {**contestants, "customer": customer, "judge": judge}
