"""Reading the prices that a user gives, and finding the models that they are for."""

import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from insitu.errors import InputError, unknown
from insitu.models.cost import Price
from insitu.settings import Settings, Spec

Rates = str | Sequence[float]
Prices = Rates | Sequence[str] | Mapping[str, Rates]

_ANY = "*"
_FORM = (
    "--price is written IN,OUT or SPEC=IN,OUT, in dollars for a million tokens and none below 0, "
    "as in 3,15. A third figure is for cached input."
)


def _specs(settings: Settings) -> list[str]:
    agents = () if settings.imported else map(settings.spec_of, settings.agents)
    return list(dict.fromkeys([*agents, settings.customer, settings.judge]))


def _models(settings: Settings) -> list[str]:
    return [spec for spec in _specs(settings) if Spec.parse(spec).is_model]


def unseen_spenders(settings: Settings) -> list[str]:
    return [spec for spec in _specs(settings) if Spec.parse(spec).spends_unseen]


def require_something_to_cap(settings: Settings) -> None:
    """Refuses a cap when the only spending is by agents that make their own model calls."""
    if (unseen := unseen_spenders(settings)) and not _models(settings):
        raise InputError(
            f"--max-cost cannot be enforced: {unseen[0]} makes its own model calls, and no other "
            "seat is a model. Leave it out, and limit your agent's spending at its provider."
        )


def price_flag(spec: str) -> str:
    """The `--price` flag to suggest for a model that has no price."""
    flag = shlex.quote(f"{Spec.parse(spec).without_address}=IN,OUT")
    return f"Give it in dollars for a million tokens, or 0,0 if it is free: --price {flag}"


def priced(settings: Settings, prices: Prices) -> Settings:
    """The settings with these prices, each under a whole SPEC so that no later model inherits it.

    A price with no name goes to the models that have none, or else replaces the last such price.
    """
    named, defaults = dict(settings.prices), dict(settings.default_prices)
    models = _models(settings)
    unpriced = [spec for spec in models if spec not in named | defaults]
    for name, rates in _pairs(prices):
        price = _price(rates)
        if name == _ANY:
            defaults |= dict.fromkeys(unpriced or models, price)
        else:
            named |= dict.fromkeys(_meant(name, models), price)
    return settings.model_copy(update={"prices": named, "default_prices": defaults})


def meant_for(spec: str, prices: Prices) -> dict[str, Any]:
    """Those of the prices that are for this model, or for any."""
    return {name: rates for name, rates in _pairs(prices) if name in (_ANY, *_names(spec))}


def _pairs(prices: Prices) -> list[tuple[str, object]]:
    if isinstance(prices, Mapping):
        return list(prices.items())
    if isinstance(prices, str):
        prices = [prices]
    if not isinstance(prices, Sequence) or not all(isinstance(each, str) for each in prices):
        return [(_ANY, prices)]
    # A SPEC may hold an equals sign, and the figures never do.
    split = (str(each).rpartition("=") for each in prices)
    return [(name.strip() if equals else _ANY, rates) for name, equals, rates in split]


def _price(rates: object) -> Price:
    figures = rates.replace("$", "").split(",") if isinstance(rates, str) else rates
    if not isinstance(figures, Sequence) or len(figures) not in (2, 3):
        raise InputError(_FORM)
    try:
        return Price(**dict(zip(Price.model_fields, map(float, figures), strict=False)))
    except (TypeError, ValueError):
        raise InputError(_FORM) from None


def _names(spec: str) -> set[str]:
    """What `--price` may call a model."""
    parsed = Spec.parse(spec)
    without_provider = parsed.without_address.partition("/")[2] or parsed.without_address
    return {spec, parsed.without_address, without_provider, parsed.model_name}


def _meant(name: str, models: Sequence[str]) -> list[str]:
    if Spec.parse(name).spends_unseen:
        raise InputError("--price is for the models that insitu calls, and not for your own agent.")
    if meant := [name] if name in models else [spec for spec in models if name in _names(spec)]:
        return meant
    if not models:
        raise InputError("--price names a model, and no seat here is one.")
    # An address that is not the run's has not been checked for a password.
    name = Spec.parse(name).without_address if "://" in name else name
    known = {each for spec in models for each in (spec, Spec.parse(spec).without_address)}
    if "://" in name or name in known:
        raise InputError(f"--price names another address than these: {', '.join(models)}")
    raise InputError(f"--price: {unknown('model', name, known)}")
