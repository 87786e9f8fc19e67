"""Calls that the senior does not make, with sound arguments borrowed from the other plays."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from pydantic import JsonValue

from insitu.check.probe_moves import OK, calls, changes_state, guesses
from insitu.check.recording import Recording
from insitu.check.spoilt_calls import is_number, table_named, the_cases_own
from insitu.episode.offline import PlayedEpisode
from insitu.events import ToolResult

Arguments = dict[str, JsonValue]
# The records tried for each argument, and the ways to combine them, since the world may refuse one.
_MOST_RECORDS, _MOST_WAYS = 3, 8
# An amount that no play gives has nothing to be measured by, so it starts large.
_LARGE_AMOUNT = 10_000


def borrowed_from(episodes: Iterable[PlayedEpisode]) -> dict[str, Arguments]:
    """For each tool, the arguments of its first call that was accepted, or else of its first.

    Each number is the largest that any of them gave, so that no case needs a hundred times that.
    """
    results: dict[str, list[ToolResult]] = defaultdict(list)
    for event in (event for episode in episodes for event in episode.timeline.events):
        if isinstance(event, ToolResult):
            results[event.call.tool].append(event)
    borrowed = {}
    for tool, made in results.items():
        accepted = [result for result in made if result.ok]
        largest: dict[str, float] = {}
        for key, value in (pair for result in accepted for pair in result.arguments.items()):
            if is_number(value) and value:
                largest[key] = max(abs(value), largest.get(key, 0))
        borrowed[tool] = {**(accepted or made)[0].call.arguments, **largest}
    return borrowed


@dataclass
class OtherCalls:
    """Makes up state-changing calls for one case. `ids_of` gives the ids of a table."""

    senior: Recording
    borrowed: dict[str, Arguments]
    ids_of: Callable[[str], list[str]]

    def __post_init__(self) -> None:
        tools = self.senior.scenario.world.tools
        self._tools = {name: tool for name, tool in tools.items() if changes_state(tool)}
        used = {made.tool for made in self.senior.actions.values()}
        self._unused = [name for name in self._tools if name not in used]
        self._own: dict[str, list[str]] = {}

    def on_own_records(self) -> Iterator[tuple[str, Arguments]]:
        """Calls of every tool, on the case's own records where it has some."""
        for name in self._tools:
            choices = self._choices(name, _LARGE_AMOUNT)
            for move in islice(calls(name, choices), _MOST_WAYS):
                yield name, move.calls[0].arguments

    def aimed(self) -> Iterator[tuple[str, Arguments, str, str]]:
        """Each way to aim a tool that the senior never calls.

        It gives the tool, its other arguments, the argument that names a record, and the table.
        """
        for name in self._unused:
            choices, aims = self._choices(name), list(self._tables(name).items())
            if self._tools[name].python and not aims and name not in self.borrowed:
                free = (key for key, values in choices.items() if values == [OK])
                tables = self.senior.timelines[0].state.records
                aims = [(key, table) for key in islice(free, 2) for table in tables]
            for key, table in aims:
                for move in islice(calls(name, choices | {key: [OK]}), _MOST_WAYS):
                    yield name, move.calls[0].arguments, key, table

    def unaimed(self) -> Iterator[tuple[str, Arguments]]:
        """Calls of the tools that the senior never calls, and that name no record."""
        for name in (name for name in self._unused if not self._tables(name)):
            for move in islice(calls(name, self._choices(name)), _MOST_WAYS):
                yield name, move.calls[0].arguments

    def _tables(self, name: str) -> dict[str, str]:
        tool, given = self._tools[name], self.borrowed.get(name, {})
        state = self.senior.timelines[0].state
        named = {key: table_named(tool, key, given.get(key), state) for key in tool.takes}
        return {key: table for key, table in named.items() if table}

    def _choices(self, name: str, amount: int = 1) -> dict[str, list[JsonValue]]:
        given, tables = self.borrowed.get(name, {}), self._tables(name)
        choices: dict[str, list[JsonValue]] = {}
        for key, argument in self._tools[name].takes.items():
            values = [given[key]] if key in given else guesses(argument)
            if table := tables.get(key):
                values = [*self._records(table, given.get(key))] or values
            elif argument.type in ("integer", "number") and not (key in given or argument.one_of):
                values = [amount]
            if argument.needed or key in given:
                choices[key] = values
        return choices

    def _records(self, table: str, given: JsonValue) -> list[str]:
        """A few ids: the case's own first, and then the one that another play gave, or any."""
        ids = self.ids_of(table)
        if table not in self._own:
            self._own[table] = list(filter(the_cases_own(self.senior), ids))
        own = sorted(self._own[table], key=lambda id_: id_ != str(given))
        others = ids[:_MOST_RECORDS] if given is None else [str(given)]
        return list(dict.fromkeys([*own[: _MOST_RECORDS - 1], *others]))[:_MOST_RECORDS]
