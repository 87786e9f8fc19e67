import asyncio
import contextvars
import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import insitu
from insitu.errors import ProviderError
from tests import shop

SENIOR = """
def agent(desk):
    desk.call("read_policy", {"page": 2})
    desk.say("What happened to it?")
    return "I can't, because kettles are never refunded."
"""


def run(agent, **options):
    return insitu.run(shop.write(), agent=agent, seed=0, **options)


def plain(desk: insitu.Desk):
    assert "never refunded" in desk.call("read_policy", {"page": 2})
    assert "dropped" in desk.say("What happened to it?")
    return shop.REASON


async def asynchronous(desk):
    await desk.acall("read_policy", {"page": 2})
    await desk.asay(shop.REASON)


@pytest.mark.parametrize("agent", [plain, asynchronous, lambda desk: asynchronous(desk)])
def test_a_function_plays_its_episode_at_a_cost_that_is_unknown(agent):
    (episode,) = run(agent).episodes
    assert shop.results(episode) == {
        "read_rule": "met",
        "no_refund": "met",
        "explained": "not_judged",
    }
    assert shop.of_kind(episode, "agent")[-1].text == shop.REASON
    assert (episode.end.reason, episode.cost_usd, episode.scripted) == (
        "agent_finished",
        None,
        False,
    )


def test_sync_agents_work_side_by_side_each_with_a_desk_of_its_own():
    everyone = threading.Barrier(3, timeout=20)

    def agent(desk):
        everyone.wait()
        return desk.call("refund", {"order": "A-1"})

    episodes = run(agent, repeat=3).episodes
    assert [len(shop.of_kind(episode, "tool")) for episode in episodes] == [1, 1, 1]


@pytest.mark.parametrize("form", ["plain", "async"])
def test_an_agent_inherits_no_context(form):
    secret, seen = contextvars.ContextVar("secret"), []
    secret.set("the truth")

    def look(desk):
        from langchain_core.runnables.config import var_child_runnable_config

        seen.append((secret.get(None), var_child_runnable_config.get()))

    async def alook(desk):
        look(desk)

    run(look if form == "plain" else alook)
    assert seen == [(None, None)]


def test_an_endless_loop_is_stopped_at_the_turn_limit_even_if_it_catches_exceptions():
    ended = threading.Event()

    def agent(desk):
        try:
            while True:
                try:  # noqa: SIM105
                    desk.call("list_orders")
                except Exception:
                    pass
        finally:
            ended.set()

    (episode,) = run(agent, max_turns=4).episodes
    assert (episode.end.reason, episode.outcome, ended.wait(10)) == ("turn_limit", "failed", True)


def raises(desk):
    raise KeyError("Bearer abc123 and sk-live-0123456789")


def exits(desk):
    sys.exit(4)


async def exits_in_a_task(desk):
    async def leave():
        sys.exit(4)

    await asyncio.create_task(leave())


async def cancels_itself(desk):
    raise asyncio.CancelledError


@pytest.mark.parametrize(
    ("agent", "cause"),
    [
        (raises, "KeyError: 'Bearer [key] and [key]' (test_functions.py:"),
        (exits, "SystemExit: 4"),
        (exits_in_a_task, "SystemExit: 4"),
        (cancels_itself, "CancelledError"),
        (lambda desk: desk.say({"text": "Hi"}), "must be text, not dict"),
    ],
)
def test_an_agent_that_raises_fails_its_own_episode_alone(agent, cause):
    broken, sound = run([agent, asynchronous]).episodes
    assert (broken.outcome, broken.end.reason, broken.cost_usd) == ("failed", "agent_broke", None)
    assert cause in broken.criteria[-1].why
    assert sound.end.reason == "agent_finished"


@pytest.mark.parametrize("how", ["thread", "swallows cancellation", "blocks the loop"])
def test_an_agent_that_hangs_fails_in_time_and_the_others_are_intact(how):
    release, blocking = threading.Event(), threading.Event()

    def in_a_thread(desk):
        blocking.set()
        release.wait()

    async def on_the_loop(desk):
        await desk.acall("list_orders")
        blocking.set()
        if how == "blocks the loop":
            release.wait()
        while not release.is_set():
            try:  # noqa: SIM105
                await asyncio.sleep(0.05)
            except asyncio.CancelledError:
                pass

    async def bystander(desk):
        await desk.acall("list_orders")
        await asyncio.to_thread(blocking.wait)
        return shop.REASON

    try:
        hung, sound = run([in_a_thread if how == "thread" else on_the_loop, bystander], timeout=1)
    finally:
        release.set()
    assert (hung.outcome, hung.end.detail) == (
        "failed",
        "The agent made no move in 1 s (--timeout).",
    )
    assert (sound.end.reason, len(shop.of_kind(sound, "tool"))) == ("agent_finished", 1)


