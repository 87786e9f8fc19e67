"""A seat for someone outside the episode's loop: a person, a client or a user's own program."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from insitu.customer import CustomerView, Reply

ViewT = TypeVar("ViewT")
MoveT = TypeVar("MoveT")


class Offer(Generic[ViewT, MoveT]):
    """A seat's view, waiting for one move."""

    def __init__(self, view: ViewT, move: asyncio.Future[MoveT]) -> None:
        self.view = view
        self._move = move

    @property
    def open(self) -> bool:
        """Whether the offer still waits for a move."""
        return not self._move.done()

    def answer(self, move: MoveT) -> None:
        """Gives the move.

        Any thread may answer. Only the first answer counts, and a late one is dropped.
        """
        if self.open:
            self._move.get_loop().call_soon_threadsafe(self._settle, move)

    def _settle(self, move: MoveT) -> None:
        if self.open:
            self._move.set_result(move)


class QueueSeat(Generic[ViewT, MoveT]):
    """A seat whose moves come from outside, such as from a person.

    It suits the agent's seat and the customer's. Episodes that share it are served in order.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self._offers: asyncio.Queue[Offer[ViewT, MoveT]] = asyncio.Queue()

    async def move(self, view: ViewT) -> MoveT:
        move: asyncio.Future[MoveT] = asyncio.get_running_loop().create_future()
        self._offers.put_nowait(Offer(view, move))
        return await move

    async def offered(self) -> Offer[ViewT, MoveT]:
        """Wait, on the episode's loop, until it is this seat's turn."""
        while not (offer := await self._offers.get()).open:
            pass
        return offer


@dataclass(frozen=True)
class Person:
    """A customer's seat for a person. `answer` gets the agent's words, and None means goodbye."""

    answer: Callable[[str], Awaitable[str | None]]

    async def move(self, view: CustomerView) -> Reply:
        said = await self.answer(view.exchanges[-1].heard)
        return Reply(said or view.persona.lines.goodbye, leaving=not said)
