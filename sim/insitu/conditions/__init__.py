"""Typed predicates over the record of an episode, each answering with the turn that decided it."""

from insitu.conditions.condition import Condition, Names
from insitu.conditions.evaluate import evaluate
from insitu.conditions.evidence import Evidence, Finding, Unseen
from insitu.conditions.match import Fields, fields_match

__all__ = [
    "Condition",
    "Evidence",
    "Fields",
    "Finding",
    "Names",
    "Unseen",
    "evaluate",
    "fields_match",
]
