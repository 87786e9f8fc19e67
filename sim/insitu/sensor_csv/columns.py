"""Chooses the column of readings, and finds units and time zones in headings."""

import re
from collections.abc import Sequence

from insitu.files import Place
from insitu.files.csv import column_name
from insitu.files.numbers import is_number
from insitu.sensor_csv.unclear import Unclear

SCALES = ("°C", "°F")
_SCALE = re.compile(
    r"(?:[°º˚*?\ufffd]|deg(?:rees?)?)[\s._]*([CF])(?![a-z])|(c)elsius|(f)ahrenheit"
    r"|(?:^|[(\[]|temp[a-z]*[\s_,]*)([CF])\s*(?:$|[)\]])",
    re.IGNORECASE,
)
_TEMPERATURE = re.compile(r"(?i)(?<![a-z])temp(?!s\b|o\b)|(?-i:Temp)(?!s\b|o\b)|温度|температур")
_DERIVED = re.compile(
    r"dew|dpt|taupunkt|rosée|rocío|heat_?index|feels|chill|wet_?bulb|set_?point"
    r"|alarm|limit|threshold|offset|batter(?:y|ie)|cpu"
)
_COUNTER = re.compile(
    r"|n[or]?|num(ber)?|id|index|row|record|sample|scan|unnamed_0|serial.*|.*_(id|no|number)"
)
_SOURCE = re.compile(r"(sensor|device|logger|entity|probe)_?(id|name)?|location")
_ZONE = re.compile(r"\b(?:GMT|UTC)(?: ?[+-]\d\d?(?::?\d\d)?)?|(?<=\()[A-Z]{2,4}T(?=[)/])")


def choose(
    place: Place,
    headings: Sequence[str],
    sample: Sequence[Sequence[str]],
    when: Sequence[int],
    wanted: str | None,
) -> int:
    """Chooses the column of readings: the `wanted` one, the only temperature, or the only number.

    `when` are the columns of the date and time. Raises `Unclear` unless exactly one column fits.
    """
    free = [index for index in range(len(headings)) if index not in when]
    filled = [i for i in free if any(is_number(row[i]) for row in sample if i < len(row))]
    measured = [i for i in filled if not _is_counter(headings[i], [row[i:][:1] for row in sample])]
    if wanted is not None:
        found = _matching(wanted, headings, free)
        problem = f"{'several columns' if found else 'no column of readings'} can be '{wanted}'."
    else:
        temperatures = [index for index in free if is_temperature(headings[index])]
        found = [index for index in temperatures if index in filled] or temperatures or measured
        problem = "it is unclear which column holds the readings."
    if len(found) == 1:
        return found[0]
    answers = {str(index + 1): headings[index] for index in found or measured or free}
    raise Unclear(place, problem, "column", answers)


def _is_counter(heading: str, cells: Sequence[Sequence[str]]) -> bool:
    """Says whether a column numbers the rows or names the logger."""
    whole = all(cell.isdigit() for some in cells for cell in some if is_number(cell))
    return whole and _COUNTER.fullmatch(column_name(heading)) is not None


def _matching(wanted: str, headings: Sequence[str], free: Sequence[int]) -> list[int]:
    name = column_name(wanted)
    return (
        [index for index in free if headings[index] == wanted]
        or [index for index in free if str(index + 1) == wanted]
        or [index for index in free if name and column_name(headings[index]) == name]
        or [index for index in free if name and name in column_name(headings[index])]
    )


def is_temperature(heading: str) -> bool:
    named = _TEMPERATURE.search(heading) or unit_in(heading) in SCALES
    # What follows a logger's serial number is its owner's label, which may say anything.
    return bool(named) and not _DERIVED.search(column_name(heading.partition("S/N")[0]))


def unit_in(heading: str) -> str:
    if scale := _SCALE.search(heading.replace("℃", "°C").replace("℉", "°F")):
        return "°" + "".join(filter(None, scale.groups())).upper()
    unit = re.search(r", ([^\s(]{1,8})(?: \(|$)|[(\[]\s*([^\s:()\[\]]{1,8})\s*[)\]]|(%)", heading)
    return "".join(filter(None, unit.groups())) if unit else ""


def zone_in(heading: str) -> str:
    return found[0] if (found := _ZONE.search(heading)) else ""


def unit_column(headings: Sequence[str]) -> int | None:
    names = [column_name(heading) for heading in headings]
    return next((i for i, name in enumerate(names) if name in ("unit", "units", "einheit")), None)


def source_column(headings: Sequence[str]) -> int | None:
    """Finds the column that says which sensor a row is from."""
    return next(
        (i for i, name in enumerate(headings) if _SOURCE.fullmatch(column_name(name))), None
    )
