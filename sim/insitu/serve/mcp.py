"""The seat as an MCP server, on either transport."""

import json
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server import Server, ServerRequestContext

from insitu.serve.limits import Refused
from insitu.serve.server import Sessions
from insitu.serve.session import Reply, Session
from insitu.serve.tools import FINISH, MESSAGE, OWN, SESSION, START, STARTING, with_session

_INSTRUCTIONS = (
    f"Call `{START}` to get your job and the customer's first message. Work with the tools, talk "
    f"to the customer through `{MESSAGE}` alone, and call `{FINISH}` when you are done."
)


class _Tools:
    """The tools that an MCP client lists and calls.

    Over HTTP, MCP has no connection to tell clients apart by, so each call names its session.

    On stdio there is one client, and a call goes to the episode that it started last.
    """

    def __init__(self, sessions: Sessions, shared: bool) -> None:
        self._sessions, self._shared = sessions, shared
        self._only: Session | None = None
        self._listed = [*sessions.pool.tools, *OWN]
        offered = [STARTING, *(map(with_session, self._listed) if shared else self._listed)]
        self.schemas = {tool["name"]: tool["parameters"] for tool in offered}
        self._tools = [
            types.Tool(name=t["name"], description=t["description"], input_schema=t["parameters"])
            for t in offered
        ]

    async def listing(self, _: ServerRequestContext[Any], __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=self._tools)

    async def call(
        self, _: ServerRequestContext[Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        arguments = dict(params.arguments or {})
        try:
            if params.name == START:
                return await self._start()
            reply = await self._session(arguments).call(params.name, arguments)
        except Refused as refusal:
            return types.CallToolResult(content=_text(f"Error: {refusal}"), is_error=True)
        parts = [_stamped(reply["text"], reply), _verdict(reply)]
        return types.CallToolResult(
            content=_text(*parts), structured_content=reply, is_error=not reply["ok"]
        )

    def _session(self, arguments: dict[str, Any]) -> Session:
        if self._shared and SESSION in arguments:
            return self._sessions.find(arguments.pop(SESSION))
        if self._only is None:
            then = f", and pass the {SESSION} that it gives you" if self._shared else ""
            raise Refused(409, f"Call `{START}` first{then}.")
        return self._only

    async def _start(self) -> types.CallToolResult:
        if self._shared:
            key, session = self._sessions.open()
            reply = {SESSION: key, **await session.start()}
        else:
            if self._only is None or self._only.over:
                _, self._only = self._sessions.open()
            reply = await self._only.start()
        # The listing has described the rest.
        reply["tools"] = [tool for tool in reply["tools"] if tool not in self._listed]
        content = _text(
            f'Pass "{SESSION}": "{reply[SESSION]}" in every other call.' if self._shared else "",
            reply["brief"].strip(),
            f"More about your tools: {json.dumps(reply['tools'])}" if reply["tools"] else "",
            _stamped(f"(The customer says) {reply['opening']}", reply),
            _verdict(reply),
        )
        return types.CallToolResult(content=content, structured_content=reply)


def _stamped(text: str, reply: Reply) -> str:
    return f"[{reply['time']}] {text}" if text and reply["time"] else text


def _verdict(reply: Reply) -> str:
    verdict = reply["verdict"]
    return f"The verdict: {json.dumps(verdict, ensure_ascii=False)}" if verdict else ""


def _text(*parts: str) -> list[types.ContentBlock]:
    return [types.TextContent(text="\n\n".join(filter(None, parts)))]


def mcp_server(sessions: Sessions, *, shared: bool) -> Server[Any]:
    """Builds the MCP server. A `shared` one has many clients."""
    tools = _Tools(sessions, shared)
    server: Server[Any] = Server(
        "insitu",
        version=version("insitu"),
        instructions=_INSTRUCTIONS,
        get_tool_input_schema=tools.schemas.get,
        on_list_tools=tools.listing,
        on_call_tool=tools.call,
    )
    # The SDK's only default is OpenTelemetry, which would report to any exporter in the process.
    server.middleware.clear()
    return server
