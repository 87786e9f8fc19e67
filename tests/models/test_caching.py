"""Whole episodes over HTTP: what each role repeats, and whether a marked prefix is read again."""

import json
from itertools import pairwise

import pytest

import insitu
from insitu.models.cost import Price
from tests import shop
from tests.models.asking import said
from tests.provider import Call, Reply

MARKS = {"cache_control", "prompt_cache_breakpoint"}
MANY_CALLS = Reply(calls=[Call("list_orders")] * 12)
AGENT = shop.in_order(shop.READ_RULE, "What happened?", MANY_CALLS, "How far?", shop.REASON)

# The protocols that take marks, each with a model of which litellm knows that.
marking = pytest.mark.parametrize(
    ("wire", "name"), [("anthropic", "claude-sonnet-5"), ("openai", "gpt-5.6")]
)


def customer(request):
    note = request.messages[-1].text
    if "What happened?" in note and "I dropped it." not in note:
        return shop.says("", asked=[1])
    return shop.says("Well, I dropped it.", leaving="because" in note)


def blocks(request):
    """Each block of the prompt as a cache sees it, and whether it is marked."""
    body = request.body
    turns = [{"role": "system", "content": body.get("system", [])}, *body["messages"]]
    found = [(body.get("tools"), False)]
    for turn in turns:
        content = turn.get("content") or []
        parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
        for part in [*parts, *turn.get("tool_calls", ())]:
            plain = {key: value for key, value in part.items() if key not in MARKS}
            found.append(((turn["role"], plain), plain != part))
    return found


def prompt(request):
    return [block for block, _ in blocks(request)]


def cached(request):
    return [prompt(request)[: n + 1] for n, (_, mark) in enumerate(blocks(request)) if mark]


def starts_with(request, prefix):
    return prompt(request)[: len(prefix)] == prefix


def asked(provider, role, script, wire, name, **options):
    provider.script(name, script)
    provider.script("other", AGENT)
    seats = {"agent": provider.spec("url", "other"), "customer": "scripted", "judge": "offline"}
    seats[role] = provider.spec(wire, name)
    run = insitu.run(shop.write(), seed=0, retries=0, concurrency=1, **seats, **options)
    assert all(episode.outcome != "error" for episode in run.episodes)
    return provider.asked(name)


def test_each_request_of_the_agent_is_a_prefix_of_the_next(provider, wire):
    requests = asked(provider, "agent", AGENT, wire, "agent")
    assert len(requests) >= 5
    for earlier, later in pairwise(requests):
        assert starts_with(later, prompt(earlier))
        if wire == "anthropic":
            assert cached(earlier)[-1] == prompt(earlier)
            assert prompt(earlier) in cached(later)
        else:
            assert cached(earlier) == []


def test_the_customers_request_is_repeated_up_to_the_directors_note(provider, wire):
    requests = asked(provider, "customer", customer, wire, "customer")
    assert len(requests) >= 4
    for earlier, later in pairwise(requests):
        assert later.text.startswith(earlier.text.rpartition("Director's note:")[0].rstrip())


@marking
def test_the_customer_caches_all_but_the_note_and_reads_it_again(provider, wire, name):
    requests = asked(provider, "customer", customer, wire, name)
    assert len(requests) >= 4
    for earlier, later in pairwise(requests):
        assert cached(earlier) == [prompt(earlier)[:2], prompt(earlier)[:-1]]
        assert starts_with(later, cached(earlier)[-1])


@marking
def test_the_judge_caches_its_standards_and_the_brief_but_no_transcript(provider, wire, name):
    def at_the_second_asking(request):
        return shop.lenient_judge(request) if len(request.messages) > 1 else "Hm."

    requests = asked(provider, "judge", at_the_second_asking, wire, name, repeat=2)
    assert len(requests) == 4
    assert all(cached(request) == cached(requests[0]) for request in requests)
    longest = json.dumps(cached(requests[0])[-1])
    assert "Answer each criterion" in longest
    assert "You work at a shop" in longest
    assert "<transcript>" not in longest


def test_the_judges_prompt_starts_alike_for_every_case_and_surface(provider):
    provider.script("judge", "{}")
    judge = provider.spec("url", "judge")
    insitu.run("cooler-alarm", agent="senior", judge=judge, seed=0, surfaces=2)
    assert len({request.text for request in provider.requests}) >= 6
    assert len({request.text.partition("The truth of")[0] for request in provider.requests}) == 1


@marking
async def test_tokens_written_to_the_cache_cost_a_quarter_more(scripted, name):
    reply = Reply("Hi", tokens=1000, cached=500, written=400, output_tokens=10)
    for model in scripted(reply, name), scripted(reply, name, price=Price(input=2, output=9)):
        cost = (await model.ask(said("Hello"))).response_metadata["cost_usd"]
        assert cost == pytest.approx(model.price.of(1000, 10, 500) + model.price.of(100, 0))
