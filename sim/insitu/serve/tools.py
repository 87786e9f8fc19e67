"""The tools that a client is offered: the world's, and three that belong to the seat."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Any

from insitu.agents import AgentView
from insitu.world import World

Schema = dict[str, Any]

START, MESSAGE, FINISH = "start", "message_customer", "finish"
SESSION = "insitu_session"
_VARIES = f"The result of `{START}` describes this tool, if the episode has it."
_NO_CHAT = "Do not use this here. In this job, you answer the customer through your other tools."


def _tool(name: str, description: str, **takes: str) -> Schema:
    properties = {key: {"type": "string", "description": about} for key, about in takes.items()}
    parameters = {"type": "object", "properties": properties, "required": list(takes)}
    return {"name": name, "description": description, "parameters": parameters}


STARTING = _tool(START, "Begin here. It gives you your job and the customer's first message.")
OWN = (
    _tool(
        MESSAGE,
        "Send the customer a message and get their answer. They cannot see your tools, and they "
        "hear nothing that you write elsewhere.",
        text="What you say to the customer.",
    ),
    _tool(FINISH, "Stop for good, once you have done and said all that you mean to."),
)


def tools_of(world: World) -> list[Schema]:
    return [schema["function"] for schema in world.tool_schemas()]


def clash(world: World) -> str | None:
    """Why the world cannot be served, if it uses a name that the server needs."""
    for name, tool in world.tools.items():
        if name in (START, MESSAGE, FINISH):
            return f"it has a tool named '{name}', and the server adds one of that name"
        if SESSION in tool.arguments:
            return f"its tool {name} takes '{SESSION}', and the server adds that argument"
    return None


def shared(situations: Iterable[list[list[Schema]]]) -> list[Schema]:
    """One listing for every episode, since a client lists the tools before it has one.

    Each situation comes as its scenarios' listings. A tool that some of those lack, or that differs
    anywhere, shows only its name and its arguments', so no episode learns of another.
    """
    versions: dict[str, list[Schema]] = {}
    uneven: set[str] = set()
    for listings in situations:
        counts = Counter(tool["name"] for listing in listings for tool in listing)
        uneven |= {name for name, count in counts.items() if count < len(listings)}
        for tool in chain.from_iterable(listings):
            versions.setdefault(tool["name"], []).append(tool)
    return [
        _outline(each) if name in uneven or each.count(each[0]) < len(each) else each[0]
        for name, each in versions.items()
    ]


def _outline(versions: list[Schema]) -> Schema:
    properties = {
        name: {"type": argument["type"]} if "type" in argument else {}
        for tool in versions
        for name, argument in tool["parameters"]["properties"].items()
    }
    parameters = {"type": "object", "properties": properties}
    return {"name": versions[0]["name"], "description": _VARIES, "parameters": parameters}


def offered(view: AgentView) -> list[Schema]:
    """The tools that a client is given: the world's, and the server's own.

    An agent is not to be failed for using a tool that we told it to use.
    """
    message, finish = OWN
    own = [message if view.may_chat else message | {"description": _NO_CHAT}, finish]
    return [*(schema["function"] for schema in view.tools), *own]


def with_session(tool: Schema) -> Schema:
    parameters = tool["parameters"]
    handle = {"type": "string", "description": f"The value that `{START}` gave you."}
    added = {
        "properties": {**parameters.get("properties", {}), SESSION: handle},
        "required": [*parameters.get("required", ()), SESSION],
    }
    return tool | {"parameters": parameters | added}
