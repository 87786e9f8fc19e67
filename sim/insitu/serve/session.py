"""One client's episode. Until the end, all that it says is taken from the agent's view."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from contextvars import Context
from dataclasses import replace
from typing import Any

from insitu.agents import AgentView, Broke, Move
from insitu.agents.desk import OVER, Answer, DeskSeat
from insitu.episode import Episode, Timeline
from insitu.errors import InsituError
from insitu.events import Usage
from insitu.serve.limits import Refused, require_within_limits
from insitu.serve.tools import FINISH, MESSAGE, START, offered

Reply = dict[str, Any]

_BROKE = "The episode stopped on an error that is not yours. The server's operator has the cause."
_SHOWN = {"id", "senior", "required", "result", "turn", "quote", "why", "instead", "graded_by"}


class ClientSeat:
    def __init__(self, name: str, idle: float) -> None:
        self.name = name
        self.desk = DeskSeat(name)
        self._idle = idle
        self._gone: Broke | None = None
        self._limit: asyncio.Timeout | None = None

    async def move(self, view: AgentView) -> Move | Broke | None:
        if self._gone:
            return self._gone
        since = time.perf_counter()
        try:
            async with asyncio.timeout(self._idle) as self._limit:
                move = await self.desk.move(view)
        except TimeoutError:
            return self._gone or Broke(
                f"The client made no move for {self._idle:g} s, so it has hung or disconnected."
            )
        finally:
            self._limit = None
        # What the client spent is unknown, and with no usage at all it would show as nothing.
        usage = Usage(role="agent", model=self.name, seconds=time.perf_counter() - since)
        return replace(move, usage=usage) if isinstance(move, Move) else move

    def drop(self, cause: str) -> None:
        """Fails the episode at once, or when it next needs a move."""
        self._gone = self._gone or Broke(cause)
        if self._limit and not self._limit.expired():
            self._limit.reschedule(0)


class Session:
    """One client's episode.

    It plays `steps` in the background. `ended` gets the last, and any error that stops a run.
    """

    def __init__(
        self,
        seat: ClientSeat,
        steps: AsyncGenerator[Episode, None],
        ended: Callable[[Episode | None, InsituError | None], None],
    ) -> None:
        self.seat = seat
        self._desk = seat.desk
        self._verdict: Reply | None = None
        # The episode outlives the request that began it, and must not inherit its context.
        self.playing = asyncio.create_task(self._play(steps, ended), context=Context())

    @property
    def over(self) -> bool:
        return self._desk.over

    async def start(self) -> Reply:
        """Returns the brief, the tools and the opening, and the verdict once there is one."""
        opening, view = await self._desk.start(), self._desk.view
        if view is None:
            raise Refused(503, _BROKE)
        return {
            "brief": view.brief,
            "tools": offered(view),
            "opening": opening.text,
            "time": opening.time,
            **self._status(),
        }

    async def call(self, tool: str, arguments: dict[str, Any]) -> Reply:
        require_within_limits(arguments)
        if tool == START:
            raise Refused(409, "This session has started already.")
        if tool == FINISH:
            if arguments:
                raise Refused(400, f"{FINISH} takes no arguments. Say last words with {MESSAGE}.")
            await self._desk.finish()
            await asyncio.wait([self.playing])
            answer = Answer(OVER)
        elif tool == MESSAGE:
            if arguments.keys() != {"text"} or not isinstance(arguments["text"], str):
                raise Refused(400, f'{MESSAGE} takes one string, as in {{"text": "Hello"}}.')
            answer = await self._desk.say(arguments["text"])
        else:
            answer = await self._desk.call(tool, arguments)
        return {"text": answer.text, "ok": answer.ok, "time": answer.time, **self._status()}

    def _status(self) -> Reply:
        return {"over": self.over, "verdict": self._verdict}

    async def _play(
        self,
        steps: AsyncGenerator[Episode, None],
        ended: Callable[[Episode | None, InsituError | None], None],
    ) -> None:
        episode, fatal = None, None
        try:
            async with aclosing(steps):
                async for step in steps:
                    episode = step
        except InsituError as error:
            fatal = error
        finally:
            self._verdict = _verdict(episode)
            last = Timeline.of(episode.scenario, episode.events).agent_view() if episode else None
            self._desk.close(last)
            ended(episode, fatal)


def _verdict(episode: Episode | None) -> Reply:
    """The verdict as a client sees it.

    It names no case and no seed, which other sessions may share.
    """
    graded, end = episode and episode.grade, episode and episode.end
    return {
        "episode": episode and episode.id,
        "outcome": graded.outcome if graded else "error",
        "ended": end and end.reason,
        "problem": (graded.problem or (end and end.detail) or None) if graded else _BROKE,
        "cause": graded.cause.model_dump() if graded and graded.cause else None,
        "patterns": graded.patterns if graded else [],
        "criteria": [
            verdict.model_dump(mode="json", include=_SHOWN)
            for verdict in (graded.verdicts if graded else ())
        ],
    }
