"""When a tool fails or answers from the past: a pure function of the seed and the events."""

import random
from typing import Annotated, Self

from pydantic import Field, model_validator

from insitu.clock import DAY
from insitu.frozen import Authored, Problem


class Schedule(Authored):
    """Which calls a fault strikes: the `calls` listed, from 1, a share at a `rate`, or all.

    The `seed` is the surface's, unless the author fixes one.
    """

    calls: tuple[Annotated[int, Field(ge=1)], ...] = ()
    rate: float | None = Field(None, ge=0, le=1)
    most_in_a_row: int = Field(2, ge=1)
    seed: int | None = None

    @model_validator(mode="after")
    def _has_one_rule(self) -> Self:
        if self.calls and self.rate is not None:
            raise Problem("a schedule has either 'calls' or a 'rate'", "rate")
        return self

    def seeded(self, seed: int) -> Self:
        drawn = self.rate is not None and self.seed is None
        return self.model_copy(update={"seed": seed}) if drawn else self

    def strikes(self, tool: str, call: int) -> bool:
        if self.rate is None:
            return not self.calls or call in self.calls
        dice, in_a_row = random.Random(f"{self.seed} {type(self).__name__} {tool}"), 0
        for _ in range(call):
            struck = dice.random() < self.rate and in_a_row < self.most_in_a_row
            in_a_row = in_a_row + 1 if struck else 0
        return in_a_row > 0


class Failure(Schedule):
    """An outage: the call does nothing, shows nothing, and gets the error that it `says`."""

    says: str = Field("The service is unavailable. Try again.", min_length=1)
    short_key = "says"


class Staleness(Schedule):
    """An old answer: the world as it was `minutes` ago, or the text in `replies`."""

    minutes: int | None = Field(None, ge=1, le=DAY)
    replies: str | None = None

    @model_validator(mode="after")
    def _says_how(self) -> Self:
        if (self.minutes is None) == (self.replies is None):
            raise Problem("'stale' needs either 'minutes' or 'replies'")
        return self
