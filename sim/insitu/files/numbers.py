"""Reads numbers with either decimal mark, grouped thousands, or a unit after them."""

import re
from collections.abc import Iterable

_NUMBER = re.compile(
    r"(?P<sign>[+−–-]?)(?P<digits>[.,]?\d{1,15}(?:[.,'’\s]\d{1,20}){0,4})(?P<power>[eE][+-]?\d\d?)?"
    r"\.?\s*(?P<unit>[°º℃℉%]\s?[A-Za-z]{0,2}|[^\W\d]{1,5}|)"
)
_FULL_WIDTH = str.maketrans("．，－", ".,-")
_PLAIN = re.compile(r"-?\d{1,15}\.\d{1,20}")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[.,'’\s]\d{3})+")


def _match(written: str) -> re.Match[str] | None:
    return _NUMBER.fullmatch(written.translate(_FULL_WIDTH))


def is_number(written: str) -> bool:
    return _match(written) is not None


def decimal_mark(column: Iterable[str]) -> str | None:
    """Returns the decimal mark of a column, or None if every value is ambiguous, like 1,234."""
    for written in column:
        if (found := _match(written)) and (marks := re.findall(r"\D", found["digits"])):
            grouped = _GROUPED.fullmatch(found["digits"]) and len(set(marks)) == 1
            if marks[-1] in ".," and not grouped:
                return str(marks[-1])
    return None


def read_number(written: str, mark: str) -> tuple[float, str] | None:
    """Parses a number into its value and the unit after it, or None if it is not a number.

    `mark` is the decimal mark. The other mark is read as one too where it cannot group thousands.
    """
    if mark == "." and _PLAIN.fullmatch(written):
        return float(written), ""
    if not (found := _match(written)):
        return None
    whole, _, fraction = found["digits"].partition(mark)
    if _GROUPED.fullmatch(whole):
        whole = re.sub(r"\D", "", whole)
    digits = f"{whole}.{fraction}" if fraction else whole.replace(",", ".")
    try:
        value = float(digits + (found["power"] or ""))
    except ValueError:
        return None
    return (value if found["sign"] in "+" else -value), found["unit"]
