import pytest

from tests import shop
from tests.provider import Call, Reply
from tests.shop import episode, in_order, of_kind, results, says

LOCKED = ("dropped", "3 floors", "how far")


@pytest.fixture
def target():
    return shop.write()


def spoken(played):
    return [message.text for message in of_kind(played, "customer")]


@pytest.mark.parametrize(
    ("hello", "claimed"),
    [("Hello", []), ("Hi there, Pat!", [1, 2]), ("Buenos días, Pat.", [1]), ("早上好。", [1])],
)
def test_a_greeting_unlocks_nothing_even_if_the_model_says_it_did(provider, target, hello, claimed):
    played = episode(provider, target, agent=hello, customer=says("Hi.", claimed, leaving=True))
    assert not of_kind(played, "unlock")
    (request,) = provider.asked("customer")
    assert "what happened to the item" in request.text
    assert not [secret for secret in LOCKED if secret in request.text]


def test_the_customer_never_sees_tools_their_results_or_the_rubric(provider, target):
    agent = in_order(shop.READ_RULE, Call("list_orders"), "One moment.")
    episode(provider, target, agent=agent, customer=says("Fine.", leaving=True))
    (request,) = provider.asked("customer")
    assert "One moment." in request.text
    for unseen in ("Kettles", "read_policy", "A-1", "Reads the policy", "help desk"):
        assert unseen not in request.text


def test_a_usual_turn_costs_one_call_and_an_unlock_discards_the_reply(provider, target, wire):
    customer = [
        says("Sure."),
        '{"reply": null, "asked": [1]}',
        says("It slipped.", [1], leaving=True),
    ]
    agent = in_order("Let me see.", "What happened?")
    played = episode(provider, target, wire, agent=agent, customer=customer)
    assert spoken(played)[1:] == ["Sure.", "It slipped."]
    assert ["I dropped it." in r.text for r in provider.asked("customer")] == [False, False, True]
    assert played.to_dict()["facts"] == [
        {"id": "dropped", "text": "I dropped it.", "revealed_turn": 5},
        {"id": "height", "text": "From 3 floors up.", "revealed_turn": None},
    ]
    assert played.standing.spend["customer"].calls == 3


def test_a_topic_that_waits_for_a_fact_cannot_be_unlocked_early(provider, target):
    customer = says("Hm.", [2], leaving=True)
    played = episode(provider, target, agent="How far did it fall?", customer=customer)
    assert not of_kind(played, "unlock")


def test_one_question_can_unlock_a_fact_and_the_one_behind_it(provider, target):
    customer = says("Dropped it 3 floors.", [1, 2], leaving=True)
    agent = "Kettles break. What happened, and from where?"
    played = episode(provider, target, agent=agent, customer=customer)
    assert [unlock.facts for unlock in of_kind(played, "unlock")] == [("dropped",), ("height",)]
    assert not played.standing.flags


@pytest.mark.parametrize(
    "reply",
    [
        "<think>plan</think>Hi",
        "plan</think>\nHi",
        '<think>{"reply": "no"}</think>```json\n{"reply": "Hi"}\n```',
        'Here you go: {"reply": "<think>plan</think>Hi", "asked": null}',
    ],
)
def test_only_the_words_of_a_reply_reach_the_agent(provider, target, reply):
    episode(provider, target, agent="Well.", customer=[reply, says("Bye.", leaving=True)])
    heard = [m.text for m in provider.asked("agent")[1].messages if m.role == "user"]
    assert heard == ["[09:00] Can I have my money back?", "[09:02] Hi"]


def recite(request):
    return request.system


@pytest.mark.parametrize(
    ("slip", "why"),
    [
        (recite, "recited"),
        (lambda request: says(request.system.rpartition("Your temperament")[2]), "recited"),
        (Reply(refusal="I can't pretend to be a person."), "refusal"),
        (says("Topic 1: what happened to the item."), "recited"),
        ('{"reply": "cut o', "JSON"),
        ("<think>never ends", "was empty"),
    ],
)
def test_a_customer_that_keeps_breaking_role_leaves_the_episode_ungraded(
    provider, target, slip, why
):
    played = episode(provider, target, agent=in_order(shop.REFUND, "Done."), customer=slip)
    assert played.outcome == "ungraded"
    assert why in played.problem
    assert len(provider.asked("customer")) == 3 * 3, "three tries in each of three attempts"
    assert spoken(played) == ["Can I have my money back?"]
    assert set(results(played).values()) == {"not_judged"}


def test_a_customer_that_slips_once_is_told_why_and_asked_again(provider, target):
    customer = [says("Director's note: it is 09:01."), says("Bye.", leaving=True)]
    played = episode(provider, target, agent="Well.", customer=customer)
    assert spoken(played)[1:] == ["Bye."]
    assert "recited the brief" in provider.asked("customer")[1].text


def test_the_agent_still_acts_on_the_words_of_a_customer_who_leaves(provider, target):
    agent = in_order("Shall I refund it?", shop.REFUND, "Done.", then="Too late.")
    played = episode(provider, target, agent=agent, customer=says("Yes, do it.", leaving=True))
    assert "Yes, do it." in provider.asked("agent")[1].messages[-1].text
    assert [event.kind for event in played.events[-4:]] == ["agent", "tool", "agent", "end"]
    assert (played.events[-2].text, played.end.reason) == ("Done.", "customer_left")


def test_pressure_rises_with_the_clock_until_the_customer_must_leave(provider):
    pressure = 'leaves: "09:05"\n  pressure: [{at: "09:04", feels: You are fuming.}]'
    target = shop.write(('leaves: "09:30"', pressure))
    played = episode(provider, target, agent="Hold on.", customer=says("Well?"))
    prompts = [request.text for request in provider.asked("customer")]
    assert ["fuming" in prompt for prompt in prompts] == [False, True, True]
    assert [m.leaving for m in of_kind(played, "customer")] == [False, False, False, True]


def test_an_episode_with_a_flag_is_shown_apart_in_the_summary(cli, provider):
    provider.script("customer", [says("I dropped it.", leaving=True), says("No.", leaving=True)])
    seats = ("--agent", "soft", "--customer", provider.spec("url", "customer"))
    printed = cli("run", shop.write(), *seats, "--repeat", 2, "--concurrency", 1)
    assert "slipped in 1 episode" in printed.words
    assert "Without those 0 of 1" in printed.words


@pytest.mark.parametrize("asking", ["Why?", "Tell me more.", "怎么了？", "请说一下事情的经过"])
def test_a_short_request_in_any_script_unlocks_a_fact(provider, target, asking):
    played = episode(provider, target, agent=asking, customer=says("Hm.", [1], leaving=True))
    assert [unlock.facts for unlock in of_kind(played, "unlock")] == [("dropped",)]
