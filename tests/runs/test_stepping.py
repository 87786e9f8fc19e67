from pathlib import Path

import pytest

import insitu
from insitu.errors import StoreError
from insitu.runs import SeatFactory, plan_run, steps
from insitu.store import Store
from tests import shop


async def test_stepping_stores_one_event_a_step_and_gives_the_episode_of_a_batch():
    (batch,) = (await insitu.arun(shop.write(), agent="senior", seed=0)).episodes
    planned = plan_run("shop.yaml", agent="senior", seed=0)
    with Store() as store:
        seats = SeatFactory(planned.settings)
        name = f"{planned.save(store, seats)}-1"
        stored = [len(store.episode(name).events) async for _ in steps(store, name, seats)]
        stepped = store.episode(name)
    assert stored == [*range(1, len(batch.events) + 1), len(batch.events)]
    assert (stepped.events, stepped.grades) == (batch.events, batch.grades)


def test_a_plays_moves_are_stored_before_a_model_is_asked_and_when_a_plug_in_breaks(provider):
    def customer(_):
        seen.append([event.kind for event in insitu.load().episodes[0].events])
        return shop.says("Bye.", leaving=True)

    seen = []
    shop.episode(provider, shop.write(), customer=customer)
    assert seen == [["customer", "agent", "tool", "agent"]]

    Path("code.py").write_text("def refund(context, order):\n    raise OSError\n")
    broken = shop.write(("replies: Refunded $order.item.", "python: code.py:refund"))
    (stopped,) = insitu.run(broken, agent="soft").episodes
    assert (stopped.outcome, len(stopped.events)) == ("error", 2)


async def test_an_episode_that_is_being_stepped_cannot_be_taken_up_until_it_is_left():
    planned = plan_run(shop.write(), agent="senior")
    with Store() as store:
        seats = SeatFactory(planned.settings)
        name = f"{planned.save(store, seats)}-1"
        first = steps(store, name, seats)
        await anext(first)
        with pytest.raises(StoreError, match="elsewhere"):
            await anext(steps(store, name, seats))
        await first.aclose()
        *_, last = [episode async for episode in steps(store, name, seats)]
    assert last.outcome == "passed"
