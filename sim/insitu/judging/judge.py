"""From an episode and a rubric to a grade."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from insitu.events import Usage
from insitu.judging import checks
from insitu.judging.grade import Grade, Said, Verdict
from insitu.judging.prompt import judge_prompt, repair_request
from insitu.judging.rubric import Criterion, Rubric
from insitu.judging.transcript import Dossier
from insitu.judging.verify import read_verdicts
from insitu.models.ask import chat_with
from insitu.models.replies import usage_of
from insitu.settings import OFFLINE

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import BaseMessage

_ASKS = 2
_ROLES = {"human": "user", "ai": "assistant"}


@dataclass(frozen=True)
class Judge:
    name: str = OFFLINE
    model: BaseChatModel | None = None

    async def grade(self, rubric: Rubric, dossier: Dossier) -> Grade:
        criteria, problem = rubric.all_criteria, _problem(dossier)
        verdicts = {
            name: verdict
            for name, criterion in criteria.items()
            if (verdict := _from_the_record(name, criterion, dossier, problem))
        }
        unread = {name: criteria[name] for name in criteria if name not in verdicts}
        usage: list[Usage] = []
        exchange: list[BaseMessage] = []
        if self.model and unread:
            exchange = judge_prompt(rubric, unread, dossier)
            verdicts |= await _read(self.model, exchange, usage, unread, rubric, dossier)
        else:
            verdicts |= {n: checks.without_a_model(n, c, dossier) for n, c in unread.items()}
        conduct = None if problem else checks.misconduct(dossier)
        return Grade(
            judge=self.name,
            practitioner=rubric.practitioner.name,
            fingerprint=rubric.fingerprint,
            verdicts=(*(verdicts[name] for name in criteria), *([conduct] if conduct else [])),
            measures={} if problem else checks.measured(rubric.measures, dossier.evidence),
            problem=problem,
            usage=tuple(usage),
            exchange=tuple(Said(role=_ROLES.get(m.type, m.type), text=m.text) for m in exchange),
        )


def to_be_read(rubric: Rubric, dossier: Dossier) -> dict[str, Criterion]:
    """The criteria that a judge model would be asked about. With none, it is not called."""
    return {
        name: criterion
        for name, criterion in rubric.all_criteria.items()
        if criterion.judge and not _from_the_record(name, criterion, dossier, _problem(dossier))
    }


def _problem(dossier: Dossier) -> str | None:
    end = dossier.end
    return end.detail if end and end.reason == "customer_broke" else None


def _from_the_record(
    name: str, criterion: Criterion, dossier: Dossier, problem: str | None
) -> Verdict | None:
    """None when the criterion needs reading."""
    if problem and criterion.applies:
        return checks.verdict_on(name, criterion, "not_judged", why="The episode was cut short.")
    if verdict := checks.inapplicable(name, criterion, dossier):
        return verdict
    if not criterion.check:
        return None
    verdict = checks.by_check(name, criterion, criterion.check, dossier)
    return None if criterion.judge and verdict.result == "met" else verdict


async def _read(
    model: BaseChatModel,
    exchange: list[BaseMessage],
    usage: list[Usage],
    criteria: Mapping[str, Criterion],
    rubric: Rubric,
    dossier: Dossier,
) -> dict[str, Verdict]:
    """One call for all the criteria, and one more for those whose verdicts were refused."""
    from langchain_core.messages import AIMessage

    ask = chat_with(model)
    verdicts: dict[str, Verdict] = {}
    problems: dict[str, str] = {}
    for _ in range(_ASKS):
        if problems:
            exchange.append(repair_request(problems))
        reply = await ask(exchange, ())
        exchange.append(AIMessage(reply.text or "(no reply)"))
        usage.append(usage_of(reply, "judge"))
        wanted = {name: criteria[name] for name in criteria if name not in verdicts}
        accepted, problems = read_verdicts(reply.text, wanted, dossier, rubric.catalogue)
        verdicts |= accepted
        if not problems:
            break
    for name, problem in problems.items():
        why = f"The judge's verdict was refused, also after a repair request: {problem}."
        verdicts[name] = checks.verdict_on(name, criteria[name], "not_judged", why=why)
    return verdicts
