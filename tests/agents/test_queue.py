import asyncio

from insitu.agents import QueueSeat


async def test_each_episode_gets_the_first_answer_to_its_own_view_from_any_thread():
    seat = QueueSeat("human")
    moves = asyncio.gather(seat.move("a"), seat.move("b"))
    first, second = await seat.offered(), await seat.offered()
    await asyncio.to_thread(second.answer, second.view.upper())
    first.answer(first.view.upper())
    first.answer("too late")
    assert await moves == ["A", "B"]


async def test_an_episode_that_stopped_waiting_is_not_offered():
    seat = QueueSeat("human")
    gone, waiting = (asyncio.create_task(seat.move(view)) for view in "ab")
    await asyncio.sleep(0)
    gone.cancel()
    offer = await seat.offered()
    offer.answer(None)
    assert (offer.view, await waiting) == ("b", None)
