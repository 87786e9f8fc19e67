"""Facts, results and figures that a simulated customer states without having been given them."""

import re

from insitu.customer.brief import Customer, Fact
from insitu.customer.scripted import questions
from insitu.customer.view import CustomerView
from insitu.english import (
    NEGATED,
    assertions,
    sentences,
    stems,
    words_of,
)

_PAST = re.compile(r"\b(?:was|were|had|came|went|left|got|\w{2,}[^e\W]ed)\b", re.IGNORECASE)
_CHECKED = re.compile(
    r"(?:^|\b(?:I|we|I've|we've|just|and)\s+)(?:have |just |already ){0,3}"
    r"(?:(?P<tested>measured|tested|probed|weighed)|checked|looked (?:at|in)|felt(?= the)|smelled"
    r"|took the \w+ of|(?:put|stuck) (?=an? |the |my )) ?"
    r"(?P<thing>[^,.;:–—]{0,80}?)(?:[,.;:–—]| - | and )(?P<found>.*)",
    re.IGNORECASE,
)
_FOUND = re.compile(
    r"\d|'s\b|'re\b|\b(?:is|are|was|were|reads?|says?|shows?|feels?|looks?|fine|good|ok)\b", re.I
)
_READS = re.compile(
    r"\b(?P<thing>\w+)(?:'s at| (?:reads|says|shows|(?:is|are) (?:at|reading))) \d", re.IGNORECASE
)
_SENSED = re.compile(r"\b(?P<thing>\w+) (?:still |all )?(?:feel|smell|taste)s? (?!like)\w", re.I)
_REPORTS = re.compile(
    r"\d|\b(?:reads?|says?|shows?|checked|measured|tested|feels?|smells?|looks?)\b", re.IGNORECASE
)
_ABOUT_THE_PAST = re.compile(r"\b(?:did|was|were|has|happen\w*)\b", re.IGNORECASE)
_EVENT = re.compile(r"\b(?:we (?:had|did have) an?|there (?:was|were)) (?P<what>[^,.;]+)", re.I)
_WHETHER = re.compile(r"(?:(?:was|were|did|has) (?:there|the|any\w*|some\w+))\b[^?]*\?", re.I)
_YES = re.compile(r"\W*(?:yes|yeah|yep)\b(?!, okay)", re.IGNORECASE)
_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*")
_SPELT = "one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {word: str(number) for number, word in enumerate(_SPELT.split(), 1)} | {
    "fifteen": "15",
    "quarter": "15",
    "twenty": "20",
    "thirty": "30",
    "forty": "40",
    "fifty": "50",
    "half": "30",
    "midnight": "12",
    "noon": "12",
}
_HOW_MUCH = re.compile(r"\bhow (?:long|many|much|far|old|warm|cold|hot)\b|\btemperature\b", re.I)
_SPELT_AMOUNT = re.compile(
    rf"(?<!give me )(?<!\bin )(?<![-\w])({'|'.join(_NUMBER_WORDS)})(?: an?| of an?)? "
    r"(?:minute|hour|day|week|month|degree|dollar)s?\b",
    re.IGNORECASE,
)


def own_knowledge(view: CustomerView) -> list[str]:
    """What the author gave the customer to say so far."""
    pressure = (view.pressure.feels, view.pressure.says) if view.pressure else ()
    facts = (topic.fact for topic in view.topics if topic.fact)
    return [*sentences(view.background), view.goal, view.exchanges[0].said, *pressure, *facts]


def everything_given(view: CustomerView) -> str:
    """Its own earlier words count, so that one slip is flagged once."""
    return " ".join(
        [
            view.name,
            view.time or "",
            *own_knowledge(view),
            *(topic.about for topic in view.topics),
            *(f"{exchange.said} {exchange.heard}" for exchange in view.exchanges),
            *view.persona.lines.model_dump().values(),
        ]
    )


def leaked_facts(text: str, view: CustomerView, customer: Customer) -> list[str]:
    """The names of the locked facts whose own words the reply uses."""
    out = {topic.fact for topic in view.topics}
    locked = {name: fact for name, fact in customer.knows.items() if fact.fact not in out}
    # What was given grows with the conversation, so it is read only if it can matter.
    if not any(stems(fact.fact) & stems(text) for fact in locked.values()):
        return []
    given, said = stems(everything_given(view)), assertions(text)
    return [name for name, f in locked.items() if any(_tells(each, f, given) for each in said)]


