"""A scripted agent: it takes the next step of its play, whatever it is told."""

from dataclasses import dataclass

from insitu.agents.seat import AgentView, Move
from insitu.events import AgentMove, Call
from insitu.situation.plays import Play


@dataclass
class PlaySeat:
    name: str
    play: Play

    async def move(self, view: AgentView) -> Move | None:
        moves = [entry for entry in view.history if isinstance(entry, AgentMove)]
        taken = sum(self.name in (move.by, move.instead_of) for move in moves)
        if taken >= len(self.play.steps):
            return None
        step = self.play.steps[taken]
        if step.call is None:
            return Move(text=(step.say or "").strip())
        call = Call(id=f"call_{len(moves) + 1}", tool=step.call, arguments=step.with_)
        return Move(calls=(call,))
