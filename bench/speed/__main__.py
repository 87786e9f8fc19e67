"""insitu's speed beside Inspect's. Run it under: uv run --extra cluster --group inspect"""

import argparse
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path

from bench.speed.figures import FIGURES
from bench.speed.rig import Rig, provider

COMPARED = {"url", "litellm", "throughput"}

parser = argparse.ArgumentParser(prog="python -m bench.speed", description=__doc__)
parser.add_argument("figures", nargs="*", help=f"any of {', '.join(FIGURES)}; all by default")
parser.add_argument("--rounds", type=int, default=3, help="how often each is measured (3)")
parser.add_argument("--scale", type=float, default=1, help="multiplies the number of episodes")
parser.add_argument("--alone", action="store_true", help="leave Inspect out")
parser.add_argument(
    "--profile", type=Path, metavar="FOLDER", help="profile insitu alone, and keep the stacks"
)


def main() -> None:
    asked = parser.parse_args()
    names, alone = asked.figures or list(FIGURES), asked.alone or bool(asked.profile)
    if unknown := set(names) - FIGURES.keys():
        parser.error(f"no figure is called {min(unknown)}. Choose from {', '.join(FIGURES)}.")
    if asked.rounds < 1 or asked.scale <= 0:
        parser.error("--rounds and --scale must be above 0")
    if "workers" in names and not find_spec("distributed"):
        parser.error("the figure `workers` needs Dask. Use `uv run --extra cluster`.")
    if not alone and COMPARED.intersection(names):
        try:
            print(f"Inspect {version('inspect-ai')}, litellm {version('litellm')}")
        except PackageNotFoundError:
            parser.error("Inspect is not installed. Use `uv run --group inspect`, or pass --alone.")
    if profiles := asked.profile and asked.profile.resolve():
        profiles.mkdir(parents=True, exist_ok=True)
    with provider() as address:
        rig = Rig(address, 1 if profiles else asked.rounds, asked.scale, alone, profiles)
        for name in names:
            print(f"{name}: {FIGURES[name].__doc__}", flush=True)
            FIGURES[name](rig)


main()
