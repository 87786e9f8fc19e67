"""Converts the chat messages that other systems log to one form."""

import ast
import json
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from insitu.events import Call
from insitu.models.arguments import parse_arguments
from insitu.transcripts.jsonl import BadLine

Role = Literal["system", "user", "assistant", "tool"]
_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
    "tool": "tool",
    "function": "tool",
}
_NOT_SAID = ("thinking", "redacted_thinking", "reasoning", "tool_use", "tool_result")
_ATTACHED = ("image", "image_url", "input_image", "input_audio", "audio", "file", "document")
_ARGUMENTS = ("arguments", "args", "input", "parameters")
# Python's parser takes far more memory for each character than JSON's does.
_LONGEST_LITERAL = 100_000


@dataclass(frozen=True)
class Message:
    """One logged chat message.

    In a tool's message, `answers` is the id of the call and `name` is the tool's, if they are
    given.
    """

    role: Role
    text: str
    calls: list[Call] = field(default_factory=list)
    answers: str = ""
    name: str = ""
    failed: bool = False


def read_messages(written: list[Any]) -> Iterator[Message]:
    for number, message in enumerate(written, 1):
        try:
            yield from _messages(message)
        except BadLine as problem:
            raise BadLine(f"message {number} {problem}") from None
        except RecursionError:
            raise BadLine(f"message {number} is nested too deeply") from None


def _messages(message: Any) -> Iterator[Message]:
    if not isinstance(message, dict):
        raise BadLine("should be an object with a role")
    role = _ROLES.get(str(message.get("role")).strip().lower())
    if role is None:
        given = f"the role {message['role']!r:.40}" if "role" in message else "no role"
        raise BadLine(f"has {given}. Use system, user, assistant or tool.")
    content = message.get("content")
    parts = [part for part in content if isinstance(part, dict)] if type(content) is list else []
    if role == "tool":
        yield _result(message, message.get("tool_call_id"))
    elif role == "assistant":
        yield Message(role, _text(content or message.get("refusal")), _calls(message, parts))
    else:
        results = [part for part in parts if part.get("type") == "tool_result"]
        yield from (_result(part, part.get("tool_use_id")) for part in results)
        if (text := _text(content)) or not results:
            yield Message(role, text)


def _result(message: dict[str, Any], call: Any) -> Message:
    return Message(
        "tool",
        _text(message.get("content")),
        answers=_id(call),
        name=str(message.get("name") or ""),
        failed=message.get("is_error") is True or message.get("status") == "error",
    )


def _id(written: Any) -> str:
    return "" if written is None else str(written)


def _text(content: Any) -> str:
    if content is None or isinstance(content, str):
        return content or ""
    parts = content if isinstance(content, list) else [content]
    said = [_part(part) for part in parts]
    if None in said:
        return json.dumps(content, ensure_ascii=False)
    return "\n".join(filter(None, said))


def _part(part: Any) -> str | None:
    """Returns the text of one content block, or None if it is data and not a block."""
    if not isinstance(part, dict):
        return part if isinstance(part, str) else None
    kind = part.get("type")
    if kind in _NOT_SAID:
        return ""
    if kind in _ATTACHED:
        return f"[{kind}]"
    text = part.get("text", part.get("refusal"))
    return text if isinstance(text, str) and (kind or len(part) == 1) else None


def _calls(message: dict[str, Any], parts: list[dict[str, Any]]) -> list[Call]:
    listed = message.get("tool_calls") or message.get("function_call") or []
    written = listed if isinstance(listed, list) else [listed]
    return [_call(c) for c in written or [p for p in parts if p.get("type") == "tool_use"]]


def _call(written: Any) -> Call:
    function = written.get("function", written) if isinstance(written, dict) else None
    if not isinstance(function, dict) or not isinstance(function.get("name"), str):
        raise BadLine("has a tool call without a name")
    named = {"id": _id(written.get("id")), "tool": function["name"].strip()}
    given = next((function[key] for key in _ARGUMENTS if function.get(key)), "")
    try:
        arguments = parse_arguments(
            _as_json(given) if isinstance(given, str) else json.dumps(given)
        )
    except ValueError as error:
        return Call(id=named["id"], tool=named["tool"], problem=str(error))
    return Call(id=named["id"], tool=named["tool"], arguments=arguments)


def _as_json(text: str) -> str:
    """Rewrites arguments that were encoded twice, or printed by Python. Other text is kept."""
    with suppress(ValueError, RecursionError):
        while isinstance(inner := json.loads(text), str):
            text = inner
        return text
    if len(text) <= _LONGEST_LITERAL:
        unreadable = suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError)
        with unreadable, warnings.catch_warnings(action="ignore"):
            return json.dumps(ast.literal_eval(text.strip()))
    return text
