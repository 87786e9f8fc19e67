import socket

import pytest
from aiohttp import WSServerHandshakeError
from aiohttp.test_utils import TestClient, TestServer

from insitu_tui.app.web import AppServer


async def test_the_page_loads_nothing_from_elsewhere_and_other_pages_cannot_connect():
    server = AppServer([], 8123, print)
    async with TestClient(TestServer(await server._make_app())) as client:
        page = await (await client.get("/")).text()
        assert page.count("://") == page.count("://127.0.0.1:8123") > 0
        with pytest.raises(WSServerHandshakeError, match="403"):
            await client.ws_connect("/ws", origin="https://example.com")


def test_a_port_in_use_is_explained(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = cli("tui", "--web", "--port", taken.getsockname()[1])
    assert refused.status == 2
    assert "Give another --port" in refused.err
