"""The same app in a browser, served on loopback. Each tab gets a process of its own."""

import os
import shlex
import socket
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from aiohttp import web
from textual_serve.server import Server

from insitu.errors import InputError

HOST = "127.0.0.1"


class AppServer(Server):
    """Serves the app with a page of our own, as the stock one fetches a third party's font."""

    def __init__(self, arguments: list[str], port: int, ready: Callable[[str], None]) -> None:
        self._ready = ready
        # -P keeps a stray module in the user's folder from shadowing one of ours.
        command = [sys.executable, "-P", "-m", "insitu_tui", "tui", *arguments]
        line = subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
        super().__init__(
            line, HOST, port, "insitu", templates_path=Path(__file__).with_name("templates")
        )

    def initialize_logging(self) -> None:
        """Replaces the stock set-up, which logs every request and any local variables."""

    async def on_startup(self, app: web.Application) -> None:
        self._ready(self.public_url)

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        """Accepts a socket only from the app's own page.

        Any page can open a socket to loopback, and this one can spend the user's keys.
        """
        ours = (self.public_url, self.public_url.replace(HOST, "localhost"))
        if request.headers.get("Origin") not in ours:
            raise web.HTTPForbidden(text="Only insitu's own page may connect.")
        return await super().handle_websocket(request)


def serve(arguments: list[str], port: int, ready: Callable[[str], None]) -> None:
    try:
        with socket.create_server((HOST, port)):
            pass
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise InputError(f"port {port} cannot be used: {cause}. Give another --port.") from None
    AppServer(arguments, port, ready).serve()
