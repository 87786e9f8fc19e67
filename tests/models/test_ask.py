import copy
from dataclasses import replace

from langchain_core.messages import AIMessage, HumanMessage, SystemMessage

from insitu.agents import AgentView, Heard, ModelSeat
from insitu.events import AgentMove
from insitu.models.ask import recurring

SCHEMA = {"type": "object", "properties": {"id": {"type": "string"}}, "additionalProperties": False}
TOOLS = [{"type": "function", "function": {"name": "find", "parameters": SCHEMA}}]


async def test_a_chat_sends_what_a_single_call_would_and_changes_nothing(scripted, provider):
    model, tools = scripted("Hi"), copy.deepcopy(TOOLS)
    ask = model.chat()
    history = [SystemMessage("A"), HumanMessage("B"), AIMessage(""), recurring("C", "D")]
    for messages in history[:2], history, history, [*history, AIMessage("E"), history[1]]:
        await ask(messages, tools)
        await model.ask(messages, TOOLS)
        assert provider.requests[-2].body == provider.requests[-1].body
    assert provider.requests[-1].messages[0].text.split() == ["B", "C", "D"]
    assert tools == TOOLS


async def test_a_seat_follows_a_view_that_does_not_continue_the_last(scripted, provider):
    def heard(text):
        return Heard("customer", "09:00", text)

    seat = ModelSeat("agent", scripted("Hi").chat())
    move = AgentMove(turn=2, time="09:00", by="agent", text="B")
    first = AgentView("Brief.", [], [heard("A")], None, True)
    longer = replace(first, history=[heard("A"), move, heard("C")])
    other = replace(first, history=[heard("X"), move, heard("C")])
    for view in first, longer, other, replace(other, brief="New."), first:
        await seat.move(view)
    assert [request.text.split() for request in provider.requests] == [
        ["Brief.", "A"],
        ["Brief.", "A", "B", "C"],
        ["Brief.", "X", "B", "C"],
        ["New.", "X", "B", "C"],
        ["Brief.", "A"],
    ]
