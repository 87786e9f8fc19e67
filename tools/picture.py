"""Draw the README's picture from the running app: python tools/picture.py"""

import asyncio
import tempfile
from contextlib import chdir
from pathlib import Path

import resvg_py

import insitu
from insitu_tui.app.app import InsituApp
from insitu_tui.app.start_choices import demo

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "tui.png"
SIZE = (170, 48)
# It has Braille for the plot, and the same width of character as the font that Rich asks for.
FONT = "DejaVu Sans Mono"


async def screenshot() -> str:
    options = demo().model_dump()
    run = await insitu.arun(options.pop("situation"), **options)
    app = InsituApp(show=run.entries[0].id)
    async with app.run_test(size=SIZE) as pilot:
        while not app.screen.query("#criteria"):
            await pilot.pause(0.1)
        await pilot.press("v")
        await pilot.pause(0.5)
        return app.export_screenshot(simplify=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        svg = asyncio.run(screenshot()).replace("Fira Code", FONT)
    PICTURE.write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=1900)))
    print(PICTURE)


if __name__ == "__main__":
    main()
