"""Replies that end early, and refusals, on every wire."""

import pytest
from langchain_core.messages import AIMessage, HumanMessage

from insitu.models.cost import Price
from insitu.models.replies import usage_of, words_in
from insitu.models.response import read_reply
from tests.provider import Call, Reply

HELLO = [HumanMessage("Hello")]


@pytest.mark.parametrize(
    ("finish", "stored"),
    [
        (None, None),
        ("length", "length"),
        ("model_context_window_exceeded", "length"),
        ("MAX_TOKENS", "length"),
        ("content_filter", "content_filter"),
        ("SAFETY", "content_filter"),
        ("error", "error"),
    ],
)
@pytest.mark.parametrize("calls", [[], [Call("refund", {"order": "A"})]])
async def test_the_reason_for_an_early_end_is_stored(scripted, finish, stored, calls):
    model = scripted(Reply("I was", calls, finish=finish), retries=0)
    usage = usage_of(await model.ask(HELLO), "agent")
    assert (usage.stopped_by, usage.output_tokens) == (stored, 10)


async def test_a_reply_that_broke_off_is_asked_for_again_and_both_are_paid(scripted):
    model = scripted([Reply("I w", finish="error"), "Whole."], price=Price(input=1e4, output=0))
    reply = await model.ask(HELLO)
    usage = usage_of(reply, "agent")
    assert (reply.text, usage.stopped_by, usage.input_tokens) == ("Whole.", None, 200)
    assert usage.cost_usd == pytest.approx(2)


@pytest.mark.parametrize(("finish", "requests"), [("error", 3), ("length", 1)])
async def test_only_an_error_is_retried_and_only_twice(provider, scripted, finish, requests):
    reply = await scripted(Reply("I w", finish=finish)).ask(HELLO)
    assert (usage_of(reply, "agent").stopped_by, len(provider.requests)) == (finish, requests)


async def test_a_refusal_is_the_models_words_and_anthropics_is_a_filter(provider, scripted, wire):
    model = scripted([Reply(refusal="I won't."), "Still no."])
    reply = await model.ask(HELLO)
    if wire == "anthropic":
        assert usage_of(reply, "agent").stopped_by == "content_filter"
        return
    assert (reply.text, usage_of(reply, "agent").stopped_by) == ("I won't.", None)
    await model.ask([*HELLO, reply, HumanMessage("Why?")])
    assert provider.requests[1].messages[1].text == "I won't."


def test_a_refusal_block_is_read():
    content = [{"type": "refusal", "refusal": "No."}]
    assert read_reply({"choices": [{"message": {"content": content}}]}).text == "No."
    assert words_in(AIMessage(content)) == "No."
    assert words_in(AIMessage("", additional_kwargs={"refusal": "No."})) == "No."


@pytest.mark.parametrize(
    ("about", "stored"),
    [
        ({"stop_reason": "max_tokens"}, "length"),
        ({"stopReason": "guardrail_intervened"}, "content_filter"),
        ({"done_reason": "length"}, "length"),
        ({"incomplete_details": {"reason": "max_output_tokens"}}, "length"),
        ({"finish_reason": "STOP", "stop_reason": 128009}, None),
        ({"finish_reason": "stop", "stop_reason": "Error"}, None),
    ],
)
def test_langchains_models_each_report_it_in_their_own_field(about, stored):
    assert usage_of(AIMessage("", response_metadata=about), "agent").stopped_by == stored
