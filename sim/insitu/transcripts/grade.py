"""Grading transcripts made elsewhere into an ordinary run."""

import asyncio
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from insitu.episode import Episode
from insitu.episode.record import GradeSummary, Logged
from insitu.errors import InputError, PluginError
from insitu.events import ToolResult
from insitu.files import display_path
from insitu.judging import Judge
from insitu.runs import estimate_regrade
from insitu.settings import Imported, Settings
from insitu.situation import Scenario
from insitu.store import Store
from insitu.store.bulk import Import, importing
from insitu.transcripts.jsonl import BadLine, TranscriptLine, numbered_lines, read_line
from insitu.transcripts.match_case import CaseMatcher
from insitu.transcripts.to_events import read_conversation

if TYPE_CHECKING:
    from insitu.runs import Estimate

_MOST_REASONS = 1000
_REASONS_SHOWN = 5
_BETWEEN_WAITS = 50


async def import_logs(
    store: Store,
    path: Path,
    matcher: CaseMatcher,
    settings: Settings,
    watcher: Callable[[int], None] | None = None,
) -> str:
    """Store each line as an episode, graded by its checks, and return the run's id.

    A judge model comes afterwards, as a regrade, so that its failing loses nothing. Bad lines are
    listed in the run's settings. A file without one good line stores nothing.
    """
    repeats: Counter[tuple[str, ...]] = Counter()
    tools: set[str] = set()
    reasons: list[str] = []
    skipped = 0
    with importing(store) as run:
        for number, text in numbered_lines(path):
            try:
                line = read_line(text)
                episode, shared = await _graded(line, number, path.stem, matcher, run, repeats)
            except (BadLine, PluginError) as problem:
                skipped += 1
                if skipped <= _MOST_REASONS:
                    reasons.append(f"{display_path(path)}: line {number}: {problem}")
                continue
            run.add(episode, shared)
            tools.update(e.call.tool for e in episode.events if isinstance(e, ToolResult))
            if watcher:
                watcher(run.episodes)
            # Nothing else here waits, and an interruption is only delivered at a wait.
            if run.episodes % _BETWEEN_WAITS == 0:
                await asyncio.sleep(0)
        if not run.episodes:
            nothing = (
                f"{display_path(path)}: holds no transcript to grade. Each takes one line of JSON."
            )
            raise InputError("\n".join([nothing, *reasons[:5]]))
        source = Imported(
            file=display_path(path),
            skipped=skipped,
            reasons=tuple(reasons),
            tools=tuple(sorted(tools)),
        )
        agents = tuple(dict.fromkeys(key[0] for key in repeats))
        await asyncio.sleep(0)
        run.close(settings.model_copy(update={"agents": agents, "imported": source}))
    return run.run


async def estimate_import(path: Path, matcher: CaseMatcher, settings: Settings) -> "Estimate":
    """The lines are read into a store that is then thrown away."""
    with TemporaryDirectory() as folder, Store(Path(folder, "runs.db")) as store:
        run = await import_logs(store, path, matcher, settings)
        estimate = await estimate_regrade(store, run, settings)
        source = store.run(run).settings.imported
    left_out = source.reasons[:_REASONS_SHOWN] if source else ()
    return estimate.model_copy(update={"warnings": (*left_out, *estimate.warnings)})


async def _graded(
    line: TranscriptLine,
    number: int,
    unnamed: str,
    matcher: CaseMatcher,
    run: Import,
    repeats: Counter[tuple[str, ...]],
) -> tuple[Episode, Scenario]:
    """The episode, and the scenario that it shares with others but for its case and its brief."""
    (shared, case, row), agent = matcher.match(line, number), line.agent or unnamed
    brief, events = read_conversation(line.messages, agent, shared.world)
    scenario = shared.as_case(case, row)
    if brief:
        world = scenario.world.model_copy(update={"brief": brief})
        scenario = scenario.model_copy(update={"world": world})
    grade = await Judge().grade(scenario.rubric, scenario.judge_view(events))
    key = (agent, scenario.situation, scenario.case, str(scenario.seed))
    repeats[key] += 1
    logged = Logged(line=number, row=row, cost_usd=line.cost_usd)
    return Episode(
        id=run.next_id,
        run=run.run,
        situation=scenario.situation,
        case=scenario.case,
        category=scenario.category,
        seed=scenario.seed,
        repeat=repeats[key],
        agent=agent,
        scripted=line.scripted,
        persona=scenario.persona.name,
        outcome=grade.outcome,
        finished=True,
        seconds=line.seconds,
        standing=GradeSummary(logged=logged),
        scenario=scenario,
        events=events,
        grades=(grade,),
    ), shared
