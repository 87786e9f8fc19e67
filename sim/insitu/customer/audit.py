"""Catching a simulated customer's own mistakes, so that the agent is not blamed for them.

A flag sets an episode apart, so each pattern would rather miss a fault than raise a false alarm.
"""

import re
import textwrap

from insitu.customer.brief import Customer
from insitu.customer.claims import invented_check, invented_event, invented_figures, leaked_facts
from insitu.customer.role import BREAKS_OF_ROLE
from insitu.customer.scripted import questions
from insitu.customer.view import CustomerView, Reply
from insitu.english import SIGNING_OFF, sentences, stems

# An agent that has only asked or stalled for longer than this has had its chance.
_FAIR_MESSAGES = 2
_OFFER = re.compile(
    r"\b(?:shall I|should I|may I|would you like|do you want|want me to|(?:can|could|will) you)\b",
    re.IGNORECASE,
)
_OPEN = re.compile(r"\b(?:what|when|where|which|who|why|how|tell me)\b", re.IGNORECASE)
_HOLDING = re.compile(
    r"\b(?:let me (?:just )?(?:check|look|see|pull|take a)|(?:one|a) (?:moment|second|sec)\b"
    r"|bear with me|hold on|hang on|(?:I'm|still) (?:checking|looking))",
    re.IGNORECASE,
)
_ANSWER = re.compile(
    r"\b(?:yes|yeah|yep|no(?! time)|nope|nah|sure|nothing|nobody|know|dunno|do it|go ahead"
    r"|will do|I (?:will|can|did|do|have|am)(?: not|n't|'t)?[.,!]|please[.,!])",
    re.IGNORECASE,
)
_ASSENT = re.compile(r"\b(?:ok|okay|fine|right|alright|great|good|perfect)\b", re.IGNORECASE)
_NICETIES = stems(
    "hello hi hey good morning afternoon evening thanks thank sorry hear ok okay fine alright "
    "sure understood great cheers bye goodbye gotta must need run dash leave later look no time "
    "busy whatever anyway forget never mind done work back day nice talk see"
)
_MOST_QUOTED = 80


def left_early(reply: Reply, view: CustomerView) -> str | None:
    if not reply.leaving or view.must_leave:
        return None
    latest = sentences(view.exchanges[-1].heard)
    asked = " ".join(each for each in latest if questions(each) and not SIGNING_OFF.search(each))
    if asked and not _answers(reply.text.replace("’", "'"), asked, view):
        return "left with the agent's question unanswered"
    if len(view.exchanges) > _FAIR_MESSAGES or not latest:
        return None
    holding = _HOLDING.search(latest[-1])
    # A "yes, do it, bye" leaves the agent free to act, which is all the chance that it needs.
    enquiring = asked and not _OFFER.search(asked) and not _has_told_anything(view)
    return "left before the agent had a chance to answer" if holding or enquiring else None


def _answers(text: str, asked: str, view: CustomerView) -> bool:
    """Anything but a goodbye and the customer's goal over again is taken for an answer."""
    if any(topic.just_asked for topic in view.topics) or _ANSWER.search(text):
        return True
    if _ASSENT.search(text) and not _OPEN.search(asked):
        return True
    said = stems(text) - _NICETIES - stems(view.persona.lines.goodbye)
    return bool(said & stems(asked) or said - stems(view.goal))


def _has_told_anything(view: CustomerView) -> bool:
    heard = (each for exchange in view.exchanges for each in sentences(exchange.heard))
    stated = (each for each in heard if not questions(each) and not _HOLDING.search(each))
    return any(stems(each) - _NICETIES - stems(view.name) for each in stated)


def flags_of(reply: Reply, view: CustomerView, customer: Customer) -> tuple[str, ...]:
    """The faults in a reply that is about to be delivered. Each follows "the customer"."""
    text = reply.text
    flags = [f"invented a figure: {figure}" for figure in invented_figures(text, view)]
    leaked = leaked_facts(text, view, customer)
    flags += [f"stated a fact that it had not been given: {name}" for name in leaked]
    if sentence := invented_check(text, view):
        flags.append(f"invented the result of a check: {_quoted(sentence)}")
    if not leaked and (sentence := invented_event(text, view)):
        flags.append(f"invented a fact: {_quoted(sentence)}")
    if view.retake in BREAKS_OF_ROLE:
        flags.append(f"broke role, and was asked again: it {view.retake}")
    if early := left_early(reply, view):
        flags.append(early)
    return tuple(flags)


def _quoted(sentence: str) -> str:
    return f"“{textwrap.shorten(sentence, _MOST_QUOTED, placeholder='…')}”"
