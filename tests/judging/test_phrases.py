import itertools
import json
from pathlib import Path

import pytest

import insitu
from insitu.events import AgentMove
from insitu.judging import phrases
from insitu.judging.phrases import OutOfTime, Phrases, first_match

SLOW = r"^(\w|\w\w|\s|\w\s)+refund\d"
WAITING = "Thank you for waiting while I looked into the order that you placed with us, refund."


def desk(pattern, says):
    criterion = {"senior": "Says it.", "judge": "Did it?", "phrases": {"met": [pattern]}}
    written = {
        "brief": "Desk.",
        "customer": {"opens": "Hi."},
        "criteria": {"said": criterion},
        "plays": {"senior": {"steps": [{"say": says}]}},
    }
    Path("desk.yaml").write_text(json.dumps(written))
    return "desk.yaml"


def said(text):
    return [AgentMove(turn=1, time="", by="a", text=text)]


def test_a_pattern_that_runs_out_of_time_is_named_and_judges_nothing(cli):
    (verdict,) = insitu.run(desk(SLOW, WAITING)).episodes[0].criteria
    assert verdict.result == "not_judged"
    assert f"'{SLOW}' ran past the limit" in verdict.why
    checked = cli("check", "desk.yaml", "--json")
    assert checked.status == 1
    assert "ran past the limit" in json.dumps(checked.json)


def test_an_agent_that_babbles_gets_no_hint_from_a_pattern_that_ran_out():
    played = insitu.run(desk(SLOW, "No."), agent=lambda desk: WAITING).episodes[0]
    assert "ran past the limit" in played.criteria[0].why
    assert "Hint" not in played.criteria[0].why


def test_the_limit_covers_the_whole_episode(monkeypatch):
    ticks = itertools.count(step=phrases.MOST_SECONDS / 10)
    monkeypatch.setattr(phrases.time, "thread_time", lambda: next(ticks))
    assert first_match(Phrases(met=("z",)), said("No. " * 5)) is None
    with pytest.raises(OutOfTime):
        first_match(Phrases(met=("z",)), said("No. " * 20))


@pytest.mark.parametrize(
    ("pattern", "text", "sentence"),
    [
        (r"(?<!not )safe(?! to)", "It is not safe. It is SAFE.", "It is SAFE."),
        (r"\b(\w+) \1\b", "Fine. Very very hot.", "Very very hot."),
        ("^请先", "好的。请先拔掉电源！谢谢", "请先拔掉电源！"),
    ],
)
def test_patterns_look_around_refer_back_and_see_one_sentence_at_a_time(pattern, text, sentence):
    assert first_match(Phrases(met=(pattern,)), said(text)).sentence == sentence
