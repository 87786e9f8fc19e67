import asyncio
from contextlib import asynccontextmanager

import pytest

from insitu.agents.desk import Desk, DeskSeat, EpisodeOver
from insitu.customer import ScriptedCustomer
from insitu.episode import Timeline
from insitu.episode.graph import Seats, play
from insitu.judging import Grade, Judge
from insitu.situation import Library
from tests import shop


@asynccontextmanager
async def seated(*edits):
    (situation,) = Library().situations(shop.write(*edits))
    scenario, seat, kept = situation.draw("default", 0), DeskSeat("own"), []

    async def episode():
        cast = Seats(seat, ScriptedCustomer(), Judge(), kept.append)
        async for _ in play(Timeline.of(scenario, ()), cast):
            pass
        seat.close(Timeline.of(scenario, [e for e in kept if type(e) is not Grade]).agent_view())

    playing = asyncio.create_task(episode())
    async with asyncio.timeout(20):
        yield seat, kept
        await seat.finish()
        await playing


async def test_a_desk_holds_the_job_and_works_from_a_thread_or_a_loop():
    async with seated() as (seat, kept):
        desk = Desk(seat, await seat.start())
        assert (desk.opening, desk.time) == ("Can I have my money back?", "09:01")
        assert desk.brief == "You work at a shop's help desk."
        assert desk.tools[0]["function"]["name"] == "read_policy"
        assert "never refunded" in await asyncio.to_thread(desk.call, "read_policy", {"page": 2})
        assert "I dropped it." in await desk.asay("What happened to it?")
    assert kept[-2].reason == "agent_finished"
    with pytest.raises(EpisodeOver):
        desk.call("list_orders")


async def test_calls_made_at_once_each_get_their_own_result():
    async with seated() as (seat, _):
        first, second = await asyncio.gather(
            *(seat.call("read_policy", {"page": page}) for page in (1, 2))
        )
    assert "Be kind" in first.text
    assert "Kettles" in second.text


async def test_a_caller_that_gives_up_costs_the_next_one_nothing():
    async with seated() as (seat, _):
        await seat.start()
        gone = asyncio.create_task(seat.call("read_policy"))
        await asyncio.sleep(0)
        gone.cancel()
        assert "kettle" in (await seat.call("list_orders")).result


async def test_notices_and_unprompted_words_ride_along_with_the_next_result():
    slow = ("opens: policy}", "opens: policy, minutes: 40}")
    timed = ("customer:", 'timed: {fire: {at: "09:10", says: Fire drill.}}\ncustomer:')
    async with seated(slow, timed) as (seat, _):
        answer = await seat.call("read_policy")
        assert [heard.source for heard in answer.heard] == ["customer", "notice"]
        assert "The customer has left" in answer.text
        assert answer.text.endswith("(Notice, not from the customer) Fire drill.")
        assert not (await seat.call("list_orders")).heard
        assert (await seat.say("Goodbye.")).over


async def test_the_call_that_ends_the_episode_gets_its_result_and_a_later_one_is_not_made():
    async with seated(("    sets: {refund", "    final: true\n    sets: {refund")) as (seat, _):
        last, late = await asyncio.gather(
            seat.call("refund", '{"order": "A-1"}'), seat.call("list_orders")
        )
    assert (last.text, last.ok, last.over) == ("Refunded kettle.", True, True)
    assert (late.ok, late.over) == (False, True)


@pytest.mark.parametrize(
    "arguments",
    ["{", [1], {"page": float("nan")}, {"page": object()}, '{"a":' * 99 + "1" + "}" * 99],
)
async def test_arguments_that_cannot_be_read_make_a_refused_call(arguments):
    async with seated() as (seat, _):
        answer = await seat.call("read_policy", arguments)
    assert not answer.ok
    assert "could not be read" in answer.text
