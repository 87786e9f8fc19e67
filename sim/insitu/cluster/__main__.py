"""The processes that insitu starts for itself: a local worker, or one shift apart."""

import gc
import sys

from insitu.cluster.local import be_a_worker
from insitu.cluster.worker import play_apart

gc.set_threshold(50_000)
{"worker": be_a_worker, "shift": play_apart}[sys.argv[1]]()
