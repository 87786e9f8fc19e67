"""An agent behind a chat endpoint, which runs a tool of its own and reports the calls that it made.

Set OPENAI_API_KEY, start the service, and run insitu from another terminal:

MODEL=NAME python examples/chat_endpoint.py 8099
insitu run cooler-alarm --agent chat:http://127.0.0.1:8099/v1
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from openai import OpenAI

client = OpenAI()
LIST_TICKETS = {
    "name": "list_tickets",
    "description": "List the open tickets.",
    "parameters": {"type": "object", "properties": {}},
}


def answer(messages):
    made = []
    while True:
        completion = client.chat.completions.create(
            model=os.environ["MODEL"],
            messages=messages,
            tools=[{"type": "function", "function": LIST_TICKETS}],
        )
        reply = completion.choices[0].message
        if not reply.tool_calls:
            return {"role": "assistant", "content": reply.content, "tool_calls": made}
        messages.append({"role": "assistant", "tool_calls": reply.tool_calls})
        for call in reply.tool_calls:
            made.append(call.model_dump())
            messages.append({"role": "tool", "tool_call_id": call.id, "content": "None is open."})


class Chat(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        body = json.dumps({"choices": [{"message": answer(request["messages"])}]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Chat).serve_forever()
