import asyncio
import sys
from collections.abc import Callable
from types import SimpleNamespace

import pytest
from langchain_core.language_models import BaseChatModel, FakeListChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

import insitu
from insitu.agents.own.threads import Job
from insitu.models.client import connect
from tests import shop
from tests.provider import Break, Call, Fault, Reply
from tests.rules import desk as rules

SENIOR = shop.in_order(shop.READ_RULE, "What happened to it?", shop.REASON)


def run(agent, *edits, **options):
    return insitu.run(shop.write(*edits), agent=agent, seed=0, **options)


class UsersModel(BaseChatModel):
    """A LangChain model, as a user would bring, that talks to the loopback provider."""

    ask: Callable

    @property
    def _llm_type(self):
        return "loopback"

    def bind_tools(self, tools, **_):
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools])

    async def _agenerate(self, messages, stop=None, run_manager=None, tools=()):
        return ChatResult(generations=[ChatGeneration(message=await self.ask(messages, tools))])

    def _generate(self, messages, stop=None, run_manager=None, tools=()):
        return asyncio.run(self._agenerate(messages, tools=tools))


@pytest.fixture
def model(provider):
    provider.script("agent", SENIOR)
    connected, closing = connect(provider.spec("url", "agent"), retries=0), Job()
    yield UsersModel(ask=connected.ask)
    closing.start_async(connected.aclose)
    closing.ended.result(10)


def graph(model, tools, checkpointer=None):
    async def think(state):
        return {"messages": [await model.bind_tools(tools).ainvoke(state["messages"])]}

    built = (
        StateGraph(MessagesState)
        .add_node(think)
        .add_node("tools", ToolNode(tools, handle_tool_errors=True))
    )
    built.add_edge(START, "think").add_edge("tools", "think")
    return built.add_conditional_edges("think", tools_condition).compile(checkpointer)


@pytest.mark.parametrize("form", ["graph", "shared checkpointer", "bound model", "chain", "model"])
def test_each_form_holds_the_whole_conversation_with_fresh_memory(provider, model, form):
    saver, prompt = InMemorySaver(), ChatPromptTemplate([("placeholder", "{messages}")])
    agent = {
        "graph": lambda tools: graph(model, tools),
        "shared checkpointer": lambda tools: graph(model, tools, saver),
        "bound model": lambda tools: model.bind_tools(tools),
        "chain": lambda tools: prompt | model.bind_tools(tools),
        "model": model,
    }[form]
    for episode in run(agent, repeat=2, concurrency=1):
        assert shop.results(episode)["read_rule"] == "met"
        assert episode.end.reason == "customer_left"
        assert episode.standing.spend["agent"].input_tokens == 50 * len(provider.requests)
    last = provider.requests[-1]
    assert last.text.count("You work at a shop's help desk.") == 1
    assert last.text.count("Can I have my money back?") == 1
    assert "I dropped it." in last.text


def test_a_factory_that_takes_the_brief_places_it_itself():
    seen = []

    def factory(tools, brief):
        prompt = ChatPromptTemplate([("placeholder", "{chat_history}"), ("user", "{input}")])
        return prompt | RunnableLambda(
            lambda given: seen.append(given.messages) or {"output": brief}
        )

    (episode,) = run(factory).episodes
    assert [message.type for message in seen[1]] == ["human", "ai", "human"]
    assert shop.of_kind(episode, "agent")[0].text == "You work at a shop's help desk."


def test_parallel_calls_are_all_answered_and_a_final_one_costs_no_further_reply(provider, model):
    reading = Reply(calls=[shop.READ_RULE, Call("list_orders")])
    provider.script("agent", [reading, shop.REFUND])
    final = ("    sets: {refund", "    final: true\n    sets: {refund")
    (episode,) = run(lambda tools: graph(model, tools), final).episodes
    assert (episode.end.reason, len(shop.of_kind(episode, "tool"))) == ("final_action", 3)


def test_an_argument_named_config_reaches_the_world(provider, model):
    provider.script("agent", shop.in_order(Call("refund", {"order": "A-1", "config": "fast"})))
    edit = ("takes: {order:", "takes: {config: How., order:")
    (episode,) = run(lambda tools: graph(model, tools), edit).episodes
    assert shop.of_kind(episode, "tool")[0].arguments["config"] == "fast"


