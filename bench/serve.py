"""What serving adds to a tool call.

    python bench/serve.py [EPISODES]

Each episode makes 20 calls. The floor is the same calls from a seat in the engine's own process,
graph and store included. Next come the same calls through a session. The other rows are round trips
to a real `insitu serve`, from a client that does as little as it can, and last from the official
one. CPU time is the server's alone, which other work disturbs less, and reading it needs Linux.
"""

import asyncio
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, contextmanager
from http.client import HTTPConnection
from itertools import pairwise

from mcp import Client

from insitu.agents import Move
from insitu.events import Call
from insitu.runs import Runner, SeatFactory, plan_run
from insitu.serve import Sessions, plan_serving
from insitu.store import Store

TARGET, TOOL, CALLS = "cooler-alarm", "find_customer", 20
SERVE = [sys.executable, "-m", "insitu_tui", "serve", TARGET, "--seed", "0", "--case", "fault"]
SERVE += ["--db", "runs.db"]
VERSION = "2026-07-28"
META = {
    "io.modelcontextprotocol/protocolVersion": VERSION,
    "io.modelcontextprotocol/clientCapabilities": {},
}


def clocks(pid=0):
    """The time, and the CPU time of a process, whose clock Linux numbers after its id."""
    return time.perf_counter(), time.clock_gettime(~pid << 3 | 2)


def between(before, after):
    return [end - start for start, end in zip(before, after, strict=True)]


class Instant:
    name = "instant"

    def __init__(self):
        self.asked = []

    async def move(self, view):
        self.asked.append(clocks())
        return Move(calls=(Call(id="c", tool=TOOL),)) if len(self.asked) <= CALLS else None


async def floor():
    seat, scripts = Instant(), {"customer": "scripted", "judge": "offline"}
    planned = plan_run(TARGET, agent=seat.name, seed=0, case="fault", **scripts)
    seats = SeatFactory(planned.settings, {seat.name: seat})
    with Store("runs.db") as store:
        await Runner().finish(store, planned.save(store, seats), seats)
    return [between(*pair) for pair in pairwise(seat.asked)]


async def episode(call, pid):
    started = await call("start", {})
    session = {key: value for key, value in started.items() if key.endswith("session")}
    readings = [clocks(pid)]
    for _ in range(CALLS):
        reply = await call(TOOL, session)
        readings.append(clocks(pid))
        assert reply["ok"], reply
    await call("finish", session)
    return [between(*pair) for pair in pairwise(readings)]


def direct(sessions):
    async def call(tool, arguments):
        if tool != "start":
            return await sessions.find(arguments["session"]).call(tool, {})
        key, session = sessions.open()
        return {"session": key, **await session.start()}

    return call


def request(tool, arguments):
    params = {"name": tool, "arguments": arguments, "_meta": META}
    return json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})


def bare_clients(url, piped):
    http = HTTPConnection(url.removeprefix("http://"))

    async def rest(tool, arguments):
        path = "/sessions" if tool == "start" else f"/sessions/{arguments['session']}/{tool}"
        if tool == "start":
            http.close()
        http.request("POST", path)
        return json.load(http.getresponse())

    async def over_http(tool, arguments):
        headers = {
            "content-type": "application/json",
            "accept": "application/json, text/event-stream",
            "mcp-protocol-version": VERSION,
            "mcp-method": "tools/call",
            "mcp-name": tool,
        }
        http.request("POST", "/mcp", request(tool, arguments).encode(), headers)
        return json.load(http.getresponse())["result"]["structuredContent"]

    async def on_stdio(tool, arguments):
        print(request(tool, arguments), file=piped.stdin, flush=True)
        return json.loads(piped.stdout.readline())["result"]["structuredContent"]

    return rest, over_http, on_stdio


def official(client):
    async def call(tool, arguments):
        return (await client.call_tool(tool, arguments)).structured_content

    return call


@contextmanager
def serving(*options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*SERVE, *options], text=True, **pipes) as process:
        try:
            yield process, process.stderr.readline()
        finally:
            process.kill()


async def main(episodes):
    with serving("--port", "0") as (port, greeting), serving("--mcp") as (piped, _):
        url = re.search(r"REST at (\S+)", greeting)[1]
        rest, over_http, on_stdio = bare_clients(url, piped)
        pool = plan_serving(TARGET, seed=0, case="fault")
        async with Client(f"{url}/mcp") as client, Sessions(Store("runs.db"), pool) as sessions:
            ways = {
                "Floor": floor,
                "The adapter, with no transport": lambda: episode(direct(sessions), 0),
                "REST": lambda: episode(rest, port.pid),
                "MCP on stdio": lambda: episode(on_stdio, piped.pid),
                "MCP over HTTP": lambda: episode(over_http, port.pid),
                "The official client, over HTTP": lambda: episode(official(client), port.pid),
            }
            await floor()
            seconds = {name: [] for name in ways}
            # They take turns, so that other work on the machine weighs on all alike.
            for _ in range(episodes):
                for name, way in ways.items():
                    seconds[name] += await way()
    medians = {
        name: [1000 * statistics.median(column) for column in zip(*calls, strict=True)]
        for name, calls in seconds.items()
    }
    for name, (wall, cpu) in medians.items():
        more = between(medians["Floor"], (wall, cpu))
        print(f"{name:31} {wall:5.2f} ms ({more[0]:+.2f}), CPU {cpu:5.2f} ms ({more[1]:+.2f})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 30))
