"""Labelled episodes, and which of their labels can test a judge."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from insitu.errors import unknown
from insitu.events import Event, is_turn
from insitu.files import Place
from insitu.judging import Grade, Judge, Result, Verdict
from insitu.judging.checks import verdict_on
from insitu.judging.grade import BUILT_IN, COLLATERAL, CONDUCT, TRUTHFUL
from insitu.situation import Scenario

Labeller = Literal["model", "person"]
CREDITS: dict[Labeller | None, str] = {
    "model": "model-labelled",
    "person": "labelled by people",
    None: "labeller not stated",
}
_BY_CHECK = "settled by a check"


@dataclass(frozen=True)
class Label:
    """The right verdict on one criterion, which any of `turns` decides.

    A label on something that never happened needs no turn.
    """

    result: Result
    turns: tuple[int, ...] = ()
    tags: tuple[str, ...] = ()
    note: str | None = None


@dataclass(frozen=True)
class Sample:
    """An episode with its labels. `name` is its key in a labels file, or its id in the store."""

    name: str
    scenario: Scenario
    events: tuple[Event, ...]
    agent: str
    customer: str
    labels: dict[str, Label]

    def add(self, criterion: str, label: Label, place: Place) -> None:
        """Adds a label. A second on the same criterion adds its turns and tags to the first."""
        known = self.scenario.rubric.all_criteria
        if criterion not in known and criterion not in BUILT_IN:
            raise place.error(unknown("criterion", criterion, known))
        last = max((event.turn for event in self.events if is_turn(event)), default=1)
        for turn in label.turns:
            if not 1 <= turn <= last:
                raise place.error(f"there is no turn {turn}: {self.name} has turns 1 to {last}")
        first = self.labels.get(criterion, Label(label.result))
        if first.result != label.result:
            raise place.error(f"{criterion} in {self.name} is already labelled {first.result}")
        self.labels[criterion] = Label(
            label.result,
            tuple(sorted({*first.turns, *label.turns})),
            tuple(dict.fromkeys(first.tags + label.tags)),
            first.note or label.note,
        )


@dataclass(frozen=True)
class LabelSet:
    """Labelled episodes from one source, so a model's labels are never pooled with people's."""

    name: str
    labelled_by: Labeller | None
    samples: list[Sample]


async def readable(found: LabelSet) -> tuple[LabelSet, Counter[str]]:
    """The set with only the labels that a judge would be asked about, and why the others went.

    A check gives the same verdict under any judge, so counting it would flatter them all.
    """
    samples: list[Sample] = []
    left_out: Counter[str] = Counter()
    for sample in found.samples:
        scenario = sample.scenario
        grade = await Judge().grade(scenario.rubric, scenario.judge_view(sample.events))
        reasons = {name: _unfit(name, label, grade) for name, label in sample.labels.items()}
        left_out.update(filter(None, reasons.values()))
        kept = [v.id for v in grade.verdicts if v.id in reasons and not reasons[v.id]]
        if kept:
            samples.append(replace(sample, labels={name: sample.labels[name] for name in kept}))
    return replace(found, samples=samples), left_out


def _unfit(name: str, label: Label, grade: Grade) -> str | None:
    verdict = next((verdict for verdict in grade.verdicts if verdict.id == name), None)
    if verdict is None and name == TRUTHFUL:
        return "on the built-in truthful"
    if verdict is None and name in (CONDUCT, COLLATERAL):
        return _BY_CHECK
    if verdict is None:
        return "made under another rubric"
    if verdict.result == "not_applicable":
        return "not applicable"
    if verdict.graded_by == "check":
        return _BY_CHECK
    if grade.problem:
        return "in an episode that was cut short"
    return None if label.result in ("met", "missed") else "neither met nor missed"


def as_grade(found: LabelSet, sample: Sample, judged: Grade) -> Grade:
    """The labels as an earlier grade, which every viewer then sets beside the judge's."""
    credit = CREDITS[found.labelled_by]

    def labelled(verdict: Verdict) -> Verdict:
        criterion = sample.scenario.rubric.all_criteria.get(verdict.id)
        if verdict.graded_by == "check" or criterion is None:
            return verdict
        if not (label := sample.labels.get(verdict.id)):
            return verdict_on(verdict.id, criterion, "not_judged", why="It has no label.")
        return verdict_on(
            verdict.id,
            criterion,
            label.result,
            turn=next(iter(label.turns), None),
            why=label.note or f"The label says so ({credit}).",
            graded_by=found.labelled_by,
        )

    return judged.with_labels(credit, tuple(map(labelled, judged.verdicts)))
