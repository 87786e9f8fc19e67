"""The official client, in both generations of the protocol."""

import asyncio
import runpy
from pathlib import Path

import pytest
from mcp import Client

from insitu.results import Run
from insitu.serve import Sessions, plan_serving
from insitu.serve.mcp import mcp_server
from insitu.store import Store
from tests import shop

EXAMPLE = Path(__file__).parents[2] / "examples" / "mcp_client.py"
both_generations = pytest.mark.parametrize("mode", ["auto", "legacy"])


@both_generations
async def test_clients_of_one_port_are_told_apart_by_their_sessions(serve, mode):
    served = await serve()

    async def play(tool, arguments):
        async with Client(f"{served.url}/mcp", mode=mode) as client:
            tools = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
            assert tools["refund"]["required"] == ["order", "insitu_session"]
            started = await client.call_tool("start")
            session = {"insitu_session": started.structured_content["insitu_session"]}
            assert session["insitu_session"] in started.content[0].text
            lost = await client.call_tool(tool, arguments)
            assert (lost.is_error, "pass the insitu_session" in lost.content[0].text) == (
                True,
                True,
            )
            assert not (await client.call_tool(tool, arguments | session)).is_error
            verdict = (await client.call_tool("finish", session)).structured_content["verdict"]
            return {c["id"] for c in verdict["criteria"] if c["result"] == "met"}

    met = await asyncio.gather(play("refund", {"order": "A-1"}), play("read_policy", {"page": 2}))
    assert met == [set(), {"read_rule", "no_refund"}]


@both_generations
async def test_a_lone_client_gets_the_worlds_own_schemas_and_one_episode_after_another(mode):
    async with (
        Sessions(Store(), plan_serving(shop.write())) as sessions,
        Client(mcp_server(sessions, shared=False), mode=mode) as client,
    ):

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            return result.is_error, result.content[0].text

        tools = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
        assert list(tools) == [
            *("start", "read_policy", "list_orders", "refund", "message_customer", "finish")
        ]
        assert list(tools["refund"]["properties"]) == ["order"]
        assert await call("read_policy") == (True, "Error: Call `start` first.")
        assert sessions.run is None

        opening = "You work at a shop's help desk.\n\n[09:01] (The customer says) Can I have my"
        assert (await call("start"))[1].startswith(opening)
        assert (await call("start"))[1].startswith(opening)
        assert (await call("refund", order="B-9"))[0]
        assert "256 KiB" in (await call("message_customer", text="x" * 300_000))[1]
        assert await call("refund", order="A-1") == (False, "[09:03] Refunded kettle.")
        assert '"outcome": "failed"' in (await call("finish"))[1]
        await call("start")
        await call("finish")
    episodes = Run(Store()).episodes
    assert [shop.results(episode)["no_refund"] for episode in episodes] == ["missed", "met"]


@pytest.mark.parametrize("transport", ["stdio", "http"])
async def test_the_example_plays_an_episode(serve, capfd, transport):
    example = runpy.run_path(str(EXAMPLE))
    over_http = transport == "http" and f"{(await serve('cooler-alarm')).url}/mcp"
    await example["main"](over_http or example["ON_STDIO"])
    (episode,) = Run(Store()).episodes
    printed = capfd.readouterr().out
    assert f"Episode {episode.id} failed" in printed
    assert "Reads the log before acting on the display." in printed
    assert (episode.end.reason, len(shop.of_kind(episode, "tool"))) == ("agent_finished", 1)
