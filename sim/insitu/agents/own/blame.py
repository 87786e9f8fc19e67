"""Whose failure it is when a user's agent stops: its own, or its provider's."""

import sysconfig
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path

from insitu.agents.seat import Broke
from insitu.errors import InputError, ProviderError
from insitu.models.address import KEY_VARIABLE
from insitu.models.failures import diagnose, redacted
from insitu.models.transport import AttemptError

# By name, so that none of these libraries has to be installed or imported.
_PROVIDERS_ERRORS = {
    "openai.OpenAIError",
    "anthropic.AnthropicError",
    "groq.GroqError",
    "google.APIError",
    "ollama.ResponseError",
    "httpx.HTTPError",
    "httpx2.HTTPError",
    "langchain_core.ModelError",
    "pydantic_ai.ModelAPIError",
    "insitu.ProviderError",
}
_CLIENTS = ("openai.", "anthropic.", "litellm.", "groq.", "ollama.", "google.genai.")
_NOT_THE_USERS = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(__file__).parents[2]),
    "<",
)
_MOST_SCANNED, _MOST_QUOTED = 20_000, 300


def blame(agent: str, error: BaseException) -> Broke:
    """Returns an error as the agent's own failure, or raises it if it should not count."""
    for link in _chain(error, set()):
        if isinstance(link, InputError):
            raise ProviderError(f"{agent}: {_safe(str(link), 1000)}", fatal=True) from None
        if _from_a_provider(link):
            message = f"{agent}: its provider failed, with {cause_of(link)}"
            raise ProviderError(message, fatal=_would_recur(link)) from None
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return Broke(f"The agent raised {cause_of(error)}")


def blame_for_silence(agent: str, seconds: float, waiting_in: Iterable[str]) -> Broke:
    """Returns a timeout as the agent's failure, or raises it as its provider's.

    `waiting_in` are the modules on the agent's stacks when its time ran out.
    """
    if any(module.startswith(_CLIENTS) for module in waiting_in):
        raise ProviderError(f"{agent}: its provider gave no reply in {seconds:g} s (--timeout).")
    return Broke(f"The agent made no move in {seconds:g} s (--timeout).")


def cause_of(error: BaseException) -> str:
    """The error as one line with no key in it, and its last place in the user's own code."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(_NOT_THE_USERS)]
    where = f" ({Path(own[-1].filename).name}:{own[-1].lineno})" if own else ""
    try:
        said = _safe(str(error), _MOST_QUOTED)
    except Exception:
        said = ""
    return f"{type(error).__name__}{': ' if said else ''}{said}{where}"


def _safe(text: str, most: int) -> str:
    said = redacted(text[:_MOST_SCANNED], KEY_VARIABLE)
    said = " ".join("".join(c if c.isprintable() else " " for c in said).split())
    return f"{said[:most]}..." if len(said) > most else said


def _chain(error: BaseException | None, seen: set[int]) -> Iterator[BaseException]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    yield error
    inner = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for link in (*inner, error.__cause__ or error.__context__):
        yield from _chain(link, seen)


def _from_a_provider(error: BaseException) -> bool:
    names = {f"{c.__module__.partition('.')[0]}.{c.__name__}" for c in type(error).__mro__}
    return bool(names & _PROVIDERS_ERRORS) or type(error).__module__ == "litellm.exceptions"


def _would_recur(error: BaseException) -> bool:
    """Whether every other call would fail in the same way.

    A bare HTTP client has no `status_code`, and its 404 may be about one record.
    """
    if isinstance(error, ProviderError):
        return error.fatal
    status = getattr(error, "status_code", None)
    return isinstance(status, int) and diagnose(AttemptError(str(error), status)).kind == "fatal"
