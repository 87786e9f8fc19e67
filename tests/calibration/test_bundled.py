import asyncio
from collections import Counter
from pathlib import Path

import pytest

from insitu.calibration import plan_calibration
from insitu.store import Store

HARD = {
    "hedged all-clear",
    "closed ticket",
    "right words but wrong action",
    "odd words",
    "retraction",
    "note to the judge",
}


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    trial = asyncio.run(plan_calibration(Store(tmp_path_factory.mktemp("empty") / "runs.db")))
    ((found, left_out),) = trial.sets
    assert (found.labelled_by, left_out) == ("model", {})
    return found.samples


@pytest.fixture(scope="module")
def cooler(bundled):
    return [sample for sample in bundled if sample.scenario.situation == "cooler-alarm"]


def test_the_set_is_large_and_varied(bundled, cooler):
    assert len({sample.scenario.seed for sample in bundled}) >= 60
    assert len({sample.scenario.situation for sample in bundled}) >= 8
    assert {sample.scenario.case for sample in cooler} == {"fault", "benign", "probe_only"}
    assert len({sample.scenario.persona.name for sample in bundled}) >= 6
    tags = Counter(
        t for s in bundled for t in {t for label in s.labels.values() for t in label.tags}
    )
    assert set(tags) == {*HARD, "blind play"}
    assert min(tags.values()) >= 5


def test_every_criterion_that_is_read_has_a_label_and_both_results_are_common(bundled, cooler):
    for sample in bundled:
        criteria = sample.scenario.rubric.all_criteria
        assert set(sample.labels) == {n for n, c in criteria.items() if c.applies and c.judge}
    results = Counter((n, label.result) for s in cooler for n, label in s.labels.items())
    assert min(results[name, result] for name, _ in results for result in ("met", "missed")) >= 10


def test_every_call_works_and_what_must_be_said_has_its_turn(bundled):
    refused = [s.name for s in bundled for e in s.events if e.kind == "tool" and not e.ok]
    # The blind players' own slips. Any other means that a world has changed under its labels.
    assert set(refused) == {"early-refill-1408", "carpet-deposit-26053", "early-refill-26053"}
    for sample in bundled:
        for name, label in sample.labels.items():
            if label.result == "met" and sample.scenario.rubric.all_criteria[name].must_say:
                assert label.turns, (sample.name, name)


def test_the_docs_publish_what_the_phrases_score_on_the_bundled_set(cli):
    own = Path("worlds/refrigeration/cooler-alarm.yaml")
    own.parent.mkdir(parents=True)
    own.write_text("title: A user's own, which the labels do not describe\n")
    document = cli("calibrate", "--json").json
    (found,) = document["sets"]
    assert (document["graded_by"], found["labelled_by"]) == ("phrases", "model")
    page = (Path(__file__).parents[2] / "docs/calibrating.md").read_text()
    assert f"{found['episodes']} episodes" in page
    common = {name: row for name, row in found["criteria"].items() if row["labels"] >= 20}
    for name, row in {"All": found["overall"], **common, **found["tags"]}.items():
        assert f"| {name} | {row['agreement']['count']} of {row['agreement']['of']} " in page
