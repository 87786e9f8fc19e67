"""From an episode and a rubric to a grade."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from insitu.events import Usage
from insitu.judging import checks
from insitu.judging.grade import Cause, Grade, Said, Verdict
from insitu.judging.prompt import judge_prompt, repair_request
from insitu.judging.rubric import Criterion, Rubric
from insitu.judging.transcript import JudgeView
from insitu.judging.verify import read_verdicts
from insitu.models.replies import usage_of
from insitu.settings import OFFLINE

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage, BaseMessage

    from insitu.models.client import ChatModel

_ASKS = 2
_ROLES = {"human": "user", "ai": "assistant"}


@dataclass(frozen=True)
class Judge:
    name: str = OFFLINE
    model: ChatModel | None = None

    async def grade(self, rubric: Rubric, judge_view: JudgeView) -> Grade:
        criteria, problem = rubric.all_criteria, _problem(judge_view)
        verdicts = {
            name: verdict
            for name, criterion in criteria.items()
            if (verdict := _from_the_record(name, criterion, judge_view, problem))
        }
        unread = {name: criteria[name] for name in criteria if name not in verdicts}
        usage: list[Usage] = []
        exchange: list[BaseMessage] = []
        if self.model and unread:
            exchange = judge_prompt(rubric, unread, judge_view)
            verdicts |= await _read(self.model, exchange, usage, unread, rubric, judge_view)
        else:
            verdicts |= {n: checks.without_a_model(n, c, judge_view) for n, c in unread.items()}
        conduct = None if problem else checks.misconduct(judge_view)
        return Grade(
            judge=self.name,
            practitioner=rubric.practitioner.name,
            fingerprint=rubric.fingerprint,
            verdicts=(*(verdicts[name] for name in criteria), *([conduct] if conduct else [])),
            measures={} if problem else checks.measured(rubric.measures, judge_view.evidence),
            problem=problem,
            found_cause=_cut_short_by(judge_view),
            usage=tuple(usage),
            exchange=tuple(Said(role=_ROLES.get(m.type, m.type), text=m.text) for m in exchange),
        )


def to_be_read(rubric: Rubric, judge_view: JudgeView) -> dict[str, Criterion]:
    """The criteria that a judge model would be asked about. With none, it is not called."""
    return {
        name: criterion
        for name, criterion in rubric.all_criteria.items()
        if criterion.judge
        and not _from_the_record(name, criterion, judge_view, _problem(judge_view))
    }


def _problem(judge_view: JudgeView) -> str | None:
    end = judge_view.end
    return end.detail if end and end.reason in ("customer_broke", "cut_off") else None


def _cut_short_by(judge_view: JudgeView) -> Cause | None:
    if (end := judge_view.end) and end.reason == "customer_broke":
        return Cause(turn=end.turn, party="customer", pattern="broke role", why=end.detail)
    return None


def _from_the_record(
    name: str, criterion: Criterion, judge_view: JudgeView, problem: str | None
) -> Verdict | None:
    """None when the criterion needs reading."""
    if problem and criterion.applies:
        return checks.verdict_on(name, criterion, "not_judged", why="The episode was cut short.")
    if verdict := checks.inapplicable(name, criterion, judge_view):
        return verdict
    if not criterion.check:
        return None
    verdict = checks.by_check(name, criterion, criterion.check, judge_view)
    return None if criterion.judge and verdict.result == "met" else verdict


async def _read(
    model: ChatModel,
    exchange: list[BaseMessage],
    usage: list[Usage],
    criteria: Mapping[str, Criterion],
    rubric: Rubric,
    judge_view: JudgeView,
) -> dict[str, Verdict]:
    """One call for all the criteria, and one more for those whose verdicts were refused."""
    verdicts: dict[str, Verdict] = {}
    problems: dict[str, str] = {}

    def read(reply: AIMessage) -> str | None:
        nonlocal problems
        usage.append(usage_of(reply, "judge"))
        wanted = {name: criteria[name] for name in criteria if name not in verdicts}
        accepted, problems = read_verdicts(reply.text, wanted, judge_view, rubric.catalogue)
        verdicts.update(accepted)
        return repair_request(problems) if problems else None

    await model.ask_until_usable(exchange, read, _ASKS)
    for name, problem in problems.items():
        why = f"The judge's verdict was refused, also after a repair request: {problem}."
        verdicts[name] = checks.verdict_on(name, criteria[name], "not_judged", why=why)
    return verdicts
