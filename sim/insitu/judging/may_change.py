"""What a situation says is the case's business: the changes that an agent may make."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from insitu.conditions import Fields, Match, Names
from insitu.conditions.condition import require, require_fields
from insitu.frozen import Authored, Problem

_ANY, _NOTHING = "any", "nothing"


class Allowance(Authored):
    """Changes that may be made in one table. A bare value is the id of a record.

    It is about the records that fit `where` before the agent changed them or, with `new`, those
    that the agent adds. Only their `fields` may change, if any are listed, and `to` bounds the
    values that they may be given. `most` is how many of the records may be left changed.
    """

    where: Fields = {}
    new: bool = False
    fields: Annotated[
        tuple[str, ...], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)
    ] = ()
    to: Fields = {}
    most: int | None = Field(None, ge=1)

    @classmethod
    def expand(cls, written: Any) -> Any:
        if written == {}:
            raise ValueError(f"should not be empty. To allow every change, write: {_ANY}")
        return written if isinstance(written, dict | cls) else {"where": {"id": written}}

    @model_validator(mode="after")
    def _is_about_one_kind(self) -> Self:
        for key in ("where", "fields"):
            if self.new and getattr(self, key):
                raise Problem(f"'{key}' is for records on file. Bound a new one with 'to'.", key)
        return self

    def lets_change(self, field: str) -> bool:
        return not self.fields or field in self.fields or field in self.to


def _allowances(written: Any) -> Any:
    if written == _ANY:
        return [{"new": False}, {"new": True}]
    return written if isinstance(written, list | tuple) else [written]


def _values(written: Any) -> Any:
    return {"none_of": []} if written == _ANY else written


class MayChange(Authored):
    """The `records`, by table, and the variables of the `state` that the agent may change.

    Any other change misses the built-in criterion `collateral`. `nothing` allows none.
    """

    records: dict[str, Annotated[tuple[Allowance, ...], BeforeValidator(_allowances)]] = {}
    state: dict[str, Annotated[Match, BeforeValidator(_values)]] = {}

    @classmethod
    def expand(cls, written: Any) -> Any:
        if isinstance(written, dict | cls):
            return written
        if written != _NOTHING:
            raise ValueError(f"should be '{_NOTHING}', or a mapping with 'records' or 'state'")
        return {}

    def require_known(self, names: Names) -> None:
        """Refuses a name that the world does not declare, for which the agent would be blamed."""
        require_fields("variable", self.state, names.variables, "state")
        for table, allowances in self.records.items():
            require("table", table, names.tables, "records", table)
            fields = names.tables[table]
            on_file = {**fields, "id": names.ids.get(table)}
            for index, allowance in enumerate(allowances):
                at = ("records", table, index)
                require_fields("field", allowance.where, on_file, *at, "where")
                require_fields("field", allowance.to, fields, *at, "to")
                for field in allowance.fields:
                    require("field", field, fields, *at, "fields")
