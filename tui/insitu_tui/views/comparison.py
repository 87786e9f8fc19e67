"""A comparison as a page: both sides' rates, the scenarios that flipped, and the difference."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from insitu.results import Comparison, Passes
from insitu_tui.views import figures, words
from insitu_tui.views.run import Rates
from insitu_tui.views.text import labelled, table, text

_MOST_FLIPS = 20


def contrast(comparison: Comparison, full: bool = False) -> RenderableType:
    """`full` lists every scenario that flipped."""
    sides = {"A": comparison.a, "B": comparison.b}
    summaries = [side.summary for side in sides.values()]
    title = f"Comparison · {words.counted(comparison.scenarios, 'paired scenario')}"
    parts: list[RenderableType] = [Rule(text((title, "bold")), align="left", style="dim")]
    for letter, side in sides.items():
        name = f"{letter}  {words.agent_name(side.summary)}"
        parts.append(text((name, "bold"), (f"  run {side.run}", "dim")))
    parts += ["", Rates(summaries, list(sides))]
    for letter, side in sides.items():
        rows = [*figures.headline(side.summary), *figures.details(side.summary)]
        parts += [text((f"{letter}  {words.agent_name(side.summary)}", "bold")), labelled(rows), ""]
    if comparison.flips:
        parts += [*_flips(comparison, full), ""]
    style = "bold yellow" if comparison.verdict == "inconclusive" else "bold"
    result = [
        ("Flipped", figures.flip_count(comparison)),
        ("B − A", figures.difference(comparison)),
        ("Result", text((figures.conclusion(comparison), style))),
    ]
    parts += [labelled(result), ""]
    if any(summary.by_phrases for summary in summaries):
        parts += [text((words.PHRASES_NOTE, "dim")), ""]
    return Group(*parts)


def _flips(comparison: Comparison, full: bool) -> Iterator[RenderableType]:
    def side(passes: Passes, episode: str, better: bool) -> Text:
        return text((figures.flip_side(passes), "green" if better else "red"), f" {episode}")

    # The rarer direction comes first: a long list of gains would hide the one thing that broke.
    gains = sum(flip.better == "b" for flip in comparison.flips)
    commoner = "b" if 2 * gains >= len(comparison.flips) else "a"
    flips = sorted(comparison.flips, key=lambda flip: flip.better == commoner)
    rows = [
        (
            side(flip.a, flip.a_episode, flip.better == "a"),
            side(flip.b, flip.b_episode, flip.better == "b"),
            name,
            ", ".join(flip.criteria[:2])
            + (f" +{len(flip.criteria) - 2}" if len(flip.criteria) > 2 else ""),
        )
        for flip, name in zip(flips, figures.scenario_names(flips), strict=True)
    ]
    yield table(("A", "B", "Flipped", "Missed"), rows if full else rows[:_MOST_FLIPS], fixed=2)
    if not full and len(rows) > _MOST_FLIPS:
        yield text((f"and {len(rows) - _MOST_FLIPS:,} more, which --full lists", "dim"))
