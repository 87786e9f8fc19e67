"""Where a profiled job spent its time: by package, and by insitu's own functions."""

import pstats
import re
from collections import Counter
from pathlib import Path

Function = tuple[str, int, str]
_OWNER = re.compile(r"site-packages/(\w+)|/sim/(insitu/\w+)|/(asyncio|json)/")
_MOST_PACKAGES, _MOST_FUNCTIONS = 16, 30


def show(file: Path) -> None:
    """Time in the standard library and in C goes to the packages that called it."""
    stats = pstats.Stats(str(file)).stats
    busy = {function: row for function, row in stats.items() if "of 'select." not in function[2]}
    total = sum(row[2] for row in busy.values())
    owners: dict[Function, Counter[str]] = {}

    def shares(function: Function) -> Counter[str]:
        if function not in owners:
            owners[function] = Counter(other=1)
            callers = stats[function][4]
            if found := _OWNER.search(function[0]):
                owners[function] = Counter({found[found.lastindex]: 1})
            elif spent := sum(row[3] for row in callers.values()):
                mixed: Counter[str] = Counter()
                for caller, row in callers.items():
                    mixed.update({k: part * row[3] / spent for k, part in shares(caller).items()})
                owners[function] = mixed
        return owners[function]

    packages: Counter[str] = Counter()
    for function, row in busy.items():
        packages.update({owner: part * row[2] for owner, part in shares(function).items()})
    print(f"  {total:.1f} s under cProfile, in {file}. By package:")
    for package, seconds in packages.most_common(_MOST_PACKAGES):
        print(f"  {seconds / total:6.1%}  {package}")
    print("  By function, with all that it calls:")
    own = Counter({function: row[3] for function, row in busy.items() if "/sim/" in function[0]})
    for (path, _, name), seconds in own.most_common(_MOST_FUNCTIONS):
        print(f"  {seconds / total:6.1%}  {path.rpartition('/sim/insitu/')[2]}:{name}")
