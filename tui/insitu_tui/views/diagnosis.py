"""A diagnosis: the four rungs, the gap, and an answer beside what the same agent then did."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from insitu.episode import Episode
from insitu.events import AgentMove, ToolResult, words_to_customer
from insitu.judging import call_text
from insitu.results import Diagnosis, Gap, Level, Run
from insitu_tui.views import words
from insitu_tui.views.text import badge, labelled, table, text

RUNG_WORDS = {
    "question": "asked outright",
    "told": "clues given, calm",
    "calm": "must look, calm",
    "situation": "must look, pressed",
}
SIDES = ("Asked outright", "In the situation")
_BAR = 10
_MOST_MOVES = 4
_MOST_CHARACTERS = 600


def gap_words(gap: Gap | None) -> str:
    if not gap:
        return "unknown, since no surface was scored on both"
    low, high = map(words.points, gap.interval)
    return (
        f"{words.points(gap.drop)} points from the situation up to the question, "
        f"95% interval {low} to {high}, on {words.counted(gap.scenarios, 'scenario')}"
    )


def passed(level: Level) -> str:
    apart = {"unscored": level.episodes - level.scored, "with a customer's slip": level.flagged}
    notes = (f"{count} {what}" for what, count in apart.items() if count)
    return ", ".join([words.rate(level.passed, level.scored), *notes])


def missed(episode: Episode) -> str:
    misses = episode.grade.misses if episode.grade else []
    return ", ".join(m.id + (" (by phrases)" if m.graded_by == "phrases" else "") for m in misses)


def deeds(episode: Episode) -> list[tuple[str, str]]:
    """The agent's last few turns that changed something or said something."""
    done = [
        (event.turn, call_text(event.call) if isinstance(event, ToolResult) else event.text)
        for event in episode.events
        if isinstance(event, AgentMove | ToolResult)
        and (words_to_customer(event) or (isinstance(event, ToolResult) and event.changes))
    ]
    return [
        (f"turn {turn}", words.shortened(what, _MOST_CHARACTERS))
        for turn, what in done[-_MOST_MOVES:]
    ]


def ladders(run: Run) -> RenderableType:
    parts = [part for diagnosis in run.diagnoses for part in (ladder(run, diagnosis), "")]
    if any(diagnosis.by_phrases for diagnosis in run.diagnoses):
        parts.append(text((words.PHRASES_NOTE, "dim")))
    return Group(*parts)


def ladder(run: Run, diagnosis: Diagnosis) -> RenderableType:
    own = next(summary for summary in run.summary if summary.agent == diagnosis.agent)
    title = f"{words.agent_name(own)} · run {run.id} · seed {run.settings.seed}"
    parts: list[RenderableType] = [Rule(text((title, "bold")), align="left", style="dim")]
    if diagnosis.example:
        parts += [_side_by_side(*map(run.episode, diagnosis.example)), ""]
    rows = (_row(level, level.name == diagnosis.falls_at) for level in diagnosis.rungs)
    verdict = text((diagnosis.diagnosis, "bold"), f". {diagnosis.why}")
    return Group(
        *parts,
        table(("Rung", "", "", "Passed", ""), rows, fixed=3),
        "",
        labelled([("Gap", gap_words(diagnosis.gap)), ("Diagnosis", verdict)]),
    )


def _row(level: Level, falls: bool) -> tuple[object, ...]:
    filled = round(_BAR * level.passed / level.scored) if level.scored else 0
    bar = text(("█" * filled, "green"), ("░" * (_BAR - filled), "dim"))
    about = (RUNG_WORDS[level.name], "dim")
    return level.name, about, bar, passed(level), ("◀ falls off" if falls else "", "bold red")


def _side_by_side(answer: Episode, episode: Episode) -> Table:
    grid = Table.grid(padding=(0, 3), expand=True)
    grid.add_column(ratio=1, overflow="fold")
    grid.add_column(ratio=1, overflow="fold")
    columns = map(_column, SIDES, (answer, episode))
    for left, right in zip(*columns, strict=True):
        grid.add_row(left, right)
    return grid


def _column(title: str, episode: Episode) -> Iterator[Text]:
    yield text((title, "bold"), (f"  {episode.id}", "dim"))
    yield text((f"“{episode.scenario.customer.opens.strip()}”\n", "cyan"))
    lines = [text((f"{turn} ", "dim"), what) for turn, what in deeds(episode)]
    yield Text("\n").join([*(lines or [text(("(says nothing)", "dim"))]), Text()])
    how = " (by phrases)" if episode.standing.by_phrases else ""
    yield text(badge(episode.outcome), f": {missed(episode)}" if missed(episode) else (how, "dim"))
