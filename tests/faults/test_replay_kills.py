"""kill -9 around the moment at which a spoilt episode starts again."""

import threading

import pytest

from tests import shop
from tests.faults.processes import PATIENCE
from tests.provider import Break


@pytest.mark.parametrize("answered", [2, 3, 4, 6])
def test_a_kill_neither_loses_an_attempt_nor_adds_one(start, cli, provider, answered):
    reached = threading.Event()

    def customer(_):
        if len(provider.requests) != answered + 1:
            return ""
        reached.set()
        return Break.HANG

    provider.key = None
    provider.script("customer", customer)
    seats = "--agent", "senior", "--customer", provider.spec("url", "customer")
    child = start("run", shop.write(), *seats)
    assert reached.wait(PATIENCE)
    child.kill()
    (played,) = cli("resume", "--json").json["episodes"]
    assert (played["outcome"], played["replays"]) == ("ungraded", 2)
    assert (played["usage"]["customer"]["calls"], len(provider.requests)) == (9, 10)
