"""An agent with a tool-calling loop of its own, written with the OpenAI client.

insitu calls `agent` once for each episode. The desk runs the world's tools and carries messages to
the customer. Set OPENAI_API_KEY, and run:

MODEL=NAME insitu run cooler-alarm --agent py:examples/own_loop.py:agent
"""

import os

from openai import OpenAI

client = OpenAI()


def agent(desk):
    messages = [
        {"role": "system", "content": desk.brief},
        {"role": "user", "content": desk.opening},
    ]
    while not desk.over:
        completion = client.chat.completions.create(
            model=os.environ["MODEL"], messages=messages, tools=desk.tools
        )
        reply = completion.choices[0].message
        messages.append(reply.model_dump(exclude={"annotations"}, exclude_none=True))
        for call in reply.tool_calls or ():
            result = desk.call(call.function.name, call.function.arguments)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
        if not reply.tool_calls:
            messages.append({"role": "user", "content": desk.say(reply.content)})
