"""Rules from CSV, from a Markdown table and from YAML, whose fields have the same names."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from insitu.files import Place, encodable
from insitu.files.csv import Row, find_headings, split_rows, tidied
from insitu.rules.rule import Item, Kind, kind_named, signed

_FIELDS = {
    "text": ("text", "rule text", "rule", "rules", "description", "wording", "statement"),
    "number": ("number", "no", "nr", "num", "n", "#", "id", "rule number", "rule no", "rule id"),
    "kind": ("kind", "type", "rule type", "must", "must must not", "must do must not"),
    "author": ("author", "by", "written by", "added by", "owner", "who", "who wrote it"),
}
_NUMBER = re.compile(r"(?i:rule|r)?[ #-]*(\d{1,6}(?:\.\d{1,3})*?)(?:[.,]0+)?[.)]?")
_MOST_TITLE_ROWS = 20
_DEEPEST = 4


def _fields(names: Iterable[str]) -> dict[str, int]:
    """Where each field is. Beside a column of text, one called "rule" holds the number."""
    bare = [" ".join(re.findall(r"[^\W_]+|#", name.lower())) for name in names]
    found = {
        field: bare.index(name)
        for field, known in _FIELDS.items()
        if (name := next((name for name in known if name in bare), None))
    }
    if "rule" in bare and found["text"] != bare.index("rule"):
        found.setdefault("number", bare.index("rule"))
    return found


def _item(place: Place, cells: Mapping[str, str], under: Kind | None = None) -> Item:
    kind, written = cells.get("kind", ""), cells.get("number", "")
    if kind and not kind_named(kind):
        raise place.error(f"the kind '{kind[:40]}' is neither 'must do' nor 'must not'")
    text, author = cells.get("text", ""), cells.get("author")
    if not author:
        text, author = signed(text)
    number = found[1] if (found := _NUMBER.fullmatch(written)) else written
    return Item(place, text, number or None, kind_named(kind), under, author)


def _score(cells: list[str]) -> int:
    """How many fields a row names, if it could be the header."""
    fields = _fields(cells)
    return len(fields) if "text" in fields else 0


def _header(rows: list[Row]) -> tuple[int, int]:
    """The score of the likeliest header, and its index. A title may stand above it."""
    return max((_score(cells), index) for index, (_, cells) in enumerate(rows[:_MOST_TITLE_ROWS]))


def from_csv(file: str, text: str) -> Iterator[Item]:
    delimiter, first = find_headings(text, _score) or (",", 1)
    return _from_rows(file, list(tidied(split_rows(file, text, delimiter, first))))


def from_markdown_table(file: str, text: str) -> Iterator[Item]:
    rows = [
        (number, [cell.strip() for cell in re.split(r"(?<!\\)\|", line.strip().strip("|"))])
        for number, line in enumerate(text.split("\n"), 1)
        if line.lstrip().startswith("|") and line.strip("|-: ")
    ]
    return _from_rows(file, rows)


def _from_rows(file: str, rows: list[Row]) -> Iterator[Item]:
    if not rows:
        return
    named, at = _header(rows)
    if not named:
        raise Place(file, rows[0][0]).error(
            "no column is headed 'rule' or 'text'. The others may be number, kind and author."
        )
    header = rows[at][1]
    fields = _fields(header)
    for line, cells in rows[at + 1 :]:
        place = Place(file, line)
        if any(cells[len(header) :]):
            raise place.error("has more cells than the header. Put a rule with commas in quotes.")
        if cells != header:
            yield _item(place, {name: cells[i] for name, i in fields.items() if i < len(cells)})


def from_yaml(file: str, text: str) -> Iterator[Item]:
    """Nodes are read, not values: a rule stays as typed, and an alias is never expanded."""
    try:
        _require_shallow(file, text)
        documents = list(YAML(typ="safe", pure=True).compose_all(text))
    except (YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "it cannot be parsed"
        raise Place(file, mark.line + 1 if mark else 1).error(
            f"is not valid YAML: {problem}. Put a rule that holds ': ' or '{{' in quotes."
        ) from None
    for document in documents:
        if not isinstance(document, ScalarNode):
            yield from _from_node(file, document, None, 0)


def _require_shallow(file: str, text: str) -> None:
    depth = 0
    for event in YAML(typ="safe", pure=True).parse(text):
        depth += isinstance(event, events.CollectionStartEvent)
        depth -= isinstance(event, events.CollectionEndEvent)
        if depth > 2 * _DEEPEST:
            raise Place(file, event.start_mark.line + 1).error("is nested too deeply for rules")


def _text(node: Node) -> str:
    empty = not isinstance(node, ScalarNode) or str(node.tag).endswith(":null")
    return "" if empty else encodable(str(node.value)).strip()


def _from_node(file: str, node: Node, under: Kind | None, depth: int) -> Iterator[Item]:
    place = Place(file, node.start_mark.line + 1)
    if depth > _DEEPEST or (depth > 1 and not node.value):
        raise place.error("should be a rule: its text, or a mapping with 'text'")
    if isinstance(node, SequenceNode):
        for child in node.value:
            yield from _from_node(file, child, under, depth + 1)
    elif isinstance(node, MappingNode):
        yield from _from_mapping(place, node, under, depth)
    else:
        yield _item(place, {"text": _text(node)}, under)


def _from_mapping(place: Place, node: Node, under: Kind | None, depth: int) -> Iterator[Item]:
    pairs = [(_text(key), value) for key, value in node.value]
    plain = [(key, _text(value)) for key, value in pairs if isinstance(value, ScalarNode)]
    fields = _fields(key for key, _ in plain)
    cells = {name: plain[index][1] for name, index in fields.items()}
    labelled = [(key, text) for key, text in plain if kind_named(key) and text]
    if depth and "text" in cells:
        yield _item(place, cells, under)
    elif depth and len(labelled) == 1:
        yield _item(place, cells | {"kind": labelled[0][0], "text": labelled[0][1]})
    elif depth and len(pairs) == len(plain) == 1 and not (fields or _NUMBER.fullmatch(plain[0][0])):
        # "- Refunds: ask first" is a mapping to YAML, and a sentence to its author.
        yield _item(place, {"text": ": ".join(plain[0])}, under)
    else:
        groups = [(k, v) for k, v in pairs if _NUMBER.fullmatch(k) or not isinstance(v, ScalarNode)]
        if depth and not groups:
            raise place.error("this rule has no 'text'")
        for key, value in groups:
            number = found[1] if (found := _NUMBER.fullmatch(key)) else None
            for item in _from_node(place.file, value, kind_named(key) or under, depth + 1):
                author = item.author or cells.get("author") or None
                yield replace(item, number=item.number or number, author=author)
