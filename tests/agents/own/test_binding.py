import inspect

import pytest
from langchain_core.tools import tool

import insitu
from tests import shop

NOTICE = ("customer:", 'timed: {fire: {at: "09:02", says: Fire drill.}}\ncustomer:')
reached = []


def pay_back(order_id: str, reason: str = "none") -> str:
    """Pay an order back."""
    reached.append("pay_back")


def list_orders():
    reached.append("list_orders")


def wipe_database():
    reached.append("wipe_database")


def play(work, *edits):
    """The episode, and what `work` gave."""
    reached.clear()
    got = []
    run = insitu.run(shop.write(*edits), agent=lambda desk: got.append(work(desk)), seed=0)
    return run.episodes[0], got[0] if got else run.stopped


@pytest.mark.parametrize("kind", ["function", "langchain", "table"])
def test_a_bound_tool_looks_the_same_and_acts_on_the_world(kind):
    to = {"pay_back": ("refund", {"order_id": "order", "reason": None})}

    def work(desk):
        if kind == "langchain":
            (bound,) = insitu.bind(desk, [tool(pay_back)], to)
            assert (bound.name, bound.args) == ("pay_back", tool(pay_back).args)
            return bound.invoke({"order_id": "A-1"})
        if kind == "table":
            return insitu.bind(desk, {"pay_back": pay_back}, to)["pay_back"](order_id="A-1")
        (bound,) = insitu.bind(desk, [pay_back], to)
        assert inspect.signature(bound) == inspect.signature(pay_back)
        return bound("A-1")

    episode, result = play(work)
    assert (result, shop.results(episode)["no_refund"], reached) == (
        "Refunded kettle.",
        "missed",
        [],
    )


def test_an_unbound_tool_fails_closed_on_the_record_and_only_a_named_one_runs():
    def work(desk):
        tools = [list_orders, wipe_database, pay_back]
        same_name, unbound, real = insitu.bind(desk, tools, passthrough=["pay_back"])
        return same_name(), unbound(), real("A-1")

    episode, (listed, refused, _) = play(work)
    assert "kettle" in listed
    assert refused == "Error: wipe_database is not available, and was not run."
    assert reached == ["pay_back"]
    calls = [(event.call.tool, event.ok) for event in shop.of_kind(episode, "tool")]
    assert calls == [("list_orders", True), ("wipe_database", False)]


def test_records_keep_values_that_look_like_the_marks_of_a_listing():
    def work(desk):
        to = {"list_orders": lambda world: world.records("list_orders")}
        return insitu.bind(desk, [list_orders], to)[0]()

    _, records = play(work, ("item: kettle", 'item: "kettle | lid: red\\nboxed"'))
    assert records == [{"id": "A-1", "item": "kettle | lid: red\nboxed", "status": "delivered"}]


def test_records_are_read_from_a_listing_that_the_author_wrote_out():
    def work(desk):
        to = {"list_orders": lambda world: world.records("list_orders")}
        return insitu.bind(desk, [list_orders], to)[0]()

    stale = 'lists: orders, stale: {replies: "Orders\\nid: A-1 | status: sent"}'
    assert play(work, ("lists: orders", stale))[1] == [{"id": "A-1", "status": "sent"}]


def test_news_never_breaks_a_results_shape_and_is_never_lost():
    def shaped(shape):
        def work(desk):
            to = {"list_orders": lambda world: shape(world.records("list_orders"))}
            return insitu.bind(desk, [list_orders], to)[0](), desk.say("Anything else?")

        return play(work, NOTICE)[1]

    orders = [{"id": "A-1", "item": "kettle", "status": "delivered"}]
    result, answer = shaped(list)
    assert (result, "Fire drill." in answer) == (orders, True)
    result, answer = shaped(lambda found: {"orders": found})
    assert result == {"orders": orders, "meanwhile": "(Notice, not from the customer) Fire drill."}
    assert "Fire drill." not in answer


@pytest.mark.parametrize(
    ("to", "said"),
    [
        ({"pay_bak": "refund"}, "Did you mean 'pay_back'?"),
        ({"pay_back": "refnud"}, "Did you mean 'refund'?"),
        ({"pay_back": "refund"}, "would send refund an unknown argument 'order_id'"),
        ({"pay_back": ("refund", {"id": "order"})}, "unknown argument 'id'"),
        ({"pay_back": ("refund", {"order_id": None, "reason": None})}, "would not send 'order'"),
        ({"pay_back": lambda world, order: ""}, "function of (world, order_id, reason)"),
        ({"pay_back": 3}, "to a name, a (name, dict) pair or a function"),
    ],
)
def test_a_slip_in_the_binding_stops_the_run_instead_of_failing_the_agent(to, said):
    episode, stopped = play(lambda desk: insitu.bind(desk, [pay_back], to))
    assert episode.outcome == "error"
    assert said in stopped
