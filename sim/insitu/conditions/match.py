"""Comparing a value in the record with the one that an author expects."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import JsonValue

from insitu.frozen import Authored

Fill = Callable[[Any], Any]


def as_written(value: Any) -> Any:
    return value


def plain(value: JsonValue) -> str:
    """The value as text to compare: case, outer space and 2 against 2.0 make no difference."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).strip().casefold()


def _number(value: JsonValue) -> float:
    try:
        return float(str(value))
    except ValueError:
        return float("nan")


class Match(Authored):
    """What a value must be. A bare value must be equal, and a bare list gives alternatives."""

    one_of: tuple[JsonValue, ...] | None = None
    none_of: tuple[JsonValue, ...] = ()
    contains: str | None = None
    at_least: float | None = None
    at_most: float | None = None

    @classmethod
    def expand(cls, written: Any) -> Any:
        if written == {}:
            raise ValueError("should not be empty")
        if isinstance(written, dict):
            return written
        return {"one_of": written if isinstance(written, list) else [written]}

    def accepts(self, value: JsonValue, fill: Fill = as_written) -> bool:
        found = plain(value)
        return (
            (self.one_of is None or any(found == plain(fill(one)) for one in self.one_of))
            and all(found != plain(fill(one)) for one in self.none_of)
            and (
                self.contains is None or (value is not None and plain(fill(self.contains)) in found)
            )
            and (self.at_least is None or _number(value) >= self.at_least)
            and (self.at_most is None or _number(value) <= self.at_most)
        )

    @property
    def named(self) -> tuple[JsonValue, ...]:
        return (*(self.one_of or ()), *self.none_of)

    def __str__(self) -> str:
        parts = [" or ".join(map(str, self.one_of))] if self.one_of else []
        parts += [f"not {value}" for value in self.none_of]
        bounds = {"containing": self.contains, "at least": self.at_least, "at most": self.at_most}
        parts += [f"{word} {bound}" for word, bound in bounds.items() if bound is not None]
        return " and ".join(parts)


Fields = dict[str, Match]


def fields_match(wanted: Fields, found: Mapping[str, JsonValue], fill: Fill = as_written) -> bool:
    return all(match.accepts(found.get(name), fill) for name, match in wanted.items())


def described(wanted: Fields) -> str:
    return ", ".join(f"{name} {match}" for name, match in wanted.items())
