"""Seats that ask a budget before they call their model."""

from dataclasses import dataclass

from insitu.customer import CustomerSeat, CustomerView, Reply
from insitu.judging import Criterion, Dossier, Grade, Judge, Rubric, checks
from insitu.runner.budget import Payer
from insitu.seats import AgentView, ModelSeat, Move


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

    async def grade(self, rubric: Rubric, dossier: Dossier) -> Grade:
        if not to_be_read(rubric, dossier):
            return await super().grade(rubric, dossier)
        async with self.payer.spending("judge") as tab:
            grade = await super().grade(rubric, dossier)
            tab.add(*grade.usage)
        return grade


def to_be_read(rubric: Rubric, dossier: Dossier) -> dict[str, Criterion]:
    """The criteria that a judge model would be asked about. With none, it is not called."""
    if dossier.end and dossier.end.reason == "customer_broke":
        return {}
    return {
        name: each
        for name, each in rubric.all_criteria.items()
        if each.judge
        and not checks.inapplicable(name, each, dossier)
        and not (each.check and checks.by_check(name, each, each.check, dossier).result != "met")
    }
