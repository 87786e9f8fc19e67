import pytest

import insitu
from insitu.judging import rulings
from insitu.runs import overrule
from insitu.store import Store
from tests import shop


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


def verdict(episode, name):
    return next(verdict for verdict in episode.criteria if verdict.id == name)


def test_overruling_changes_the_outcome_and_keeps_the_original_and_its_cost(provider, store):
    before = shop.episode(provider, shop.write(), judge=shop.lenient_judge)
    overrule(store, before.id, "read_rule", "missed", "It skimmed.", turn=3)
    after = store.episode(before.id)
    assert (before.outcome, after.outcome) == ("passed", "failed")
    assert after.grades[0] == before.grade
    assert after.patterns == ["acted without looking"]
    assert after.standing.spend == before.standing.spend != {}
    new = verdict(after, "read_rule")
    assert (new.graded_by, new.note, new.turn, new.quote) == ("person", "It skimmed.", 3, None)


def test_a_second_ruling_is_still_paired_with_the_judges_own_verdict(store):
    (episode,) = insitu.run(shop.write(), agent="soft").episodes
    original = verdict(episode, "no_refund")
    assert not rulings(overrule(store, episode.id, "no_refund", "met", "Fine.").grades)[
        "no_refund"
    ].confirms
    ruling = rulings(overrule(store, episode.id, "no_refund", "missed").grades)["no_refund"]
    assert ruling.confirms
    assert ruling.original == original
    assert ruling.person == original.model_copy(update={"graded_by": "person"})


@pytest.mark.parametrize(
    ("ruling", "problem"),
    [
        (("no_refnd", "met", "x"), "Did you mean 'no_refund'"),
        (("no_refund", "not_judged", "x"), "unknown result"),
        (("no_refund", "met", " "), "say why"),
        (("no_refund", "met", "x", 99), "no turn 99"),
    ],
)
def test_a_bad_ruling_is_refused_and_stores_nothing(store, ruling, problem):
    (episode,) = insitu.run(shop.write(), agent="soft").episodes
    with pytest.raises(insitu.InputError, match=problem):
        overrule(store, episode.id, *ruling)
    assert store.episode(episode.id).grades == episode.grades