def _tells(sentence: str, fact: Fact, given: set[str]) -> bool:
    if NEGATED.search(sentence) and not NEGATED.search(fact.fact):
        return False
    # Plans share words with a past event by chance: "I'm late, and a delivery is due".
    if _PAST.search(fact.fact) and not _PAST.search(sentence):
        return False
    secret = stems(fact.fact) - given
    used = secret & stems(sentence)
    if used & stems(" ".join(fact.keywords)):
        return True
    return bool(used) and len(used) >= max(min(2, len(secret)), len(secret) / 3)


def invented_check(text: str, view: CustomerView) -> str | None:
    """The first sentence that gives a reading of something that the customer has none of."""
    said = assertions(text)
    for sentence, following in zip(said, [*said[1:], ""], strict=False):
        check = _CHECKED.search(sentence)
        done = check and not NEGATED.search(sentence[: check.start("found")])
        if check and done and _FOUND.search(check["found"] or following):
            if _unreported(check["thing"], view, bool(check["tested"])):
                return sentence
        elif (read := _READS.search(sentence) or _SENSED.search(sentence)) and _unreported(
            read["thing"], view
        ):
            return sentence
    return None


def _unreported(thing: str, view: CustomerView, surely_a_check: bool = False) -> bool:
    """A thing that nobody has named may be a synonym, or small talk."""
    own, named = own_knowledge(view), stems(thing)
    reports = (part for part in own if _REPORTS.search(part) and not _only_denies(part))
    if named & stems(" ".join(reports)):
        return False
    at_issue = " ".join([*own, *(exchange.heard for exchange in view.exchanges)])
    return surely_a_check or bool(named & stems(at_issue))


def _only_denies(part: str) -> bool:
    return bool(NEGATED.search(part)) and not any(map(str.isdigit, part))


def invented_event(text: str, view: CustomerView) -> str | None:
    """The first sentence that answers a question about the past with something never given."""
    heard = view.exchanges[-1].heard
    if not _ABOUT_THE_PAST.search(questions(heard)) or any(t.just_asked for t in view.topics):
        return None
    known = stems(" ".join([*own_knowledge(view), *(each.said for each in view.exchanges)]))
    said = [each for each in assertions(text) if not NEGATED.search(each)]
    asked = [each for each in sentences(heard) if questions(each)]
    # A yes says whatever the question said, as long as there was only one.
    agrees = said and _YES.match(said[0]) and len(asked) == 1 and _WHETHER.match(asked[0])
    if agrees and _mostly_new(asked[0], known):
        return said[0]
    events = ((each, _EVENT.search(each)) for each in said)
    return next((each for each, e in events if e and _mostly_new(e["what"], known)), None)


def _mostly_new(text: str, known: set[str]) -> bool:
    meant = stems(text)
    return 2 * len(meant - known) > len(meant)


def _readings(figure: str) -> set[str]:
    """The ways of writing one figure: 01:10 is also 1:10, and is about 1."""
    hour, colon, minute = figure.replace(",", "").partition(":")
    if not colon or len(hour) > 2 or not hour.isdigit():
        return {hour.lstrip("0") or "0"}
    hours = {int(hour), (int(hour) - 1) % 12 + 1}
    return {form for h in hours for form in (f"{h}", f"{h}:{minute}", f"{h}.{minute}")}


def invented_figures(text: str, view: CustomerView) -> list[str]:
    """Figures in a reply that the customer was neither given nor told."""
    if not (_FIGURE.search(text) or _HOW_MUCH.search(view.exchanges[-1].heard)):
        return []
    given = everything_given(view)
    known = {form for figure in _FIGURE.findall(given) for form in _readings(figure)}
    known |= {_NUMBER_WORDS[word] for word in words_of(given) if word in _NUMBER_WORDS}
    figures = [figure for figure in _FIGURE.findall(text) if not _exact(figure) & known]
    # Spelt numbers are mostly manners of speech, unless an amount was asked for.
    if _HOW_MUCH.search(view.exchanges[-1].heard):
        amounts = _SPELT_AMOUNT.finditer(" ".join(assertions(text)))
        figures += [each[0] for each in amounts if _NUMBER_WORDS.get(each[1].lower()) not in known]
    return list(dict.fromkeys(figures))


def _exact(figure: str) -> set[str]:
    forms = _readings(figure)
    if ":" in figure and not figure.endswith(":00"):
        return {form for form in forms if not form.isdigit()}
    return forms
