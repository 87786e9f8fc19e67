"""How far a judge's verdicts agree with labels, and where they differ."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from insitu.calibration.labels import CREDITS, Label, Labeller, LabelSet
from insitu.frozen import Frozen
from insitu.judging import Result, Verdict
from insitu.models import Spend
from insitu.results.stats import Tally, interval

_WORST_FIRST = ("false_pass", "false_fail", "wrong_turn")


class LabelAndVerdict(NamedTuple):
    """A label and the judge's verdict. That is None if the judge gave none that stood."""

    episode: str
    criterion: str
    label: Label
    verdict: Verdict | None

    @property
    def agrees(self) -> bool:
        return self.verdict is not None and self.verdict.result == self.label.result

    @property
    def right_turn(self) -> bool | None:
        """None unless the results agree and the label names a turn."""
        if not (self.verdict and self.agrees and self.label.turns):
            return None
        return self.verdict.turn in self.label.turns


class Share(Frozen):
    count: int
    of: int
    rate: float | None

    @staticmethod
    def among(flags: Sequence[bool]) -> "Share":
        count, of = sum(flags), len(flags)
        return Share(count=count, of=of, rate=count / of if of else None)


class Agreement(Frozen):
    """How far verdicts match labels, leaving out what was `not_judged`.

    False passes are out of the labels that say missed, and false fails out of those that say met.
    """

    labels: int
    not_judged: int
    agreement: Share
    interval: tuple[float, float] | None
    kappa: float | None
    false_passes: Share
    false_fails: Share
    right_turn: Share


def agreement_of(pairs: Sequence[LabelAndVerdict]) -> Agreement:
    judged = [pair for pair in pairs if pair.verdict]
    passes = Share.among([not p.agrees for p in judged if p.label.result == "missed"])
    fails = Share.among([not p.agrees for p in judged if p.label.result == "met"])
    # One misreading often spoils several verdicts of an episode, so episodes are the trials.
    agreed = Counter(pair.episode for pair in judged if pair.agrees)
    sizes = Counter(pair.episode for pair in judged)
    return Agreement(
        labels=len(pairs),
        not_judged=len(pairs) - len(judged),
        agreement=Share.among([pair.agrees for pair in judged]),
        interval=interval([Tally(agreed[episode], size) for episode, size in sizes.items()]),
        kappa=_kappa(passes, fails),
        false_passes=passes,
        false_fails=fails,
        right_turn=Share.among([p.right_turn for p in judged if p.right_turn is not None]),
    )


def _kappa(passes: Share, fails: Share) -> float | None:
    """Cohen's kappa, or None when chance alone would agree every time."""
    total = passes.of + fails.of
    judged_met = fails.of - fails.count + passes.count
    apart_by_chance = fails.of * (total - judged_met) + passes.of * judged_met
    return 1 - total * (passes.count + fails.count) / apart_by_chance if apart_by_chance else None


class Disagreement(Frozen):
    """A verdict that differs from its label.

    `episode` is the judged copy, and `name` is what the labels call it.
    """

    episode: str
    name: str
    criterion: str
    kind: Literal["false_pass", "false_fail", "wrong_turn"]
    label: Result
    label_turns: tuple[int, ...]
    note: str | None
    tags: tuple[str, ...]
    verdict: Verdict


class Findings(Frozen):
    """The results on one set of labels. `left_out` counts the unusable ones by reason."""

    name: str
    labelled_by: Labeller | None
    episodes: int
    overall: Agreement
    criteria: dict[str, Agreement]
    tags: dict[str, Agreement]
    left_out: dict[str, int]
    disagreements: tuple[Disagreement, ...]

    @property
    def credit(self) -> str:
        return CREDITS[self.labelled_by]


class Calibration(Frozen):
    """The result of testing a judge against labels.

    `run` holds the judged episodes, in the store `db`. The judge never reached `unfinished`.
    """

    run: str
    db: str
    judge: str
    graded_by: Literal["model", "phrases"]
    sets: tuple[Findings, ...]
    unfinished: int
    stopped: str | None
    usage: Spend | None


def findings_of(
    found: LabelSet,
    pairs: Sequence[LabelAndVerdict],
    names: Mapping[str, str],
    left_out: Mapping[str, int],
) -> Findings:
    criteria = dict.fromkeys(pair.criterion for pair in pairs)
    tags = dict.fromkeys(tag for pair in pairs for tag in pair.label.tags)
    disagreements = [each for pair in pairs if (each := _disagreement(pair, names[pair.episode]))]
    return Findings(
        name=found.name,
        labelled_by=found.labelled_by,
        episodes=len(found.samples),
        overall=agreement_of(pairs),
        criteria={c: agreement_of([p for p in pairs if p.criterion == c]) for c in criteria},
        tags={tag: agreement_of([p for p in pairs if tag in p.label.tags]) for tag in tags},
        left_out=dict(left_out),
        disagreements=tuple(sorted(disagreements, key=lambda each: _WORST_FIRST.index(each.kind))),
    )


def _disagreement(pair: LabelAndVerdict, name: str) -> Disagreement | None:
    label, verdict = pair.label, pair.verdict
    if verdict is None or (pair.agrees and pair.right_turn is not False):
        return None
    passed = verdict.result == "met"
    return Disagreement(
        episode=pair.episode,
        name=name,
        criterion=pair.criterion,
        kind="wrong_turn" if pair.agrees else "false_pass" if passed else "false_fail",
        label=label.result,
        label_turns=label.turns,
        note=label.note,
        tags=label.tags,
        verdict=verdict,
    )
