"""A loopback provider that holds the dialogue, in OpenAI's protocol or Anthropic's.

It runs in a process of its own, so its work is counted on neither side. A request's path starts
with the milliseconds to wait, and then `once` or `endless`.
"""

import asyncio
import json
import socket
from collections import Counter, deque
from typing import Any

from aiohttp import web

from bench.speed.dialogue import Use, agent_move, customer_reply

counts: Counter[str] = Counter()
latest: deque[bytes] = deque(maxlen=256)


async def _answer(request: web.Request) -> tuple[str, Use | str, int]:
    """The model's name, its move, and about how many tokens it read."""
    raw = await request.read()
    body, endless = json.loads(raw), request.match_info["length"] == "endless"
    latest.append(raw)
    counts.update(calls=1, bytes=len(raw), waiting=1)
    counts["most_waiting"] = max(counts["most_waiting"], counts["waiting"])
    await asyncio.sleep(int(request.match_info["latency"]) / 1000)
    counts["waiting"] -= 1
    spoken = sum(message["role"] == "assistant" for message in body["messages"])
    if body.get("tools"):
        return body["model"], agent_move(spoken, endless), len(raw) // 4
    # The customer's first message is the authored opening.
    return body["model"], json.dumps(customer_reply(spoken - 1, endless)), len(raw) // 4


async def openai(request: web.Request) -> web.Response:
    model, move, tokens = await _answer(request)
    message: dict[str, Any] = {"role": "assistant", "content": move}
    if isinstance(move, Use):
        function = {"name": move.tool, "arguments": json.dumps(move.arguments)}
        call = {"id": f"call_{counts['calls']}_{tokens}", "type": "function", "function": function}
        message |= {"content": None, "tool_calls": [call]}
    reason = "tool_calls" if isinstance(move, Use) else "stop"
    return web.json_response(
        {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 1,
            "model": model,
            "choices": [{"index": 0, "message": message, "finish_reason": reason}],
            "usage": {
                "prompt_tokens": tokens,
                "completion_tokens": 20,
                "total_tokens": tokens + 20,
            },
        }
    )


async def anthropic(request: web.Request) -> web.Response:
    model, move, tokens = await _answer(request)
    block: dict[str, Any] = {"type": "text", "text": move}
    if isinstance(move, Use):
        name = f"toolu_{counts['calls']}_{tokens}"
        block = {"type": "tool_use", "id": name, "name": move.tool, "input": move.arguments}
    return web.json_response(
        {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": model,
            "content": [block],
            "stop_reason": "tool_use" if isinstance(move, Use) else "end_turn",
            "usage": {"input_tokens": tokens, "output_tokens": 20},
        }
    )


async def counted(_: web.Request) -> web.Response:
    """What has arrived since this was last asked."""
    answer = web.json_response({key: counts[key] for key in ("calls", "bytes", "most_waiting")})
    counts.clear()
    return answer


async def requests(_: web.Request) -> web.Response:
    return web.Response(body=b"[%b]" % b",".join(latest))


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/{latency}/{length}/v1/chat/completions", openai)
    app.router.add_post("/{latency}/{length}/v1/messages", anthropic)
    app.router.add_get("/counted", counted)
    app.router.add_get("/requests", requests)
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    print(listener.getsockname()[1], flush=True)
    web.run_app(app, sock=listener, backlog=1024, print=None, access_log=None)
