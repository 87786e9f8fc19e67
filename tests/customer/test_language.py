from pathlib import Path

import pytest

import insitu
from tests import shop
from tests.shop import episode, says

ASKED_FOR = "The language to write your replies in: "


def test_a_situations_language_reaches_the_customer_and_the_judges_view(provider):
    target = shop.write(("title:", "language: Spanish\ntitle:"))
    played = episode(provider, target, customer=says("Vale.", leaving=True))
    assert f"{ASKED_FOR}Spanish" in provider.asked("customer")[0].system
    assert played.scenario.judge_view(played.events).language == "Spanish"


def test_without_one_the_customer_is_told_none(provider):
    played = episode(provider, shop.write(), customer=says("Fine.", leaving=True))
    assert ASKED_FOR not in provider.asked("customer")[0].system
    assert played.scenario.language is None


@pytest.mark.parametrize(
    ("own", "language"),
    [("", "zh"), ("language: no\n", "no"), ("draw: {l: [Thai]}\nlanguage: '{{ l }}'\n", "Thai")],
)
def test_a_situation_takes_its_worlds_language_unless_it_has_its_own(provider, own, language):
    target = shop.write(("title:", f"{own}title:"), name="worlds/w/shop.yaml")
    Path("worlds/w/world.yaml").write_text("language: zh\n")
    assert episode(provider, target).scenario.language == language


@pytest.mark.parametrize("wrong", ["[es, en]", "''", "x" * 101])
def test_a_language_that_is_no_name_is_refused_at_its_place(wrong):
    with pytest.raises(insitu.InputError, match=r"shop\.yaml:1.*language"):
        insitu.run(shop.write(("title:", f"language: {wrong}\ntitle:")))
