"""Playing a run on Dask workers, here or on other machines.

Each worker does what a lone process does: it goes through the run's episodes and claims them in the
store. So Dask hands out one task for each worker, and no result ever passes through it.
"""

from insitu.cluster.coordinator import runner_for

__all__ = ["runner_for"]
