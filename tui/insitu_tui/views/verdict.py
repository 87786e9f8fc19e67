"""What is shown of an episode's verdict, as rows."""

from collections.abc import Iterator

from insitu.episode import Episode
from insitu.judging import Verdict, rulings
from insitu.results import shape_name
from insitu_tui.views import words
from insitu_tui.views.rows import Row, Toned, filled, line

_MOST_QUOTED = 600
_MOST_CHANGES = 5
_WHOSE = {
    "agent": "the agent's fault",
    "customer": "not the agent's fault",
    "world": "not the agent's fault",
}


def cause(episode: Episode) -> tuple[str, str]:
    """Returns what leads a verdict everywhere: a few words on what decided it, then a sentence."""
    if not (found := episode.cause):
        return "", episode.problem or ""
    return f"{found.pattern}, at turn {found.turn} ({_WHOSE[found.party]})", found.why


def result(episode: Episode) -> Iterator[Row]:
    """Yields the outcome, its cause, and the outcome under each earlier grade."""
    word, tone = words.badge(words.status(episode))
    yield "Result", (word.upper(), f"bold {tone}")
    yield from cause_row(episode)
    yield from beyond_senior(episode)
    for grade in reversed(episode.grades[:-1]):
        under = f" by {grade.judge}, rubric {grade.fingerprint}"
        yield "Earlier", [words.badge(grade.outcome), under]


def cause_row(episode: Episode) -> list[Row]:
    lead, why = cause(episode)
    return filled(("Cause", [(f"{lead[:1].upper()}{lead[1:]}. ", "bold"), why] if lead else why))


def beyond_senior(episode: Episode) -> Iterator[Row]:
    """Yields a warning for each change that the senior's play does not make."""
    label, changes = ("Warning", "bold yellow"), episode.beyond_senior
    for change in changes[:_MOST_CHANGES]:
        yield label, f"At turn {change.turn}, unlike the senior, the agent {change.what}."
    if more := changes[_MOST_CHANGES:]:
        yield label, f"It made {words.counted(len(more), 'more such change')}."


def provenance(episode: Episode) -> Iterator[Row]:
    """Yields which episode this one was forked from, and who graded it."""
    if episode.parent:
        yield "Fork", f"of {episode.parent}, from turn {episode.forked_at}"
    if grade := episode.grade:
        yield "Judge", f"{grade.practitioner} ({grade.judge}), rubric {grade.fingerprint}"


def overlooked(episode: Episode) -> Iterator[Row]:
    """Yields the clues that the agent never saw, and the facts that it never asked for."""
    scenario = episode.scenario
    # An outside log cannot show which clues were seen or which facts came out.
    if not episode.end or scenario.unseen:
        return
    found = scenario.evidence(episode.events)
    for name, clue in scenario.world.clues().items():
        if found.seen_turn(name) is None:
            page = scenario.world.page_of(name)
            where = f" ({page[0]}, page {page[1]})" if page else ""
            yield ("Clue missed", "bold yellow"), [f"“{clue.strip()}”", (where, "dim")]
    for name, fact in scenario.facts.items():
        if found.revealed_turn(name) is None:
            yield "Never asked", f"“{fact.strip()}”"


def evidence(episode: Episode, verdict: Verdict, whole: bool = False) -> Iterator[Row]:
    """Yields what stands behind one criterion's verdict, and what others made of it."""
    ruling = rulings(episode.grades).get(verdict.id)
    for who, earlier in differing(episode, verdict):
        if earlier not in (ruling or ()):
            at = f" at turn {earlier.turn}" if earlier.turn else ""
            found: Toned = [words.badge(earlier.result), f"{at}, by {who}. ", (earlier.why, "dim")]
            yield ("≠ Before", "bold yellow"), found
    quote = verdict.quote if whole else words.shortened(verdict.quote or "", _MOST_QUOTED)
    yield from filled(
        ("Evidence", quote and (f"“{quote}”", "italic")),
        ("Why", verdict.why),
        ("Shape", shape_name(verdict.shape)),
        ("A senior", verdict.instead and (verdict.instead, "green")),
    )
    if ruling:
        original, person = ruling
        did = "Confirmed by a person" if ruling.confirms else "Overruled by a person"
        if verdict.graded_by != "person":
            did = f"Before the regrade, a person ruled it {words.marked(person.result)}"
        yield line((did, "bold yellow"))
        yield from filled(("Note", person.note if person.note != verdict.why else None))
        yield "Original", in_a_line(original)


def in_a_line(verdict: Verdict) -> Toned:
    """Returns a verdict's result, who gave it and why."""
    by = f" by {verdict.graded_by}" if verdict.graded_by else ""
    return [words.badge(verdict.result), f"{by}. {verdict.why}"]


def differing(episode: Episode, verdict: Verdict) -> list[tuple[str, Verdict]]:
    """Returns the earlier verdicts that found otherwise, latest first, each with who gave it."""
    found: dict[tuple[str, str], Verdict] = {}
    for grade in reversed(episode.grades[:-1]):
        for earlier in (v for v in grade.verdicts if v.id == verdict.id):
            if earlier.result not in (verdict.result, "not_judged"):
                by_judge = grade.from_labels or earlier.graded_by in ("model", None)
                who = grade.judge if by_judge else str(earlier.graded_by)
                found.setdefault((who, earlier.result), earlier)
    return [(who, earlier) for (who, _), earlier in found.items()]
