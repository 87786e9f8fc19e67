"""Running a user's code where it cannot stall the run or keep the process alive.

Plain code gets a daemon thread. Async code shares one loop on a daemon thread, and not a loop each,
because a client made at import time keeps its connections on the first loop that uses it.
"""

import asyncio
import sys
import threading
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future, InvalidStateError, ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context, ContextVar
from functools import partial
from queue import SimpleQueue
from typing import Any, ClassVar

from langsmith import tracing_context

from insitu.agents.seat import HeldUp

_LONGEST_PROBE = 5.0
_JOB: ContextVar["Job | None"] = ContextVar("job", default=None)


class Job:
    """One call of a user's code, in an empty context, so that it inherits nothing of the episode.

    `ended` is set to what it returned or raised, since an exit must not be raised again here.
    """

    def __init__(self) -> None:
        self.ended: Future[Any] = Future()
        self.threads: set[int] = set()
        self._loop: _AgentsLoop | None = None

    def start_plain(self, work: Callable[[], Any]) -> None:
        def run() -> None:
            _JOB.set(self)
            try:
                with tracing_context(enabled=False):
                    self.end(_counted(self, work))
            except BaseException as error:
                self.end(error)

        threading.Thread(target=Context().run, args=(run,), daemon=True).start()

    def start_async(self, work: Callable[[], Coroutine[Any, Any, Any]]) -> None:
        async def run() -> None:
            try:
                with tracing_context(enabled=False):
                    self.end(await work())
            except BaseException as error:
                self.end(error)

        self._loop = _AgentsLoop.take(self)
        context = Context()
        context.run(_JOB.set, self)
        loop = self._loop.loop
        loop.call_soon_threadsafe(lambda: loop.create_task(run()), context=context)

    def end(self, outcome: object) -> None:
        with suppress(InvalidStateError):
            self.ended.set_result(outcome)

    def watch(self) -> asyncio.Future[Any]:
        """A future of `ended` on the caller's loop, which may close before the job ends."""
        loop = asyncio.get_running_loop()
        watched = loop.create_future()

        def tell(ended: Future[Any]) -> None:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(watched.set_result, ended.result())

        self.ended.add_done_callback(tell)
        return watched

    def stop(self) -> None:
        """Cancel its tasks. A thread cannot be stopped, and ends at its next move."""
        if self._loop:
            self._loop.release(self)

    async def require_a_fair_wait(self, limit: float) -> None:
        """Raises `HeldUp` if this job ran out of time because another blocked their loop."""
        if self._loop:
            await self._loop.probe(self, min(limit / 2, _LONGEST_PROBE))
        if self.ended.done() and isinstance(held_up := self.ended.result(), HeldUp):
            raise held_up

    def waiting_in(self) -> Iterator[str]:
        """The modules on the stacks of its threads and its tasks."""
        frames, threads = sys._current_frames(), list(self.threads)
        if self._loop and self._loop.holder() is self:
            threads.append(self._loop.thread.ident or 0)
        for frame in map(frames.get, threads):
            while frame:
                yield frame.f_globals.get("__name__", "")
                frame = frame.f_back
        for task in self._loop.tasks_of(self) if self._loop else ():
            step: Any = task.get_coro()
            while frame := getattr(step, "cr_frame", None):
                yield frame.f_globals.get("__name__", "")
                step = step.cr_await


def _counted(job: Job | None, work: Callable[[], Any]) -> Any:
    threads = job.threads if job else set()
    threads.add(threading.get_ident())
    try:
        return work()
    finally:
        threads.discard(threading.get_ident())


class _Daemons(ThreadPoolExecutor):
    """An executor that starts as many daemon threads as it needs.

    A pool's own threads are few, and are joined at exit, so one that hung would hold both up.
    """

    def __init__(self) -> None:
        super().__init__()
        self._work: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._idle = threading.Semaphore(0)

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        job = _JOB.get()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(_counted(job, partial(fn, *args, **kwargs)))
                except BaseException as error:
                    future.set_exception(error)

        self._work.put(run)
        if not self._idle.acquire(blocking=False):
            threading.Thread(target=self._serve, daemon=True).start()
        return future

    def _serve(self) -> None:
        while True:
            self._work.get()()
            self._idle.release()


class _AgentsLoop:
    """The event loop that async agents share.

    It knows whose each task is. Once it is found blocked, new jobs get another loop.
    """

    _current: ClassVar["_AgentsLoop | None"] = None
    _lock: ClassVar[threading.Lock] = threading.Lock()

    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self.loop.set_default_executor(_Daemons())
        self.loop.set_task_factory(self._task)
        self._jobs: set[Job] = set()
        self._owners: dict[asyncio.Task[Any], Job | None] = {}
        self.thread = threading.Thread(target=Context().run, args=(self._serve,), daemon=True)
        self.thread.start()

    @classmethod
    def take(cls, job: Job) -> "_AgentsLoop":
        with cls._lock:
            if not (cls._current and cls._current.thread.is_alive()):
                cls._current = cls()
            cls._current._jobs.add(job)
            return cls._current

    def release(self, job: Job) -> None:
        self._jobs.discard(job)
        if not job.ended.done() or isinstance(job.ended.result(), BaseException):
            self.loop.call_soon_threadsafe(lambda: [task.cancel() for task in self.tasks_of(job)])

    def tasks_of(self, job: Job) -> list[asyncio.Task[Any]]:
        return [task for task, owner in self._owners.copy().items() if owner is job]

    def holder(self) -> Job | None:
        task = asyncio.current_task(self.loop)
        return self._owners.get(task) if task else None

    async def probe(self, suspect: Job, seconds: float) -> None:
        echo = Job()
        self.loop.call_soon_threadsafe(echo.end, None)
        if (await asyncio.wait([echo.watch()], timeout=seconds))[0]:
            return
        with self._lock:
            if _AgentsLoop._current is self:
                _AgentsLoop._current = None
            for job in self._jobs - {self.holder() or suspect}:
                job.end(HeldUp())

    def _task(
        self, loop: asyncio.AbstractEventLoop, work: Any, **options: Any
    ) -> asyncio.Task[Any]:
        task = asyncio.Task(work, loop=loop, **options)
        self._owners[task] = _JOB.get()
        task.add_done_callback(self._owners.pop)
        return task

    def _serve(self) -> None:
        # asyncio lets an exit in any task out through the loop, and its task has it already.
        while True:
            with suppress(SystemExit, KeyboardInterrupt):
                self.loop.run_forever()
