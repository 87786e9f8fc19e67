"""The command as a real process, and each way that it can end."""

import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from insitu.results import Run
from insitu.serve.stdio import MAX_LINE
from insitu.store import Store
from tests import shop
from tests.faults.processes import Piped

NOISY = "print('loading')\n\ndef orders(context):\n    print('listing')\n    return 'None.'\n"


@pytest.fixture
def serving(request):
    """The process is forked after its imports, unless it is to be `fresh`."""

    @contextmanager
    def start(*options, fresh=sys.platform != "linux"):
        Path("tools.py").write_text(NOISY)
        arguments = ["serve", shop.write(("lists: orders}", "python: tools.py:orders}")), *options]
        if fresh:
            pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
            command = [sys.executable, "-m", "insitu_tui", *arguments]
            process = subprocess.Popen(command, text=True, **pipes)
        else:
            process = Piped(request.getfixturevalue("launcher"), arguments)
        with process:
            try:
                yield process
            finally:
                process.kill()

    return start


def ask(process, method, **params):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    print(json.dumps(request), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())["result"]


def midway(process):
    client = {"name": "test", "version": "1"}
    ask(process, "initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
    print('{"jsonrpc": "2.0", "method": "notifications/initialized"}', file=process.stdin)
    print("not JSON", file=process.stdin)
    ask(process, "tools/call", name="start")
    assert "None." in ask(process, "tools/call", name="list_orders")["content"][0]["text"]


def test_a_client_that_stops_reading_stdio_still_fails_in_time(serving):
    with serving("--mcp", "--timeout", "2") as process:
        midway(process)
        print('{"jsonrpc":"2.0","id":2,"method":"tools/list"}\n' * 200, file=process.stdin)
        process.stdin.flush()
        assert "failed. The client made no move for 2 s" in next(
            line for line in process.stderr if line.startswith("Episode")
        )
        process.terminate()
        assert process.wait(60) == 0


@pytest.mark.parametrize(
    ("leave", "cause"),
    [
        (lambda process: process.stdin.close(), "disconnected"),
        (lambda process: process.terminate(), "disconnected"),
        (lambda process: print(end="x" * MAX_LINE, file=process.stdin, flush=True), "longer than"),
    ],
    ids=["closes", "terminates", "floods"],
)
def test_a_client_that_leaves_stdio_fails_and_stdout_holds_only_the_protocol(serving, leave, cause):
    with serving("--mcp") as process:
        midway(process)
        leave(process)
        assert process.wait(60) == 0
        assert process.stdout.read() == ""
        told = process.stderr.read()
    assert "listing" in told
    assert "Traceback" not in told
    (episode,) = Run(Store()).episodes
    assert (episode.outcome, episode.end.reason) == ("failed", "agent_broke")
    assert cause in episode.end.detail


def test_ctrl_c_on_stdio_does_not_wait_for_the_client(serving):
    with serving("--mcp") as process:
        midway(process)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert "Traceback" not in process.stderr.read()
    assert [episode.outcome for episode in Run(Store())] == ["error"]


def test_ctrl_c_on_a_port_keeps_what_was_done_and_blames_no_client(serving):
    with serving("--port", "0", "--json") as process:
        url = next(filter(None, (re.search(r"REST at (\S+)", line) for line in process.stderr)))[1]
        with httpx.Client(base_url=url) as http:
            done, _ = (http.post("/sessions").json()["session"] for _ in range(2))
            http.post(f"/sessions/{done}/finish")
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        out, told = process.stdout.read(), process.stderr.read()
    run = json.loads(out)
    assert [episode["outcome"] for episode in run["episodes"]] == ["failed", "error"]
    assert "client's memory cannot be restored" in told
    assert f"See it with: insitu show {run['run']}" in told
    assert "Traceback" not in told


def test_resume_refuses_a_served_episode_that_was_cut_short(cli, serving):
    with serving("--mcp", fresh=True) as process:
        midway(process)
        process.kill()
    printed = cli("resume")
    assert printed.status == 2
    assert "memory cannot be restored" in printed.err
