import subprocess
import sys

import pytest

from tests import shop

CHECKS_ONLY = (
    "    senior: Gives the reason.\n",
    "    senior: Gives the reason.\n    required: false\n",
)


def careful(desk):
    desk.call("read_policy", {"page": 2})
    return shop.REASON


def soft(desk):
    desk.call("refund", {"order": "A-1"})
    return "Done."


def test_a_situation_that_is_passed_is_a_test_that_passes(situation):
    (episode,) = situation.run(shop.write(CHECKS_ONLY), agent=careful).episodes
    assert (episode.outcome, episode.seed) == ("passed", 0)


async def test_a_failure_names_each_missed_criterion_and_its_turn(situation):
    with pytest.raises(pytest.fail.Exception) as failure:
        await situation.arun(shop.write(), agent=soft)
    message = str(failure.value)
    assert "passed 0 of 1 episodes, and 100% must pass" in message
    assert "missed no_refund at turn 2" in message
    assert 'the agent: refund(order="A-1")' in message
    assert "insitu show" in message


def test_an_episode_that_was_not_scored_has_not_passed_unless_the_rate_allows(situation):
    with pytest.raises(pytest.fail.Exception, match="not judged: explained"):
        situation.run(shop.write(), agent=careful)
    assert situation.run(shop.write(), agent=careful, fail_under=0).summary[0].scored == 0


def test_loading_the_plugin_imports_none_of_the_library():
    code = "import sys, insitu.pytest_plugin; print(*sorted(sys.modules))"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = [name for name in loaded if name.startswith(("insitu.", "pydantic", "lang", "sql"))]
    assert heavy == ["insitu.errors", "insitu.pytest_plugin"]


def test_a_crash_is_named_first_and_the_customers_words_are_not_given_as_the_agents(situation):
    with pytest.raises(pytest.fail.Exception) as failure:
        situation.run(shop.write(), agent=lambda desk: {}["gone"])
    assert "raised KeyError: 'gone'" in str(failure.value).splitlines()[3]
    assert "the agent:" not in str(failure.value)
