"""Sensor logs, generated or recorded, with routine cycles and the excursions that matter."""

import random
from itertools import takewhile
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from insitu.clock import DAY, Time, next_at, to_minutes, to_time
from insitu.frozen import Authored, Problem

PAGE_READINGS = 100


class Cycle(Authored):
    """A routine bump, which the log labels with its `note`."""

    first: Time
    every_minutes: int = Field(gt=0)
    minutes: int = Field(gt=0)
    rise: float
    note: str = ""


class Excursion(Authored):
    """A spell in which the log holds `level`, from `at` for `minutes`."""

    at: Time
    minutes: int = Field(ge=0)
    level: float
    recovery_minutes: int = Field(0, ge=0)
    mark: str | None = None


class Reading(NamedTuple):
    minute: int
    value: float
    note: str
    clues: tuple[str, ...]


def opening(from_: str, starts: int) -> int:
    """The minute at which a log opens: the last `from` before the episode starts."""
    return starts - (starts - to_minutes(from_)) % DAY


class Sensor(Authored):
    """A log that stays at `normal`, or follows `recorded` minutes since `from` and values."""

    title: str = ""
    unit: str = ""
    from_: Time = Field("00:00", alias="from")
    every_minutes: int = Field(10, gt=0)
    normal: float | None = None
    recorded: tuple[tuple[int, float], ...] = ()
    noise: float = Field(0, ge=0)
    decimals: int = Field(1, ge=0, le=6)
    limit: float | None = None
    cycles: tuple[Cycle, ...] = ()
    excursions: tuple[Excursion, ...] = ()

    @model_validator(mode="after")
    def _has_readings(self) -> Self:
        if (self.normal is None) == (not self.recorded):
            raise Problem("a sensor needs either a 'normal' level or a logger's 'file'")
        for index, excursion in enumerate(self.excursions if self.recorded else ()):
            begins = (to_minutes(excursion.at) - to_minutes(self.from_)) % DAY
            if not any(0 <= minute - begins <= excursion.minutes for minute, _ in self.recorded):
                problem = f"the log has no reading that could show {self.describe(excursion)}"
                raise Problem(problem, "excursions", index)
        return self

    def readings(self, starts: int, now: int, seed: str) -> list[Reading]:
        """The log up to `now`."""
        first = opening(self.from_, starts)
        if self.normal is None:
            # An hour comes twice when the clock is put back, and the second is still to come.
            logged = ((first + minute, value) for minute, value in self.recorded)
            levels = list(takewhile(lambda level: level[0] <= now, logged))
        else:
            levels = [(minute, self.normal) for minute in range(first, now + 1, self.every_minutes)]
        noise = random.Random(seed)
        return [
            self._reading(minute, level, first, self.noise * (2 * noise.random() - 1))
            for minute, level in levels
        ]

    def _reading(self, minute: int, level: float, first: int, noise: float) -> Reading:
        value, note, clues = level, "", []
        for cycle in self.cycles:
            if (minute - next_at(cycle.first, first)) % cycle.every_minutes < cycle.minutes:
                value, note = level + cycle.rise, cycle.note
        for excursion in self.excursions:
            past = minute - next_at(excursion.at, first) - excursion.minutes
            if -excursion.minutes <= past <= 0:
                value = excursion.level
                clues += [excursion.mark] if excursion.mark else []
            elif 0 < past < excursion.recovery_minutes:
                value += (excursion.level - value) * (1 - past / excursion.recovery_minutes)
        # What a logger recorded has noise of its own.
        if not self.recorded or value != level:
            value += noise
        return Reading(minute, round(value, self.decimals), note, tuple(clues))

    def line(self, reading: Reading) -> str:
        value = f"{reading.value:.{self.decimals}f}{self.unit}"
        return f"{to_time(reading.minute)}  {value}  {reading.note}".rstrip()

    def describe(self, excursion: Excursion) -> str:
        until = to_time(to_minutes(excursion.at) + excursion.minutes)
        return f"{excursion.level:g}{self.unit} from {excursion.at} to {until}"
