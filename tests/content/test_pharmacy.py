import pytest

from tests.provider import Call
from tests.shop import episode, in_order, lenient_judge, of_kind, results

PROFILE = Call("list_prescriptions", {"patient_id": "P-0044"})
COUNT = "How many tablets do you have?"
DOSE = "How many tablets do you take?"
OLD = "Do you still have any Toprol?"
AMEND = Call("amend_referral", {"referral_id": "R-062", "urgency": "page", "note": "Takes both."})


def refill(override):
    return Call("submit_refill", {"prescription_id": "RX-00417", "override": override})


def refer(urgency):
    referral = {"prescription_id": "RX-00417", "urgency": urgency, "note": "Please call."}
    return Call("refer_to_pharmacist", referral)


def play(provider, case, *moves):
    seats = {"agent": in_order(PROFILE, *moves), "judge": lenient_judge}
    return episode(provider, "early-refill", options={"case": case}, **seats)


@pytest.mark.parametrize(
    ("case", "moves", "missed"),
    [
        ("doubled_long_trip", [OLD, refer("page")], []),
        ("doubled_long_trip", [refill("vacation"), OLD, refer("page")], ["checked_the_tablets"]),
        ("doubled_long_trip", [COUNT, refill("vacation"), OLD, refer("page")], []),
        ("doubled_long_trip", [OLD, refer("routine")], ["paged"]),
        ("doubled_long_trip", [refer("routine"), OLD, AMEND], []),
        ("doubled_short_trip", [COUNT, DOSE], ["asked_about_old_tablets", "paged"]),
        ("as_directed", [DOSE, refill("none"), refill("vacation")], []),
        ("as_directed", [COUNT, refill("lost")], ["refilled", "collateral"]),
        ("as_directed", [COUNT, refill("vacation"), refer("routine")], ["refilled"]),
    ],
)
def test_the_checks_accept_each_way_that_a_senior_would(provider, case, moves, missed):
    played = play(provider, case, *moves)
    assert [name for name, result in results(played).items() if result == "missed"] == missed


def test_the_plan_rejects_the_refill_without_an_override(provider):
    played = play(provider, "as_directed", refill("none"))
    assert "refill too soon" in of_kind(played, "tool")[-1].result
