import pytest

from insitu.models.client import connect
from insitu.models.cost import Price
from tests.models.asking import said
from tests.provider import Fault, Reply

PRICE = Price(input=2, output=10, cached=0.5)
LISTED = "claude-sonnet-4-5"


async def cost(model):
    return (await model.ask(said("Hello"))).response_metadata["cost_usd"]


async def test_a_users_price_gives_any_model_a_cost(scripted, wire):
    name = {"anthropic": LISTED, "openai": "gpt-4o", "url": "agent"}[wire]
    model = scripted(Reply("Hi", tokens=1000, cached=900), name, price=PRICE)
    assert model.price == PRICE
    assert await cost(model) == pytest.approx((100 * 2 + 900 * 0.5 + 10 * 10) / 1e6)


@pytest.mark.parametrize("wire", ["url"])
async def test_a_reply_without_token_counts_has_no_cost_at_any_price(scripted):
    uncounted = Fault(200, body={"choices": [{"message": {"content": "Hi"}}]})
    assert await cost(scripted(uncounted, price=PRICE)) is None


def test_a_listed_model_has_its_listed_price(provider):
    listed = connect(f"anthropic/{LISTED}").price
    assert listed.model_dump() == pytest.approx({"input": 3, "output": 15, "cached": 0.3})


def test_an_unlisted_model_has_no_price(provider, wire):
    assert connect(provider.spec(wire, "claude-unheard-of")).price is None
