"""A LangSmith variable in the user's shell must not send anything of theirs anywhere."""

import json
import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests import shop
from tests.rules import desk

COMMANDS = """
import json, sys
from insitu_tui.cli import main

for arguments in json.loads(sys.argv[1]):
    try:
        main(arguments)
    except SystemExit as stop:
        assert stop.code in (0, 1, 3), arguments

# The collector does hear of LangChain code that runs outside insitu.
from langchain_core.runnables import RunnableLambda
from langchain_core.tracers.langchain import wait_for_all_tracers

RunnableLambda(str, name="control").invoke("traced")
wait_for_all_tracers()
"""
AGENT = """
from langchain_core.runnables import RunnableLambda

def agent(desk):
    return RunnableLambda(str, name="own_chain").invoke("Goodbye.")
"""


@pytest.fixture
def collector():
    """A stand-in for LangSmith on loopback: its address, and the bodies that it is sent."""
    bodies = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            bodies.append(self.rfile.read(int(self.headers.get("content-length", 0))))
            self.send_response(200)
            self.send_header("content-length", "2")
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(b"{}")

        do_POST = do_PATCH = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", bodies
        server.shutdown()


def test_no_command_is_traced(provider, collector):
    address, bodies = collector
    roles = {"agent": "Goodbye.", "customer": shop.says("Bye."), "judge": "?", "writer": "?"}
    for role, reply in roles.items():
        provider.script(role, reply)
    agent, customer, judge, writer = (provider.spec("url", role) for role in roles)
    target = str(shop.write())
    desk.make()
    Path("agent.py").write_text(AGENT)
    said = [{"role": "user", "content": "Refund it."}, {"role": "assistant", "content": "No."}]
    Path("log.jsonl").write_text(json.dumps({"id": "a", "messages": said}))
    Path("rubric.yaml").write_text("criteria: {kind: {senior: Is kind., judge: Was it kind?}}")
    commands = [
        ["run", target, "--agent", agent, "--customer", customer, "--judge", judge],
        ["regrade", "--judge", judge],
        ["run", target, "--agent", "py:agent.py:agent"],
        ["check", target, "--judge", judge],
        ["grade", "log.jsonl", "--rubric", "rubric.yaml", "--judge", judge],
        ["rules", "write", "shop", "--model", writer],
    ]
    tracing = {
        "LANGSMITH_TRACING": "true",
        "LANGSMITH_ENDPOINT": address,
        "LANGSMITH_API_KEY": "none",
    }
    done = subprocess.run(
        [sys.executable, "-c", COMMANDS, json.dumps(commands)],
        env=os.environ | tracing,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    assert {request.model for request in provider.requests} == set(roles)
    named = set(re.findall(rb'"name": ?"([^"]*)"', b"".join(bodies)))
    assert named - {b"start", b"end"} == {b"control"}
