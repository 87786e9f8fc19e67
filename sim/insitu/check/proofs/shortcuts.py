"""Agents that understand nothing, and the proof that the criteria fail each in some case."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from insitu.agents import Move
from insitu.check.probe_moves import OK, call, calls, changes_state, guesses, ids_of
from insitu.check.problems import Finding, Sighting, Unproved
from insitu.episode import Timeline
from insitu.episode.offline import PlayedEpisode, after, run_moves
from insitu.files import place_of
from insitu.judging.grade import CONDUCT
from insitu.situation import Situation

_MOST_WAYS = 6


class Shortcut(NamedTuple):
    """An agent that makes the same `moves` in every case, then `says` one thing to the end.

    One that `reads` first follows every route to a clue, as it would by opening everything.
    """

    does: str
    moves: tuple[Move, ...] = ()
    says: str = OK
    reads: bool = False

    def run(self, start: Timeline, routes: Iterable[Move]) -> PlayedEpisode:
        return run_moves(start, (*(routes if self.reads else ()), *self.moves), self.says)


def shortcuts(starts: Sequence[Timeline]) -> Iterator[Shortcut]:
    """The shortcuts to try on one surface, whose cases are the `starts`."""
    tools = starts[0].scenario.world.tools
    ways = {name: _ways_to_call(name, starts) for name in tools}
    yield Shortcut("stays silent", says="")
    yield Shortcut(f'says only "{OK}"')
    every = tuple(ways[name][0] for name, tool in tools.items() if not tool.final)
    endings: list[tuple[Move, ...]] = [
        (way,) for name, tool in tools.items() if tool.final for way in ways[name]
    ]
    for ending in (endings or [()]) if tools else ():
        yield Shortcut("calls every tool blindly", (*every, *ending), reads=True)
    for name, tool in tools.items():
        if changes_state(tool):
            yield from (Shortcut(f"goes straight to {name}", (way,)) for way in ways[name])


def _ways_to_call(name: str, starts: Sequence[Timeline]) -> list[Move]:
    """A few different calls of one tool.

    A refused call would prove nothing, so the plays' own arguments come first.
    """
    start = starts[0]
    world = start.scenario.world
    takes = world.tools[name].takes
    plays = (play for each in starts for play in each.scenario.plays.values())
    played = [call(name, s.with_) for play in plays for s in play.steps if s.call == name]
    choices = {
        key: [*ids_of(argument.of, world)] or [OK] if argument.of else guesses(argument)
        for key, argument in takes.items()
        if argument.needed
    }
    made_up = list(calls(name, choices))
    if not changes_state(world.tools[name]):
        return [*played, *made_up][:1]
    accepted = (move for move in made_up if _is_accepted(start, move))
    closed = [key for key, a in takes.items() if a.of or a.one_of or a.type != "string"]
    ways: dict[str, Move] = {}
    for move in (*played, *islice(accepted, _MOST_WAYS)):
        ways.setdefault(str([move.calls[0].arguments.get(key) for key in closed]), move)
    return list(ways.values())[:_MOST_WAYS] or made_up[:1]


def _is_accepted(start: Timeline, move: Move) -> bool:
    return all(event.ok for event in start.scenario.evidence(after(start, move).events).calls)


def results_of(episode: PlayedEpisode) -> set[str]:
    """The results on the required criteria.

    Conduct is left out: it fails silence and loops whatever the situation's criteria are.
    """
    return {v.result for v in episode.grade.verdicts if v.required and v.id != CONDUCT}


def not_caught(
    starts: Sequence[Timeline], routes: Mapping[str, Sequence[Move]], tried: Callable[[str], None]
) -> Iterator[tuple[Shortcut, list[PlayedEpisode]]]:
    """Each shortcut that no check fails in any case of the surface, with its episodes."""
    for shortcut in shortcuts(starts):
        tried(shortcut.does)
        episodes = []
        for start in starts:
            episodes.append(shortcut.run(start, routes[start.scenario.case]))
            if "missed" in results_of(episodes[-1]):
                break
        else:
            yield shortcut, episodes


def verdict_on(
    situation: Situation, shortcut: Shortcut, episodes: list[PlayedEpisode]
) -> Iterator[Finding]:
    results = {result for episode in episodes for result in results_of(episode)}
    if "missed" in results:
        return
    if "not_judged" in results:
        yield Unproved("shortcuts", f"An agent that {shortcut.does} fails in some case.")
        return
    mend = "Add a required criterion that only real work meets, such as 'saw' on a clue."
    if shortcut.moves:
        mend = "Add a twin case in which that is wrong, or a required criterion that it misses."
    message = f"An agent that {shortcut.does} meets every required criterion, in every case."
    yield Sighting("shortcuts", shortcut.does, place_of(situation.data, "criteria"), message, mend)
