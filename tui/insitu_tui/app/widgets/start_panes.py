"""The three panes in which Start previews a scenario.

Someone who is `blind` is about to take a seat, and is not shown what would give the case away.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from insitu_tui.views import words
from insitu_tui.views.rows import EMPTY_ROW, Row, line
from insitu_tui.views.scenario import criteria, opening, truth

if TYPE_CHECKING:
    from insitu.situation import Scenario


def preview(scenario: "Scenario", blind: bool, drawn: bool) -> Iterator[Row]:
    """Yields the opening, the truth and the brief. With `drawn`, a part is still to be drawn."""
    yield line((scenario.title, "bold blue"), (" · one of the possible draws" * drawn, "dim"))
    yield from (EMPTY_ROW, *opening(scenario, blind))
    yield "Voice", words.unwrapped(scenario.persona.voice)
    if blind:
        yield from (EMPTY_ROW, _aside("The truth stays hidden until your episode ends."))
    elif sentences := truth(scenario):
        yield from (EMPTY_ROW, line((f"The truth of the case: {scenario.case}", "bold")))
        yield from map(line, sentences)
    yield from (EMPTY_ROW, line(("The agent's brief", "bold")))
    yield line(words.unwrapped(scenario.world.brief))


def tools(scenario: "Scenario") -> list[Row]:
    rows: list[Row] = [((name, "magenta"), t.does) for name, t in scenario.world.tools.items()]
    return rows or [_aside("The agent has no tools here.")]


def rubric(scenario: "Scenario", blind: bool) -> Iterator[Row]:
    if blind:
        yield _aside("The rubric stays hidden until your episode ends.")
        return
    yield from criteria(scenario)
    if scenario.plays:
        yield from (EMPTY_ROW, line((words.counted(len(scenario.plays), "scripted play"), "bold")))
    for name, play in scenario.plays.items():
        yield (name, "blue"), words.unwrapped(play.about)


def _aside(sentence: str) -> Row:
    return line((sentence, "dim italic"))
