"""The persona and the practitioner that a content file names."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from insitu.customer import Persona
from insitu.errors import NotFound
from insitu.files import inside
from insitu.situation.layers import is_path
from insitu.situation.rubric_file import PractitionerFile


class People(Protocol):
    """Looks up personas and practitioners by name or path."""

    def persona(self, name: str) -> Persona: ...

    def practitioner(self, name: str) -> PractitionerFile: ...


@dataclass(frozen=True)
class Confined:
    """Looks people up by name as usual, but refuses a path that leads out of `folder`."""

    people: People
    folder: Path

    def persona(self, name: str) -> Persona:
        return self.people.persona(self._inside(name))

    def practitioner(self, name: str) -> PractitionerFile:
        return self.people.practitioner(self._inside(name))

    def _inside(self, name: str) -> str:
        try:
            return str(inside(self.folder, name)) if is_path(name) else name
        except ValueError as error:
            raise NotFound(str(error)) from None
