import pytest

import insitu
from insitu.agents import view_of
from insitu.episode import Timeline


@pytest.mark.parametrize(
    ("target", "options"),
    [("cooler-alarm", {"case": "fault"}), ("green-dashboard", {"agent": "senior"})],
)
def test_what_a_timeline_carries_forward_is_what_its_events_give(tmp_path, target, options):
    changed = 0
    for episode in insitu.run(target, seed=0, db=tmp_path / "runs.db", **options):
        scenario, timeline = episode.scenario, Timeline.of(episode.scenario, ())
        for event in episode.events:
            timeline = timeline.then(event)
            assert timeline.state == scenario.evidence(timeline.events).state
            assert timeline.agent_view() == view_of(scenario.world, timeline.events, timeline.time)
        changed += timeline.state != timeline.start
    assert changed
