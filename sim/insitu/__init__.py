"""Test an AI agent by putting it in a situation instead of asking it a question.

These names are the public API, and docs/python.md says which of their members are. Each is imported
on first use, so that `insitu --help` is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from insitu.errors import InputError, InsituError

if TYPE_CHECKING:
    from insitu.agents.desk import Desk
    from insitu.agents.own.bind import bind
    from insitu.api import arun, load, run
    from insitu.conditions import Evidence, Finding
    from insitu.episode import Episode
    from insitu.results import Run
    from insitu.world import ToolContext

__all__ = [
    "Desk",
    "Episode",
    "Evidence",
    "Finding",
    "InputError",
    "InsituError",
    "Run",
    "ToolContext",
    "arun",
    "bind",
    "load",
    "run",
]

_HOMES = {
    "Desk": "agents.desk",
    "Episode": "episode",
    "Evidence": "conditions",
    "Finding": "conditions",
    "Run": "results",
    "ToolContext": "world",
    "arun": "api",
    "bind": "agents.own.bind",
    "load": "api",
    "run": "api",
}


def __dir__() -> list[str]:
    return list(__all__)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'insitu' has no attribute '{name}'")
        return getattr(import_module(f"insitu.{_HOMES[name]}"), name)
