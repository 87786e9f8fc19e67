from pathlib import Path

import pytest

import insitu
from tests import shop
from tests.provider import Call, Fault, Reply
from tests.shop import READ_RULE, REASON, episode, in_order, lenient_judge


def test_a_judge_added_later_grades_without_running_again(cli, provider):
    played = episode(provider, shop.write(), agent=in_order(READ_RULE, REASON))
    Path("shop.yaml").unlink()
    paid = len(provider.requests)
    provider.script("judge", lenient_judge)
    assert cli("regrade", "--judge", provider.spec("url", "judge")).status == 0
    (regraded,) = insitu.load().episodes
    assert [grade.outcome for grade in regraded.grades] == ["ungraded", "passed"]
    assert (regraded.events, len(provider.requests)) == (played.events, paid + 1)


def test_another_rubric_is_filled_for_each_surface_and_has_its_own_fingerprint(cli):
    before = insitu.run("cooler-alarm", case="benign", agent=["hasty", "jumpy"], surfaces=2)
    Path("mine.yaml").write_text(
        "criteria:\n  booked:\n    senior: Books it.\n"
        '    check: {called: book_technician, with: {unit_id: "{{ site.unit_id }}"}}'
    )
    episodes = cli("regrade", "--rubric", "mine.yaml", "--json").json["episodes"]
    assert [played["outcome"] for played in episodes] == ["failed", "passed"] * 2
    old = {entry.standing.fingerprint for entry in before.entries}
    new = {played["fingerprint"] for played in episodes}
    assert len(old) == len(new) == 1
    assert old != new


def test_a_mistake_in_a_new_rubric_adds_no_grade(cli):
    insitu.run(shop.write())
    Path("mine.yaml").write_text("criteria:\n  a: {senior: A., check: {called: refnud}}")
    printed = cli("regrade", "--rubric", "mine.yaml")
    assert printed.status == 2
    assert "mine.yaml:2: unknown tool 'refnud'" in printed.err
    assert [len(played.grades) for played in insitu.load()] == [1, 1]


def test_a_regrade_that_is_cut_short_keeps_old_grades_and_says_they_are_mixed(cli, provider):
    insitu.run(shop.write(), agent="senior", repeat=2)
    provider.script("judge", [shop.verdicts(("explained", "missed", 5, None)), Fault(500)])
    spec = provider.spec("url", "judge")
    printed = cli("regrade", "--judge", spec, "--retries", 0, "--concurrency", 1, "--json")
    assert printed.status == 3
    assert [played["outcome"] for played in printed.json["episodes"]] == ["failed", "passed"]
    assert "mix grades" in printed.err


def test_a_fork_keeps_the_earlier_turns_and_leaves_its_parent_alone(cli):
    (parent,) = insitu.run("cooler-alarm", case="fault", agent="hasty", seed=0).episodes
    printed = cli("fork", parent.id, "--at", 8, "--agent", "senior", "--persona", "curt", "--json")
    (fork,) = insitu.load(printed.json["run"]).episodes
    kept = [event for event in parent.events if event.turn < 8]
    assert list(fork.events[: len(kept)]) == kept
    assert (fork.outcome, fork.parent, fork.persona) == ("passed", parent.id, "curt")
    assert insitu.load(parent.run).episodes == [parent]


def test_a_fork_at_any_turn_with_nothing_changed_is_the_same_episode(cli):
    (parent,) = insitu.run(shop.write(), agent="senior").episodes
    for turn in range(1, parent.end.turn + 2):
        (fork,) = cli("fork", parent.id, "--at", turn, "--json").json["episodes"]
        assert fork["events"] == parent.to_dict()["events"]


def test_an_edited_message_takes_the_turn_and_is_no_longer_graded_by_phrases(cli):
    (parent,) = insitu.run(shop.write(), agent="senior").episodes
    (fork,) = cli("fork", parent.id, "--at", 3, "--message", "Hm.", "--json").json["episodes"]
    said = [event["text"] for event in fork["events"] if event["kind"] == "agent"]
    assert said == ["", "Hm.", REASON]
    assert (fork["facts"][0]["revealed_turn"], fork["outcome"]) == (None, "ungraded")


def test_a_fork_inside_parallel_calls_goes_back_to_their_start_and_pays_for_its_own(cli, provider):
    agent = in_order("Hm?", Reply(calls=[READ_RULE, Call("list_orders")]), REASON)
    parent = episode(provider, shop.write(), agent=agent)
    paid = len(provider.requests)
    (fork,) = cli("fork", parent.id, "--at", 5, "--json").json["episodes"]
    assert fork["forked_at"] == 4
    assert fork["usage"]["agent"]["calls"] == len(provider.requests) - paid == paid - 1


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["--at", 99], "has turns 1 to 6"), (["--at", 2, "--message", "x"], "is not one")],
)
def test_a_fork_that_cannot_be_made_says_why(cli, arguments, said):
    (parent,) = insitu.run(shop.write(), agent="senior").episodes
    printed = cli("fork", parent.id, *arguments)
    assert printed.status == 2
    assert said in printed.err


def test_a_new_rubric_stays_in_force_when_a_judge_is_added(cli, provider):
    insitu.run(shop.write(), agent="senior")
    Path("mine.yaml").write_text("criteria: {kind: {senior: Is kind., judge: Was it kind?}}")
    cli("regrade", "--rubric", "mine.yaml")
    Path("mine.yaml").unlink()
    provider.script("judge", lenient_judge)
    (played,) = cli("regrade", "--judge", provider.spec("url", "judge"), "--json").json["episodes"]
    assert [(c["id"], c["graded_by"]) for c in played["criteria"]] == [("kind", "model")]


def test_a_run_whose_judge_does_not_exist_is_finished_by_another(cli, provider):
    assert cli("run", shop.write(), "--judge", provider.spec("url", "typo")).status == 3
    provider.script("judge", lenient_judge)
    assert cli("resume", "--judge", provider.spec("url", "judge")).status == 0
    assert insitu.load().settings.judge.endswith("#judge")
