"""How much a client may ask of the server, and how a request is turned down."""

import json
from typing import Any

from insitu.errors import InsituError

MAX_BYTES = 256 * 1024
MAX_LEVELS = 32
MAX_OPEN = 64
TOO_LARGE = f"The request is larger than the limit of {MAX_BYTES // 1024} KiB."
TOO_DEEP = f"The arguments are nested deeper than the limit of {MAX_LEVELS} levels."


class Refused(InsituError):
    """A request that reached no episode and cost no turn. `status` is its HTTP status."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def require_within_limits(arguments: dict[str, Any]) -> None:
    level: list[Any] = [arguments]
    for _ in range(MAX_LEVELS):
        inside = (item.values() if isinstance(item, dict) else item for item in level)
        level = [item for items in inside for item in items if isinstance(item, dict | list)]
        if not level:
            break
    else:
        raise Refused(400, TOO_DEEP)
    text = json.dumps(arguments, ensure_ascii=False, separators=(",", ":"))
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise Refused(413, TOO_LARGE)
