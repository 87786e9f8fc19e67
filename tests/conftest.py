import json
import os
import re
import secrets
from typing import NamedTuple

import pytest

from insitu_tui.cli import main
from tests.provider import WIRES, Provider

_OUTSIDE_SETTINGS = re.compile(
    r"(INSITU|OPENAI|ANTHROPIC|AZURE|AWS|OLLAMA|LANGSMITH|LANGCHAIN)_.*"
    r"|.*_(API_KEY|API_BASE|BASE_URL)"
    r"|(?i:(https?|all)_proxy)"
)


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path):
    """No test can spend a developer's keys, write to their store or leave files in the checkout."""
    for name in filter(_OUTSIDE_SETTINGS.fullmatch, list(os.environ)):
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def provider(monkeypatch):
    with Provider() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
    if server.problems:
        pytest.fail("The provider rejected:\n" + "\n".join(server.problems), pytrace=False)


@pytest.fixture
def postgres():
    """The URL of an empty database, password and all."""
    if not (server := os.environ.get("TEST_POSTGRES")):
        pytest.skip("needs a PostgreSQL server. To start one: .ci/with-postgres make test")
    import psycopg

    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{server.rpartition('/')[0]}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def db(request):
    return "runs.db" if request.param == "sqlite" else request.getfixturevalue("postgres")


@pytest.fixture(params=WIRES)
def wire(request):
    return request.param


class Printed(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def words(self):
        """The output on one line, so that a test does not depend on where it wraps."""
        return " ".join(self.out.split())


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run `insitu` with these arguments, in this process."""
    monkeypatch.setenv("COLUMNS", "120")

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Printed(stop.value.code or 0, *capsys.readouterr())

    return run
