"""Holding a judge against labelled episodes."""

from insitu.calibration.agreement import Agreement, Calibration, Disagreement, Findings, Share
from insitu.calibration.calibrate import plan_calibration

__all__ = ["Agreement", "Calibration", "Disagreement", "Findings", "Share", "plan_calibration"]
