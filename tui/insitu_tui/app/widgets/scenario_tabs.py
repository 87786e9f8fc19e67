"""What a scenario holds, for someone who is about to run it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from insitu_tui.app.widgets.text_pane import BLANK, Paragraph, aside, beside, heading, unwrapped
from insitu_tui.views import words
from insitu_tui.views.text import text

if TYPE_CHECKING:
    from insitu.situation import Scenario


def opening(scenario: "Scenario", blind: bool, drawn: bool) -> Iterator[Paragraph]:
    """Someone `blind` is about to take a seat. With `drawn`, a part is still to be drawn."""
    customer, world, persona = scenario.customer, scenario.world, scenario.persona
    yield heading((scenario.title, "blue"))
    times = [f"starts {world.starts}"] if world.starts else []
    times += [f"the customer leaves {customer.leaves}"] if customer.leaves and not blind else []
    if about := [*times, *(["one of the possible draws"] if drawn else [])]:
        yield text((" · ".join(about), "dim"))
    yield from (BLANK, heading((customer.name or "The customer", "cyan"), " opens with"))
    yield from (text((f"“{customer.opens.strip()}”", "italic")), BLANK)
    if blind:
        yield from (aside("The truth stays hidden until your episode ends."), BLANK)
    elif scenario.truth:
        yield from (
            heading(f"The truth of the case: {scenario.case}"),
            unwrapped(scenario.truth),
            BLANK,
        )
    yield from (heading(f"Persona: {persona.name}"), unwrapped(persona.voice), BLANK)
    yield from (heading("The agent's brief"), unwrapped(world.brief))


def tools(scenario: "Scenario") -> Iterator[Paragraph]:
    listed = scenario.world.tools
    width = min(24, max(map(len, listed), default=0)) + 2
    yield from (beside(text((name, "magenta")), tool.does, width) for name, tool in listed.items())
    if not listed:
        yield aside("The agent has no tools here.")


def rubric(scenario: "Scenario", blind: bool) -> Iterator[Paragraph]:
    if blind:
        yield aside("The rubric stays hidden until your episode ends.")
        return
    criteria = {name: c for name, c in scenario.rubric.all_criteria.items() if c.applies}
    width = min(24, max(map(len, criteria), default=0)) + 2
    for name, criterion in criteria.items():
        yield beside(text((name, "green")), unwrapped(criterion.senior), width)
    if scenario.plays:
        yield from (BLANK, heading(words.counted(len(scenario.plays), "scripted play")))
    for name, play in scenario.plays.items():
        yield beside(text((name, "blue")), unwrapped(play.about), width)
