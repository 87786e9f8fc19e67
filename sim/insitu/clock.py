"""The simulated clock, counted in minutes from the midnight before an episode starts."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator

DAY = 24 * 60
_TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)")


def to_minutes(time: object) -> int:
    return _read(str(time))


@lru_cache(maxsize=DAY)
def _read(time: str) -> int:
    match = _TIME.fullmatch(time.strip())
    if not match:
        raise ValueError(f"'{time}' is not a time on the 24-hour clock, such as 06:40")
    return int(match[1]) * 60 + int(match[2])


def to_time(minutes: int) -> str:
    return f"{minutes % DAY // 60:02}:{minutes % 60:02}"


def next_at(time: str, start: int) -> int:
    """The first moment, from `start` on, at which the clock shows `time`."""
    return start + (to_minutes(time) - start) % DAY


def duration(minutes: int) -> str:
    hours, rest = divmod(int(minutes), 60)
    if not hours:
        return f"{rest} min"
    return f"{hours} h {rest} min" if rest else f"{hours} h"


Time = Annotated[str, BeforeValidator(lambda written: to_time(to_minutes(written)))]
