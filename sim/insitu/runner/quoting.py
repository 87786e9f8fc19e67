"""The prices of a run's models, for a user who may not have their keys yet."""

from collections.abc import Collection, Iterator

from insitu.errors import MissingKey
from insitu.runner.casting import Casting
from insitu.runner.pricing import price_flag, spends_unseen
from insitu.settings import OFFLINE, SCRIPTED
from insitu.spend import Price


class Quotes:
    """`prices` are by role and SPEC, and None where they are unknown."""

    def __init__(self, casting: Casting) -> None:
        self.prices: dict[tuple[str, str], Price | None] = {}
        self._casting = casting
        self._keyless: dict[str, str] = {}

    def ask(self, role: str, spec: str, plays: Collection[str]) -> None:
        if (role, spec) not in self.prices:
            others = {"customer": [SCRIPTED], "judge": [OFFLINE]}.get(role, plays)
            unseen = role == "agent" and spends_unseen(spec)
            self.prices[role, spec] = None if unseen else self._price(role, spec, others)

    def _price(self, role: str, spec: str, others: Collection[str]) -> Price | None:
        try:
            return self._casting.model(role, spec, others).price
        except MissingKey as error:
            self._keyless[spec] = str(error)
        return Casting(self._casting.settings, keyless=True).model(role, spec, others).price

    def warnings(self, capped: bool) -> Iterator[str]:
        for spec in dict.fromkeys(spec for (_, spec), price in self.prices.items() if not price):
            if spends_unseen(spec):
                yield f"{spec} makes its own model calls. No estimate and no cap covers them."
            else:
                cap = ", so --max-cost cannot be enforced" if capped else ""
                yield f"The price of {spec} is unknown{cap}. {price_flag(spec)}"
        yield from (f"Before a real run: {problem}" for problem in self._keyless.values())
