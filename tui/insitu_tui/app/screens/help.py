"""The keys and marks of a screen, read from the screen itself so that they cannot go stale."""

from collections.abc import Iterator
from typing import Any

from textual.screen import Screen

from insitu_tui.app.screens.text_dialog import TextDialog
from insitu_tui.app.widgets.scrubber import MARKS
from insitu_tui.app.widgets.text_pane import BLANK, Paragraph, beside, heading
from insitu_tui.views import words
from insitu_tui.views.text import badge, text

_KEY_WIDTH = 12
_EVERYWHERE = {
    "tab": "Move to the next panel or field",
    "↑ ↓": "Scroll, or move in a list",
    "mouse": "Click a tab, a turn or a row, and double-click to open",
}


def _keys(screen: Screen[Any]) -> Iterator[tuple[str, str]]:
    keys: dict[str, list[str]] = {}
    for node in (screen, screen.app):
        for _, binding in node._bindings:
            about = binding.tooltip or binding.description
            if about and not binding.system and not binding.action.startswith(("app.", "screen.")):
                keys.setdefault(about, []).append(screen.app.get_key_display(binding))
    for about, names in keys.items():
        yield f"{names[0]} to {names[-1]}" if len(names) > 3 else " ".join(names), about


def _page(screen: Screen[Any]) -> Iterator[Paragraph]:
    if screen.HELP:
        yield from (text(screen.HELP), BLANK)
    yield heading("Keys")
    for key, about in [*_keys(screen), *_EVERYWHERE.items()]:
        yield beside(text((key, "bold blue")), about, _KEY_WIDTH)
    yield from (BLANK, heading("Marks"))
    for mark, colour, about in MARKS.values():
        yield beside(text((mark, colour)), about, _KEY_WIDTH)
    yield beside(text(("◇", "yellow")), "a clue not seen, or a fact still locked", _KEY_WIDTH)
    yield beside(text(("⚑", "yellow")), "the simulated customer slipped", _KEY_WIDTH)
    yield beside(text(("≠", "yellow")), "another grade or episode differs here", _KEY_WIDTH)
    yield from (BLANK, heading("Results"), text("   ").join(map(badge, words.MARKS)))


class HelpScreen(TextDialog):
    def __init__(self, screen: Screen[Any]) -> None:
        super().__init__("Help", _page(screen))
