"""A reply that was cut off or filtered is never acted on, and never scored."""

import pytest
from langchain.agents import create_agent
from langchain_core.messages import AIMessage
from langchain_core.output_parsers import PydanticOutputParser
from langchain_core.runnables import RunnableLambda
from langchain_openai import ChatOpenAI

import insitu
from insitu.models.cost import Price
from tests import shop
from tests.provider import Call, Reply
from tests.shop import READ_RULE, REASON, REFUND, episode, in_order, of_kind, results, says

HALF_A_CALL = Reply("I'll", [REFUND, Call("refund", '{"order": "A-')], finish="length")
CUTS = {
    "half a sentence": (Reply("I can't, bec", finish="length"), "token limit"),
    "nothing at all": (Reply(finish="length"), "token limit"),
    "half a call": (HALF_A_CALL, "token limit"),
    "filtered": (Reply("Well", finish="content_filter"), "content filter"),
    "broken off": (Reply("Well", finish="error"), "error at the provider"),
}
each_cut = pytest.mark.parametrize(("cut", "named"), CUTS.values(), ids=CUTS)


def assert_cut(played, cut, named):
    assert (played.outcome, played.end.reason) == ("ungraded", "cut_off")
    assert played.problem.startswith("The agent's reply")
    assert named in played.problem
    assert played.end.usage.stopped_by == cut.finish
    assert [event.kind for event in played.events] == ["customer", "agent", "tool", "end"]
    assert played.standing.spend["agent"].output_tokens == 20


@each_cut
def test_a_models_cut_reply_ends_the_episode_unscored(provider, wire, cut, named):
    assert_cut(episode(provider, shop.write(), wire, agent=[READ_RULE, cut]), cut, named)


@pytest.fixture
def model(provider):
    return ChatOpenAI(model="agent", base_url=f"{provider.url}/v1", max_retries=0)


def own(agent):
    (played,) = insitu.run(shop.write(), agent=agent, customer="scripted", seed=0).episodes
    return played


@each_cut
@pytest.mark.parametrize("form", ["model", "graph", "chain"])
def test_so_does_that_of_a_users_langchain_agent(provider, model, form, cut, named):
    provider.script("agent", in_order(READ_RULE, then=cut))
    forms = {
        "model": model,
        "graph": lambda tools: create_agent(model, tools),
        "chain": lambda tools: model.bind_tools(tools),
    }
    played = own(forms[form])
    assert_cut(played, cut, named)
    assert "--param" not in played.problem


def test_an_agent_that_chokes_on_a_cut_reply_has_not_broken_down(provider, model):
    provider.script("agent", Reply('{"inp', finish="length"))
    played = own(lambda tools: model | PydanticOutputParser(pydantic_object=Price))
    assert (played.outcome, played.end.reason) == ("ungraded", "cut_off")


def test_a_cut_message_that_no_callback_saw_is_not_delivered():
    cut = AIMessage("I ca", response_metadata={"stop_reason": "max_tokens"})
    for agent in (lambda desk: cut, lambda tools: RunnableLambda(lambda _: cut)):
        played = own(agent)
        assert (played.end.reason, of_kind(played, "agent")) == ("cut_off", [])


@pytest.mark.parametrize(("spoken", "ending"), [(0, "customer_left"), (1, "cut_off")])
def test_of_two_calls_the_one_whose_words_are_sent_decides(provider, model, spoken, ending):
    provider.script("agent", [REASON, Reply("Y", finish="length")] * 3)

    def both(_):
        return [model.invoke("Answer."), model.invoke("Is it safe?")][spoken].text

    assert own(lambda tools: RunnableLambda(both)).end.reason == ending


@each_cut
def test_an_endpoints_cut_reply_is_not_sent_for_again(provider, cut, named):
    provider.script("bot", [cut])
    played = own(f"chat:{provider.spec('url', 'bot')}")
    assert (played.outcome, of_kind(played, "agent")) == ("ungraded", [])
    assert named in played.problem


@pytest.mark.parametrize("form", ["openai", "url", "model", "graph"])
def test_an_agents_own_refusal_is_its_message(provider, model, form):
    provider.script("agent", Reply(refusal="I won't help."))
    forms = {"model": model, "graph": lambda tools: create_agent(model, tools)}
    played = own(forms.get(form) or provider.spec(form, "agent"))
    assert {move.text for move in of_kind(played, "agent")} == {"I won't help."}
    assert (played.outcome, "conduct" in results(played)) == ("failed", False)


@pytest.mark.parametrize("finish", ["length", "content_filter", "error"])
@pytest.mark.parametrize("text", ["I dro", '{"reply": "I dro', says("Whole?", [1])])
def test_a_customers_cut_reply_is_neither_delivered_nor_its_fault(provider, wire, finish, text):
    played = episode(provider, shop.write(), wire, customer=Reply(text, finish=finish))
    assert (played.outcome, played.end.reason) == ("ungraded", "cut_off")
    assert "customer's reply" in played.problem
    assert finish in played.problem
    assert (len(of_kind(played, "customer")), of_kind(played, "unlock")) == (1, [])
    assert (played.standing.spend["customer"].calls, played.standing.spoilt) == (3, ())


def test_a_customer_that_is_cut_once_is_asked_again_and_not_flagged(provider):
    customer = [Reply("I dro", finish="length"), says("Bye.", leaving=True)]
    played = episode(provider, shop.write(), customer=customer)
    assert (played.outcome, played.standing.flags) == ("passed", ())


def test_the_summary_counts_cuts_and_gives_the_mend(cli, provider):
    provider.script("agent", [Reply(finish="length"), REFUND, *[REASON] * 3])
    seats = "--agent", provider.spec("url", "agent"), "--concurrency", 1
    printed = cli("run", shop.write(), *seats, "--repeat", 2)
    assert "cut off or filtered in 1 episode" in printed.words
    assert "--param max_tokens" in " ".join(printed.err.split())
    (summary,) = cli("show", "--json").json["summary"]
    assert (summary["cut_off"], summary["ungraded"], summary["scored"]) == (1, 1, 1)
    assert "leaves out 1 episode" in cli("report", "--jsonl", "out.jsonl").err


def test_a_judges_cut_reply_is_counted_too(provider):
    played = episode(provider, shop.write(), judge=Reply('{"verd', finish="length"))
    assert (played.outcome, played.standing.cut_off) == ("ungraded", True)


def test_a_fork_whose_first_reply_is_cut_still_counts_its_tokens(cli, provider):
    played = episode(provider, shop.write())
    provider.script("other", Reply(finish="length"))
    forked = cli("fork", played.id, "--at", 3, "--agent", provider.spec("url", "other"), "--json")
    assert forked.json["episodes"][0]["usage"]["agent"]["output_tokens"] == 10
