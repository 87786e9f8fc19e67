"""The light and dark themes, which give colours to the ANSI names that text is styled with."""

from rich.terminal_theme import TerminalTheme
from textual.color import Color
from textual.theme import Theme

DARK = Theme(
    name="insitu-dark",
    dark=True,
    primary="#7fb0f5",
    secondary="#5fd0d0",
    accent="#c9a2f5",
    success="#86d28f",
    warning="#ecc36b",
    error="#f7838c",
    foreground="#dbe1ec",
    background="#12161f",
    surface="#1a202c",
    panel="#252d3d",
    variables={"footer-key-foreground": "#7fb0f5", "footer-background": "#1a202c"},
)
LIGHT = Theme(
    name="insitu-light",
    dark=False,
    primary="#1f5fbf",
    secondary="#08727a",
    accent="#7b3fbf",
    success="#1c7434",
    warning="#8f5c00",
    error="#c0283a",
    foreground="#1d2430",
    background="#fcfbf8",
    surface="#efede7",
    panel="#e0ddd4",
    variables={"footer-key-foreground": "#1f5fbf", "footer-background": "#efede7"},
)


def ansi_colours(theme: Theme) -> TerminalTheme:
    back, fore = theme.background, theme.foreground
    hues = (theme.error, theme.success, theme.warning, theme.primary, theme.accent, theme.secondary)
    eight = [Color.parse(colour or "black").rgb for colour in (back, *hues, fore)]
    return TerminalTheme(eight[0], eight[-1], eight)
