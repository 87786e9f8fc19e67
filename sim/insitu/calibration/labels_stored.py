"""Labels on stored episodes: people's rulings, and the rows of a CSV file."""

from pathlib import Path

from insitu.calibration.labels import CREDITS, Label, Labeller, LabelSet, Sample
from insitu.episode import Episode
from insitu.errors import NotFound, unknown
from insitu.files import Place, PlacedDict
from insitu.files.csv import column_name, read_csv
from insitu.judging import Result, rulings
from insitu.judging.overrule import Ruling
from insitu.situation import Scenario
from insitu.store import Store
from insitu.store.queries import ruled_on

RULINGS = "rulings"
_RESULTS: tuple[Result, ...] = ("met", "missed", "not_applicable", "not_judged")


def stored_sample(store: Store, name: str, place: Place) -> Sample:
    try:
        episode = store.episode(name)
    except NotFound as error:
        raise place.error(f"'{name[:80]}' is no stored episode: {error}") from None
    if not episode.end:
        raise place.error(f"{name} has not ended. Finish it with: insitu resume {episode.run}")
    return _unlabelled(store, episode, episode.scenario)


def _unlabelled(store: Store, episode: Episode, scenario: Scenario) -> Sample:
    customer = store.run(episode.run).settings.customer
    return Sample(episode.id, scenario, episode.events, episode.agent, customer, {})


def ruled_set(store: Store) -> LabelSet:
    """Every verdict that a person confirmed or overruled, under the rubric that they saw.

    An episode with rulings under two rubrics gives a sample for each.
    """
    samples: dict[tuple[str, str], Sample] = {}
    for episode in map(store.episode, ruled_on(store)):
        for criterion, ruling in rulings(episode.grades).items():
            grade = next(g for g in reversed(episode.grades) if ruling.person in g.verdicts)
            if (key := (episode.id, grade.fingerprint)) not in samples:
                samples[key] = _unlabelled(store, episode, episode.scenario_of(grade))
            samples[key].labels[criterion] = _label(ruling)
    return LabelSet(RULINGS, "person", [*samples.values()])


def _label(ruling: Ruling) -> Label:
    person = ruling.person
    # A turn that was only carried over from an overruled or unquoted verdict is nobody's choice.
    chosen = person.quote or person.turn != ruling.original.turn
    return Label(person.result, (person.turn,) if person.turn and chosen else (), note=person.note)


def sheet_sets(path: Path, name: str, store: Store) -> list[LabelSet]:
    """One set for each kind of labeller in the file."""
    sets: dict[Labeller | None, dict[str, Sample]] = {}
    for row in read_csv(path, ("episode", "criterion", "result")):
        for column in ("episode", "criterion"):
            if not row[column]:
                raise row.place.error(f"the {column} is empty")
        samples = sets.setdefault(_labeller(row), {})
        if row["episode"] not in samples:
            samples[row["episode"]] = stored_sample(store, row["episode"], row.place)
        samples[row["episode"]].add(row["criterion"], _row_label(row), row.place)
    return [LabelSet(name, labeller, [*samples.values()]) for labeller, samples in sets.items()]


def _labeller(row: PlacedDict) -> Labeller | None:
    written = (row.get("labelled_by") or "").lower() or None
    for labeller in CREDITS:
        if labeller == written:
            return labeller
    raise row.place.error(unknown("labeller", written, filter(None, CREDITS)))


def _row_label(row: PlacedDict) -> Label:
    written = column_name(row["result"] or "not_judged")
    result = next((known for known in _RESULTS if known == written), None)
    if result is None:
        raise row.place.error(unknown("result", row["result"], _RESULTS))
    turns = [turn.removesuffix(".0") for turn in (row.get("turn") or "").split()]
    if not all(turn.isdecimal() and len(turn) < 10 for turn in turns):
        raise row.place.error("a turn is a whole number. Put spaces between several.")
    tags = (row["tag"],) if row.get("tag") else ()
    return Label(result, tuple(map(int, turns)), tags, row.get("note"))
