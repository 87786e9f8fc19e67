"""The rubric with its results, and the evidence behind the criterion under the cursor."""

from collections.abc import Iterator

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from insitu.episode import Episode, EpisodeBrief
from insitu.judging import Verdict, rulings
from insitu_tui.app.moment import Moment
from insitu_tui.app.widgets.conversation import TurnPicked
from insitu_tui.app.widgets.text_pane import BLANK, Paragraph, TextPane, aside, beside, heading
from insitu_tui.app.widgets.virtual_list import VirtualList, cell
from insitu_tui.views import words
from insitu_tui.views.text import badge, text

_LABELS = 9


def outcome(entry: EpisodeBrief) -> Text:
    status = words.status(entry)
    return text((f" {words.marked(status).upper()} ", f"bold reverse {words.MARKS[status][1]}"))


def differing(episode: Episode, verdict: Verdict) -> list[tuple[str, Verdict]]:
    """The earlier verdicts that found otherwise, latest first, each with who gave it."""
    found: dict[tuple[str, str], Verdict] = {}
    for grade in reversed(episode.grades[:-1]):
        for earlier in (v for v in grade.verdicts if v.id == verdict.id):
            if earlier.result not in (verdict.result, "not_judged"):
                by = grade.judge if earlier.graded_by == "model" else earlier.graded_by
                who = grade.judge if grade.judge.startswith("labels") else by or grade.judge
                found.setdefault((who, earlier.result), earlier)
    return [(who, earlier) for (who, _), earlier in found.items()]


def foremost(episode: Episode) -> Verdict | None:
    """The verdict to open on: one that differs from an earlier grade's, or the first miss."""
    disputed = [verdict for verdict in episode.criteria if differing(episode, verdict)]
    return next(iter(disputed or (episode.grade.misses if episode.grade else [])), None)


def verdict_row(verdict: Verdict, width: int, differs: bool) -> Text:
    mark, colour = words.MARKS[verdict.result]
    faded = "dim" if verdict.result == "not_applicable" else ""
    name = text(("≠ " if differs else "", "bold yellow"), (words.criterion_name(verdict), faded))
    by = (verdict.graded_by or "") if verdict.turn else ""
    turn = str(verdict.turn or "").rjust(3)
    if width < 56:
        return text((f"{mark} ", colour), cell(name, width - 14), (f"{turn} {by}", "dim"))
    turn = f"turn {verdict.turn}" if verdict.turn else ""
    return text(cell(badge(verdict.result), 17), cell(name, width - 36), (f"{turn:9}{by}", "dim"))


def _evidence(episode: Episode, verdict: Verdict) -> Iterator[Paragraph]:
    yield text(badge(verdict.result), " ", heading(verdict.senior.strip()))
    parts = {
        "Quote": verdict.quote and text((f"“{words.shortened(verdict.quote, 600)}”", "italic")),
        "Why": verdict.why,
        "A senior": verdict.instead and text((verdict.instead, "green")),
        "Pattern": verdict.pattern,
    }
    ruling = rulings(episode.grades).get(verdict.id)
    others = [(who, v) for who, v in differing(episode, verdict) if v not in (ruling or ())]
    for who, earlier in others:
        at = f" at turn {earlier.turn}" if earlier.turn else ""
        found = text(badge(earlier.result), f"{at}, by {who}. ", (earlier.why, "dim"))
        yield beside(text(("≠ Before", "bold yellow")), found, _LABELS)
    yield from (beside(label, part, _LABELS) for label, part in parts.items() if part)
    if ruling:
        original, person = ruling
        did = "Confirmed by a person" if ruling.confirms else "Overruled by a person"
        if verdict.graded_by != "person":
            did = f"Before the regrade, a person ruled it {words.marked(person.result)}"
        yield from (BLANK, heading((did, "yellow")))
        if person.note and person.note != verdict.why:
            yield beside("Note", person.note, _LABELS)
        by = f" by {original.graded_by}" if original.graded_by else ""
        yield beside("Original", text(badge(original.result), f"{by}. {original.why}"), _LABELS)
    if verdict.graded_by == "phrases":
        yield from (BLANK, aside(words.PHRASES_NOTE))
    if episode.scenario.truth:
        yield from (BLANK, beside("Truth", (episode.scenario.truth.strip(), "dim"), _LABELS))


def _awaited(episode: Episode) -> Iterator[Paragraph]:
    yield from (BLANK, heading("A senior…"))
    for criterion in episode.scenario.rubric.all_criteria.values():
        if criterion.applies:
            yield beside("·", criterion.senior.strip())
    if episode.scenario.truth:
        yield from (BLANK, heading("The truth of the case"), text(episode.scenario.truth.strip()))


class VerdictPanel(Vertical):
    def __init__(self) -> None:
        super().__init__(id="verdict", classes="panel")
        self.border_title = "Verdict"
        self.criteria = VirtualList(self._row, id="criteria")
        self._episode: Episode | None = None

    def compose(self) -> ComposeResult:
        yield Static(id="outcome")
        yield self.criteria
        yield TextPane(id="evidence")

    def _row(self, verdict: Verdict, width: int) -> Text:
        return verdict_row(
            verdict, width, bool(self._episode and differing(self._episode, verdict))
        )

    def follow(self, moment: Moment) -> None:
        before, episode = self._episode, moment.episode
        self._episode, grade = episode, episode.grade
        if before and (before.grades, before.error) == (episode.grades, episode.error):
            return
        about = (episode.problem or "") if episode.finished else "Not graded yet."
        first, *others = episode.patterns or [about]
        more = f", and {words.counted(len(others), 'more pattern')}" if others else ""
        summary = text(outcome(episode), " ", (first, "bold"), (more, "dim"))
        self.query_one("#outcome", Static).update(summary)
        self.criteria.display = grade is not None
        if grade:
            self.border_subtitle = text(f"{grade.practitioner} · {grade.judge}")
            verdicts = sorted(grade.verdicts, key=lambda v: v.result == "not_applicable")
            kept = self.criteria.item or foremost(episode) or verdicts[0]
            at = next((n for n, verdict in enumerate(verdicts) if verdict.id == kept.id), 0)
            self.criteria.show(verdicts, at)
        self._explain()

    def _explain(self) -> None:
        if episode := self._episode:
            verdict, pane = self.criteria.item, self.query_one("#evidence", TextPane)
            pane.show(_evidence(episode, verdict) if verdict else _awaited(episode))
            pane.jump(0)

    def evidence(self) -> list[Paragraph]:
        episode, verdict = self._episode, self.criteria.item
        return list(_evidence(episode, verdict)) if episode and verdict else []

    @on(VirtualList.Moved)
    @on(VirtualList.Chosen)
    def _jump(self) -> None:
        self._explain()
        if self.criteria.item and self.criteria.item.turn:
            self.post_message(TurnPicked(self.criteria.item.turn))
