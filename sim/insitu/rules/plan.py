"""Planning a run of the tests of a world's rules."""

from collections.abc import Sequence
from typing import Any

from insitu.errors import InputError
from insitu.files import display_path
from insitu.options import as_list
from insitu.rules.book import Rulebook
from insitu.rules.rule import Rule
from insitu.rules.scenarios import scenarios
from insitu.runs import Plan, with_options
from insitu.runs.options import choose_seats
from insitu.runs.plan import EpisodeList
from insitu.settings import BASELINE, SCRIPTED, Settings
from insitu.situation import Library
from insitu.situation.people import Confined
from insitu.store import NewEpisode

REPEAT = 5


def plan_rules(book: Rulebook, only: Sequence[int] = (), **options: Any) -> Plan:
    """Plans each current test, of all rules or `only` some. The default agent is the baseline."""
    rules = [book.rule(number) for number in dict.fromkeys(only)] or book.rules
    agents = as_list(options.get("agent") or options.get("model") or BASELINE)
    seats = choose_seats({**options, "agent": agents, "customer": SCRIPTED}, ())
    settings = with_options(Settings(targets=(book.name,), repeat=REPEAT), options | seats)
    folder = book.folder.resolve()
    project = [folder.parents[1]] if folder.parent.name == "worlds" else []
    people = Library(*Library().roots[:-1], *project)
    if settings.practitioner:
        senior = people.practitioner(settings.practitioner)
    else:
        senior = Confined(people, book.folder).practitioner(book.practitioner)
    if not (tests := list(scenarios(book, rules, senior))):
        raise InputError(_nothing_to_run(book, rules))
    return Plan(settings, EpisodeList([NewEpisode(t, a) for t in tests for a in settings.agents]))


def _nothing_to_run(book: Rulebook, rules: Sequence[Rule]) -> str:
    some = f" of rule {' or '.join(str(r.number) for r in rules)}" if rules != book.rules else ""
    stale = any(book.tests_of(rule.number, stale=True) for rule in rules)
    return (
        f"{display_path(book.tests_path)}: has {'only stale' if stale else 'no'} tests{some}. "
        f"Write some with: insitu rules write {book.name} --model SPEC"
    )
