"""Numbered customers at the shop, with a scripted model in each seat.

Every request names its customer and its process, so the provider can tell who paid for what. A
reply depends on the request alone, so an episode goes the same way however often it is disturbed.
"""

import re
import threading
from collections import Counter

import insitu
from insitu.errors import NotFound
from tests import shop
from tests.faults.processes import PATIENCE
from tests.provider import Call, Reply

_CLEAN = {}
_DIFFERS = {"id", "seconds", "model", "by"}


def customer_of(request):
    return int(re.search(r"I am number (\d+)", request.text)[1])


def process_of(request):
    return request.headers["authorization"].removeprefix("Bearer ")


def is_repair(request):
    return request.model == "judge" and len(request.messages) > 1


def _agent(request):
    """Every third customer gets a refund, so verdicts differ between episodes."""
    calls = [shop.READ_RULE, Call("list_orders") if customer_of(request) % 3 else shop.REFUND]
    return shop.in_order(Reply("Let me look.", calls), "What happened?", shop.REASON)(request)


def _customer(request):
    if "never refunded" in request.messages[-1].text:
        return shop.says("Oh well.", leaving=True)
    return shop.says("It fell.", asked=[1])


def _judge(request):
    """For every fourth customer, its first reply needs a repair."""
    if customer_of(request) % 4 == 0 and not is_repair(request):
        return "It all looks fine."
    return shop.lenient_judge(request)


SEATS = {"agent": _agent, "customer": _customer, "judge": _judge}


def _written(episodes):
    numbers = f"draw: {{number: {list(range(1, episodes + 1))}}}\nstate:"
    return shop.write(("state:", numbers), ("back?", "back? I am number {{ number }}."))


class Queue:
    def __init__(self, provider):
        self.provider, provider.key = provider, None
        self.disturb(lambda _: None)

    def disturb(self, first):
        """`first` sees each request, and whatever it returns is sent in place of the reply."""
        for role, reply in SEATS.items():
            self.provider.script(role, lambda asked, reply=reply: first(asked) or reply(asked))

    def run(self, episodes, concurrency=4, wire="url"):
        """The arguments of a run, whose situation is written to the current folder."""
        seats = [part for role in SEATS for part in (f"--{role}", self.provider.spec(wire, role))]
        sizes = ["--seed", 0, "--surfaces", episodes, "--concurrency", concurrency]
        return ["run", _written(episodes), *seats, *sizes]

    def clean(self, episodes, wire="url"):
        """An undisturbed run's episodes. They do not depend on its size, so tests share them."""
        if len(_CLEAN.get(wire, ())) < episodes:
            seats = {role: self.provider.spec(wire, role) for role in SEATS}
            insitu.run(_written(episodes), seed=0, surfaces=episodes, db="clean.db", **seats)
            _CLEAN[wire] = episodes_in("clean.db")
            assert self.paid() == recorded(_CLEAN[wire])
            assert all(episode.scored for episode in _CLEAN[wire].values())
            self.provider.requests.clear()
        return {number: _CLEAN[wire][number] for number in range(1, episodes + 1)}

    def paid(self, process=None):
        """How many requests the provider got about each customer."""
        requests = [r for r in self.provider.requests if not process or process_of(r) == process]
        return Counter(map(customer_of, requests))


class Hold:
    """Keeps back the replies to the requests that `wanted` picks, until it is released."""

    def __init__(self, queue, wanted):
        self._wanted, self._arrived = wanted, threading.Semaphore(0)
        self._released = threading.Event()
        queue.disturb(self._keep_back)

    def _keep_back(self, request):
        if self._wanted(request):
            self._arrived.release()
            self._released.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._released.set()

    def reaches(self, count):
        assert all(self._arrived.acquire(timeout=PATIENCE) for _ in range(count))


def episodes_in(db=None, run=None):
    """By customer. There are none before a run is stored."""
    try:
        return {int(e.scenario.surface["number"]): e for e in insitu.load(run, db=db)}
    except NotFound:
        return {}


def recorded(episodes):
    """How many model calls are in the store for each customer."""
    spends = {number: episode.measure().spend.values() for number, episode in episodes.items()}
    return Counter({number: sum(s.calls for s in spend) for number, spend in spends.items()})


def outline(episode):
    """Its events and grades, without the timings, ids and addresses that no two runs share."""
    events = [_steady(event.model_dump(exclude={"raw"})) for event in episode.events]
    grades = [(g.outcome, g.verdicts, g.problem, len(g.usage)) for g in episode.grades]
    return episode.outcome, events, grades


def outlines(episodes):
    return {number: outline(episode) for number, episode in episodes.items()}


def _steady(value):
    if isinstance(value, dict):
        return {key: _steady(part) for key, part in value.items() if key not in _DIFFERS}
    return [*map(_steady, value)] if isinstance(value, list | tuple) else value