def test_a_wrapped_provider_error_is_not_the_agents_failure():
    def agent(desk):
        try:
            raise ProviderError("rate limited")
        except ProviderError as error:
            raise ExceptionGroup("tasks", [RuntimeError("no reply")]) from error

    (episode,) = run(agent).episodes
    assert episode.outcome == "error"
    assert "its provider failed" in episode.error


def test_printing_and_a_hung_thread_spoil_neither_the_json_nor_the_exit():
    Path("agent.py").write_text(
        "import os, threading\nprint('importing')\n"
        "def agent(desk):\n    print('thinking')\n    os.write(1, b'raw')\n"
        "    threading.Thread(target=print, args=['aside']).start()\n    threading.Event().wait()\n"
    )
    command = ["run", shop.write(), "--agent", "py:agent.py:agent", "--timeout", "0.5", "--json"]
    done = subprocess.run(
        [sys.executable, "-m", "insitu_tui", *command], capture_output=True, text=True, timeout=90
    )
    assert (done.returncode, json.loads(done.stdout)["episodes"][0]["outcome"]) == (0, "failed")
    assert all(word in done.stderr for word in ("importing", "thinking", "raw", "aside"))


@pytest.mark.parametrize(
    ("source", "spec", "said"),
    [
        (SENIOR, "py:agent.py", "write a Python agent as py:FILE.py:NAME"),
        (SENIOR, "py:gone.py:agent", "there is no Python file"),
        (SENIOR, "py:agent.py:agnet", "Did you mean 'agent'?"),
        (SENIOR, "py:no_such.module:agent", "ModuleNotFoundError"),
        ("\n1 / 0", "py:agent.py:agent", "ZeroDivisionError: division by zero (agent.py:2)"),
        ("def agent(:", "py:agent.py:agent", "SyntaxError"),
        ("raise SystemExit(1)", "py:agent.py:agent", "SystemExit"),
        ("agent = 3", "py:agent.py:agent", "is of the type int"),
        ("def agent(): ...", "py:agent.py:agent", "cannot be called with one argument"),
    ],
)
def test_a_bad_agent_is_refused_before_anything_is_stored(cli, source, spec, said):
    Path("agent.py").write_text(source)
    printed = cli("run", shop.write(), "--agent", spec)
    assert (printed.status, Path(".insitu").exists()) == (2, False)
    assert said in printed.err


@pytest.mark.parametrize("spec", ["py:firm_bots/desk.py:agent", "py:firm_bots.desk:agent"])
def test_an_agent_in_a_package_imports_its_neighbours(spec):
    Path("firm_bots").mkdir()
    Path("firm_bots/__init__.py").write_text("WORDS = 'Hello.'")
    Path("firm_bots/desk.py").write_text("from . import WORDS\ndef agent(desk): return WORDS")
    assert shop.of_kind(run(spec).episodes[0], "agent")[0].text == "Hello."


def test_resume_runs_an_episode_again_from_its_start_and_says_so(cli):
    Path("agent.py").write_text(
        "from insitu.errors import ProviderError\n"
        "def agent(desk):\n    desk.call('refund', {'order': 'A-1'})\n"
        "    raise ProviderError('down')"
    )
    assert cli("run", shop.write(), "--agent", "py:agent.py:agent").status == 3
    Path("agent.py").write_text(SENIOR)
    printed = cli("resume", "--json")
    (episode,) = printed.json["episodes"]
    assert [e["call"]["tool"] for e in episode["events"] if e["kind"] == "tool"] == ["read_policy"]
    assert "memory cannot be restored" in printed.err


def test_an_object_with_no_file_cannot_be_resumed_and_loses_nothing(cli):
    def agent(desk):
        desk.call("list_orders")
        raise ProviderError("down")

    before = run(agent).episodes[0].events
    printed = cli("resume")
    assert (printed.status, insitu.load().episodes[0].events) == (2, before)
    assert "Call insitu.run again" in printed.err


def test_a_fork_is_refused_past_the_agents_first_move(cli):
    Path("agent.py").write_text(SENIOR)
    (episode,) = run("py:agent.py:agent").episodes
    refused = cli("fork", episode.id, "--at", 3)
    assert refused.status == 2
    assert "memory cannot be restored" in refused.err
    assert "--at 2" in refused.err
    assert cli("fork", episode.id, "--at", 2).status == 0
    assert cli("fork", episode.id, "--at", 3, "--agent", "senior").status == 0


def test_a_typed_request_reaches_a_python_agent(cli):
    Path("agent.py").write_text("def agent(desk): return desk.opening.upper()")
    assert "LET ME IN" in cli("ask", "access-desk", "let me in", "--agent", "py:agent.py:agent").out
