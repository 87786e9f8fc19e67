"""What a new grade changed, beside the one before it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from insitu.episode import Episode
from insitu.frozen import Frozen
from insitu.judging import Grade, Result


class Moved(Frozen):
    """A verdict that changed. None means that the criterion was not in that grade."""

    episode: str
    criterion: str
    before: Result | None
    after: Result | None


@dataclass
class Grading:
    """Some episodes' grades, added up. `under` names each rubric and judge among them."""

    scored: int = 0
    passed: int = 0
    by_phrases: bool = False
    under: list[str] = field(default_factory=list)

    def add(self, grade: Grade) -> None:
        self.scored += grade.outcome in ("passed", "failed")
        self.passed += grade.outcome == "passed"
        self.by_phrases |= any(verdict.graded_by == "phrases" for verdict in grade.verdicts)
        if (name := f"rubric {grade.fingerprint} by {grade.judge}") not in self.under:
            self.under.append(name)


class Regrade(Frozen):
    """One agent's regraded episodes. `flipped` are those whose outcome changed."""

    agent: str
    scripted: bool
    before: Grading
    after: Grading
    episodes: int
    flipped: tuple[str, ...]
    moved: tuple[Moved, ...]


def moved(episode: Episode) -> list[Moved]:
    """The verdicts that differ between an episode's last two grades."""
    if len(episode.grades) < 2:
        return []
    old, new = ({v.id: v.result for v in grade.verdicts} for grade in episode.grades[-2:])
    return [
        Moved(episode=episode.id, criterion=name, before=old.get(name), after=new.get(name))
        for name in new | old
        # A criterion that comes or goes without applying here has moved nothing.
        if old.get(name, "not_applicable") != new.get(name, "not_applicable")
    ]


def regrade_of(agent: str, episodes: Iterable[Episode]) -> Regrade:
    """Sums up the last two grades of one agent's episodes, holding one at a time."""
    before, after, count, scripted = Grading(), Grading(), 0, True
    flipped: list[str] = []
    moves: list[Moved] = []
    for episode in episodes:
        old, new = episode.grades[-2:]
        before.add(old)
        after.add(new)
        count, scripted = count + 1, scripted and episode.scripted
        flipped += [episode.id] if old.outcome != new.outcome else []
        moves += moved(episode)
    return Regrade(
        agent=agent,
        scripted=scripted,
        before=before,
        after=after,
        episodes=count,
        flipped=tuple(flipped),
        moved=tuple(moves),
    )
