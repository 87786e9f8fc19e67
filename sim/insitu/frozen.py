"""The base of every value that is read from a file or written to the store."""

import hashlib
import json
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, model_validator

from insitu.errors import unknown

KeyPath = tuple[str | int, ...]


class Problem(ValueError):
    """A mistake at a path of keys, which the file reader turns into a file and a line."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path: KeyPath = path

    def under(self, *path: str | int) -> "Problem":
        return Problem(str(self), *path, *self.path)


class Frozen(BaseModel):
    """An immutable value that refuses keys that it does not know."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
    )


class Authored(Frozen):
    """A value that people write in a file, where a misspelt key earns a suggestion."""

    # The key that a bare string stands for, if the value has such a short form.
    short_key: ClassVar[str | None] = None

    @classmethod
    def expand(cls, written: Any) -> Any:
        """Turn a short form, such as a bare string, into the full mapping."""
        return {cls.short_key: written} if cls.short_key and isinstance(written, str) else written

    @model_validator(mode="before")
    @classmethod
    def _know_every_key(cls, written: Any) -> Any:
        data = cls.expand(written)
        if isinstance(data, dict):
            fields = cls.__pydantic_fields__
            for key in data.keys() - fields.keys():
                names = [field.alias or name for name, field in fields.items()]
                if key not in names:
                    raise Problem(unknown("key", key, names), key)
        return data


def digest(value: Any) -> str:
    """A short name for JSON data, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
