"""A labels file in YAML: episodes written out step by step, or stored ones by their id."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from insitu.calibration.labels import Label, Labeller, LabelSet, Sample
from insitu.calibration.labels_stored import stored_sample
from insitu.calibration.replay import LabelledStep, replay
from insitu.errors import NotFound, unknown
from insitu.files import Choice, Place, PlacedDict, PlacedList, fill, place_of, validate
from insitu.frozen import Authored
from insitu.settings import SCRIPTED
from insitu.situation import Library, Scenario, Situation, read_content
from insitu.situation.layers import mapping_at
from insitu.situation.plays import Play, Step
from insitu.store import Store

_OF_A_WRITTEN_EPISODE = ("situation", "case", "seed", "persona")


def _listed(written: Any) -> Any:
    """The value as a list: one value is a list of one, and None is an empty list."""
    if written is None:
        return []
    return written if isinstance(written, list | dict) else [written]


def _keyed(written: Any) -> Any:
    """The value as a mapping of names to lists. In a list of names, each maps to nothing."""
    names = _listed(written)
    return {str(name): () for name in names} if isinstance(names, list) else _each_listed(names)


def _each_listed(written: dict[str, Any]) -> dict[str, Any]:
    return {name: _listed(value) for name, value in written.items()}


class _Entry(Authored):
    """One episode in a labels file.

    `met` and `missed` map criteria to turns, and `tags` map tags to criteria.
    """

    situation: str | None = None
    case: str | None = None
    seed: int = Field(0, ge=0, lt=2**62)
    persona: str | None = None
    steps: tuple[Any, ...] = ()
    met: Annotated[dict[str, tuple[int, ...]], BeforeValidator(_keyed)] = {}
    missed: Annotated[dict[str, tuple[int, ...]], BeforeValidator(_keyed)] = {}
    tags: Annotated[dict[str, tuple[str, ...]], BeforeValidator(_keyed)] = {}


class _Head(Authored):
    labelled_by: Labeller | None = None
    situation: str | None = None
    routines: dict[str, tuple[Any, ...]] = {}
    episodes: dict[str, Any] = Field(min_length=1)


class LabelsFile:
    """Reads a labels file, and replays the episodes that are written out in it."""

    def __init__(self, path: Path, library: Library, store: Store) -> None:
        self.path, self.library, self.store = path, library, store
        self.data = read_content(path)
        self.head = validate(_Head, self.data)
        # The agent's name is what every screen shows, so it carries the credit.
        self.agent = f"{self.head.labelled_by}-labelled" if self.head.labelled_by else "labelled"
        self._situations: dict[str, Situation] = {}

    def read(self, name: str) -> LabelSet:
        episodes = mapping_at(self.data, "episodes")
        samples = [self._sample(key, mapping_at(episodes, key), episodes) for key in episodes]
        return LabelSet(name, self.head.labelled_by, samples)

    def _sample(self, name: str, data: PlacedDict, episodes: PlacedDict) -> Sample:
        entry, place = validate(_Entry, data), episodes.places[name]
        if entry.steps:
            sample = self._played(name, entry, data, place)
        elif any(key in data for key in _OF_A_WRITTEN_EPISODE):
            raise place.error("a written episode needs 'steps'. A stored one takes only labels.")
        else:
            sample = stored_sample(self.store, name, place)
        for criterion, turns in entry.met.items():
            sample.add(criterion, Label("met", turns), place_of(data, "met", criterion))
        for criterion, turns in entry.missed.items():
            sample.add(criterion, Label("missed", turns), place_of(data, "missed", criterion))
        if not sample.labels:
            raise place.error(f"{name} has no labels. List criteria under 'met' or 'missed'.")
        for tag, criteria in entry.tags.items():
            at = place_of(data, "tags", tag)
            for criterion in criteria or list(sample.labels):
                if criterion not in sample.labels:
                    raise at.error(unknown("labelled criterion", criterion, sample.labels))
                sample.add(criterion, replace(sample.labels[criterion], tags=(tag,)), at)
        return sample

    def _played(self, name: str, entry: _Entry, data: PlacedDict, place: Place) -> Sample:
        scenario = self._drawn(entry, data, place)
        written = list(self._written_steps(data["steps"], scenario.choice()))
        steps = [
            Step(say=s.say, call=s.call, with_=s.with_) for s, _ in written if s.customer is None
        ]
        if not steps:
            raise place.error(f"the agent takes no step in {name}")
        # As a play, the agent is marked as scripted wherever it shows.
        plays = scenario.plays | {self.agent: Play(about=name, steps=tuple(steps))}
        scenario = scenario.model_copy(update={"plays": plays})
        events, turns = replay(scenario, self.agent, written)
        sample = Sample(name, scenario, events, self.agent, SCRIPTED, {})
        for (step, at), turn in zip(written, turns, strict=True):
            for criterion in step.met:
                sample.add(criterion, Label("met", (turn,)), at)
            for criterion in step.missed:
                sample.add(criterion, Label("missed", (turn,)), at)
        return sample

    def _drawn(self, entry: _Entry, data: PlacedDict, place: Place) -> Scenario:
        target = entry.situation or self.head.situation
        if not target:
            raise place.error("name a 'situation', here or at the top of the file")
        situation = self._situation(
            target, place_of(data if entry.situation else self.data, "situation")
        )
        cases = situation.cases
        if entry.case is None and len(cases) > 1:
            raise place.error(f"name a 'case'. Choose from: {', '.join(cases[:20])}.")
        if (case := entry.case or cases[0]) not in cases:
            raise place_of(data, "case").error(unknown("case", case, cases))
        try:
            persona = self.library.persona(self._beside(entry.persona)) if entry.persona else None
        except NotFound as error:
            raise place_of(data, "persona").error(str(error)) from None
        return situation.draw(case, entry.seed, persona)

    def _situation(self, target: str, place: Place) -> Situation:
        if target not in self._situations:
            try:
                found = self.library.situations(self._beside(target))
            except NotFound as error:
                raise place.error(str(error)) from None
            if len(found) > 1:
                raise place.error(unknown("situation", target, (each.name for each in found)))
            self._situations[target] = found[0]
        return self._situations[target]

    def _beside(self, name: str) -> str:
        """The name as a path from the labels file's folder, if a file is there."""
        path = self.path.parent / name
        return str(path) if path.suffix and path.is_file() else name

    def _written_steps(
        self, steps: PlacedList, choice: Choice, in_routine: bool = False
    ) -> Iterator[tuple[LabelledStep, Place]]:
        routines = mapping_at(self.data, "routines")
        for step, place in zip(steps, steps.places, strict=True):
            if not isinstance(step, PlacedDict):
                raise place.error("a step is a mapping, such as `say: Hello`")
            if "do" not in step:
                if choice.keeps(step):
                    yield validate(LabelledStep, fill(step, choice, place)), place
                continue
            if in_routine or len(step) > 1:
                raise place.error("'do' stands alone in its step, and not inside a routine")
            for name in map(str, _listed(step["do"])):
                if name not in routines:
                    raise place.error(unknown("routine", name, routines))
                yield from self._written_steps(routines[name], choice, in_routine=True)
