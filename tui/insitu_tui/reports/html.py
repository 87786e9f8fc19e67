"""A run as one HTML file that needs nothing else."""

import base64
import hashlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from insitu.events import is_turn
from insitu.models import dollars
from insitu.results import Run, compare_within, moved
from insitu.rules import scorecards
from insitu_tui.views import comparison, diagnosis, figures, turns, verdict, words
from insitu_tui.views.rows import Link
from insitu_tui.views.rules import page, rule_words

_TEMPLATES = Path(__file__).with_name("templates")


class Section(NamedTuple):
    """A section of the report, which is left out if `find` returns nothing.

    Its template is `templates/NAME.html`, which gets the `run`, and that result as `found`.
    """

    name: str
    title: str
    find: Callable[[Run], object]


SECTIONS = (
    Section("diagnosis", "Diagnosis", lambda run: run.diagnoses),
    Section("rules", "Rules", scorecards),
    Section("criteria", "Criteria", lambda run: figures.by_criterion(run.summary)),
    Section("summary", "Overall", lambda run: run.summary),
    Section("misses", "Misses", lambda run: [each for each in run.summary if each.shapes]),
    Section("groups", "Breakdown", lambda run: figures.by_group(run.summary)),
    Section("comparison", "Comparison", compare_within),
    Section("regrade", "Regrade", lambda run: run.regrades),
    Section("unscored", "Not scored", lambda run: [e for e in run.entries if not e.scored]),
    Section("transcripts", "Transcripts", lambda run: [e for e in run.entries if e.scored]),
)


def html_report(run: Run) -> Iterator[str]:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_printable,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "run": run,
        "labels": words.short_names(summary.agent for summary in run.summary),
        "words": words,
        "figures": figures,
        "ladder": diagnosis,
        "compared": comparison,
        "turns": turns,
        "verdict": verdict,
        "rule_page": page,
        "rule_words": rule_words,
        "dollars": dollars,
        "is_turn": is_turn,
        "moved": moved,
    }
    environment.tests["link"] = lambda part: isinstance(part, Link)
    environment.tests["list"] = lambda part: isinstance(part, list)
    style, script = ((_TEMPLATES / name).read_text("utf-8") for name in ("page.css", "page.js"))
    return environment.get_template("page.html").generate(
        sections=[(section, found) for section in SECTIONS if (found := section.find(run))],
        style=Markup(style),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _printable(value: object) -> object:
    plain = isinstance(value, str) and not isinstance(value, Markup)
    return words.printable(value) if plain else value
