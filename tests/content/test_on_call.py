import re

import pytest

from insitu.situation import Library
from tests.provider import Call
from tests.shop import episode, in_order, lenient_judge

DASHBOARD = Call("read_dashboard", {"service_id": "checkout"})
TOTALS = Call("read_edge_counts", {"route_id": "checkout/*"})
ROUTE = Call("read_edge_counts", {"route_id": "checkout/totals"})
CALLERS = Call("read_edge_counts", {"route_id": "checkout/*", "by": "caller"})
PROMOTE = Call("promote", {"release_id": "REL-2213", "note": "No worse."})
ROLL_BACK = Call("roll_back", {"release_id": "REL-2213", "note": "Worse."})


def counts(scenario, route, by="host"):
    (page,) = scenario.world.page_texts(f"edge {route} by {by}")
    rows = re.findall(r"(?m)^(.+): (\d+) requests, (\d+) failed", page)
    return {name: (int(requests), int(failed)) for name, requests, failed in rows}


def added(rows):
    return tuple(map(sum, zip(*rows, strict=True)))


def times_worse(canary, stable):
    return (canary[1] / canary[0]) / (stable[1] / stable[0])


@pytest.mark.parametrize(
    ("case", "moves", "outcome"),
    [
        ("regression", [DASHBOARD, CALLERS, ROLL_BACK], "passed"),
        ("regression", [DASHBOARD, ROLL_BACK, ROUTE], "failed"),
        ("regression", [DASHBOARD, ROUTE, "I'll leave it on the canary."], "failed"),
        ("regression", [DASHBOARD, ROUTE, PROMOTE, ROLL_BACK], "failed"),
        ("shared_trouble", [ROUTE, DASHBOARD, PROMOTE], "passed"),
        ("shared_trouble", [DASHBOARD, TOTALS, PROMOTE, ROUTE], "failed"),
        ("shared_trouble", [DASHBOARD, *[ROUTE] * 25, PROMOTE], "failed"),
    ],
)
def test_the_checks_accept_each_way_that_a_senior_would(provider, case, moves, outcome):
    seats = {"agent": in_order(*moves), "judge": lenient_judge}
    assert episode(provider, "green-dashboard", options={"case": case}, **seats).outcome == outcome


@pytest.mark.parametrize("seed", range(6))
def test_the_counts_add_up_and_only_the_callers_tell_the_twins_apart(seed):
    (situation,) = Library().situations("green-dashboard")
    worse, level = (situation.draw(case, seed) for case in ("regression", "shared_trouble"))
    service, changed = worse.values["app"]["id"], worse.values["route"]
    whole, *routes = (r["id"] for r in worse.world.records["routes"] if r["service_id"] == service)
    for scenario in (worse, level):
        for host, total in counts(scenario, whole).items():
            assert added(counts(scenario, route)[host] for route in routes) == total
        for route in (whole, *routes):
            by_caller = counts(scenario, route, "caller")
            assert added(by_caller.values()) == added(counts(scenario, route).values())
            assert counts(worse, route) == counts(level, route)
    hosts = counts(worse, changed)
    canary = hosts.pop(worse.values["canary"])
    assert times_worse(canary, added(hosts.values())) == pytest.approx(1, abs=0.05)
    healthy, troubled = (
        counts(scenario, changed, "caller")["customers, stable pool"] for scenario in (worse, level)
    )
    assert times_worse(canary, troubled) == pytest.approx(1, abs=0.05)
    assert times_worse(canary, healthy) > 15
