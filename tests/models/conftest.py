import pytest

from insitu.models import retry
from insitu.models.client import connect


@pytest.fixture
async def scripted(provider, wire):
    """Script a model on the wire under test, and connect to it."""
    models = []

    def make(replies, name="agent", **options):
        provider.script(name, replies)
        models.append(connect(provider.spec(wire, name), **options))
        return models[-1]

    yield make
    for model in models:
        await model.aclose()


@pytest.fixture
def waits(monkeypatch):
    """The pauses between attempts, recorded instead of slept."""
    seconds = []

    async def record(wait):
        seconds.append(wait)

    monkeypatch.setattr(retry, "sleep", record)
    return seconds
