"""Who may reach the port. Nothing here binds to or contacts an address beyond loopback."""

import asyncio
import socket
from pathlib import Path

import pytest
from starlette.datastructures import Headers

from insitu.serve import access, http
from insitu.serve.access import Access
from insitu.serve.limits import Refused
from tests import shop

TOKEN = "a-token-for-this-test"


async def test_another_sites_host_or_origin_is_refused_on_rest_and_mcp_alike(serve):
    served = await serve()
    for path in ("/sessions", "/mcp"):
        for headers, status in [
            ({"host": "rebound.example"}, 421),
            ({"host": "127.0.0.1.rebound.example:80"}, 421),
            ({"host": "localhost:80@rebound.example"}, 421),
            ({"origin": "http://rebound.example"}, 403),
            ({"origin": "http://127.0.0.1:1"}, 403),
            ({"origin": "null"}, 403),
        ]:
            response = await served.http.post(path, headers=headers)
            assert response.status_code == status, (path, headers)
    assert served.sessions.run is None
    for headers in ({"origin": served.url}, {"host": "LocalHost:9"}, {"host": "[::1]:9"}):
        assert (await served.http.post("/sessions", headers=headers)).status_code == 201


async def test_a_token_guards_every_path_and_is_never_stored(serve, monkeypatch, caplog):
    monkeypatch.setenv("INSITU_TOKEN", TOKEN)
    served = await serve()
    for path in ("/", "/sessions", "/mcp"):
        for given in ("Bearer", f"Bearer {TOKEN[:-1]}", f"Basic {TOKEN}", b"Bearer \xe9"):
            response = await served.http.post(path, headers={"authorization": given})
            assert (response.status_code, response.headers["www-authenticate"]) == (401, "Bearer")
        assert (await served.http.post(path)).status_code == 401
    served.http.headers["authorization"] = f"Bearer {TOKEN}"
    assert (await served.call(await served.start(), "finish"))["over"]
    assert not any(TOKEN.encode() in file.read_bytes() for file in Path(".insitu").iterdir())
    assert TOKEN not in caplog.text


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "localhost.example"])
def test_beyond_loopback_it_will_not_start_without_a_token(cli, monkeypatch, host):
    monkeypatch.setattr(http, "_listening", lambda *_: pytest.fail("It went on to bind."))
    printed = cli("serve", shop.write(), "--port", 0, "--host", host)
    assert printed.status == 2
    assert "Set INSITU_TOKEN" in printed.err


def test_beyond_loopback_any_name_will_do_but_the_token_and_origin_still_count(monkeypatch):
    monkeypatch.setenv("INSITU_TOKEN", TOKEN)
    access, host = Access("0.0.0.0"), {"host": "lab.example:8765"}
    good = host | {"authorization": f"Bearer {TOKEN}"}
    access.check(Headers(good))
    with pytest.raises(Refused, match="token"):
        access.check(Headers(host))
    with pytest.raises(Refused, match="another site"):
        access.check(Headers(good | {"origin": "http://other.example"}))


def test_a_short_token_is_refused_and_not_repeated(cli, monkeypatch):
    monkeypatch.setenv("INSITU_TOKEN", "hunter2")
    printed = cli("serve", shop.write(), "--port", 0)
    assert (printed.status, "at least 16" in printed.err) == (2, True)
    assert "hunter2" not in printed.err


async def test_a_body_that_never_arrives_is_given_up_on(serve, monkeypatch):
    monkeypatch.setattr(access, "BODY_SECONDS", 0.05)
    served = await serve()
    reader, writer = await asyncio.open_connection("127.0.0.1", served.http.base_url.port)
    writer.write(b"POST /sessions HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{")
    assert b"408" in await reader.readline()
    writer.close()


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        number = taken.getsockname()[1]
        printed = cli("serve", shop.write(), "--port", number)
    assert printed.status == 2
    assert f"port {number} is in use" in printed.err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], "say how to serve"),
        (["--mcp", "--host", "127.0.0.1"], "--host goes with --port"),
        (["--mcp", "--json"], "cannot share stdout"),
        (["--port", 70000], "0 to 65535"),
        (["--port", 0, "--idle", "nan"], "--idle should be"),
        (["--port", 0, "--max-sessions", 0], "at least 1"),
        (["--port", 0, "--name", " "], "--name should be"),
        (["--port", 0, "--surfaces", 5001], "more than a server's 5,000"),
        (["--port", 0, "--judge", "ofline"], "Did you mean 'offline'"),
        (["--port", 0, "--db", "shop.yaml"], "the store cannot be used"),
    ],
)
def test_a_bad_option_is_explained_before_any_client_comes(cli, options, words):
    printed = cli("serve", shop.write(), *options)
    assert printed.status == 2
    assert words in printed.err
