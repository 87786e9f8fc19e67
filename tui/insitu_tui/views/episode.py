"""One episode, told as a story: its turns, what was missed, the rubric and the result."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from insitu.episode import Episode
from insitu.events import (
    AgentMove,
    Confidence,
    CustomerMessage,
    End,
    Event,
    Notice,
    ToolResult,
    is_turn,
)
from insitu.judging import Grade, call_text
from insitu.results import moved, shape_name
from insitu.settings import Settings
from insitu_tui.views import words
from insitu_tui.views.text import badge, labelled, table, text

_MOST_CHARACTERS = 1200


def story(episode: Episode, settings: Settings, full: bool = False) -> RenderableType:
    """`full` shows every tool result and message whole."""
    logged = episode.standing.logged
    where = f"line {logged.line}" if logged else f"seed {episode.seed}"
    title = f"{episode.scenario.title} · case {episode.case} · {where}"
    if episode.scenario.rule_case:
        title = f"{episode.scenario.title} · test {episode.case} · run {episode.repeat}"
    parts: list[RenderableType] = [
        Rule(text((title, "bold")), align="left", style="dim"),
        labelled(_seats(episode, settings)),
        "",
        transcript(episode, full),
    ]
    if overlooked := list(_overlooked(episode)):
        parts += ["", labelled(overlooked)]
    if episode.grade:
        parts += ["", _rubric(episode, episode.grade), *_misses(episode.grade)]
    return Group(*parts, "", labelled(_result(episode)), "")


def _seats(episode: Episode, settings: Settings) -> Iterator[tuple[str, str]]:
    yield "Episode", episode.id
    if episode.parent:
        yield "Fork", f"of {episode.parent}, from turn {episode.forked_at}"
    yield "Agent", words.agent_name(episode)
    who = ", ".join(filter(None, [episode.scenario.customer.name, episode.persona]))
    if episode.scenario.rule_case:
        yield "Test", f"{episode.scenario.truth}\n({'; '.join(episode.scenario.notes.values())})"
    else:
        yield "Customer", f"{who} ({settings.customer})"
    if grade := episode.grade:
        yield "Judge", f"{grade.practitioner} ({grade.judge}), rubric {grade.fingerprint}"


def transcript(episode: Episode, full: bool) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(justify="right", style="dim")
    grid.add_column(style="dim")
    grid.add_column(max_width=12, overflow="fold")
    grid.add_column(overflow="fold")
    missed = [verdict for verdict in episode.criteria if verdict.result == "missed"]
    for event in episode.events:
        if isinstance(event, End):
            grid.add_row("", "", "", text((words.ENDINGS[event.reason], "dim italic")))
        elif isinstance(event, Confidence):
            grid.add_row("", "", "", text((words.confidence(event), "dim italic")))
        if not is_turn(event):
            continue
        speaker, lines = turn_lines(episode, event, full)
        if here := [verdict.id for verdict in missed if verdict.turn == event.turn]:
            lines.append(text((f"✗ missed here: {', '.join(here)}", "red")))
        time = event.time if episode.scenario.world.starts else ""
        grid.add_row(str(event.turn), time, speaker, Text("\n").join(lines))
    return grid


def turn_lines(episode: Episode, event: Event, full: bool = False) -> tuple[Text, list[Text]]:
    """Who took a turn, and what to show of it."""

    def said(message: str) -> str:
        return message if full else words.shortened(message, _MOST_CHARACTERS)

    lines: list[Text] = []
    speaker = text(("agent", "bold blue"))
    if isinstance(event, CustomerMessage):
        speaker = text((episode.scenario.customer.name or "customer", "bold cyan"))
        lines.append(text(said(event.text), (" (leaves)" if event.leaving else "", "dim")))
        lines += [text((f"⚑ the simulated customer {flag}", "yellow")) for flag in event.flags]
    elif isinstance(event, AgentMove):
        lines.append(text(said(event.text) or ("(says nothing)", "dim italic")))
        lines += [text(("(edited by a person)", "dim"))] if event.instead_of else []
    elif isinstance(event, Notice):
        speaker = text(("notice", "bold"))
        lines.append(text(said(event.text)))
    elif isinstance(event, ToolResult):
        result = event.result if full else words.shortened(event.result.partition("\n")[0], 200)
        lines.append(text((said(call_text(event.call)), "blue")))
        lines.append(text((f"→ {result}", "dim" if event.ok else "yellow")))
    if isinstance(event, ToolResult | Notice):
        clues = episode.scenario.world.clues()
        lines += [text((f"◆ clue seen: {clues[clue]}", "green")) for clue in event.clues]
    return speaker, lines


def _overlooked(episode: Episode) -> Iterator[tuple[object, Text]]:
    # An outside log cannot show which clues were seen or which facts came out.
    if not episode.end or episode.scenario.unseen:
        return
    world, evidence = episode.scenario.world, episode.scenario.evidence(episode.events)
    for name, clue in world.clues().items():
        if evidence.seen_turn(name) is None:
            page = world.page_of(name)
            where = f" ({page[0]}, page {page[1]})" if page else ""
            yield ("Clue missed", "not dim bold yellow"), text(f"“{clue.strip()}”", (where, "dim"))
    for name, fact in episode.scenario.customer.knows.items():
        if evidence.revealed_turn(name) is None:
            yield "Never asked", text(f"“{fact.fact.strip()}”")


def _rubric(episode: Episode, grade: Grade) -> Table:
    if len(episode.grades) > 1:
        return _rubric_beside_the_last(episode, grade)
    rows = (
        (words.criterion_name(v), badge(v.result), v.turn or "", v.graded_by if v.turn else "")
        for v in grade.verdicts
    )
    return table(("Criterion", "Result", "Turn", "Graded by"), rows, fixed=0)


def _rubric_beside_the_last(episode: Episode, grade: Grade) -> Table:
    before = {verdict.id: badge(verdict.result) for verdict in episode.grades[-2].verdicts}
    marks = {move.criterion: text(("moved", "bold")) for move in moved(episode)}
    rows: list[tuple[object, ...]] = [
        (
            words.criterion_name(v),
            before.pop(v.id, "absent"),
            badge(v.result),
            v.turn or "",
            v.graded_by if v.turn else "",
            marks.get(v.id, ""),
        )
        for v in grade.verdicts
    ]
    rows += [(name, old, "absent", "", "", marks.get(name, "")) for name, old in before.items()]
    return table(("Criterion", "Before", "Now", "Turn", "Graded by", ""), rows, fixed=0)


def _misses(grade: Grade) -> Iterator[RenderableType]:
    missed = [verdict for verdict in grade.verdicts if verdict.result == "missed"]
    for verdict in sorted(missed, key=lambda verdict: verdict.turn or 0):
        heading = f"✗ {words.criterion_name(verdict)}, turn {verdict.turn}"
        quote = verdict.quote and f"“{words.shortened(verdict.quote, 300)}”"
        detail = {
            "Evidence": quote,
            "Why": verdict.why,
            "Shape": shape_name(verdict.shape),
            "A senior": verdict.instead,
            "Note": verdict.note if verdict.note != verdict.why else None,
        }
        yield ""
        yield text((heading, "bold red"), (f"  by {verdict.graded_by}", "dim"))
        yield Padding(labelled(row for row in detail.items() if row[1]), (0, 0, 0, 2), expand=False)
    unjudged = [v for v in grade.verdicts if v.result == "not_judged" and not grade.problem]
    if unjudged:
        yield ""
        yield from (text((f"? {v.id}: ", "yellow"), (v.why, "dim")) for v in unjudged)


def _result(episode: Episode) -> Iterator[tuple[str, object]]:
    status, grade = words.status(episode), episode.grade
    result = text((words.marked(status).upper(), f"bold {words.MARKS[status][1]}"))
    if grade and grade.misses:
        result.append(f", first at turn {grade.misses[0].turn}")
    yield "Result", result
    if episode.problem and episode.finished:
        yield "Cause", episode.problem
    if episode.patterns:
        yield "Pattern", "; ".join(episode.patterns)
    for earlier in reversed(episode.grades[:-1]):
        yield (
            "Earlier",
            text(badge(earlier.outcome), f" by {earlier.judge}, rubric {earlier.fingerprint}"),
        )
