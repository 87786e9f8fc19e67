"""The seat as a REST API: one address starts a session, and each tool is an address under it."""

import json
import re
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from insitu.serve.limits import TOO_DEEP, Refused
from insitu.serve.server import Sessions
from insitu.serve.tools import FINISH, MESSAGE

USAGE = {
    "POST /sessions": "Start. You get a session id, your brief, your tools and the opening.",
    "POST /sessions/ID/TOOL": "Call a tool. The body is its arguments, as a JSON object.",
    f"POST /sessions/ID/{MESSAGE}": 'Send {"text": "..."} to the customer, and get their answer.',
    f"POST /sessions/ID/{FINISH}": "Stop, and get the verdict.",
    "GET /sessions/ID": "What the start gave you, and the verdict once there is one.",
    "POST /mcp": "The same, over MCP.",
}
_UNESCAPED = re.compile("[\x7f-\x9f]")


def as_json(content: object, status: int = 200) -> Response:
    """Writes a reply as JSON, indented for curl and with control characters escaped."""
    text = json.dumps(content, ensure_ascii=False, indent=1)
    text = _UNESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"
    headers = {"x-content-type-options": "nosniff", "cache-control": "no-store"}
    if status == 401:
        headers["www-authenticate"] = "Bearer"
    return Response(text.encode(errors="replace"), status, headers, "application/json")


async def explain(_: Request, error: Exception) -> Response:
    if isinstance(error, Refused):
        return as_json({"error": str(error)}, error.status)
    assert isinstance(error, HTTPException)
    response = as_json({"error": f"{error.detail}.", "usage": USAGE}, error.status_code)
    response.headers.update(error.headers or {})
    return response


async def _arguments(request: Request) -> dict[str, Any]:
    """Reads a call's arguments from the request's body.

    The content type is not read, because `curl -d` calls JSON a form.
    """
    try:
        arguments = json.loads((await request.body()).strip() or b"{}")
    except RecursionError:
        raise Refused(400, TOO_DEEP) from None
    except ValueError as error:
        raise Refused(400, f"The body is not JSON: {error}") from None
    if not isinstance(arguments, dict):
        raise Refused(400, "The body must be a JSON object of the arguments.")
    return arguments


def routes(sessions: Sessions) -> list[Route]:
    async def usage(_: Request) -> Response:
        return as_json({"usage": USAGE})

    async def start(request: Request) -> Response:
        if await _arguments(request):
            raise Refused(400, "Starting a session takes no arguments.")
        key, session = sessions.open()
        return as_json({"session": key, **await session.start()}, 201)

    async def look(request: Request) -> Response:
        key = request.path_params["key"]
        return as_json({"session": key, **await sessions.find(key).start()})

    async def call(request: Request) -> Response:
        session = sessions.find(request.path_params["key"])
        return as_json(await session.call(request.path_params["tool"], await _arguments(request)))

    return [
        Route("/", usage),
        Route("/sessions", start, methods=["POST"]),
        Route("/sessions/{key}", look),
        Route("/sessions/{key}/{tool}", call, methods=["POST"]),
    ]
