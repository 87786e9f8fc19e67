import threading
from contextlib import aclosing

import pytest

import insitu
from insitu import runs
from insitu.store import Store
from tests import shop


async def test_run_and_arun_agree_inside_a_running_loop_as_in_a_notebook():
    target = shop.write()
    runs = [insitu.run(target, seed=3), await insitu.arun(target, seed=3)]
    assert [[played.outcome for played in run] for run in runs] == [["passed", "failed"]] * 2
    assert "senior (scripted) passed 1 of 1" in repr(runs[0])


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(TypeError, match="Did you mean 'agent'"):
        insitu.run("cooler-alarm", agents="senior")


def test_one_scenario_run_three_times_is_no_surer_than_run_once():
    once, thrice = (insitu.run(shop.write(), agent="senior", repeat=k).summary[0] for k in (1, 3))
    assert thrice.interval[0] < 0.5
    assert thrice.interval[1] == once.interval[1] == 1
    assert thrice.pass_k == {1: 1, 2: 1, 3: 1}


def test_episodes_run_at_the_same_time(provider):
    together = threading.Barrier(3)

    def agent(request):
        if len(request.messages) == 1:
            together.wait(60)
        return "No."

    provider.script("agent", agent)
    run = insitu.run(shop.write(), agent=provider.spec("url", "agent"), repeat=3, concurrency=3)
    assert run.summary[0].scored == 3


async def test_each_step_is_stored_and_no_model_is_called_before_it_is_asked_for(provider):
    provider.script("agent", shop.in_order(shop.READ_RULE))
    plan = runs.plan_run(shop.write(), agent=provider.spec("url", "agent"))
    async with runs.SeatFactory(plan.settings) as seats:
        with Store() as store:
            name = f"{plan.save(store, seats)}-1"
            async with aclosing(runs.steps(store, name, seats)) as steps:
                for calls in (0, 1, 1, 2):
                    step = await anext(steps)
                    assert store.episode(name).events == step.events
                    assert len(provider.requests) == calls


def test_cases_that_can_be_iterated_only_once_still_narrow_the_run():
    run = insitu.run("cooler-alarm", agent="senior", case=iter(["fault"]))
    assert [episode.case for episode in run] == ["fault"]


@pytest.mark.parametrize("params", ["temperature=0", [1]])
def test_params_that_are_no_mapping_from_names_are_refused(params):
    with pytest.raises(insitu.InputError, match="--param should be a valid"):
        insitu.run(shop.write(), params=params)
