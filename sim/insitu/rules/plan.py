"""Planning a run of the tests of a world's rules."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Unpack

from insitu.errors import InputError
from insitu.files import display_path
from insitu.rules.book import Rulebook
from insitu.rules.rule import Rule
from insitu.rules.scenarios import runnable, scenarios
from insitu.runs import Options, Plan, SeatFactory, with_options
from insitu.runs.plan import MAX_EPISODES, SampleEpisode, as_list, choose_seats
from insitu.settings import BASELINE, SCRIPTED, Settings
from insitu.situation import Library
from insitu.situation.people import Confined
from insitu.situation.rubric_file import PractitionerFile
from insitu.store import NewEpisode

REPEAT = 5


@dataclass(frozen=True)
class RulePlan(Plan):
    practitioner: PractitionerFile
    book: Rulebook
    rules: Sequence[Rule]

    @property
    def episodes(self) -> int:
        tests = sum(len(runnable(self.book, rule)) for rule in self.rules)
        return tests * len(self.settings.agents) * self.settings.repeat

    def seat(self, seats: SeatFactory) -> None:
        for agent in self.settings.agents:
            seats.agent(agent, {})
        seats.judge()

    def samples(self, most: int) -> Iterator[SampleEpisode]:
        if not (every := list(scenarios(self.book, self.rules, self.practitioner))):
            raise InputError(_nothing_to_run(self.book, self.rules))
        drawn = random.Random(0).sample(every, min(most, len(every)))
        weight = self.settings.repeat * len(every) / len(drawn)
        return (
            SampleEpisode(each, agent, weight) for each in drawn for agent in self.settings.agents
        )

    def _drafts(self, seats: SeatFactory) -> Iterator[NewEpisode]:
        if not self.episodes:
            raise InputError(_nothing_to_run(self.book, self.rules))
        self.seat(seats)
        for scenario in scenarios(self.book, self.rules, self.practitioner):
            for agent in self.settings.agents:
                yield from (NewEpisode(scenario, agent, n + 1) for n in range(self.settings.repeat))


def plan_rules(book: Rulebook, only: Sequence[int] = (), **options: Unpack[Options]) -> RulePlan:
    """The baseline runs unless an agent or a model is named. No seat is needed for the customer."""
    rules = [book.rule(number) for number in dict.fromkeys(only)] or book.rules
    options["agent"] = as_list(options.get("agent") or options.get("model") or BASELINE)
    options["customer"] = SCRIPTED
    given = {**options, **choose_seats(options, []), "targets": [book.name]}
    folder = book.folder.resolve()
    project = [folder.parents[1]] if folder.parent.name == "worlds" else []
    people = Library(*Library().roots[:-1], *project)
    if chosen := options.get("practitioner"):
        senior = people.practitioner(str(chosen))
    else:
        senior = Confined(people, book.folder).practitioner(book.practitioner)
    made = RulePlan(with_options(Settings(repeat=REPEAT), given), [], [], [], senior, book, rules)
    if made.episodes > MAX_EPISODES:
        raise InputError(f"{made.episodes:,} episodes are more than a run's {MAX_EPISODES:,}")
    return made


def _nothing_to_run(book: Rulebook, rules: Sequence[Rule]) -> str:
    some = f" of rule {' or '.join(str(r.number) for r in rules)}" if rules != book.rules else ""
    stale = any(book.tests_of(rule.number, stale=True) for rule in rules)
    return (
        f"{display_path(book.tests_path)}: has {'only stale' if stale else 'no'} tests{some}. "
        f"Write some with: insitu rules write {book.name} --model SPEC"
    )
