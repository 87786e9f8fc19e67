"""Working through many episodes, several at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from insitu.errors import CapReached, PluginError, ProviderError, Stop
from insitu.runs.seats import SeatFactory

ItemT = TypeVar("ItemT")
# Told how many episodes are done and how many there are to do: at the start, and after each.
Watcher = Callable[[int, int], None]


async def each(
    items: Sequence[ItemT],
    work: Callable[[ItemT], Awaitable[None]],
    concurrency: int,
    watcher: Watcher | None = None,
) -> None:
    """Does the work for each item. The first error stops the rest, and is raised."""
    waiting, done = iter(items), 0
    report = watcher or (lambda *_: None)

    async def worker() -> None:
        nonlocal done
        for item in waiting:
            await work(item)
            done += 1
            report(done, len(items))

    report(0, len(items))
    workers = [asyncio.create_task(worker()) for _ in range(min(concurrency, len(items)))]
    try:
        await asyncio.gather(*workers)
    finally:
        for task in workers:
            task.cancel()
        await asyncio.gather(*workers, return_exceptions=True)


async def grade_each(
    names: Sequence[str],
    grade: Callable[[str], Awaitable[None]],
    seats: SeatFactory,
    watcher: Watcher | None,
    failed: Callable[[str, str], object],
) -> Stop | None:
    """Grades stored episodes, and returns what stopped them all, if anything did.

    `failed` is told the name and the error of each that a provider or a plug-in failed.
    """
    from langsmith import tracing_context

    async def guarded(name: str) -> None:
        try:
            # A world's own checks may use LangChain, which must not trace an episode either.
            with tracing_context(enabled=False):
                await grade(name)
        except CapReached:
            pass  # Calls in flight must land, and other episodes may need no judge.
        except (ProviderError, PluginError) as error:
            failed(name, str(error))
            if isinstance(error, ProviderError) and error.fatal:
                raise

    try:
        await each(names, guarded, seats.settings.concurrency, watcher)
    except ProviderError as error:
        return Stop.of(error)
    return seats.budget.stop
