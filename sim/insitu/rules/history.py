"""From stored episodes to scorecards: of one run as it was, or of a world's rules as they are."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from insitu.episode import EpisodeBrief
from insitu.errors import NotFound, unknown
from insitu.frozen import digest
from insitu.results import Run, grouped
from insitu.rules.book import Rulebook, RuleTest
from insitu.rules.rule import Rule
from insitu.rules.scenarios import key_of, runnable, situation_name, workplace_of
from insitu.rules.scorecard import RuleScore, Scorecard, Scored
from insitu.settings import Settings, Spec
from insitu.store import Store

_MOST_NAMED = 3


class RunConditions(NamedTuple):
    """What must be the same for results to be put together. `params` covers a prompt too."""

    agent: str
    params: str
    judge: str
    practitioner: str

    def __str__(self) -> str:
        return f"{self.agent}{self.params}, judge {self.judge} as {self.practitioner}"


def _conditions_of(entry: EpisodeBrief, settings: Settings) -> RunConditions:
    params = "".join(f" {key}={value}" for key, value in sorted(settings.params.items()))
    if prompt := settings.prompts.get(entry.agent):
        params += f" (prompt {digest(prompt.text)[:6]})"
    senior = entry.standing.rule.practitioner if entry.standing.rule else ""
    return RunConditions(entry.agent, params, entry.standing.judge or settings.judge, senior)


def _key(entry: EpisodeBrief) -> str | None:
    """The key of the test that an episode ran.

    A fork has none, since somebody may have changed its words or its agent midway.
    """
    return entry.standing.rule.key if entry.standing.rule and not entry.parent else None


def scorecards(run: Run) -> list[Scorecard]:
    """A run's scorecards, one for each agent and judge. Only a run of rules has any."""
    by_key = grouped(filter(_key, run.entries), _key)
    drawn = [episode.scenario for episode in run.opened(own[0] for own in by_key.values())]
    cases = [scenario.rule_case for scenario in drawn if scenario.rule_case]
    if not cases:
        return []
    tests = {case.key: RuleTest.model_validate(case.test) for case in cases}
    cards = []
    alike = grouped(run.entries, lambda entry: _conditions_of(entry, run.settings))
    for conditions, entries in alike.items():
        own, scores = grouped(entries, _key), []
        for listed in cases[0].rules:
            rule = Rule.model_validate({k: v for k, v in listed.items() if k != "distinct"})
            its = (test for test in tests.values() if test.rule == rule.number)
            scored = tuple(Scored(test, tuple(own.get(key_of(rule, test), ()))) for test in its)
            scores.append(RuleScore(rule, scored, int(str(listed["distinct"]))))
        cards.append(
            Scorecard(
                world=drawn[0].world_name,
                title=cases[0].title,
                total=len(scores),
                rules=tuple(scores),
                agent=conditions.agent,
                params=conditions.params,
                scripted=entries[0].scripted,
                judge=conditions.judge,
                warnings=tuple(_regraded(entries)),
            )
        )
    return cards


def episodes_by_conditions(
    store: Store, book: Rulebook, run: str | None = None
) -> dict[RunConditions, list[EpisodeBrief]]:
    """The episodes of this world's rules by their conditions, newest run first."""
    entries = store.entries(run and store.run(run).id, situation_name(book.name))
    if run and not any(map(_key, entries)):
        raise NotFound(f"run {run} is not a run of the rules of {book.name}")
    settings = {name: store.run(name).settings for name in {entry.run for entry in entries}}
    return grouped(filter(_key, entries), lambda entry: _conditions_of(entry, settings[entry.run]))


def choose(
    known: Sequence[RunConditions], agent: str | None, judge: str | None
) -> RunConditions | None:
    """The latest conditions with this agent and judge. A model may go by its name alone."""
    for role, name in (("agent", agent), ("judge", judge)):
        if name:
            specs = {conditions: getattr(conditions, role) for conditions in known}
            known = [s for s in known if specs[s] == name] or [
                s for s in known if Spec.parse(specs[s]).model_name == name
            ]
            if not known and not specs:
                raise NotFound(f"these rules have not been run, with {name} or any other {role}")
            if not known:
                raise NotFound(unknown(f"{role} of these rules", name, set(specs.values())))
    return next(iter(known), None)


def scorecard_of(
    book: Rulebook,
    stored: Mapping[RunConditions, Sequence[EpisodeBrief]],
    conditions: RunConditions | None,
    only: Sequence[int] = (),
) -> Scorecard:
    """The scorecard of each current test's latest run under these conditions, never pooled."""
    entries = stored[conditions] if conditions else ()
    by_key, now = grouped(entries, _key), workplace_of(book)
    scores = tuple(
        RuleScore(
            rule,
            tuple(Scored(t, _latest(by_key.get(k, ()))) for k, t in runnable(book, rule).items()),
            book.distinct(rule.number),
            len(book.tests_of(rule.number, stale=True)),
            tuple(concern for concern in book.concerns if rule.number in concern.rules),
            now,
        )
        for rule in [book.rule(number) for number in dict.fromkeys(only)] or book.rules
    )
    tests = [test for score in scores for test in score.tests]
    warnings = [
        *_outdated(now, tests, entries),
        *_regraded([entry for test in tests for entry in test.entries]),
        *_left_out([other for other in stored if other != conditions]),
    ]
    return Scorecard(
        world=book.name,
        title=book.title,
        total=len(book.rules),
        rules=scores,
        agent=conditions.agent if conditions else None,
        params=conditions.params if conditions else "",
        scripted=any(entry.scripted for entry in entries),
        judge=conditions.judge if conditions else None,
        warnings=tuple(warnings),
    )


def _latest(entries: Sequence[EpisodeBrief]) -> tuple[EpisodeBrief, ...]:
    """The episodes of the latest run that counts.

    A run that stopped short hides no earlier result, unless it had already found a fault.
    """
    runs = list(grouped(entries, lambda entry: entry.run).values())
    outcomes = [(own, {entry.outcome for entry in own}) for own in runs]
    settled = (own for own, seen in outcomes if "error" not in seen or "failed" in seen)
    begun = (own for own, seen in outcomes if seen != {"error"})
    return tuple(next(chain(settled, begun, runs), ()))


def _outdated(now: str, tests: Sequence[Scored], entries: Sequence[EpisodeBrief]) -> Iterator[str]:
    ran = {entry.case for entry in entries}
    if edited := [each.test.id for each in tests if not each.entries and each.test.id in ran]:
        yield f"Changed since they were run, so their old runs do not count: {_some(edited)}."
    if old := [t.test.id for t in tests if any(run.record.workplace != now for run in t.runs)]:
        yield (
            "The agent's brief, rules, tools or documents have changed since these tests were run: "
            f"{_some(old)}. Run them again for results that hold today."
        )


def _regraded(entries: Sequence[EpisodeBrief]) -> Iterator[str]:
    other = (e.run for e in entries if e.standing.rule and not e.standing.rule.own_rubric)
    for run in dict.fromkeys(other):
        yield (
            f"Run {run} was last graded under another rubric than that of its tests, "
            "so its grades do not count here."
        )


def _left_out(others: Sequence[RunConditions]) -> Iterator[str]:
    if others:
        yield f"Results of other agents or judges are left out: {_some(others, '; ')}."


def _some(names: Sequence[object], between: str = ", ") -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return between.join(map(str, names[:_MOST_NAMED])) + more
