"""Parses a logger's dates and times, and decides whether the day or the month is first."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from insitu.files import Place
from insitu.sensor_csv.unclear import Unclear

DAY_SECONDS = 86_400
_CLOCK = re.compile(r"(?<!\d)\d\d?:\d\d(?::\d\d)?")
_DOTTED_CLOCK = re.compile(r"(?:(?<=\s)|^)\d\d?[.h]\d\d(?:\.\d\d)?(?=(?: ?[AaPp]\.?[Mm]\.?)?$)")
_PACKED = re.compile(r"((?:19|20)\d{6})[T _-]?(\d\d)(\d\d)(\d\d)?(Z?)")
_AFTER_CLOCK = re.compile(
    r"\s*(?:(?P<half>[AaPp])\.?\s?[Mm]\.?)?\s*"
    r"(?P<zone>(?:Z|[A-Z]{2,4}[TC]|Uhr)?\s?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<rest>\d\d)?)?)"
)
_UNIX = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")
_SERIAL = re.compile(r"[345]\d{4}(?:[.,]\d+)?")
_UNIX_EPOCH, _SERIAL_EPOCH = date(1970, 1, 1).toordinal(), date(1899, 12, 30).toordinal()
ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
# English, German, French, Spanish and Dutch, by as many letters as tell them apart.
_MONTHS = (
    "jan|ene feb|f[ée]v mar|mär|mrz|mrt apr|avr|abr ma[iy]|mei jun|juin jul|juil aug|ao[ûu]|ago "
    "sep o[ck]t nov d[eé][cz]|dic"
)
_DATE = re.compile(
    r"(?:[^\W\d]{2,10}\.?,?\s+)??"
    r"(\d{1,4}|[^\W\d]{3,10})(?:st|nd|rd|th)?[\s./,年-]{1,3}"
    r"(\d\d?|[^\W\d]{3,10})(?:st|nd|rd|th)?[\s./,月-]{1,3}(\d{1,4})[.日]?"
    r"|((?:19|20)\d\d)(\d\d)(\d\d)"
)
_OVERNIGHT_SECONDS = 6 * 3600


class Clock(NamedTuple):
    """A time of day in seconds since midnight, with its offset from UTC if the stamp has one."""

    seconds: int
    offset: int = 0
    zone: str = ""


def split(stamp: str) -> tuple[str, Clock] | None:
    """Splits a timestamp into the text of its date and its time. None if the time is invalid.

    The date is empty if there is only a time. A date alone is at midnight.
    """
    if found := _CLOCK.search(stamp) or _DOTTED_CLOCK.search(stamp):
        start, end = found.span()
        day, after = stamp[:start], stamp[end:]
        if after.startswith((".", ",")):
            after = after[1:].lstrip("0123456789")
        if not day and (dated := re.search(r"[\s,]\d+[./-]\d+[./-]\d+$", after)):
            day, after = dated[0], after[: dated.start()]
        clock = _clock(found[0], after)
        return None if clock is None else (day, clock)
    if packed := _PACKED.fullmatch(stamp):
        return split(f"{packed[1]} {packed[2]}:{packed[3]}:{packed[4] or '00'}{packed[5]}")
    return stamp, Clock(0)


@lru_cache(maxsize=100_000)
def _clock(digits: str, after: str) -> Clock | None:
    hour, minute, second, *_ = *map(int, re.split(r"\D", digits)), 0
    if not (said := _AFTER_CLOCK.fullmatch(after)):
        return None
    if said["half"] and hour <= 12:
        hour = hour % 12 + 12 * (said["half"] in "Pp")
    seconds = hour * 3600 + minute * 60 + second
    if minute > 59 or second > 60 or seconds > DAY_SECONDS:
        return None
    ahead = int(said["hours"] or 0) * 3600 + int(said["rest"] or 0) * 60
    zone = {"Z": "UTC", "Uhr": ""}.get(said["zone"], said["zone"])
    return Clock(seconds, -ahead if said["sign"] == "-" else ahead, zone)


def from_count(count: str) -> tuple[str, Clock] | None:
    """Converts Unix time or a spreadsheet's count of days to a date's text and a time."""
    if unix := _UNIX.fullmatch(count):
        days, seconds = divmod(int(unix[1]), DAY_SECONDS)
        return str(date.fromordinal(_UNIX_EPOCH + days)), Clock(seconds, 0, "UTC")
    if _SERIAL.fullmatch(count):
        days, seconds = divmod(round(float(count.replace(",", ".")) * DAY_SECONDS), DAY_SECONDS)
        return str(date.fromordinal(_SERIAL_EPOCH + days)), Clock(seconds)
    return None


class DateChange(NamedTuple):
    """The dates of two consecutive rows, and the seconds between their times of day."""

    before: str
    after: str
    seconds: int


class DateOrder(NamedTuple):
    """The day that each written date means, how that was decided, and any doubt that remains."""

    days: dict[str, date]
    how: str
    doubt: Unclear | None = None


def order_in(pattern: str) -> str | None:
    """Returns the order that `dmy`, `MM/DD/YYYY`, `%d.%m.%y %H:%M` or `day-first` stands for."""
    for order, name in ORDERS.items():
        if re.sub(r"[\W_]", "", pattern.lower()) == name.replace(" ", ""):
            return order
    if "%" in pattern:
        pattern = re.sub("[bB]", "m", "".join(re.findall(r"%-?([dmbByY])", pattern)))
    found = re.match(r"(?:[dmy]+[\s./-]*){1,3}?(?:$|[ t]h)", pattern.strip().lower()[:24])
    order = "".join(dict.fromkeys(re.findall("[dmy]", found[0]))) if found else ""
    return order if order in ORDERS else None


def dates_by_order(written: str) -> dict[str, date]:
    """Parses a date under each order that fits it. An unambiguous date fits every order."""
    found = _DATE.fullmatch(written.removesuffix("T").removesuffix(" at ").strip(" ,_-'"))
    if not found:
        return {}
    parts = [part for part in found.groups() if part]
    named = [index for index, part in enumerate(parts) if not part.isdigit()]
    if len(parts[0]) == 4 and parts[0].isdigit():
        only = "ymd"
    elif named:
        only = "dmy" if named[0] else "mdy"
    else:
        return {order: day for order in ORDERS if (day := _date(parts, order))}
    return dict.fromkeys(ORDERS, day) if (day := _date(parts, only)) else {}


def _date(parts: Sequence[str], order: str) -> date | None:
    year, month, day = (parts[order.index(letter)] for letter in "ymd")
    for number, names in enumerate(_MONTHS.split(), 1):
        if re.match(names, month.lower()):
            month = str(number)
    with suppress(ValueError):
        if len(year) in (2, 4) and len(day) <= 2:
            century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
            return date(century + int(year), int(month), int(day))
    return None


def choose_order(
    places: Mapping[str, Place], changes: Sequence[DateChange], given: str | None
) -> DateOrder:
    """Chooses one order for all of a file's dates, or raises `Unclear` if several fit.

    `places` says where each date is first written, and `given` is the order that the user stated.
    """
    fitting = _fitting(places, given)
    if given:
        return DateOrder(fitting[given], f"{ORDERS[given]}, as stated")
    if all(days == next(iter(fitting.values())) for days in fitting.values()):
        order, days = next(iter(fitting.items()))
        how = f"{ORDERS[order]}, the only order that fits" if len(fitting) == 1 else ""
        return DateOrder(days, how)
    unbroken = [order for order, days in fitting.items() if _runs_overnight(days, changes)]
    if len(unbroken) == 1:
        how = f"{ORDERS[unbroken[0]]}, since only so does the log run on past midnight"
        return DateOrder(fitting[unbroken[0]], how)
    written = next(w for w in places if len({days[w] for days in fitting.values()}) > 1)
    answers = {order: _long_date(days[written]) for order, days in fitting.items()}
    usual = [days for order, days in fitting.items() if order != "ymd"]
    # 14/03/26 can always be the year 2014, but hardly anyone who writes it so means that.
    if (
        "ymd" in fitting
        and "-" not in written
        and usual[0] == usual[-1]
        and _span(usual[0]) <= _span(fitting["ymd"])
    ):
        problem = f"the year in {written.strip()} is most likely last, but could be first."
        doubt = Unclear(places[written], problem, "dates", answers)
        return DateOrder(usual[0], ORDERS[next(iter(fitting))], doubt)
    problem = f"the date {written.strip()} is ambiguous, and nothing in the file settles it."
    raise Unclear(places[written], problem, "dates", answers)


def _fitting(places: Mapping[str, Place], given: str | None) -> dict[str, dict[str, date]]:
    """Parses all the dates under each order that fits every one of them."""
    fitting: dict[str, dict[str, date]] = {order: {} for order in ([given] if given else ORDERS)}
    for written, place in places.items():
        meant = dates_by_order(written)
        if not meant.keys() & fitting.keys():
            if given:
                answers = {order: _long_date(day) for order, day in meant.items()}
                problem = f"{written.strip()} is not a date with the {ORDERS[given]}."
                raise Unclear(place, problem, "dates", answers)
            above = " or ".join(ORDERS[order] for order in fitting)
            raise place.error(f"the dates above have the {above}, but {written.strip()} does not")
        fitting = {order: days for order, days in fitting.items() if order in meant}
        for order, days in fitting.items():
            days[written] = meant[order]
    return fitting


def _runs_overnight(days: Mapping[str, date], changes: Sequence[DateChange]) -> bool:
    """Says whether, with these days, some row follows the one before it across midnight."""
    steps = (((days[after] - days[before]).days, seconds) for before, after, seconds in changes)
    return any(
        apart and abs(apart * DAY_SECONDS + seconds) <= _OVERNIGHT_SECONDS
        for apart, seconds in steps
    )


def _span(days: Mapping[str, date]) -> int:
    return (max(days.values()) - min(days.values())).days


def _long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
