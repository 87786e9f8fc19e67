"""Who may reach the port, and with how much. Every request passes here, MCP and REST alike."""

import asyncio
import hashlib
import hmac
import os
import re
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from insitu.errors import InputError
from insitu.serve.limits import MAX_BYTES, TOO_LARGE, Refused
from insitu.serve.rest import as_json

TOKEN = "INSITU_TOKEN"
BODY_SECONDS = 30
_SHORTEST_TOKEN = 16
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:\[\]]+))(?::\d{1,5})?")


def is_loopback(host: str) -> bool:
    """Whether a host is this machine.

    No name is looked up, since a name's address can change after it is checked.
    """
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _digest(token: str) -> bytes:
    """Hashes a token, so that comparing two does not show their length."""
    return hashlib.sha256(token.encode(errors="replace")).digest()


class Access:
    """The rules for a server on `host`. A token that is set is asked for on loopback too."""

    def __init__(self, host: str) -> None:
        token = os.environ.get(TOKEN, "").strip()
        self.local = is_loopback(host)
        if not (token or self.local):
            raise InputError(
                f"--host {host} is not a loopback address, so other machines could take the seat. "
                f"Set {TOKEN} to a secret, which clients then send as 'Authorization: Bearer ...'."
            )
        if token and not re.fullmatch(rf"[!-~]{{{_SHORTEST_TOKEN},}}", token):
            raise InputError(
                f"{TOKEN} should be at least {_SHORTEST_TOKEN} ASCII characters, with no space"
            )
        self.needs_token = bool(token)
        self._token = _digest(token)

    def check(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        named = _HOST.fullmatch(host)
        # Beyond loopback the machine's names are unknown, and a rebound page lacks the token.
        if not named or (self.local and not is_loopback(named[1] or named[2])):
            raise Refused(421, "The Host header does not name this server.")
        own = (f"http://{host}", f"https://{host}")
        if any(origin.lower() not in own for origin in headers.getlist("origin")):
            raise Refused(403, "Requests from another site's page are refused.")
        if self.needs_token:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            right = hmac.compare_digest(_digest(given.strip()), self._token)
            if not right or scheme.lower() != "bearer":
                raise Refused(401, "Send the server's token, as 'Authorization: Bearer TOKEN'.")


def guarded(app: ASGIApp, access: Access) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        try:
            access.check(headers)
            if int(headers.get("content-length", 0)) > MAX_BYTES:
                raise Refused(413, TOO_LARGE)
            unread = [await _whole(receive)]
        except Refused as refusal:
            return await as_json({"error": str(refusal)}, refusal.status)(scope, receive, send)

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await app(scope, replay, send)

    return guard


async def _whole(receive: Receive) -> Message:
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > MAX_BYTES:
                    raise Refused(413, TOO_LARGE)
                if not message.get("more_body"):
                    return {"type": "http.request", "body": bytes(body)}
    except TimeoutError:
        raise Refused(408, f"The body did not arrive within {BODY_SECONDS} s.") from None
    raise Refused(400, "The connection closed before the body had arrived.")
