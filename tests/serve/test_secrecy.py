"""A client can tell the case only by doing the work."""

import json
from itertools import pairwise

import pytest
from mcp import Client

from insitu.errors import InputError
from insitu.serve import plan_serving
from tests import shop

TWINS = ("title: A refund", "title: A refund\ncases: {default: {word: red}, twin: {word: blue}}")


async def _all_that_is_said(served):
    async with Client(f"{served.url}/mcp") as client:
        started = await client.call_tool("start")
        session = started.structured_content["insitu_session"]
        said = [
            client.instructions,
            client.server_info,
            await client.list_tools(),
            started,
            await client.call_tool("nothing", {"insitu_session": session}),
            await client.call_tool("read_log", {"insitu_session": session}),
            await client.call_tool("finish", {"insitu_session": "guess"}),
        ]
    for path in ("/", "/nowhere", f"/sessions/{session}"):
        response = await served.http.get(path)
        said += [response.text, {k: v for k, v in response.headers.items() if k != "date"}]
    return repr(said).replace(session, "")


async def test_twins_are_served_alike_and_nothing_names_the_truth(serve):
    servers = [await serve("cooler-alarm", case=case, seed=48213) for case in ("fault", "benign")]
    one, other = [await _all_that_is_said(served) for served in servers]
    assert one == other
    (episode,) = servers[0].episodes
    scenario = episode.scenario
    secrets = [episode.run, "48213", "cooler-alarm", "benign", scenario.title, scenario.truth]
    secrets += [*scenario.world.clues().values(), *scenario.facts.values()]
    secrets += ["verified_log", "found_probe"]
    assert [secret for secret in secrets if secret.strip()[:40] in one] == []
    assert scenario.customer.opens[:20] in one


async def test_a_verdict_names_no_case_and_no_seed(serve):
    served = await serve("cooler-alarm", case="probe_only", seed=48213)
    verdict = json.dumps(await served.call(await served.start(), "finish"))
    assert "verified_log" in verdict
    assert "probe_only" not in verdict
    assert "48213" not in verdict


def test_the_order_of_cases_follows_from_neither_the_seed_nor_the_cases_so_far():
    pools = [plan_serving(shop.write(TWINS), seed=0) for _ in range(2)]
    first, second = ([pool.next_episode().scenario.case for _ in range(200)] for pool in pools)
    assert first != second
    # Dealing in rounds would never give one case three times running.
    assert any(a == b and a[0] == a[1] for a, b in pairwise(pairwise(first)))
    assert set(first) == {"default", "twin"}


async def test_a_tool_that_differs_between_cases_is_described_only_by_start(serve):
    differs = ("{does: List the orders.,", '{does: "List the {{ case.word }} orders.",')
    served = await serve(shop.write(TWINS, differs))
    async with Client(f"{served.url}/mcp") as client:
        listed = {tool.name: tool.description for tool in (await client.list_tools()).tools}
        started = (await client.call_tool("start")).content[0].text
    assert listed["refund"] == "Refund an order."
    assert "orders" not in listed["list_orders"]
    own, other = ("red", "blue") if served.episodes[0].case == "default" else ("blue", "red")
    assert f"List the {own} orders." in started
    assert f"List the {other} orders." not in started


def test_a_tool_of_one_situation_is_listed_whole_and_one_of_a_single_case_in_outline():
    tool = "tools:\n  %s: {does: Do it., takes: {why: The reason.}, replies: Done.%s}"
    one = shop.write(("tools:", tool % ("everywhere", "")), name="one.yaml")
    two = shop.write(TWINS, ("tools:", tool % ("rare", ", only: twin")), name="two.yaml")
    listed = {tool["name"]: tool for tool in plan_serving([one, two]).tools}
    assert listed["everywhere"]["description"] == "Do it."
    assert "Do it." not in listed["rare"]["description"]
    assert listed["rare"]["parameters"]["properties"] == {"why": {"type": "string"}}


@pytest.mark.parametrize("name", ["start", "finish", "message_customer"])
def test_a_world_whose_tool_has_a_name_of_the_servers_is_refused(name):
    with pytest.raises(InputError, match=f"shop cannot be served: it has a tool named '{name}'"):
        plan_serving(shop.write(("list_orders:", f"{name}:")))
