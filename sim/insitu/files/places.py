"""Parsed data that knows the file and line of each part, and errors that name them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from insitu.errors import InputError, InsituError
from insitu.frozen import KeyPath, Problem

_MOST_ERRORS = 5
_PLAIN = {
    "dict_type": "should be a mapping of keys to values",
    "model_type": "should be a mapping of keys to values",
    "tuple_type": "should be a list",
    "string_type": "should be text. Put it in quotes if it holds ': ' or reads as true or null.",
    "too_short": "should not be empty",
    "string_too_short": "should not be empty",
}

ModelT = TypeVar("ModelT", bound=BaseModel)


class Place(NamedTuple):
    """A line of a file."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, message: str) -> InputError:
        return PlacedInputError(self, message)


class PlacedError(InsituError):
    """An error at one line of a file, which keeps the `place` apart from the `problem`."""

    def __init__(self, place: Place, problem: str) -> None:
        super().__init__(place, problem)
        self.place, self.problem = place, problem

    def __str__(self) -> str:
        return f"{self.place}: {self.problem}"


class PlacedInputError(PlacedError, InputError):
    """A mistake at one line of a file."""


class PlacedDict(dict[str, Any]):
    """A mapping that knows where it starts and where each key was written."""

    is_fixed: bool | None = None

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key] = value
        self.places[key] = place

    def only(self, keys: Any) -> "PlacedDict":
        part = PlacedDict(self.place)
        for key in self:
            if key in keys:
                part.put(key, self[key], self.places[key])
        return part

    def without(self, *keys: str) -> "PlacedDict":
        return self.only(self.keys() - set(keys))


class PlacedList(list[Any]):
    """A list that knows where it starts and where each entry was written."""

    is_fixed: bool | None = None

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []

    def put(self, value: Any, place: Place) -> None:
        self.append(value)
        self.places.append(place)


def _follow(data: PlacedDict, path: KeyPath) -> tuple[Place, list[str]]:
    """Follows a path into the data, and returns the place reached and the keys on the way.

    It skips steps that are not in the file, which short forms and unions add.
    """
    node: Any = data
    place, keys = data.place, []
    for step in path:
        if isinstance(node, PlacedDict) and isinstance(step, str) and step in node:
            place, node = node.places[step], node[step]
            keys.append(step)
        elif isinstance(node, PlacedList) and isinstance(step, int) and step < len(node):
            place, node = node.places[step], node[step]
    return place, keys


def place_of(data: PlacedDict, *path: str | int) -> Place:
    """Returns the place of the value at `path`, or of the nearest part above it."""
    return _follow(data, path)[0]


def _explain(data: PlacedDict, error: ErrorDetails) -> tuple[Place, str]:
    path, message = error["loc"], _PLAIN.get(error["type"], error["msg"].removeprefix("Input "))
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, Problem):
        return place_of(data, *path, *cause.path), str(cause)
    if isinstance(cause, ValueError):
        message = str(cause)
    if error["type"] == "string_type" and error["input"] is None:
        message = "has no value. If its text starts with #, or is null, put it in quotes."
    if error["type"] == "missing":
        path, message = path[:-1], f"the key '{path[-1]}' is missing"
    place, keys = _follow(data, path)
    return place, f"{'.'.join(keys)}: {message}" if keys else message


def validate(model: type[ModelT], data: PlacedDict) -> ModelT:
    """Validates data as a model, and reports the first few errors at their lines."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors()
        # A list whose only entry is wrong is also reported as empty, which would mislead.
        causes = [error for error in errors if error["type"] != "too_short"] or errors
        (place, first), *others = dict.fromkeys(_explain(data, error) for error in causes)
        more = (f"{at}: {message}" for at, message in others[: _MOST_ERRORS - 1])
        raise place.error("\n".join([first, *more])) from None


@contextmanager
def located(data: PlacedDict, *path: str | int) -> Iterator[None]:
    """Reports a `Problem` raised inside at its place in `data`, counted from `path`."""
    try:
        yield
    except Problem as problem:
        raise place_of(data, *path, *problem.path).error(str(problem)) from None
