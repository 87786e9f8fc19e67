"""Input for property tests: mostly what is valid with a part spoilt, since noise gets nowhere."""

import copy
import sys

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

_AWKWARD = [
    *"\0\t\n\r\"'\\{}[]:,;#&*!|>%@`$=-.\xa0\ufeff\u2028\x1b\U0001f9ca",
    *[
        "{{",
        "}}",
        "{{ x }}",
        "{{ 1 / 0 }}",
        "<<: ",
        "---\n",
        "1e999",
        "-1",
        "9" * 30,
        "NaN",
        "24:60",
    ],
    *["\\ud800", "<think>", "</think>", "```", "²", "٣", "null", "  ", "../"],
]
texts = st.lists(st.sampled_from(_AWKWARD) | st.text("aZ09 é", max_size=4), max_size=4).map("".join)
_numbers = st.sampled_from([0, 1, 2, -1, 10**20, 10**400, 0.5, 1e308, float("nan"), float("inf")])
_scalars = st.none() | st.booleans() | _numbers | texts | st.just("half \ud83d")
values = st.recursive(
    _scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def examples(short, full):
    """The same examples every time, and none kept in the checkout."""
    return settings(
        max_examples=full if "--full" in sys.argv else short,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def spoilt_text(draw, text):
    """With up to three stretches replaced, and sometimes cut off."""
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(texts) + text[at + draw(st.integers(0, 12)) :]
    return text[: draw(st.integers(0, 4 * len(text)))]


@st.composite
def spoilt_value(draw, value):
    """With up to two parts dropped, replaced, or swapped for another of its own parts."""
    value = copy.deepcopy(value)
    for _ in range(draw(st.integers(1, 2))):
        if not (places := list(_places(value))):
            break
        any_place = st.integers(0, len(places) - 1)
        (holder, key), (other, its_key) = (places[draw(any_place)] for _ in range(2))
        change = draw(st.sampled_from(["replace", "swap", "drop"]))
        if change == "drop":
            del holder[key]
        else:
            holder[key] = copy.deepcopy(other[its_key] if change == "swap" else draw(values))
    return value


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    for key in keys:
        yield value, key
        yield from _places(value[key])
