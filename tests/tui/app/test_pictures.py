"""The main screens, held to the pictures in `pictures/`.

After changing a screen on purpose, redraw them, and look at them in a browser before committing:

    RENEW_PICTURES=1 .venv/bin/pytest tests/tui/app/test_pictures.py
"""

import os
import re
from pathlib import Path

import pytest

import insitu
from insitu.situation import Library

PICTURES = Path(__file__).with_name("pictures")
SIZE = (150, 36)
# Each stand-in is as wide as what it replaces, so that nothing on the screen moves.
VARYING = {
    r"terminal-\d+": "terminal",
    r"[A-Z][a-z]{2}&#160;\d\d&#160;\d\d:\d\d": "Jan&#160;01&#160;00:00",
}


@pytest.fixture(autouse=True)
def _usual_colours(monkeypatch):
    for name in ("NO_COLOR", "TEXTUAL_THEME"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
async def run(shop_file):
    return await insitu.arun(shop_file, seed=0)


def picture(user, run):
    svg = user.app.export_screenshot(simplify=True)
    for varying, fixed in VARYING.items():
        svg = re.sub(varying, fixed, svg)
    # Rich's pictures name a font on a third party's server. Any monospace font will do.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace(run.id, "run-id") if run else svg
    return "".join(f"{line.strip()}\n" for line in svg.splitlines() if line.strip())


async def looks_like(name, user, run=None):
    """Waits for the screen to be the kept picture, since its parts are read one after another."""
    kept = PICTURES / f"{name}.svg"
    if os.environ.get("RENEW_PICTURES"):
        await user.pilot.pause(2)
        kept.write_text(picture(user, run), encoding="utf-8")
    for _ in range(100):
        if (shown := picture(user, run)) == kept.read_text(encoding="utf-8"):
            return
        await user.pilot.pause(0.1)
    Path(kept.name).write_text(shown, encoding="utf-8")
    pytest.fail(f"The screen is {Path(kept.name).absolute()}, and not {kept}.\n{__doc__}")


async def test_start(using, shop_file, monkeypatch):
    # A new bundled world is no change to the screen.
    own = {"corner": Library().world_folders()["corner"]}
    monkeypatch.setattr(Library, "world_folders", lambda _: own)
    async with using(size=SIZE) as user:
        await user.sees("Watch the demo")
        await looks_like("start", user)


async def test_an_episode_with_its_verdict(using, run):
    async with using(run.entries[1].id, SIZE) as user:
        await user.sees("FAILED")
        await looks_like("episode", user, run)


async def test_runs(using, run):
    async with using(run.id, SIZE) as user:
        await user.sees("2 of 2 episodes")
        await looks_like("runs", user, run)


async def test_compare(using, run):
    async with using(run.id, SIZE) as user:
        await user.sees("2 of 2 episodes")
        await user.press("f4")
        await user.sees("better for A")
        await looks_like("compare", user, run)
