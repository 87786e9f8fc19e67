import asyncio
import random
import threading

import pytest

from insitu.errors import ProviderError
from insitu.models import retry
from insitu.models.client import connect
from insitu.models.rate_limit import limiter_for
from insitu.models.transport import AttemptError
from tests.models.asking import said
from tests.models.simulated import Simulated, now, simulate, too_many
from tests.provider import Fault, Provider


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(retry, "_jitter", random.Random(0))


def admitting(places):
    return lambda provider: too_many() if provider.serving >= places else None


def test_without_429s_every_call_goes_at_once():
    provider = Simulated()
    simulate(provider.run(256, 256))
    assert provider.sent[-1] == (0, 256)


def test_a_burst_halves_the_limit_once():
    async def limit_after_a_burst():
        await Simulated(lambda _: too_many()).run(64, 64, retries=0)
        return limiter_for("one").limit

    assert simulate(limit_after_a_burst()) == 32


@pytest.mark.parametrize("concurrency", [5, 8, 64])
def test_a_provider_with_four_places_is_kept_full_and_refuses_few(concurrency):
    provider = Simulated(admitting(4))
    lost, seconds = simulate(provider.run(concurrency, 2000))
    assert lost == 0
    assert provider.faults < 200
    assert seconds < 1.1 * 2000 / 4


def test_the_limit_recovers_when_the_429s_stop():
    provider = Simulated(lambda p: too_many() if now() < 30 and p.serving >= 2 else None)
    simulate(provider.run(64, 1500))
    assert max(serving for _, serving in provider.sent) == 64


@pytest.mark.parametrize("share_of_429s", [0.25, 1])
def test_one_reply_in_five_failing_loses_no_call_and_little_speed(share_of_429s):
    def fault(provider):
        if (drawn := provider.random.random()) >= 0.2:
            return None
        return too_many() if drawn < 0.2 * share_of_429s else AttemptError("Reset.")

    lost, seconds = simulate(Simulated(fault).run(32, 3000))
    assert lost == 0
    assert seconds < 1.25 * 3000 / 32


def test_a_limit_that_one_call_at_a_time_exceeds_loses_no_call():
    def ten_a_second(provider):
        recent = sum(at > now() - 1 for at in admitted[-10:])
        return too_many() if recent == 10 else admitted.append(now())

    admitted = []
    provider = Simulated(ten_a_second, seconds=0.02)
    assert simulate(provider.run(64, 1000))[0] == 0
    assert provider.faults < 500


def test_retry_after_in_a_burst_holds_back_calls_that_were_not_refused():
    provider = Simulated(lambda _: too_many(20) if now() < 20 else None)

    async def latecomer():
        await asyncio.sleep(1)
        await provider.run(1, 1)

    async def both():
        await asyncio.gather(provider.run(16, 16), latecomer())

    simulate(both())
    assert [at for at, _ in provider.sent if 0 < at < 20] == []


def test_one_providers_429s_slow_neither_another_provider_nor_a_later_run():
    crowded, other, later = Simulated(admitting(1)), Simulated(provider="two"), Simulated()

    async def in_turn():
        await crowded.run(32, 64)
        return await other.run(32, 32)

    assert simulate(in_turn())[1] <= 1.2
    assert simulate(later.run(32, 32))[1] <= 1.2


def test_time_in_the_queue_is_not_timed():
    async def queued():
        limiter_for("one").limit = 1
        return await Simulated().run(32, 32, retries=0, timeout=1.5)

    lost, seconds = simulate(queued())
    assert lost == 0
    assert seconds > 5


@pytest.mark.parametrize("steps", range(1, 5))
def test_cancelled_calls_give_their_places_back(steps):
    provider = Simulated()

    async def after_cancelling():
        limiter_for("one").limit = 2
        calls = [asyncio.create_task(provider.run(1, 1)) for _ in range(6)]
        await asyncio.sleep(0.1)
        for call in calls:  # The first free their places, and the rest are cancelled as they wake.
            call.cancel()
            for _ in range(steps - 1):
                await asyncio.sleep(0)
        await asyncio.wait(calls)
        limiter_for("one").limit = 2
        provider.sent.clear()
        await provider.run(3, 3)

    simulate(after_cancelling())
    assert [serving for at, serving in provider.sent if at == 0.1] == [1, 2]


def test_no_retries_means_none_even_while_others_are_served():
    provider = Simulated(lambda p: too_many() if len(p.sent) % 10 == 0 else None)

    async def queued():
        limiter_for("one").limit = 1
        return await provider.run(8, 100, retries=0)

    assert (simulate(queued())[0], len(provider.sent)) == (10, 100)


@pytest.mark.parametrize(
    ("provider", "attempts", "most_seconds"),
    [
        (Simulated(lambda _: AttemptError("Down.", 503)), 11, 40),
        (Simulated(lambda _: too_many()), 11, 500),
        (Simulated(lambda _: too_many(3600)), 11, 1400),
        (Simulated(seconds=10_000), 5, 1510),
    ],
    ids=["down", "always 429", "always Retry-After", "hangs"],
)
def test_a_provider_that_never_serves_fails_every_call_in_bounded_time(
    provider, attempts, most_seconds
):
    lost, seconds = simulate(provider.run(64, 64))
    assert (lost, len(provider.sent)) == (64, 64 * attempts)
    assert seconds < most_seconds


def test_a_call_that_is_always_refused_while_others_are_served_gives_up():
    refusing = Simulated(lambda _: too_many())

    async def together():
        return await asyncio.gather(refusing.run(1, 1), Simulated().run(8, 2000))

    (lost, _), (others_lost, _) = simulate(together())
    assert (lost, others_lost) == (1, 0)
    assert 11 < len(refusing.sent) <= 51


async def test_models_of_one_provider_share_a_limit(scripted, provider, wire):
    together = threading.Barrier(16, timeout=30)

    def refuse(_):
        together.wait()
        return Fault(429)

    first, second = scripted(refuse, retries=0), scripted("Hi", "judge")
    asked = (first.ask(said("Hello")) for _ in range(16))
    errors = await asyncio.gather(*asked, return_exceptions=True)
    assert all(isinstance(error, ProviderError) for error in errors)
    assert limiter_for(second.caller.transport.provider).limit == 8
    with Provider() as elsewhere:
        other = connect(elsewhere.spec("url", "agent"))
    assert limiter_for(other.caller.transport.provider).limit > 1000
