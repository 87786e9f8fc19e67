"""A command imports only the heavy libraries that it uses."""

import subprocess
import sys

import pytest

SCRIPT = """
import sys
from insitu_tui.cli import main

try:
    main(sys.argv[1:])
except SystemExit as stop:
    assert not stop.code
print(*sys.modules, file=sys.stderr)
"""


@pytest.mark.parametrize(
    ("command", "unused"),
    [
        ("--help", "pydantic rich"),
        ("check bank-change --surfaces 1", "sqlalchemy langgraph"),
        ("run bank-change --agent senior", "aiohttp litellm textual"),
    ],
)
def test_a_command_leaves_out_what_it_does_not_use(command, unused):
    arguments = [sys.executable, "-c", SCRIPT, *command.split()]
    imported = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr.split()
    assert "insitu_tui.cli" in imported
    assert set(unused.split()) & set(imported) == set()
