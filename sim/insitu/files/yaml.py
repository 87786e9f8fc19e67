"""YAML 1.2, built from the parser's events so that limits hold before anything big is made."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml as pyyaml  # type: ignore[import-untyped]

from insitu.errors import InputError
from insitu.files.places import Place, PlacedDict, PlacedList
from insitu.files.text import display_path, encodable, read_text

MAX_DEPTH = 40
MAX_EXPANDED = 5_000_000
_NODE_WEIGHT = 20
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
# Leading zeros mark an id or a code, so 007 stays text.
_INTEGER = re.compile(r"[-+]?(0|[1-9]\d{0,17})", re.ASCII)
_DECIMAL = re.compile(r"[-+]?\d{0,17}\.\d+", re.ASCII)
_LINE_START = re.compile(r"^[ \xa0-]*(?:[\w-]+:\xa0+)?", re.MULTILINE)
_NUMBER_SIGN = re.compile(r" (#(?:[A-Z]*-?\d[\w-]*|\{\{))")
# Rare white space, ? or : at the edge of an entry in brackets, and an anchor with an unusual name.
_VERSIONS_DIFFER = re.compile(
    r"[\t\x85\u2028\u2029\ufeff]|[\[{,]\s*[?:]|:[,\[\]{}]|(?<![^\s\[{,])[&*][\w-]+[?:%@`]"
)


class _Node(NamedTuple):
    value: Any
    size: int
    height: int


def _scalar(event: Any) -> Any:
    text = encodable(event.value)
    if event.style or event.tag:
        return text
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text


class _Builder:
    def __init__(self, file: str, text: str, stream: Iterator[Any], events: Any) -> None:
        self.file, self.stream, self.events = file, stream, events
        self.lines = dict(enumerate(text.split("\n")))
        self.anchors: dict[str, _Node] = {}

    def documents(self) -> list[tuple[Any, Place]]:
        starts = (event for event in self.stream if isinstance(event, self.events.NodeEvent))
        return [(self.node(event, 0).value, self.place(event)) for event in starts]

    def place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def node(self, event: Any, depth: int) -> _Node:
        place = self.place(event)
        if depth > MAX_DEPTH:
            raise place.error(f"is nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(event, self.events.AliasEvent):
            if event.anchor not in self.anchors:
                raise place.error(
                    f"no anchor '&{event.anchor}' stands before this alias. "
                    "If it is text that starts with *, put it in quotes."
                )
            node = self.anchors[event.anchor]
        elif event.tag not in (None, "tag:yaml.org,2002:str"):
            raise place.error("YAML tags are not supported. If it is text, put it in quotes.")
        elif isinstance(event, self.events.ScalarEvent):
            node = _Node(_scalar(event), len(event.value) + _NODE_WEIGHT, 0)
            if isinstance(node.value, str) and not event.style:
                self.require_whole(event.end_mark)
        else:
            node = self.collection(event, depth)
        if node.size > MAX_EXPANDED or depth + node.height > MAX_DEPTH:
            raise place.error(
                f"aliases expand past the limit of {MAX_EXPANDED:,} characters "
                f"or {MAX_DEPTH} levels"
            )
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def require_whole(self, end: Any) -> None:
        """To YAML, "Refund order #12 today" stops at "order", which no author means."""
        if cut := _NUMBER_SIGN.match(self.lines.get(end.line, ""), end.column):
            raise Place(self.file, end.line + 1).error(
                f"the text would stop at '{cut[1][:40]}', since # starts a comment. Put the text "
                "in quotes or, if it is a comment, a space after the #."
            )

    def collection(self, start: Any, depth: int) -> _Node:
        is_mapping = isinstance(start, self.events.MappingStartEvent)
        built = PlacedDict(self.place(start)) if is_mapping else PlacedList(self.place(start))
        size, height = _NODE_WEIGHT, 0
        while not isinstance(event := next(self.stream), self.events.CollectionEndEvent):
            place = self.place(event)
            if isinstance(built, PlacedList):
                child = self.node(event, depth + 1)
                built.put(child.value, place)
            else:
                key = self.key(event, built)
                child = self.node(next(self.stream), depth + 1)
                built.put(key, child.value, place)
            size, height = size + child.size, max(height, child.height + 1)
        return _Node(_merged(built) if isinstance(built, PlacedDict) else built, size, height)

    def key(self, event: Any, mapping: PlacedDict) -> str:
        if not isinstance(event, self.events.ScalarEvent):
            raise self.place(event).error(
                "a key should be plain text. A value that starts with {{ needs quotes around it."
            )
        key = encodable(event.value)
        if key in mapping:
            first = mapping.places[key].line
            raise self.place(event).error(f"the key '{key}' is already used on line {first}")
        return key


def _merged(mapping: PlacedDict) -> PlacedDict:
    if "<<" not in mapping:
        return mapping
    bases, merged = mapping["<<"], mapping.without("<<")
    for base in bases if isinstance(bases, list) else [bases]:
        if not isinstance(base, PlacedDict):
            raise mapping.places["<<"].error("<< should name a mapping")
        for key in base:
            if key not in merged:
                merged.put(key, base[key], base.places[key])
    return merged


def _with_plain_spaces(text: str) -> str:
    """Text copied from a web page has no-break spaces where YAML needs plain ones."""
    if "\xa0" not in text:
        return text
    return _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)


def _documents(file: str, text: str) -> list[tuple[Any, Place]]:
    """libyaml is far quicker, but its syntax is 1.1, so ruamel.yaml has whatever is in doubt."""
    if pyyaml.__with_libyaml__ and not _VERSIONS_DIFFER.search(text):
        with suppress(pyyaml.YAMLError, InputError, ValueError):
            stream = pyyaml.parse(text, pyyaml.CBaseLoader)
            return _Builder(file, text, stream, pyyaml.events).documents()
    from ruamel.yaml import YAML, events
    from ruamel.yaml.error import MarkedYAMLError, YAMLError

    try:
        return _Builder(file, text, YAML(typ="safe", pure=True).parse(text), events).documents()
    except MarkedYAMLError as error:
        raise _syntax_error(file, text, error) from None
    except (YAMLError, ValueError, AssertionError) as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise Place(file, line).error(f"is not valid YAML: {str(error).splitlines()[0]}") from None


def read_yaml(path: Path) -> PlacedDict:
    file = display_path(path)
    documents = _documents(file, _with_plain_spaces(read_text(path)))
    documents = [document for document in documents if document[0] is not None]
    if not documents:
        raise Place(file, 1).error("the file is empty")
    if len(documents) > 1:
        raise documents[1][1].error("a second YAML document starts here. Keep one to a file.")
    data, place = documents[0]
    if not isinstance(data, PlacedDict):
        raise place.error("should be a mapping of keys to values")
    return data


def _syntax_error(file: str, text: str, error: Any) -> Exception:
    mark = error.problem_mark or error.context_mark
    message = f"is not valid YAML: {error.problem}"
    if error.context_mark and error.context_mark.line != mark.line:
        message += f" ({error.context} that starts on line {error.context_mark.line + 1})"
    if text[mark.index : mark.index + 1] == "\t":
        message += ". Indent with spaces, not tabs."
    elif text.startswith("```", mark.index):
        message += ". Delete the ``` lines around it."
    elif "mapping values" in str(error.problem):
        message += ". Check the indentation, and put text that holds ': ' in quotes."
    return Place(file, mark.line + 1).error(message)
