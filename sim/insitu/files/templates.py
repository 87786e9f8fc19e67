"""Fills `{{ ... }}` in an author's strings, and keeps the entries that `only:` selects.

Filling runs once, on single strings, after parsing and before an episode starts. So a value cannot
change the structure of a file, and nothing that an agent or a customer writes is ever a template.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, TemplateError, Undefined, nodes
from jinja2.filters import do_round
from jinja2.sandbox import SandboxedEnvironment

from insitu import clock
from insitu.errors import unknown
from insitu.files.places import Place, PlacedDict, PlacedList
from insitu.files.yaml import MAX_DEPTH

MAX_LENGTH = 100_000
MAX_OUTPUT = 1_000_000
MAX_ALL_OUTPUT = 10_000_000
# Up to this many uses of values, a template is not worth measuring before it runs.
_FEW_USES = 6
_MOST_LITERAL_DEPTH = 3
_LONE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_PATH = re.compile(
    r"\{\{ *((?!(?i:true|false|none|not|self)\b)[a-z]\w*(?:\.[a-z]\w*)*) *\}\}", re.ASCII
)
_NEEDS_JINJA = re.compile(r"\{(?:[{%#]|\Z)|\r")
# Each of these can make a short template run long or grow without bound.
_REFUSED = (nodes.Call, nodes.Stmt)
_STATEMENTS = (nodes.Output, nodes.If)
_KEPT_FILTERS = "abs capitalize default first float int last length lower title trim upper"


def _plus_days(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days=days)).isoformat()


def _hour(time: str) -> str:
    hour = clock.to_minutes(time) // 60
    return "midnight" if hour == 0 else f"{(hour - 1) % 12 + 1} {'am' if hour < 12 else 'pm'}"


def _round(value: float, precision: int = 0, method: Any = "common") -> float:
    if abs(precision) > 20:
        raise TemplateError("round takes up to 20 places")
    return do_round(value, precision, method)


class _Sandbox(SandboxedEnvironment):
    """A Jinja sandbox in which a dot looks up a key, and never a Python attribute."""

    intercepted_binops = frozenset({"*", "**", "%"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Undefined):
            return obj
        if isinstance(obj, Mapping):
            if argument in obj:
                return obj[argument]
            return self.undefined(hint=unknown("value", argument, obj))
        if isinstance(obj, list) and isinstance(argument, int) and argument < len(obj):
            return obj[argument]
        return self.undefined(hint=f"'{obj}' has no part called '{argument}'")

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or not all(isinstance(side, int | float) for side in (left, right)):
            raise TemplateError(f"'{operator}' is not available for these values")
        if max(abs(left), abs(right)) > 1e100:
            raise TemplateError(f"'{operator}' is given too large a number")
        return super().call_binop(context, operator, left, right)


_JINJA = _Sandbox(undefined=StrictUndefined, keep_trailing_newline=True)
_JINJA.globals.clear()
_JINJA.filters = {name: _JINJA.filters[name] for name in _KEPT_FILTERS.split()} | {
    "plus": lambda time, minutes: clock.to_time(clock.to_minutes(time) + int(minutes)),
    "plus_days": _plus_days,
    "duration": clock.duration,
    "hour": _hour,
    "round": _round,
}
# These tests apply % to their value, and on text that can pad to any length.
del _JINJA.tests["divisibleby"], _JINJA.tests["even"], _JINJA.tests["odd"]


def literal(text: str) -> str:
    """Escapes text, so that filling it as a template gives the same text."""
    return re.sub(r"\{(?=[{%#])", "{{ '{' }}", text) if _is_template(text) else text


def _is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


def _literal_depth(node: nodes.Node) -> int:
    inner = max(map(_literal_depth, node.iter_child_nodes()), default=0)
    return inner + isinstance(node, nodes.List | nodes.Tuple | nodes.Dict)


@lru_cache(maxsize=4096)
def _compiled(text: str) -> tuple[Callable[[Mapping[str, Any]], Any], Counter[str]]:
    """Compiles a template, and counts how often it uses each value.

    A template that is one expression keeps its value's type.
    """
    if len(text) > MAX_LENGTH:
        raise TemplateError(f"it is longer than the limit of {MAX_LENGTH:,} characters")
    tree = _JINJA.parse(text)
    if not all(isinstance(node, _STATEMENTS) for node in tree.find_all(_REFUSED)):
        raise TemplateError("loops, calls, blocks and assignments are not available")
    # A list that becomes text has its quotes escaped, which doubles them at each level.
    if _literal_depth(tree) > _MOST_LITERAL_DEPTH:
        raise TemplateError(f"lists and mappings can be {_MOST_LITERAL_DEPTH} levels deep")
    uses = Counter(node.name for node in tree.find_all(nodes.Name))
    if lone := _LONE_EXPRESSION.fullmatch(text):
        return _JINJA.compile_expression(lone[1], undefined_to_none=False), uses
    return _JINJA.from_string(tree).render, uses


@lru_cache(maxsize=4096)
def _plain_parts(text: str) -> list[str] | None:
    """Splits a template into text and dotted paths in turn, or None if it holds anything else.

    Most templates are this plain. Through Jinja, they would add a tenth to the CPU of each draw,
    and compiling each takes half a millisecond at start-up.
    """
    parts = _PATH.split(text)
    small = len(text) <= MAX_LENGTH and len(parts) // 2 <= _FEW_USES
    return parts if small and not any(map(_NEEDS_JINJA.search, parts[::2])) else None


def _look_up(path: str, values: Any) -> Any:
    for key in path.split("."):
        if not isinstance(values, Mapping):
            raise KeyError(key)
        values = values[key]
    return values


def _run(text: str, values: Mapping[str, Any]) -> Any:
    if parts := _plain_parts(text):
        # On a missing value, go on to Jinja, which names it.
        with suppress(KeyError):
            found = [_look_up(part, values) if i % 2 else part for i, part in enumerate(parts)]
            return found[1] if parts[::2] == ["", ""] else "".join(map(str, found))
    template, uses = _compiled(text)
    if uses.total() > _FEW_USES:
        most = sum(len(str(values.get(name))) * count for name, count in uses.items())
        if most > MAX_ALL_OUTPUT:
            raise TemplateError(f"it would use more than {MAX_ALL_OUTPUT:,} characters of values")
    return template(values)


def _too_deep(value: Any, levels: int = MAX_DEPTH) -> bool:
    if not isinstance(value, dict | list | tuple):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return not levels or any(_too_deep(part, levels - 1) for part in parts)


def _fill_text(text: str, choice: "Choice", place: Place) -> Any:
    if not _is_template(text):
        return text
    try:
        result = _run(text, choice.values)
        size = len(str(result))
    # An author's expression becomes Python, which can raise anything.
    except Exception as error:
        missing = re.fullmatch(r"'(\w+)' is undefined", str(error))
        cause = unknown("value", missing[1], choice.values) if missing else str(error)[:500]
        raise place.error(f"in a template: {cause}") from None
    if size > MAX_OUTPUT:
        raise place.error(f"a template gives more than the limit of {MAX_OUTPUT:,} characters")
    if _too_deep(result):
        raise place.error(f"a template's value is deeper than the limit of {MAX_DEPTH} levels")
    choice.given += size
    if choice.given > MAX_ALL_OUTPUT:
        limit = f"the limit of {MAX_ALL_OUTPUT:,} characters"
        raise place.error(f"by here, the templates have given more than {limit} in all")
    return result


@dataclass
class Choice:
    """What a case and a seed chose: the values for templates, and the option of each group.

    `given` counts the characters that its templates have produced so far.
    """

    values: Mapping[str, Any]
    picked: Mapping[str, str]
    groups: Mapping[str, tuple[str, ...]]
    given: int = field(default=0, init=False, compare=False)

    def keeps(self, entry: Any) -> bool:
        """Says whether this choice meets an entry's `only:`.

        Names from one group are alternatives. Names from different groups must all hold.
        """
        if not isinstance(entry, PlacedDict) or "only" not in entry:
            return True
        names = entry["only"] if isinstance(entry["only"], list) else [entry["only"]]
        wanted: dict[str, set[str]] = {}
        for name in names:
            group, option = self._find(str(name), entry.places["only"])
            wanted.setdefault(group, set()).add(option)
        return all(self.picked.get(group) in options for group, options in wanted.items())

    def _find(self, name: str, place: Place) -> tuple[str, str]:
        group, _, option = name.partition(".")
        if option in self.groups.get(group, ()):
            return group, option
        owners = [group for group, options in self.groups.items() if name in options]
        if len(owners) > 1:
            raise place.error(f"'{name}' is in several groups. Write '{owners[0]}.{name}'.")
        if not owners:
            known = [option for options in self.groups.values() for option in options]
            raise place.error(unknown("case or option", name, known))
        return owners[0], name


def _is_fixed(node: Any) -> bool:
    """Says whether a node is the same in every draw. The answer is cached on the node."""
    if not isinstance(node, PlacedDict | PlacedList):
        return not (isinstance(node, str) and _is_template(node))
    if node.is_fixed is None:
        is_mapping = isinstance(node, PlacedDict)
        parts = [*node, *node.values()] if isinstance(node, PlacedDict) else node
        node.is_fixed = not (is_mapping and "only" in node) and all(map(_is_fixed, parts))
    return node.is_fixed


def fill(node: Any, choice: Choice, place: Place) -> Any:
    """Returns a copy of `node` with its templates filled and its `only:` entries selected.

    The copy shares the parts that no draw changes, so copy one of those before changing it.
    """
    if isinstance(node, str):
        return _fill_text(node, choice, place)
    if isinstance(node, PlacedDict):
        mapping = PlacedDict(node.place)
        for key, value in node.items():
            if key != "only" and choice.keeps(value):
                at = node.places[key]
                name = str(_fill_text(key, choice, at))
                if name in mapping:
                    raise at.error(f"the key '{name}' is already used at {mapping.places[name]}")
                mapping.put(name, value if _is_fixed(value) else fill(value, choice, at), at)
        return mapping
    if isinstance(node, PlacedList):
        entries = PlacedList(node.place)
        for value, at in zip(node, node.places, strict=True):
            if choice.keeps(value):
                entries.put(value if _is_fixed(value) else fill(value, choice, at), at)
        return entries
    return node