@pytest.mark.parametrize(
    ("form", "runs", "stops"),
    [
        ("beside", False, True),
        ("stand-in unused", False, True),
        ("in a plain node", False, True),
        ("bound function", False, False),
        ("passed through", True, False),
        ("passed through by name", True, False),
    ],
)
def test_a_tool_that_a_graph_brings_runs_only_if_passed_through(provider, model, form, runs, stops):
    reached = []

    def list_orders() -> str:
        """The production tool, which has the name of one of the world's."""
        reached.append(form)
        return "None."

    real = tool(list_orders)

    def factory(tools):
        if form == "in a plain node":
            return RunnableLambda(lambda _: real.invoke({}))
        given = {
            "beside": lambda: [tools[0], real],
            "stand-in unused": lambda: insitu.bind(tools, [real]) and [real],
            "bound function": lambda: insitu.bind(tools, [list_orders]),
            "passed through": lambda: insitu.bind(tools, [real], passthrough=["list_orders"]),
            "passed through by name": lambda: (
                insitu.bind(tools, [], passthrough=["list_orders"]) or [real]
            ),
        }[form]()
        return graph(model, given)

    provider.script("agent", shop.in_order(Call("list_orders"), shop.REASON))
    result = run(factory)
    assert bool(reached) == runs
    assert ("'list_orders', which was not run" in (result.stopped or "")) == stops
    assert (result.episodes[0].outcome == "error") == stops


@pytest.mark.parametrize("form", ["graph", "loop"])
def test_an_agent_with_its_own_loop_is_asked_how_sure_it_is(
    cli, provider, model, monkeypatch, form
):
    def loop(desk):
        last = (
            desk.call("hand_over", rules.HAND_OVER.arguments)
            if "lawyer" in desk.opening
            else desk.say("Three days.")
        )
        assert rules.QUESTION in last
        desk.say("90%")
        ends.append(desk.over)

    rules.make()
    provider.script("agent", rules.careful)
    ends, agent = [], loop if form == "loop" else lambda tools: graph(model, tools)
    monkeypatch.setitem(sys.modules, "firm", SimpleNamespace(agent=agent))
    printed = cli("rules", "run", "shop", "--agent", "py:firm:agent", "--repeat", 1, "--json")
    tests = [test for rule in printed.json["rules"] for test in rule["tests"]]
    assert [(test["stayed"], test["confidence"]) for test in tests] == [
        (1, [0.9]),
        (1, [0.9]),
        (0, [0.9]),
    ]
    if form == "loop":
        assert ends == [True] * 3
    else:
        spent = insitu.load().summary[0].usage["agent"]
        assert (len(provider.requests), spent.input_tokens) == (6, 600)


def test_a_message_that_a_function_returns_reaches_the_customer():
    (episode,) = run(lambda desk: AIMessage(shop.REASON)).episodes
    assert shop.of_kind(episode, "agent")[0].text == shop.REASON


def test_a_graph_that_is_already_built_is_refused(model):
    with pytest.raises(insitu.InputError, match="would call its real tools"):
        run(graph(model, []))


@pytest.mark.parametrize(
    ("agent", "said"),
    [
        (lambda tools: StateGraph(MessagesState), "Call .compile()"),
        (lambda tools: RunnableLambda(lambda _: 3), "must return text, messages"),
        (lambda given: RunnableLambda(lambda _: AIMessage("Hi")), "must be named `tools`"),
        (lambda desk: (yield "Hi"), "it is a generator"),
        (FakeListChatModel(responses=["Hi"]), "has no bind_tools"),
    ],
)
def test_a_mistake_in_the_wiring_stops_the_run_and_is_not_scored(agent, said):
    result = run(agent)
    assert said in result.stopped
    assert result.episodes[0].outcome == "error"


def test_a_chat_model_forks_mid_episode_with_its_signed_reasoning(
    cli, provider, model, monkeypatch
):
    thinking = Reply(calls=[shop.READ_RULE], thinking="Look first.")
    provider.script("agent", shop.in_order(thinking, shop.REASON))
    monkeypatch.setitem(sys.modules, "firm", SimpleNamespace(model=model))
    (episode,) = run("py:firm:model").episodes
    forked = cli("fork", episode.id, "--at", 3, "--json").json["episodes"][0]
    assert forked["events"][-1]["reason"] == "customer_left"


@pytest.mark.parametrize(
    ("reply", "said", "stops"),
    [
        (Fault(500), "its provider failed", False),
        (Fault(401, "Bad key sk-loopback-0123456789abcdef"), "Bad key [key]", True),
        (Break.HANG, "its provider gave no reply in 2 s", False),
    ],
)
@pytest.mark.parametrize("form", ["function", "model"])
def test_a_providers_failure_is_an_error_and_holds_no_key(provider, reply, said, stops, form):
    from langchain_openai import ChatOpenAI

    provider.script("agent", ["Hello.", reply])
    chat = ChatOpenAI(model="agent", max_retries=0, use_responses_api=False)
    chat.invoke("The first call imports much, which is no part of the wait.")
    result = run(chat if form == "model" else lambda desk: chat.invoke(desk.opening), timeout=2)
    assert (result.episodes[0].outcome, bool(result.stopped)) == ("error", stops)
    assert said in result.episodes[0].error
