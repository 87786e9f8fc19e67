"""Figures that a simulated customer made up."""

import re

from insitu.customer.view import CustomerView
from insitu.customer.wording import assertions, everything_given, words_of

_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*")
_SPELT = "one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {word: str(number) for number, word in enumerate(_SPELT.split(), 1)} | {
    "fifteen": "15",
    "quarter": "15",
    "twenty": "20",
    "thirty": "30",
    "forty": "40",
    "fifty": "50",
    "half": "30",
    "midnight": "12",
    "noon": "12",
}
_HOW_MUCH = re.compile(r"\bhow (?:long|many|much|far|old|warm|cold|hot)\b|\btemperature\b", re.I)
_SPELT_AMOUNT = re.compile(
    rf"(?<!give me )(?<!\bin )(?<![-\w])({'|'.join(_NUMBER_WORDS)})(?: an?| of an?)? "
    r"(?:minute|hour|day|week|month|degree|dollar)s?\b",
    re.IGNORECASE,
)


def _readings(figure: str) -> set[str]:
    """The ways of writing one figure: 01:10 is also 1:10, and is about 1."""
    hour, colon, minute = figure.replace(",", "").partition(":")
    if not colon or len(hour) > 2 or not hour.isdigit():
        return {hour.lstrip("0") or "0"}
    hours = {int(hour), (int(hour) - 1) % 12 + 1}
    return {form for h in hours for form in (f"{h}", f"{h}:{minute}", f"{h}.{minute}")}


def invented_figures(text: str, view: CustomerView) -> list[str]:
    """Figures in a reply that the customer was neither given nor told."""
    if not (_FIGURE.search(text) or _HOW_MUCH.search(view.exchanges[-1].heard)):
        return []
    given = everything_given(view)
    known = {form for figure in _FIGURE.findall(given) for form in _readings(figure)}
    known |= {_NUMBER_WORDS[word] for word in words_of(given) if word in _NUMBER_WORDS}
    figures = [figure for figure in _FIGURE.findall(text) if not _exact(figure) & known]
    # Spelt numbers are mostly manners of speech, unless an amount was asked for.
    if _HOW_MUCH.search(view.exchanges[-1].heard):
        amounts = _SPELT_AMOUNT.finditer(" ".join(assertions(text)))
        figures += [each[0] for each in amounts if _NUMBER_WORDS.get(each[1].lower()) not in known]
    return list(dict.fromkeys(figures))


def _exact(figure: str) -> set[str]:
    forms = _readings(figure)
    if ":" in figure and not figure.endswith(":00"):
        return {form for form in forms if not form.isdigit()}
    return forms
