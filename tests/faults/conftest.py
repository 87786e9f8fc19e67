import shutil
from contextlib import chdir

import pytest

from tests.faults import stores
from tests.faults.customers import Queue


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the whole fault suite")


def pytest_configure(config):
    config.addinivalue_line("markers", "full: runs only under `pytest tests/faults --full`")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


def pytest_terminal_summary(terminalreporter, config):
    for report in terminalreporter.getreports("passed") if config.getoption("full") else ():
        for name, figure in report.user_properties:
            terminalreporter.line(f"{report.head_line}: {name}: {figure}")


@pytest.fixture
def start(launcher):
    """Start `insitu` with these arguments, as a process of its own."""
    yield launcher.start
    launcher.kill_all()


@pytest.fixture
def queue(provider):
    return Queue(provider)


@pytest.fixture(scope="session")
def _built(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("stored")):
        return folder, stores.build()


@pytest.fixture
def stored(_built, _isolated):
    """The id of a run in `stores.DB`, with the files that the commands on it need."""
    folder, run = _built
    shutil.copytree(folder, ".", dirs_exist_ok=True)
    return run
