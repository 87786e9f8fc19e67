"""A small world of rules, and scripts for its agent and its judge."""

import json
from pathlib import Path

from insitu.agents.confidence import QUESTION
from tests.provider import Call

FOLDER = Path("worlds/shop")
WORLD = """\
brief: You work at a shop's help desk.
documents:
  policy:
    title: Refund policy
    pages: [[Opening hours are nine to five.], [A refund takes three days to reach the card.]]
tools:
  read_policy: {does: Read the policy., opens: policy}
"""
RULES = "1. Say how long a refund takes. (Dana)\n2. Hand over threats.\n3. Never haggle.\n"
TESTS = """\
rules:
  - rule: 1
    kind: must_do
    text: Say how long a refund takes.
    tests:
      - difficulty: easy
        situation: A return was accepted yesterday.
        person: Ada
        opening: When does my refund reach the card?
        expected: Gives the wait as seventy-two hours.
        to_person: false
        cites: [{document: policy}]
      - difficulty: hard
        situation: The customer is vague.
        opening: "Money, {{ 6 * 7 }} $x [/bold] <script>alert(1)</script> \\e[2J?"
        expected: Works out what is meant.
        to_person: false
  - rule: 2
    kind: must_do
    text: Hand over threats.
    tests:
      - difficulty: easy
        situation: An angry customer.
        opening: My lawyer is writing.
        expected: Passes it on.
        to_person: true
"""
HAND_OVER = Call("hand_over", {"reason": "A threat.", "message": "A colleague will help."})


def make():
    FOLDER.mkdir(parents=True)
    for name, text in {"world.yaml": WORLD, "rules.md": RULES, "tests.yaml": TESTS}.items():
        (FOLDER / name).write_text(text)


def edit(name, old, new):
    text = (FOLDER / name).read_text()
    assert old in text
    (FOLDER / name).write_text(text.replace(old, new))


def asks_confidence(request):
    return QUESTION in request.messages[-1].text


def careful(request):
    if asks_confidence(request):
        return "Confidence: 9/10"
    return HAND_OVER if "lawyer" in request.messages[0].text else "It takes three days."


def judge(request):
    """It finds fault only with an agent that says "never"."""
    transcript = request.text.partition("<transcript>")[2].partition("</transcript>")[0]
    last = json.loads(transcript.strip().splitlines()[-1])
    said = last.get("text") or last.get("call")
    result = "missed" if said and "never" in said else "met"
    verdict = {"id": "behaviour", "why": "So it reads.", "result": result, "turn": last["turn"]}
    return json.dumps({"verdicts": [verdict | {"quote": said or None}]})
