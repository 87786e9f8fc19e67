"""Having a model write tests in the foreground, and telling how it went."""

import asyncio
import json
from collections.abc import Sequence
from typing import Unpack

import typer

from insitu.files import display_path
from insitu.models import cap_to_go_on
from insitu.models.capped import CappedModel
from insitu.rules import WELL_TESTED, Rulebook, WriteResult, coverage, write_tests
from insitu.runs import Options, SeatFactory, with_options
from insitu.settings import Settings
from insitu_tui.cli import console
from insitu_tui.views.rules import written as rule_writing

_AT_ONCE = 4


def _carry_on(book: Rulebook) -> str:
    return f"The tests of {book.name} so far are kept. Run the same command to write the rest."


def _lightly_tested(book: Rulebook, only: Sequence[int]) -> list[int]:
    numbers = [book.rule(number).number for number in only] or [r.number for r in book.rules]
    found = [number for number in numbers if coverage(book.distinct(number)) == "lightly tested"]
    if not found:
        why = f"--more is for rules with 1 to {WELL_TESTED - 1} tests, and there is none."
        console.complain("Note", why, "bold")
    return found


class Author:
    def __init__(self, spec: str, **limits: Unpack[Options]) -> None:
        seats = SeatFactory(with_options(Settings(agents=(spec,), concurrency=_AT_ONCE), limits))
        self._spec, self._concurrency = spec, seats.settings.concurrency
        self._model, self.budget = seats.model("writer", spec), seats.budget
        capped = seats.capped(self._model)
        self._asked = CappedModel(model=self._model, budget=self.budget) if capped else self._model

    def write(self, book: Rulebook, only: Sequence[int], more: int | None) -> WriteResult:
        harder = dict.fromkeys(_lightly_tested(book, only), more) if more else None

        async def written() -> WriteResult:
            try:
                with rule_writing.progress(console.console(stderr=True)) as progress:
                    return await write_tests(
                        book,
                        self._asked,
                        self._spec,
                        only=only,
                        more=harder,
                        concurrency=self._concurrency,
                        progress=progress,
                    )
            finally:
                await self._model.aclose()

        try:
            writing = asyncio.run(written())
        except KeyboardInterrupt:
            console.complain("Interrupted", _carry_on(book), "bold yellow")
            raise typer.Exit(130) from None
        if stopped := self.budget.stopped:
            # Calls that were in flight have added to the total since the first was refused.
            capped = {n: stopped for n, why in writing.failed.items() if cap_to_go_on(why, 0)}
            writing.stopped, writing.failed = stopped, writing.failed | capped
        return writing

    def report(self, writing: WriteResult, as_json: bool = False, aside: bool = False) -> None:
        """`aside` keeps it short and off stdout, for a run that follows."""
        book = writing.book
        if aside:
            console.console(stderr=True).print(rule_writing.wrote(writing))
        elif as_json:
            print(json.dumps(rule_writing.as_data(writing)))
        else:
            console.show(rule_writing.account(writing))
        if writing.copied:
            copied = f"was copied to {display_path(book.folder)} and written there."
            console.complain("Note", f"{book.name} is bundled, so it {copied}", "bold")
        for note in () if aside else book.notes:
            console.complain("Warning", note, "bold yellow")
        if writing.review_failed:
            unread = "the model gave no usable review, so contradictions may have gone unnoticed."
            console.complain("Warning", unread, "bold yellow")
        for number, why in sorted(writing.failed.items()):
            if why != writing.stopped:
                console.complain("Error", f"rule {number}: {why}")
        if writing.stopped:
            console.complain("Stopped", writing.stopped)
        if not writing.complete:
            console.complain("Unfinished", _carry_on(book), "bold yellow")
            raise typer.Exit(3)
