"""Converts a user's own tool schemas to the `tools` of a world."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from insitu.errors import InputError
from insitu.files import display_path
from insitu.files.json import read_json
from insitu.files.templates import literal

_SCALARS = {"string": "4471", "integer": 1, "number": 1, "boolean": True}
_PARAMETERS = ("parameters", "inputSchema", "input_schema")
_MOST_PARTS = 20_000
_MOST_DEPTH = 30
_DEFAULT_REPLY = "Done."


class Toolkit(NamedTuple):
    """Imported tools, as a world file writes them.

    `simplest` names the tool with the fewest required arguments, and `sample` holds arguments for
    it.
    """

    tools: dict[str, Any]
    simplest: str
    sample: dict[str, Any]
    warnings: list[str]


def read_toolkit(source: str) -> Toolkit:
    """Reads OpenAI's or Anthropic's JSON, an MCP listing, or LangChain tools as `file.py:name`."""
    file = source.rpartition(":")[0]
    if source.endswith(".py"):
        raise InputError(f"{source}: name the tools in it, as in {source}:tools")
    path = Path(file if file.endswith(".py") else source).expanduser()
    listed = _from_python(source) if file.endswith(".py") else _listed(read_json(path))
    tools, warnings = dict[str, Any](), list[str]()
    for number, entry in enumerate(listed, 1):
        spec = entry.get("function", entry) if isinstance(entry, dict) else None
        if not isinstance(spec, dict) or not isinstance(spec.get("name"), str) or not spec["name"]:
            warnings.append(f"entry {number} is not a function with a name, and was left out")
            continue
        name = re.sub(r"[^a-zA-Z0-9_-]", "_", spec["name"])[:64]
        if name != spec["name"]:
            warnings.append(f"'{spec['name']}' became '{name}', since providers refuse that name")
        try:
            if name in tools:
                raise ValueError("another tool has the same name")
            tools[name] = _tool(spec)
        except ValueError as error:
            raise InputError(f"{display_path(path)}: the tool '{name}': {error}") from None
    if not tools:
        raise InputError(
            f"{display_path(path)}: holds no tools. It should be a list of OpenAI tools, "
            "or the result of an MCP server's tools/list."
        )
    samples = {name: _sample(tool) for name, tool in tools.items()}
    simplest = min(samples, key=lambda name: len(samples[name]))
    return Toolkit(_literal(tools), simplest, _literal(samples[simplest]), warnings)


def _listed(data: Any) -> list[Any]:
    for envelope in ("result", "tools", "functions"):
        if isinstance(data, dict) and envelope in data:
            data = data[envelope]
    return data if isinstance(data, list) else [data]


def _from_python(source: str) -> list[Any]:
    """Runs the Python file and returns the schemas of its tools. No tool is called."""
    from langchain_core.utils.function_calling import convert_to_openai_tool

    from insitu.agents.own.load import load

    found: Any = load(source, {})
    try:
        found = found.get_tools() if hasattr(found, "get_tools") else found
        several = found if isinstance(found, list | tuple) else [found]
        return [convert_to_openai_tool(tool) for tool in several]
    except Exception as error:
        raise InputError(f"{source}: should be a tool or a list of tools: {error!s:.200}") from None


def _tool(spec: Mapping[str, Any]) -> dict[str, Any]:
    written: Any = next((spec[key] for key in _PARAMETERS if spec.get(key)), {})
    schema = _Inliner(written).inlined(written)
    properties = (schema.get("properties") or {}) if isinstance(schema, dict) else None
    if not isinstance(properties, dict) or not isinstance(schema.get("required") or [], list):
        raise ValueError("its parameters should be the JSON Schema of an object")
    if not properties and schema.keys() & {"anyOf", "oneOf", "allOf"}:
        raise ValueError("its parameters should list their 'properties', not a choice of schemas")
    required = schema.get("required") or []
    takes = {key: _argument(part, key in required) for key, part in properties.items()}
    does = str(spec.get("description") or "")
    return {"does": does, **({"takes": takes} if takes else {}), "replies": _DEFAULT_REPLY}


def _argument(written: Any, required: bool) -> Any:
    """Converts one parameter's JSON Schema to an argument of a tool.

    What the plain keys cannot express goes under `schema`, so that the agent is shown the same.
    """
    schema = dict(written) if isinstance(written, dict) else {}
    argument: dict[str, Any] = {"about": str(schema.pop("description", None) or "")}
    schema.pop("title", None)
    plain = str(schema.get("type")) in _SCALARS and isinstance(schema.get("enum", []), list)
    if plain and schema.keys() <= {"type", "enum"}:
        argument |= {"type": schema["type"]} if schema["type"] != "string" else {}
        argument |= {"one_of": schema["enum"]} if "enum" in schema else {}
    else:
        argument["schema"] = schema or {"description": argument["about"]}
    if not required:
        argument["required"] = False
        argument |= {"default": schema["default"]} if schema.get("default") is not None else {}
    return argument if len(argument) > 1 else argument["about"]


class _Inliner:
    """Replaces each `$ref` by its target, since each argument in a world must stand alone.

    LangChain's `dereference_refs` has no limit on size, and a few nested references expand without
    bound.
    """

    def __init__(self, root: Any) -> None:
        self._root, self._parts = root, 0

    def inlined(self, node: Any, within: tuple[str, ...] = (), depth: int = 0) -> Any:
        self._parts += 1
        if self._parts > _MOST_PARTS or depth > _MOST_DEPTH:
            raise ValueError(
                f"its schema is past the limit of {_MOST_PARTS:,} parts or {_MOST_DEPTH} levels"
            )
        if isinstance(node, list | tuple):
            return [self.inlined(part, within, depth + 1) for part in node]
        if not isinstance(node, dict):
            return node
        if isinstance(reference := node.get("$ref"), str):
            # A schema that holds itself has no end, so it is cut off the second time round.
            target = {"type": "object"} if reference in within else self._target(reference)
            rest = {key: part for key, part in node.items() if key != "$ref"}
            return self.inlined(target | rest, (*within, reference), depth + 1)
        shared = ("$defs", "definitions") if node is self._root else ()
        return {k: self.inlined(v, within, depth + 1) for k, v in node.items() if k not in shared}

    def _target(self, reference: str) -> dict[str, Any]:
        start, *steps = reference.split("/")
        node = self._root if start == "#" else None
        for step in steps:
            key = step.replace("~1", "/").replace("~0", "~")
            node = dict(enumerate(node)) if isinstance(node, list) else node
            node = {str(k): v for k, v in node.items()}.get(key) if isinstance(node, dict) else None
        if not isinstance(node, dict):
            raise ValueError(f"'{reference[:80]}' refers to nothing in its own schema")
        return node


def _sample(tool: Mapping[str, Any]) -> dict[str, Any]:
    sample: dict[str, Any] = {}
    for name, written in tool.get("takes", {}).items():
        argument = written if isinstance(written, dict) else {}
        if argument.get("required", True):
            kind = str(argument.get("schema", argument).get("type"))
            usual = {**_SCALARS, "array": [], "object": {}}.get(kind, _SCALARS["string"])
            options = (one for one in argument.get("one_of", ()) if one not in (None, ""))
            sample[name] = next(options, usual)
    return sample


def _literal(value: Any) -> Any:
    """Escapes a value, so that it is the same after YAML is read and templates are filled."""
    if isinstance(value, dict):
        return {
            f"{{{{ '{key}' }}}}" if key in ("only", "<<") else _literal(key): _literal(part)
            for key, part in value.items()
        }
    if isinstance(value, list):
        return list(map(_literal, value))
    if type(value) in (int, float) and ("e" in repr(value) or abs(value) >= 1e16):
        # Our YAML reads an exponent or a very long number as text, since ids look like that.
        return f"{{{{ {value!r} }}}}"
    return literal(value) if isinstance(value, str) else value
