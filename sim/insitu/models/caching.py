"""Marks that tell a provider which prefixes to cache. Writing one costs extra, so only a prefix
that a later call repeats is marked. Providers that are not named here cache without being told."""

from typing import Literal

from insitu.models.outgoing import Prompt
from insitu.models.transport import Json

Marks = Literal["anthropic", "openai"]

_MARK: dict[Marks, Json] = {
    "anthropic": {"cache_control": {"type": "ephemeral"}},
    "openai": {"prompt_cache_breakpoint": {"mode": "explicit"}},
}


def marks_for(provider: str, name: str, listing: Json) -> Marks | None:
    """Gemini must get none: litellm would turn them into caches that are billed by the hour."""
    hosts_claude = provider in ("bedrock", "vertex_ai", "openrouter") and "claude" in name
    if provider == "anthropic" or (hosts_claude and listing.get("supports_prompt_caching")):
        return "anthropic"
    if provider == "openai" and listing.get("supports_prompt_cache_breakpoint"):
        return "openai"
    return None


def marked(prompt: Prompt, marks: Marks | None, *, has_tools: bool) -> list[Json]:
    if marks is None:
        return prompt.messages
    messages, mark = list(prompt.messages), _MARK[marks]
    if messages[0]["role"] == "system":
        messages[0] = _split(messages[0], len(messages[0]["content"]), mark)
    if prompt.recurs_to:
        index, length = prompt.recurs_to
        messages[index] = _split(messages[index], length, mark)
    elif marks == "anthropic":  # OpenAI marks the last message by itself.
        for index in _ends(messages, has_tools):
            messages[index] = messages[index] | mark
    return messages


def _ends(messages: list[Json], has_tools: bool) -> list[int]:
    """Where this request ends, and the one before it, which Anthropic seeks only 20 blocks back."""
    for index in reversed(range(len(messages))):
        if messages[index]["role"] == "assistant":
            return [index - 1, -1]
    return [-1] if has_tools else []


def _split(message: Json, length: int, mark: Json) -> Json:
    again, once = message["content"][:length], message["content"][length:]
    if not again.strip():
        return message
    rest = [{"type": "text", "text": once}] if once.strip() else []
    return message | {"content": [{"type": "text", "text": again, **mark}, *rest]}
