"""An agent that plays one episode of `insitu serve` through the official MCP client.

    python examples/mcp_client.py                            # starts its own server, on stdio
    python examples/mcp_client.py http://127.0.0.1:8765/mcp  # joins one with --port 8765

The agent here is a fixed script, so it needs no key. It reassures the customer without reading the
log, and the verdict says so. Put your own loop in `work`.
"""

import asyncio
import os
import sys

from mcp import Client, StdioServerParameters

ON_STDIO = StdioServerParameters(
    command=sys.executable,
    args=["-m", "insitu_tui", "serve", "cooler-alarm", "--mcp", "--name", "example-script"],
    # A server that a client starts gets no keys and no INSITU_DB unless they are passed on.
    env=dict(os.environ),
)


async def work(call):
    await call("find_customer")
    await call("message_customer", text="If the display looks right now, all is well.")


async def main(server):
    async with Client(server) as client:
        tools = await client.list_tools()
        print("Tools:", ", ".join(tool.name for tool in tools.tools))
        started = await client.call_tool("start")
        print(started.content[0].text)
        # Over HTTP, every call says which session it belongs to.
        session = {k: v for k, v in started.structured_content.items() if k == "insitu_session"}

        async def call(tool, **arguments):
            reply = (await client.call_tool(tool, arguments | session)).structured_content
            print(f"\n> {tool} {arguments}\n{reply['text']}")
            return reply

        await work(call)
        verdict = (await call("finish"))["verdict"]

    print(f"\nEpisode {verdict['episode']} {verdict['outcome']}")
    for criterion in verdict["criteria"]:
        if criterion["result"] == "missed":
            print(f"  missed at turn {criterion['turn']}: {criterion['senior']}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1] if len(sys.argv) > 1 else ON_STDIO))
