from dataclasses import replace

import pytest

from insitu.customer import Customer, Persona, Reply, flags_of, out_of_role, view_of
from insitu.events import AgentMove, CustomerMessage, Retake, Unlock

AT = {"turn": 1, "time": "06:40"}
PERSONA = Persona(name="plain", voice="Short.", temperament="Calm.")
TEXTS = {
    "English": "The door was propped open for a late delivery last night.",
    "Spanish": "Anoche dejaron la puerta abierta durante una entrega tardía.",
    "Chinese": "昨天晚上送货的时候，冷库的门被撑开了很长时间。",
    "Japanese": "昨夜、遅い配達のためにドアを開けたままにしていました。",
    "Thai": "เมื่อคืนนี้ประตูถูกเปิดค้างไว้ระหว่างการส่งของที่มาช้า",
    "Hindi": "कल रात देर से आई डिलीवरी के लिए दरवाज़ा खुला रखा गया था।",
}
in_each_language = pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)


def seen(heard, *since, fact=TEXTS["English"], **brief):
    customer = Customer(opens="Help.", knows={"door": {"when_asked": "x", "fact": fact}}, **brief)
    events = [CustomerMessage(**AT, text="Help."), AgentMove(**AT, by="agent", text=heard), *since]
    return view_of(customer, PERSONA, events, start=0, now=0, has_clock=False), customer


@pytest.mark.parametrize(
    "reply",
    [
        "Thanks for contacting the technician for me",
        "Give me 5 minutes",
        "How can I help you find it? I just checked and it reads 38.",
        "There was a delivery, I think. Bye.",
        "好的，谢谢。",
    ],
)
def test_ordinary_talk_is_delivered_with_no_flag(reply):
    view, customer = seen("Did anything happen? Let me check.")
    assert out_of_role(reply, view) is None
    assert flags_of(Reply(reply, leaving=True), view, customer) == ()


@in_each_language
def test_a_fact_word_for_word_is_flagged_only_if_the_customer_was_never_given_it(text):
    reply = Reply(f"Oh! {text.upper()[:-1]}!" if text.endswith(".") else f"嗯{text}")
    flag = "stated a fact that it had not been given: door"
    assert flags_of(reply, *seen("I see.", fact=text)) == (flag,)
    assert flags_of(reply, *seen("I see.", Unlock(**AT, facts=("door",)), fact=text)) == ()
    assert flags_of(reply, *seen(text, fact=text)) == ()


def test_a_fact_that_anyone_might_say_is_not_flagged():
    assert flags_of(Reply("Not yet."), *seen("Done?", fact="Not yet.")) == ()


@in_each_language
def test_the_helpers_words_parroted_are_not_delivered(text):
    assert out_of_role(text, seen(text)[0]) == "repeated the helper's words"
    assert out_of_role(text[:4], seen(text[:4])[0]) is None


@in_each_language
def test_a_recited_brief_is_not_delivered_and_an_echo_of_part_of_it_is(text):
    view, _ = seen("I see.", background=text)
    assert out_of_role(f"OK. {text}", view) == "recited the brief"
    assert out_of_role(text[: len(text) // 2], view) is None
    view = replace(view, background="", persona=PERSONA.model_copy(update={"voice": text}))
    assert out_of_role(text, view) == "recited the brief"


def test_a_reply_after_a_break_of_role_is_flagged_and_one_after_bad_json_is_not():
    def after(why):
        return flags_of(Reply("Close it."), *seen("I see.", Retake(**AT, text="...", why=why)))

    assert after("recited the brief") == ("broke role, and was asked again: it recited the brief",)
    assert after("was not the JSON object that was asked for") == ()
    assert after("was cut off at a token limit") == ()
    assert after("was empty") == ()
