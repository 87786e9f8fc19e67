"""Printing what a world's rules came to."""

import json
from collections.abc import Sequence

from insitu.models import dollars
from insitu.results import Run
from insitu.rules import Rulebook, Scorecard, episodes_by_conditions, scorecard_of
from insitu.settings import OFFLINE
from insitu_tui.cli.console import show, warn
from insitu_tui.cli.foreground import Output
from insitu_tui.cli.options import Flags
from insitu_tui.views.rules import scorecard
from insitu_tui.views.text import labelled


class RuleOutput(Output):
    """Reports a run rule by rule. With `only`, those rules get their pages."""

    def __init__(self, flags: Flags, book: Rulebook, target: str, only: Sequence[int]) -> None:
        """`target` is the world as the user named it."""
        super().__init__(flags)
        self.book, self.target, self.only = book, target, only

    def print(self, run: Run, full: bool = False) -> None:
        with self.store:
            stored = episodes_by_conditions(self.store, self.book, run.id)
            cards = [scorecard_of(self.book, {s: stored[s]}, s, self.only) for s in stored]
            self.tell(cards, full, run)

    def tell(self, cards: Sequence[Scorecard], full: bool, run: Run | None = None) -> None:
        """Prints the scorecards. In JSON the first is the document, and the rest are `others`."""
        warnings = [*self.book.notes, *(warning for card in cards for warning in card.warnings)]
        if run:
            warnings += run.warnings
            errors = {entry.error: None for entry in run.entries if entry.error}
            warnings += [f"An episode broke off: {error}" for error in list(errors)[:3]]
        if self.flags.as_json:
            first, *others = (card.to_dict() for card in cards)
            summary = [agent.model_dump(mode="json") for agent in run.summary] if run else None
            own = {"summary": summary, "stopped": run.stopped} if run else {}
            print(json.dumps(first | {"others": others, "warnings": warnings} | own))
        else:
            for card in cards:
                self._show(card, full)
            show(labelled(self._what_next(cards, run)))
        for warning in warnings:
            warn(warning)

    def _show(self, card: Scorecard, full: bool) -> None:
        if not self.only:
            show(scorecard.overview(card), "")
        for score in card.rules if self.only else ():
            show(scorecard.page(card, score))
            for test in score.tests:
                episodes = (self.store.episode(run.entry.id) for run in test.runs)
                show(*scorecard.transcripts(episodes, full))

    def _what_next(self, cards: Sequence[Scorecard], run: Run | None) -> list[tuple[str, str]]:
        card, rows = cards[0], []
        if run and any(entry.standing.spend for entry in run.entries):
            rows += [("Cost", ", ".join(dollars(agent.cost_usd) for agent in run.summary))]
        if not self.only:
            worst = str(card.worst_first[0].rule.number)
            rows += [("A rule's page", self.command("rules", "show", self.target, "--rule", worst))]
        if not card.tests:
            rows += [("Write tests", f"insitu rules write {self.target} --model SPEC")]
        elif not all(test.entries for test in card.tests):
            seats = (
                ("--agent", "SPEC", "--judge", "SPEC") if card.agent and not card.scripted else ()
            )
            rows += [("Run the tests", self.command("rules", "run", self.target, *seats))]
        elif not run and card.judge == OFFLINE:
            rows += [("Judge them", self.command("regrade", card.run_ids[0], "--judge", "SPEC"))]
        if run and len(cards) > 1:
            rows += [("Compare", self.command("compare", run.id))]
        return rows
