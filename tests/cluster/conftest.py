import json
import os
import subprocess
import sys
import time
from collections import namedtuple
from contextlib import ExitStack, contextmanager

import pytest

DASK = [sys.executable, "-m", "distributed.cli.dask_{}"]
LOOPBACK = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]


@contextmanager
def _started(kind, folder, *arguments):
    command = [*(part.format(kind) for part in DASK), *LOOPBACK, *arguments]
    environment = {**os.environ, "DASK_TEMPORARY_DIRECTORY": str(folder)}
    with (
        (folder / "log").open("a") as log,
        subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


Cluster = namedtuple("Cluster", "address scheduler workers log")


@pytest.fixture
def cluster(postgres, provider, tmp_path_factory):
    """Dask's own scheduler and two workers, in an empty folder. They have the provider's key."""
    from distributed import Client

    folder = tmp_path_factory.mktemp("elsewhere")
    card = folder / "scheduler.json"
    with ExitStack() as stack:
        found_by = f"--scheduler-file={card}"
        scheduler = stack.enter_context(_started("scheduler", folder, "--port=0", found_by))
        options = found_by, "--no-nanny", "--nthreads=1"
        workers = [stack.enter_context(_started("worker", folder, *options)) for _ in range(2)]
        deadline = time.monotonic() + 120
        while not (card.exists() and card.read_text().endswith("}")):
            assert time.monotonic() < deadline, (folder / "log").read_text()
            time.sleep(0.05)
        address = json.loads(card.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield Cluster(address, scheduler, workers, folder / "log")
