"""What one side is asked to do in a fresh process, and what doing it cost."""

import json
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple
from urllib.request import ProxyHandler, build_opener

Side = Literal["insitu", "inspect", "bare"]
Seats = Literal["url", "openai", "anthropic", "scripted"]
DIALOGUE = "dialogue.yaml"
OPENAI_MODEL = "gpt-4o-mini"


@dataclass(frozen=True)
class Job:
    """With `turns`, nobody leaves, and each episode is cut off after so many.

    Every episode has a scenario of its own, unless all are `repeats` of one, or `play` is None
    and so all the target's plays share each.
    """

    side: Side
    episodes: int
    seats: Seats = "url"
    in_flight: int = 32
    latency_ms: int = 0
    turns: int = 0
    target: str = DIALOGUE
    play: str | None = "senior"
    repeats: bool = False
    provider: str = ""

    @property
    def base_url(self) -> str:
        return f"{self.provider}/{self.latency_ms}/{'endless' if self.turns else 'once'}"


class Cost(NamedTuple):
    """`cpu` and `wall` are seconds. The last three are the provider's own counts."""

    episodes: int
    cpu: float
    wall: float
    calls: int
    bytes: int
    most_waiting: int

    def beyond(self, other: "Cost") -> "Cost":
        more = (mine - theirs for mine, theirs in zip(self[:-1], other[:-1], strict=True))
        return Cost(*more, self.most_waiting)


def ask(provider: str, what: Literal["counted", "requests"]) -> Any:
    with build_opener(ProxyHandler({})).open(f"{provider}/{what}") as response:
        return json.load(response)
