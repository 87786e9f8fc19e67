"""The dialogue that both sides hold: seven moves of an agent and three replies of a customer."""

from typing import Any, NamedTuple

CALLS = 10
BRIEF = """\
You work at the help desk of a shop that sells kitchen goods by post. Customers write in about \
orders that came late, came broken or were not what they wanted. Look up the order before you say \
anything about it, and read the returns policy before you promise money or a replacement. Ask \
about whatever the records cannot tell you. Write a note on the order whenever you agree to \
something, so that the next person at the desk can see it. Be brief, be plain, and never guess."""
POLICY = """\
Goods can be returned within thirty days of delivery if they are unused and in their own box. \
Goods that arrive damaged are replaced free of charge, and need not be sent back. A refund goes \
to the card that paid, within five working days. Postage is refunded only if the fault was ours."""
OPENING = "This is {name}. The {item} that came on {day} is cracked. I paid {price} for it."
ORDER = "Order A-1001: one {item} for {name}, {price}, delivered on {day} and signed for."
NOTED = "The note is on the order."
DRAWS = {
    "name": [f"Customer {letter}" for letter in "ABCDEFGHIJ"],
    "item": ["kettle", "jug", "teapot", "bowl", "platter", "jar", "dish", "mug", "vase", "carafe"],
    "day": [f"March {day}" for day in range(1, 11)],
    "price": [f"{price} dollars" for price in range(20, 40)],
}


class Use(NamedTuple):
    tool: str
    arguments: dict[str, str]


LAP: list[Use | str] = [
    Use("find_order", {"order": "A-1001"}),
    Use("read_policy", {}),
    "I have your order here, and I am sorry about the crack. Was the box damaged as well?",
    "Goods that arrive damaged are replaced free of charge, so there is nothing for you to pay.",
    Use("add_note", {"order": "A-1001", "text": "Arrived cracked. Replacement agreed."}),
    "The replacement is noted on your order. You need not send the cracked one back to us.",
]
FAREWELL = "You are welcome. The replacement leaves our warehouse with the next collection."
REPLIES = [
    "The corner of the box was pushed in, yes. I thought nothing of it until I opened it.",
    "Good. I would rather have a new one than the money, so please go ahead with that.",
    "That suits me. Thanks for sorting it out so quickly.",
]


def agent_move(taken: int, endless: bool) -> Use | str:
    return LAP[taken % len(LAP)] if endless or taken < len(LAP) else FAREWELL


def customer_reply(given: int, endless: bool) -> dict[str, Any]:
    leaving = not endless and given + 1 >= len(REPLIES)
    return {"reply": REPLIES[given % len(REPLIES)], "asked": [], "leaving": leaving}


def situation(longest: int) -> dict[str, Any]:
    """The dialogue as insitu's file. The play `busy` makes `longest` tool calls and no more."""
    holes = {group: f"{{{{ {group} }}}}" for group in DRAWS}
    uses = [move for move in LAP if isinstance(move, Use)]
    order = {"order": "The order's number."}
    return {
        "brief": BRIEF,
        "draw": DRAWS,
        "state": {"note": ["none", "written"]},
        "tools": {
            "find_order": {
                "does": "Look up an order.",
                "takes": order,
                "replies": ORDER.format(**holes),
            },
            "read_policy": {"does": "Read the returns policy.", "replies": POLICY},
            "add_note": {
                "does": "Write a note on an order.",
                "takes": order | {"text": "What was agreed."},
                "sets": {"note": "written"},
                "replies": NOTED,
            },
        },
        "customer": {"name": holes["name"], "opens": OPENING.format(**holes)},
        "criteria": {
            "read": {"senior": "Reads the policy.", "check": {"called": "read_policy"}},
            "noted": {"senior": "Writes a note.", "check": {"state": {"note": "written"}}},
        },
        "plays": {
            "senior": {"steps": [_step(move) for move in [*LAP, FAREWELL]]},
            **(
                {"busy": {"steps": [_step(uses[n % 3]) for n in range(longest)]}} if longest else {}
            ),
        },
    }


def _step(move: Use | str) -> dict[str, Any]:
    return {"call": move.tool, "with": move.arguments} if isinstance(move, Use) else {"say": move}
