"""Planning a run, filling its seats and playing its episodes."""

from insitu.runs.ask import Request, plan_request
from insitu.runs.estimate import Estimate, SeatEstimate, estimate_plan, estimate_rest
from insitu.runs.execute import Watcher, finish, steps
from insitu.runs.fork import Fork, plan_fork, require_playable
from insitu.runs.ladder import SURFACES, plan_diagnosis
from insitu.runs.plan import Options, Plan, plan_run, with_options
from insitu.runs.prices import meant_for, unseen_spenders
from insitu.runs.recorder import starting_over
from insitu.runs.regrade import estimate_regrade, overrule, regrade
from insitu.runs.seats import SeatFactory

__all__ = [
    "SURFACES",
    "Estimate",
    "Fork",
    "Options",
    "Plan",
    "Request",
    "SeatEstimate",
    "SeatFactory",
    "Watcher",
    "estimate_plan",
    "estimate_regrade",
    "estimate_rest",
    "finish",
    "meant_for",
    "overrule",
    "plan_diagnosis",
    "plan_fork",
    "plan_request",
    "plan_run",
    "regrade",
    "require_playable",
    "starting_over",
    "steps",
    "unseen_spenders",
    "with_options",
]
