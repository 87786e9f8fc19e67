"""The thread on which the library works, so that no import, file or model can stall the screen."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

from insitu.errors import InsituError

ResultT = TypeVar("ResultT")
_CLOSING_SECONDS = 3


class LibraryThread:
    """A thread with one event loop for all the work, as a model's connections are tied to one."""

    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._serve, name="library", daemon=True)

    def open(self) -> None:
        self._thread.start()

    def start(self, work: Coroutine[Any, Any, ResultT]) -> Future[ResultT]:
        return asyncio.run_coroutine_threadsafe(work, self.loop)

    async def call(self, work: Callable[[], ResultT]) -> ResultT:
        async def called() -> ResultT:
            return work()

        return await asyncio.wrap_future(self.start(called()))

    def close(self) -> None:
        """Cancels what is running. Work that will not stop is left, as its events are stored."""
        if self._thread.is_alive():
            self.loop.call_soon_threadsafe(self.loop.stop)
            self._thread.join(_CLOSING_SECONDS)

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.get_loop().run_forever()


def explained(error: Exception) -> str:
    if isinstance(error, InsituError):
        return str(error)
    return f"{type(error).__name__}: {error}"
