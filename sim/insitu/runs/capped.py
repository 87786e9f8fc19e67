"""Seats that ask a budget before they call their model."""

from dataclasses import dataclass

from insitu.agents import AgentView, ModelSeat, Move
from insitu.customer import CustomerSeat, CustomerView, Reply
from insitu.judging import Grade, Judge, JudgeView, Rubric
from insitu.judging.judge import to_be_read
from insitu.models.budget import Payer


@dataclass
class CappedAgent:
    name: str
    seat: ModelSeat
    payer: Payer

    async def move(self, view: AgentView) -> Move:
        async with self.payer.spending(f"agent {self.name}") as tab:
            move = await self.seat.move(view)
            tab.add(move.usage)
        return move


@dataclass
class CappedCustomer:
    seat: CustomerSeat
    payer: Payer

    async def move(self, view: CustomerView) -> Reply:
        async with self.payer.spending("customer") as tab:
            reply = await self.seat.move(view)
            tab.add(reply.usage)
        return reply


@dataclass(frozen=True, kw_only=True)
class CappedJudge(Judge):
    """A grade is let through whole, since refusing its repair request would waste the first."""

    payer: Payer

    async def grade(self, rubric: Rubric, judge_view: JudgeView) -> Grade:
        if not to_be_read(rubric, judge_view):
            return await super().grade(rubric, judge_view)
        async with self.payer.spending("judge") as tab:
            grade = await super().grade(rubric, judge_view)
            tab.add(*grade.usage)
        return grade
