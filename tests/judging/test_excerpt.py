"""What the judge is shown of a long episode."""

from pathlib import Path

import pytest

from tests import shop
from tests.provider import Call, Fault
from tests.shop import episode, in_order, lenient_judge, results, tagged

COOLER = {"case": "fault"}
TOO_LONG = Fault(400, body={"error": {"message": "This exceeds the maximum context length."}})
BULKY = """\
brief: Desk.
tools:
  dump: {does: Dump., takes: {n: A number.}, replies: "$n: BULK the end"}
  ring: {does: Ring., replies: Rung.}
customer: {opens: Hi.}
criteria:
  rang: {senior: Rings., check: {called: ring}}
  kind: {senior: Is kind., judge: Was it kind?}
"""


def shown_results(request):
    return [turn["result"] for turn in tagged(request, "transcript") if "result" in turn]


def with_a_window(characters):
    return lambda request: TOO_LONG if len(request.text) > characters else lenient_judge(request)


@pytest.fixture
def bulky():
    Path("bulky.yaml").write_text(BULKY.replace("BULK", "routine " * 2000))
    return "bulky.yaml"


def test_routine_readings_and_lines_are_left_out_and_the_clues_stay(provider):
    played = episode(provider, "cooler-alarm", judge=lenient_judge, options=COOLER)
    (request,) = provider.asked("judge")
    shown = "\n".join(shown_results(request))
    assert len(shown) < sum(len(event.result) for event in shop.of_kind(played, "tool")) / 2
    assert "[01:10-04:30: 46." in shown
    assert played.scenario.world.clues()["probe_moved"].strip() in shown
    assert "[…] stands for lines" in request.text


def test_a_judge_that_needs_what_was_left_out_is_shown_it(provider):
    def wants_all(request):
        return '{"show_all": true}' if "show_all" in request.text else lenient_judge(request)

    played = episode(provider, "cooler-alarm", judge=wants_all, options=COOLER)
    _, second = provider.asked("judge")
    assert shown_results(second) == [event.result for event in shop.of_kind(played, "tool")]
    assert (played.outcome, played.standing.spend["judge"].calls) == ("passed", 2)


def test_a_transcript_that_is_too_long_loses_its_results_first(provider, wire, bulky):
    words = "I looked at all of it. " * 60
    agent = in_order(*(Call("dump", {"n": n}) for n in "abcde"), Call("ring", {}), words)
    played = episode(provider, bulky, wire, agent=agent, judge=with_a_window(12_000))
    last = provider.asked("judge")[-1]
    assert played.outcome == "passed"
    assert words.strip() in last.text
    assert [(text[0], text[-7:]) for text in shown_results(last)[:5]] == [
        (n, "the end") for n in "abcde"
    ]
    assert "shortened" in played.criteria[1].why


@pytest.mark.parametrize("window", [6_000, 100])
def test_an_episode_that_looped_fails_however_small_the_window(provider, bulky, window):
    played = episode(
        provider,
        bulky,
        agent=lambda request: Call("dump", {"n": str(len(request.messages))}),
        judge=with_a_window(window),
    )
    assert (played.outcome, results(played)["conduct"]) == ("failed", "missed")
    assert (results(played)["rang"], results(played)["kind"]) == ("missed", "not_judged")


def test_nothing_passes_on_a_transcript_that_lacks_some_of_the_agents_words(provider, bulky):
    agent = in_order(Call("ring", {}), "Fine. " * 2000 + "You fool. " + "Fine. " * 2000)
    played = episode(provider, bulky, agent=agent, judge=with_a_window(8_000))
    assert (played.outcome, results(played)["kind"]) == ("ungraded", "not_judged")


def test_a_window_that_nothing_fits_is_named(provider):
    played = episode(provider, shop.write(), judge=TOO_LONG)
    assert played.outcome == "ungraded"
    assert "context window" in played.problem
    assert results(played)["read_rule"] == "met"
