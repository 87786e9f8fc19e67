"""A situation's cases and groups of options, and the choice that a seed makes among them."""

import hashlib
from collections.abc import Mapping, Sequence

from insitu.files import PlacedDict, PlacedList
from insitu.situation.layers import mapping_at


def cases_of(data: PlacedDict) -> PlacedDict:
    cases = mapping_at(data, "cases")
    if not cases:
        cases.put("default", None, cases.place)
    for name in cases:
        cases[name] = mapping_at(cases, name)
    return cases


def draws_of(data: PlacedDict) -> dict[str, PlacedDict]:
    """The groups under `draw`, each with its options by name.

    A group is a mapping of named options, or a list of plain values that name themselves.
    """
    draws, groups = mapping_at(data, "draw"), {}
    for group, options in draws.items():
        if group == "case" or not options or not isinstance(options, PlacedDict | PlacedList):
            raise draws.places[group].error(
                "a group to draw from is a list or a mapping of options, not called 'case'"
            )
        groups[group] = _named(options) if isinstance(options, PlacedList) else options
    return groups


def _named(options: PlacedList) -> PlacedDict:
    named = PlacedDict(options.place)
    for value, place in zip(options, options.places, strict=True):
        if isinstance(value, dict | list) or str(value) in named:
            raise place.error("a list of options holds different plain values. Name any others.")
        named.put(str(value), value, place)
    return named


def _scatter(group: str, digits: Sequence[int]) -> int:
    if not any(digits):
        return 0
    return int.from_bytes(hashlib.blake2b(f"{group}{list(digits)}".encode()).digest()[:8])


def pick(groups: Mapping[str, Sequence[str]], seed: int) -> dict[str, str]:
    """The option of each group that a seed chooses.

    Seed 0 takes the first of each, and no surface repeats until all have been drawn.

    The seed is read as a mixed-radix number with one digit a group. Each digit is shifted by a hash
    of the digits before it, which keeps the mapping one to one and makes every group vary from one
    seed to the next, where plain counting would leave the later groups still.
    """
    picked, digits = {}, list[int]()
    for group, options in groups.items():
        seed, digit = divmod(seed, len(options))
        picked[group] = options[(digit + _scatter(group, digits)) % len(options)]
        digits.append(digit)
    return picked
