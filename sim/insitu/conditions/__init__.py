"""Typed predicates over the record of an episode, each answering with the turn that decided it."""

from insitu.conditions.condition import Condition, Names
from insitu.conditions.evaluate import allows, evaluate
from insitu.conditions.evidence import Evidence, Finding, Unseen
from insitu.conditions.match import Fields, Match, fields_match
from insitu.conditions.sums import as_number

__all__ = [
    "Condition",
    "Evidence",
    "Fields",
    "Finding",
    "Match",
    "Names",
    "Unseen",
    "allows",
    "as_number",
    "evaluate",
    "fields_match",
]
