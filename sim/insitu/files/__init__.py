"""Content files: from bytes to validated values, with every error at its file and line."""

from insitu.files.bundle import BUNDLED
from insitu.files.places import Place, PlacedDict, PlacedList, located, place_of, validate
from insitu.files.templates import Choice, fill
from insitu.files.text import encodable, inside, read_text, shown
from insitu.files.trust import trusting
from insitu.files.yaml import read_yaml

__all__ = [
    "BUNDLED",
    "Choice",
    "Place",
    "PlacedDict",
    "PlacedList",
    "encodable",
    "fill",
    "inside",
    "located",
    "place_of",
    "read_text",
    "read_yaml",
    "shown",
    "trusting",
    "validate",
]
