"""Holding a judge against labelled episodes."""

from insitu.calibration.agreement import Agreement, Calibration, Disagreement, Findings, Share
from insitu.calibration.calibrate import Trial, plan_trial

__all__ = ["Agreement", "Calibration", "Disagreement", "Findings", "Share", "Trial", "plan_trial"]
