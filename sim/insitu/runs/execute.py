"""Playing stored episodes from wherever their events stop."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from contextlib import aclosing, suppress
from functools import partial

from insitu.agents.seat import HeldUp
from insitu.episode import Episode, Timeline
from insitu.errors import CapReached, InsituError, PluginError, ProviderError, StoreError
from insitu.models.budget import Payer
from insitu.results import Run
from insitu.runs.recorder import Recording, Sitting
from insitu.runs.seats import SeatFactory
from insitu.store import Store

# Told how many episodes are done and how many there are to do: at the start, and after each.
Watcher = Callable[[int, int], None]
_POLL_SECONDS = 0.1


async def steps(store: Store, name: str, seats: SeatFactory) -> AsyncGenerator[Episode, None]:
    """The episode after each new event, and last with its grade. All is stored as it happens.

    No model is called until the next step is asked for. If a provider or a plug-in breaks, the last
    step is the episode with its error, and a fatal `ProviderError` is then raised as well. At the
    run's cap, `CapReached` is raised and the episode is left unfinished.
    """
    with store.claim(name) as ours:
        if not ours:
            raise StoreError(f"{name} is being played elsewhere. Let it finish, or stop it there.")
        async with aclosing(_claimed_steps(store, name, seats, stepping=True)) as stream:
            async for episode in stream:
                yield episode


async def _claimed_steps(
    store: Store, name: str, seats: SeatFactory, stepping: bool = False
) -> AsyncGenerator[Episode, None]:
    while not (episode := store.episode(name)).grade:
        seats.vet(episode.scenario.plugins.values())
        seats.budget.follow(partial(store.spent, episode.run))
        with suppress(HeldUp):
            async with (
                seats.admitted(episode) as payer,
                aclosing(_attempt(store, episode, seats, payer, stepping)) as stream,
            ):
                async for step in stream:
                    yield step
            return


async def _attempt(
    store: Store, episode: Episode, seats: SeatFactory, payer: Payer, stepping: bool
) -> AsyncGenerator[Episode, None]:
    # LangGraph takes a second to import, which commands that only read should not pay.
    from insitu.episode.graph import Seats, play

    sitting = Sitting(store, episode, seats)
    recording = Recording(store, sitting)
    filled = sitting.seat, seats.customer(payer), seats.judge(payer)
    cast = Seats(*filled, recording.keep, () if stepping else seats.at_once(episode))
    timeline = Timeline.of(episode.scenario, sitting.episode.events, seats.settings.max_turns)
    try:
        async with aclosing(play(timeline, cast)) as stream:
            async for _ in stream:
                recording.flush()
                yield recording.episode
                recording.go_on()
        seats.budget.note_graded(recording.episode.cost_usd)
    except (StoreError, HeldUp):
        raise
    except CapReached:
        recording.set_aside(None)
        raise
    except Exception as error:
        yield recording.set_aside(described(error))
        if isinstance(error, ProviderError) and error.fatal:
            raise
    except BaseException:
        if not recording.episode.grade:
            recording.set_aside(None)
        raise
    finally:
        await sitting.leave()


def described(error: Exception) -> str:
    if isinstance(error, PluginError):
        return f"{error}. An episode keeps the code that it began with, so mend it and run again."
    if isinstance(error, InsituError):
        return str(error)
    return f"insitu itself broke: {type(error).__name__}: {error}"


async def each(
    names: Iterable[str],
    work: Callable[[str], Awaitable[None]],
    concurrency: int,
    watcher: Watcher | None,
) -> str | None:
    """Work through the episodes. A fatal provider error stops them all, and is returned."""
    todo = list(names)
    waiting, done = iter(todo), 0
    report = watcher or (lambda *_: None)

    async def worker() -> None:
        nonlocal done
        for name in waiting:
            await work(name)
            done += 1
            report(done, len(todo))

    report(0, len(todo))
    workers = [asyncio.create_task(worker()) for _ in range(min(concurrency, len(todo)))]
    try:
        await asyncio.gather(*workers)
    except ProviderError as error:
        return str(error)
    finally:
        for task in workers:
            task.cancel()
        await asyncio.gather(*workers, return_exceptions=True)
    return None


async def finish(
    store: Store,
    run: str,
    seats: SeatFactory,
    watcher: Watcher | None = None,
    waiting: Callable[[], None] | None = None,
) -> Run:
    """Play every episode of a run that has no grade: new, cut short or in error.

    `waiting` is called if all that is left is in the hands of other processes.
    """
    store.reopen_errors(run)
    return Run(store, run, await play_out(store, run, seats, watcher, waiting))


async def play_out(
    store: Store,
    run: str,
    seats: SeatFactory,
    watcher: Watcher | None = None,
    waiting: Callable[[], None] | None = None,
) -> str | None:
    """Take up each unfinished episode, and return what stopped the work, if anything did.

    Any number of processes may do this at once. Each passes over the episodes that another holds,
    and comes back for them at the end, in case that one has died.
    """
    todo = store.unfinished(run)
    total, done = len(todo), 0
    held: list[str] = []

    async def take_up(name: str) -> None:
        nonlocal done
        with store.claim(name) as ours:
            if not ours:
                held.append(name)
                return
            if not store.is_finished(name):
                try:
                    async with aclosing(_claimed_steps(store, name, seats)) as stream:
                        async for _ in stream:
                            pass
                except CapReached:
                    # Calls in flight must land, and other episodes may have free steps left.
                    return
        done += 1
        if watcher:
            watcher(done, total)

    if watcher:
        watcher(0, total)
    while not (stopped := await each(todo, take_up, seats.settings.concurrency, None)) and held:
        if waiting and len(held) == len(todo):
            waiting()
            waiting = None
        todo, held = held, []
        await asyncio.sleep(_POLL_SECONDS)
    return stopped or seats.budget.stopped
