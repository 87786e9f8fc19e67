"""Reads a value as a number, in the ways in which people and models write sums."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pydantic import JsonValue

_LONGEST = 100
# Any three letters would make sums of ids such as INV 5000.
_CURRENCY = (
    r"(?:us|ca?|au?|nz|hk|s|r|mx)?[$£¥฿\u20a0-\u20c0]|usd|eur|gbp|jpy|cny|rmb|inr|cad|aud|nzd"
    r"|chf|sek|nok|dkk|pln|czk|huf|brl|mxn|zar|sgd|hkd|krw|aed|dollars?|euros?|元|円|원|zł|kr"
)
_SUM = re.compile(
    rf"(?P<sign>[+-]?) ?(?:(?P<before>{_CURRENCY}) ?)?(?P<late_sign>-?)"
    rf"(?P<figure>[.,]?\d(?:[\d.,' ]*\d)?)\.?(?: ?(?P<after>{_CURRENCY}))?"
)
# Thousands are grouped in threes, or in India in twos before the last three.
_FIGURE = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[,.' ])(?:(?:\d{3}(?P=group))*|(?:\d\d,)+)\d{3})"
    r"(?:(?!(?P=group))[.,](?P<fraction>\d+))?"
)
_THOUSANDS_OR_FRACTION = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_CODE = re.compile(r"[+-]?(?:0\d+|\d+(?:\.\d+)?e[+-]?\d{1,3})")
_MARKS = str.maketrans("−–’٫٬", "--'.,")
_NUMBER_WORD = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand|million"
    "|billion|(?:twen|thir|four|for|fif|six|seven|eigh|nine)(?:teen|ty)"
)
_SPELT = re.compile(
    rf"(?:an? )?(?:{_NUMBER_WORD})(?:[ -](?:{_NUMBER_WORD}|and|cents?|{_CURRENCY}))*"
    r"|[〇零一二两三四五六七八九十百千万萬亿億]+[元円块]?"
)
_SCALED = re.compile(
    r"\d ?(?:(?:k|m|mn|bn|hundred|thousand|million|billion|cents?)\b|[¢千万萬亿億])"
)
_LONE_FIGURE = re.compile(r"(?<![\w/:.,-])\d(?:[\d.,]*\d)?(?![\w/:-])")
# A mark that touches a figure may be a currency. Ids such as ORD100 and 12B look much the same, so
# Latin letters count before the figure only if they are listed, and after it only if several.
_MARKED_FIGURE = re.compile(
    rf"-?(?:(?:{_CURRENCY}|r[smp]?|s?fr|[kut]sh|tl|tk|dhs?|s/|try|rub|uah|ils|sar|qar|egp|ngn|kes"
    r"|pkr|bdt|idr|myr|thb|vnd|twd|ars|clp|ron|[^ -~\d]+)\.? ?)?(\d(?:[\d.,' ]*\d)?)"
    r"(?:[/.,:]?[-=]{1,2}| ?(?:[a-z]{2,}|[^ -~\d]+)\.?)?"
)


class Sum(NamedTuple):
    """The numbers that a value could be, the likeliest first, and its currency if it has one.

    A `code`, such as 02134 or 1e3, can be held to bounds but is equal only to the same text.
    """

    numbers: tuple[Decimal, ...] = ()
    currency: str = ""
    code: bool = False


def as_number(value: JsonValue) -> float | None:
    """Returns the number that a value is beyond doubt, such as 5000 for "$5,000", or else None."""
    numbers = readings(value)
    return float(numbers[0]) if len(numbers) == 1 else None


def readings(value: JsonValue, literal: bool = False) -> tuple[Decimal, ...]:
    """The numbers that a value could be. With `literal`, 1.250 with no currency is only 1.25."""
    found = sum_of(value)
    return found.numbers[:1] if literal and not found.currency else found.numbers


def sum_of(value: JsonValue) -> Sum:
    if isinstance(value, str):
        return _read(value) if len(value) <= _LONGEST else Sum()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return Sum()
    number = Decimal(value if isinstance(value, int) else repr(value))
    return Sum((number,) if number.is_finite() else ())


def may_mean(text: str, number: Decimal) -> bool:
    """Whether text that is not a plain sum could still stand for the number, as 5k or (500) can."""
    tidy = _tidy(text) if len(text) <= _LONGEST else ""
    figures = (_read(figure) for figure in _LONE_FIGURE.findall(tidy))
    named = any(abs(number) in figure.numbers and not figure.code for figure in figures)
    return named or bool(_SPELT.fullmatch(tidy) or _SCALED.search(tidy))


def marked_figure(text: str) -> str:
    """The figure in text such as Rs.100 or 100/-, whose mark may be a currency, or else nothing."""
    found = _MARKED_FIGURE.fullmatch(_tidy(text)) if len(text) <= _LONGEST else None
    return found[1] if found and _read(found[1]).numbers else ""


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_MARKS).lower().split())


@lru_cache(maxsize=4096)
def _read(text: str) -> Sum:
    # Superscripts and fractions would be folded into the digits beside them.
    if any(unicodedata.category(character) == "No" for character in text):
        return Sum()
    if _CODE.fullmatch(tidy := _tidy(text)):
        return Sum((Decimal(tidy),), code=True)
    if not (found := _SUM.fullmatch(tidy)) or (found["sign"] and found["late_sign"]):
        return Sum()
    sign, figure = found["sign"] or found["late_sign"], found["figure"]
    if _THOUSANDS_OR_FRACTION.fullmatch(figure):
        thousands = figure.replace(",", "").replace(".", "")
        digits = [figure, thousands] if "." in figure else [thousands]
    elif parts := _FIGURE.fullmatch(figure):
        digits = [f"{''.join(filter(str.isdigit, parts['whole']))}.{parts['fraction'] or 0}"]
    else:
        return Sum()
    numbers = tuple(Decimal(sign + each) for each in digits)
    return Sum(numbers, found["before"] or found["after"] or "")
