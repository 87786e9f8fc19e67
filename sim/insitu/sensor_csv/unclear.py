"""The error for an export that can be read in more than one way."""

from collections.abc import Mapping
from typing import Literal

from insitu.errors import InputError
from insitu.files import Place

_MOST_ANSWERS = 20


class Unclear(InputError):
    """An ambiguity in a file, which the user must settle with a setting.

    `answers` are the values that the setting can take, each with what it would mean.
    """

    def __init__(
        self,
        place: Place,
        problem: str,
        setting: Literal["column", "dates", "decimal"],
        answers: Mapping[str, str],
    ) -> None:
        self.place, self.problem, self.setting, self.answers = place, problem, setting, answers
        super().__init__(self.naming(f"--{setting}"))

    def naming(self, option: str) -> str:
        """Returns the message, with the setting spelt as on the command line or in a file."""
        lines = [f"  {option} {value}  {means[:100]}" for value, means in self.answers.items()]
        return "\n".join([f"{self.place}: {self.problem} Choose one:", *lines[:_MOST_ANSWERS]])
