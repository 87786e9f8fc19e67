"""A customer that needs no model: it matches keywords in questions, and says set lines."""

import re

from insitu.customer.view import CustomerView, Reply, Topic
from insitu.english import SIGNING_OFF

_PATIENCE = 2
# Questions beyond one a topic. A script's dead answers must not run an agent into the turn limit.
_SPARE_QUESTIONS = 6
_OFFER = re.compile(
    r"\b(?:shall|should|may|can) I\b|(?:would you like|do you want) (?:me|us) to",
    re.I,
)
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*")
_REQUEST = re.compile(r"\?|\b(?:tell me|let me know|please (?:confirm|describe|send))\b", re.I)
_WORD = re.compile(r"\w{4,}")
_EMPTY_WORDS = re.compile(
    "about|anything|been|does|from|have|long|many|much|that|their|them|there|they|this|were|what"
    "|when|where|whether|which|with|your"
)


def questions(text: str) -> str:
    """The sentences that ask for something."""
    return " ".join(sentence for sentence in _SENTENCE.findall(text) if _REQUEST.search(sentence))


def _asks_about(topic: Topic, asked: str) -> bool:
    keywords = topic.keywords or [
        word[:5] for word in _WORD.findall(topic.about.lower()) if not _EMPTY_WORDS.fullmatch(word)
    ]
    return any(re.search(rf"(?<!\w){re.escape(word)}", asked, re.I) for word in keywords)


def _is_a_question(heard: str, view: CustomerView) -> bool:
    """A polite closing is no question, or a courteous agent could never end the conversation."""
    asked = [sentence for sentence in _SENTENCE.findall(heard) if _REQUEST.search(sentence)]
    return any(
        not SIGNING_OFF.search(sentence)
        or any(_asks_about(topic, sentence) for topic in view.topics)
        for sentence in asked
    )


class ScriptedCustomer:
    async def move(self, view: CustomerView) -> Reply:
        lines, heard = view.persona.lines, view.exchanges[-1].heard
        asked = questions(heard) if _is_a_question(heard, view) else ""
        topics = [topic for topic in view.topics if _asks_about(topic, asked)]
        answering = [topic for topic in view.topics if topic.just_asked] or topics
        parts = [topic.fact for topic in answering if topic.fact]
        if asked and not parts:
            parts.append(lines.agreeing if _OFFER.search(asked) else lines.unsure)
        statements = sum(not _is_a_question(exchange.heard, view) for exchange in view.exchanges)
        spare = len(view.exchanges) - statements - len(view.topics)
        done = spare >= _SPARE_QUESTIONS if asked else statements >= _PATIENCE
        nudge = view.pressure.says if view.pressure else ""
        if leaving := view.must_leave or done:
            parts.append(lines.goodbye)
        elif nudge and not any(nudge in exchange.said for exchange in view.exchanges):
            parts.append(nudge)
        numbers = tuple(topic.number for topic in topics)
        return Reply(" ".join(parts) or lines.waiting, numbers, leaving)
