"""The processes that insitu starts for itself: a local worker, or one task on its own."""

import gc
import sys

from insitu.cluster.local import be_a_worker
from insitu.cluster.worker import play_in_own_process

gc.set_threshold(50_000)
{"worker": be_a_worker, "task": play_in_own_process}[sys.argv[1]]()
