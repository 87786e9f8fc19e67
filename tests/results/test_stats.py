from itertools import product
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.coverage import Design, difference_coverage, rate_coverage
from insitu.results.stats import Tally, difference_interval, interval, pass_k

seeded = settings(derandomize=True, deadline=None, database=None)
tallies = st.lists(
    st.integers(1, 12).flatmap(lambda n: st.builds(Tally, st.integers(0, n), st.just(n))),
    min_size=1,
    max_size=30,
)


def designs(scenarios):
    return [Design(scenarios, *rest) for rest in ((1, 0), (3, 0), (3, 0.7), (6, 0.3), (6, 1))]


@pytest.mark.parametrize(("scenarios", "most"), [(5, 0.98), (50, 0.965)])
def test_the_interval_of_a_rate_covers_about_95_percent(scenarios, most):
    held = [rate_coverage(*case, 300) for case in product(designs(scenarios), (0.5, 0.7, 0.9))]
    assert 0.94 < fmean(held) < most
    assert min(held) > 0.89


@pytest.mark.parametrize(("scenarios", "most"), [(5, 0.995), (50, 0.97)])
def test_the_interval_of_a_difference_covers_about_95_percent(scenarios, most):
    cases = product(designs(scenarios), ((0.5, 0.5, 0), (0.6, 0.9, 0.8), (0.3, 0.8, 0)))
    held = [difference_coverage(design, *rates, 300) for design, rates in cases]
    assert 0.94 < fmean(held) < most
    assert min(held) > 0.9


def test_single_trials_get_the_wilson_interval():
    assert interval([Tally(1, 1)] * 8 + [Tally(0, 1)] * 2) == pytest.approx(
        (0.490, 0.943), abs=1e-3
    )


@pytest.mark.parametrize("passes", range(4))
def test_one_scenario_run_three_times_says_little(passes):
    low, high = interval([Tally(passes, 3)])
    assert high - low > 0.75


def test_repeats_that_always_agree_add_nothing():
    once = interval([Tally(1, 1)] * 6 + [Tally(0, 1)] * 4)
    assert interval([Tally(9, 9)] * 6 + [Tally(0, 9)] * 4) == pytest.approx(once)


def test_repeats_that_differ_narrow_the_interval():
    low, high = interval([Tally(5, 10)] * 20)
    assert 0.1 < high - low < 0.2


@pytest.mark.parametrize("difference", [0, 0.5, 1, -1])
def test_three_scenarios_that_agree_name_no_winner(difference):
    low, high = difference_interval([difference] * 3)
    assert low <= 0 <= high
    assert high - low > 0.9


def test_nothing_scored_has_no_interval():
    assert (interval([]), difference_interval([]), pass_k([])) == (None, None, {})


def test_pass_k_is_the_chance_that_k_tries_all_pass():
    assert pass_k([Tally(2, 3), Tally(3, 3)]) == pytest.approx({1: 5 / 6, 2: 2 / 3, 3: 1 / 2})


@seeded
@given(tallies)
def test_an_interval_has_width_and_holds_its_rate(drawn):
    low, high = interval(drawn)
    assert 0 <= low <= sum(t.passes for t in drawn) / sum(t.trials for t in drawn) <= high <= 1
    assert high - low > 0.005


@seeded
@given(st.lists(st.integers(-6, 6).map(lambda n: n / 6), min_size=1, max_size=60))
def test_a_difference_lies_in_its_interval_and_swapping_sides_mirrors_it(differences):
    low, high = difference_interval(differences)
    assert -1 <= low <= fmean(differences) <= high <= 1
    assert high - low > 0.01
    assert difference_interval([-each for each in differences]) == pytest.approx((-high, -low))
