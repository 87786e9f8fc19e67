"""How long one call waits after a failed attempt, and when it gives up."""

import random
import time
from dataclasses import dataclass
from datetime import UTC
from email.utils import parsedate_to_datetime

from insitu.models.transport import AttemptError

TOO_MANY = 429

_LONGEST_WAIT = 60.0
# The first wait and the longest, in seconds. Ten retries outlast a limit that is set by the minute.
_AFTER_A_FAULT = 0.1, 8.0
_AFTER_A_429 = 0.25, 30.0
_AFTER_LOSING_A_PLACE = 0.25, 2.0
_MOST_TIMEOUTS = 5
_MOST_PLACES_LOST = 40
_STARVED_AFTER = 5

# Its own generator, so that a retry does not shift a sequence that the caller has seeded.
_jitter = random.Random()


@dataclass
class Patience:
    """A 429 while the provider serves other calls is only a place lost, and costs no retry."""

    retries: int
    attempts: int = 0
    _timeouts: int = 0
    _places_lost: int = 0

    @property
    def spent(self) -> bool:
        return self.attempts - self._places_lost > self.retries or self._timeouts >= _MOST_TIMEOUTS

    @property
    def starving(self) -> bool:
        return self._places_lost >= _STARVED_AFTER

    def wait_after(self, error: AttemptError, *, others_served: bool) -> float:
        """Count the failed attempt, and give the seconds until the next."""
        self.attempts += 1
        self._timeouts += error.timed_out
        if error.status != TOO_MANY:
            first, longest = _AFTER_A_FAULT
        elif others_served and self.retries and self._places_lost < _MOST_PLACES_LOST:
            self._places_lost += 1
            first, longest = _AFTER_LOSING_A_PLACE
        else:
            first, longest = _AFTER_A_429
        if asked := retry_after(error):
            return min(asked * _jitter.uniform(1, 1.1), _LONGEST_WAIT)
        return min(first * 2.0 ** min(self.attempts - 1, 10), longest) * _jitter.uniform(0.5, 1)


def retry_after(error: AttemptError) -> float:
    """The seconds that the provider asked for, or 0."""
    header = error.headers.get("retry-after", "")
    try:
        seconds = float(header)
    except ValueError:
        try:
            date = parsedate_to_datetime(header)
            seconds = date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time()
        except (ValueError, OverflowError):
            return 0
    # A date that has passed may only mean that the clocks differ, so it gets the usual backoff.
    return min(seconds, _LONGEST_WAIT) if seconds > 0 else 0
