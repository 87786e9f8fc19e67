import pytest

from insitu.calibration.agreement import LabelAndVerdict, agreement_of
from insitu.calibration.labels import Label
from insitu.judging import Verdict


def pair(label, verdict, turns=(), turn=2, episode=None):
    given = verdict and Verdict(id="c", senior="Does it.", result=verdict, turn=turn)
    return LabelAndVerdict(episode, "c", Label(label, turns), given)


def of(*pairs):
    return agreement_of([p._replace(episode=p.episode or str(n)) for n, p in enumerate(pairs)])


def counts(share):
    return share.count, share.of


def test_the_figures_match_a_table_worked_by_hand():
    found = of(
        *[pair("met", "met")] * 20,
        *[pair("met", "missed")] * 5,
        *[pair("missed", "met")] * 10,
        *[pair("missed", "missed")] * 15,
    )
    assert counts(found.agreement) == (35, 50)
    assert (counts(found.false_passes), counts(found.false_fails)) == ((10, 25), (5, 25))
    assert found.kappa == pytest.approx((0.7 - 0.5) / (1 - 0.5))


@pytest.mark.parametrize(
    ("pairs", "kappa"),
    [
        ([], None),
        ([pair("met", "met")] * 3, None),
        ([pair("missed", "missed")], None),
        ([pair("met", "met")] * 9 + [pair("missed", "met")], 0),
        ([pair("met", "met"), pair("missed", "missed")], 1),
        ([pair("met", "missed"), pair("missed", "met")], -1),
    ],
)
def test_kappa_gives_nothing_for_chance_and_is_null_where_undefined(pairs, kappa):
    assert of(*pairs).kappa == kappa


def test_a_verdict_that_was_not_given_is_in_no_rate():
    found = of(pair("met", "met"), pair("met", None), pair("missed", None))
    assert (found.labels, found.not_judged, counts(found.agreement)) == (3, 2, (1, 1))
    assert (found.false_passes.of, found.false_passes.rate) == (0, None)


def test_a_turn_counts_only_where_the_results_agree_and_the_label_has_one():
    found = of(
        pair("met", "met", turns=(1, 2)),
        pair("met", "met", turns=(3,)),
        pair("met", "met"),
        pair("missed", "met", turns=(2,)),
    )
    assert counts(found.right_turn) == (1, 2)


def test_the_verdicts_of_one_episode_are_not_independent_trials():
    together = of(*[pair("met", "met", episode="one")] * 20)
    apart = of(*[pair("met", "met")] * 20)
    assert together.interval[0] < 0.5 < apart.interval[0]
