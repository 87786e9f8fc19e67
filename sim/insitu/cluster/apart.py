"""A shift in a process of its own.

A cluster's worker outlives many runs, and would go on playing the version of a user's agent that it
imported first.
"""

import os
import pickle
import subprocess
import sys

from insitu.cluster.local import leave_with_the_parent
from insitu.cluster.shift import Shift, Stop, play


def work(shift: Shift) -> Stop | None:
    """The Dask task."""
    from distributed import secede

    # This frees the worker's thread, for the shift of a worker that dies or of another run.
    secede()
    if not shift.apart:
        return play(shift)
    command = [sys.executable, "-P", "-m", "insitu.cluster", "shift"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin
        assert process.stdout
        pickle.dump((sys.path, shift), process.stdin)
        process.stdin.flush()
        answer = process.stdout.read()
    stop: Stop | None = pickle.loads(answer) if answer else Stop("the agent's process died.")
    return stop


def play_apart() -> None:
    answer = os.dup(1)
    os.dup2(2, 1)
    path, shift = pickle.load(sys.stdin.buffer)
    sys.path += [folder for folder in path if folder not in sys.path]
    leave_with_the_parent()
    os.write(answer, pickle.dumps(play(shift)))
    sys.stdout.flush()
    # An agent's stray thread must not keep it alive.
    os._exit(0)
