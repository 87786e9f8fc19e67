from pathlib import Path

import pytest

from insitu.check import check
from tests import shop


@pytest.fixture
def checked():
    """Check the shop, with these edits."""

    def with_edits(*edits, **options):
        (only,) = check([shop.write(*edits)], **options)
        return only

    return with_edits


@pytest.fixture
def problems(checked):
    """The problems that one proof finds in the shop, with these edits."""

    def found(proof, *edits, **options):
        every = checked(*edits, **options).problems
        assert not [problem for problem in every if problem.proof == "loads" != proof]
        return [problem for problem in every if problem.proof == proof]

    return found


@pytest.fixture
def line_of():
    """The line that a problem points at."""

    def line(problem):
        return Path(problem.file).read_text(encoding="utf-8").splitlines()[problem.line - 1].strip()

    return line
