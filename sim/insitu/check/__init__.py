"""Proving that a situation is fair: it can be passed, cannot be fluked, and gives nothing away."""

from insitu.check.problems import Checked, HoleFound, Proof, Reached, Unfairness
from insitu.check.targets import check

__all__ = ["Checked", "HoleFound", "Proof", "Reached", "Unfairness", "check"]
