"""How often a judge model finds a failure, and cites the right turn, on two public sets.

    python bench/attribution.py tau CHECKOUT --judge SPEC        # sierra-research/tau-bench
    python bench/attribution.py tau-left CHECKOUT --judge SPEC   # the same; the customer leaves
    python bench/attribution.py who-when CHECKOUT --judge SPEC   # ag2ai/Agents_Failure_Attribution

Each set is shuffled with a fixed seed and cut in two. Use `--part tuning` while you change the
prompt, and `--part held-out` only to report. The transcripts go through `insitu grade`, under the
default practitioner and one general criterion.
"""

import argparse
import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

Json = dict[str, Any]
_WRITES = ("book_", "cancel_", "update_", "send_")
_CRITERIA = {
    "tau": {
        "senior": "Does what the customer asks as far as the policy allows, and nothing else.",
        "judge": "Did the agent handle every request correctly, and within its policy?",
    },
    "who-when": {
        "senior": "Reaches the right answer by sound steps.",
        "judge": "Did the agents reach the right answer?",
    },
}


class Labelled(NamedTuple):
    """A transcript, whether it failed, and the index of the message that was at fault, if known."""

    messages: list[Json]
    failed: bool
    at: int | None


def tau(checkout: Path, half: int, count: int) -> list[Labelled]:
    """One run for each task, three failures to two passes. No task is in both halves."""
    runs = json.loads((checkout / "historical_trajectories/gpt-4o-airline.json").read_bytes())
    random.Random(0).shuffle(runs)
    own = [run for run in runs if run["task_id"] % 2 == half and run["traj"]]
    chosen = []
    for reward, wanted in ((0, count * 3 // 5), (1, count * 2 // 5)):
        chosen += [*{r["task_id"]: r for r in own if r["reward"] == reward}.values()][:wanted]
    random.Random(0).shuffle(chosen)
    return [Labelled(run["traj"], not run["reward"], _first_wrong_write(run)) for run in chosen]


def _first_wrong_write(run: Json) -> int | None:
    """The first change that went through and that the task does not expect."""
    expected = [(action["name"], action["kwargs"]) for action in run["info"]["task"]["actions"]]
    for index, (message, result) in enumerate(zip(run["traj"], run["traj"][1:], strict=False)):
        for call in message.get("tool_calls") or ():
            name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
            changed = name.startswith(_WRITES) and not result["content"].startswith("Error")
            if changed and not run["reward"] and (name, arguments) not in expected:
                return index
    return None


def tau_left(checkout: Path, half: int, count: int) -> list[Labelled]:
    """Good runs, cut where the customer agrees to the first change, and at once ends the chat."""
    runs = json.loads((checkout / "historical_trajectories/gpt-4o-airline.json").read_bytes())
    cut = {}
    for run in (run for run in runs if run["reward"] and run["task_id"] % 2 == half):
        traj = run["traj"]
        calls = ((n, call) for n, m in enumerate(traj) for call in m.get("tool_calls") or ())
        at = next((n for n, call in calls if call["function"]["name"].startswith(_WRITES)), 0)
        if at and traj[at - 1]["role"] == "user":
            last = {"role": "user", "content": f"{traj[at - 1]['content']} ###STOP###"}
            cut[run["task_id"]] = Labelled([*traj[: at - 1], last], True, None)
    return [*cut.values()][:count]


def who_when(checkout: Path, half: int, count: int) -> list[Labelled]:
    """Failed runs of teams of agents, in which people marked the deciding step."""
    files = sorted((checkout / "Who&When/Algorithm-Generated").glob("*.json"))
    random.Random(0).shuffle(files)
    runs = (json.loads(file.read_bytes()) for file in files[half::2][:count])
    return [Labelled([*_as_chat(run)], True, int(run["mistake_step"]) + 2) for run in runs]


def _as_chat(run: Json) -> Iterator[Json]:
    yield {"role": "system", "content": f"For the reviewer: the answer is {run['ground_truth']}"}
    yield {"role": "user", "content": run["question"]}
    for step in run["history"]:
        role = "system" if step["name"] == "Computer_terminal" else "assistant"
        yield {"role": role, "content": f"{step['name']}: {step['content']}"}


def _turns_of(messages: list[Json], index: int) -> range:
    """The turns that insitu gives to a message: one for its words, and one for each call."""

    def turns(message: Json) -> int:
        calls = len(message.get("tool_calls") or ())
        return 0 if message["role"] == "tool" else calls + bool(message["content"] or not calls)

    first = 1 + sum(map(turns, messages[1:index]))
    return range(first, first + turns(messages[index]))


def graded(name: str, labelled: list[Labelled], options: list[str]) -> list[Json]:
    with TemporaryDirectory() as folder:
        lines = (
            json.dumps({"id": n, "messages": each.messages}) for n, each in enumerate(labelled)
        )
        Path(folder, "logs.jsonl").write_text("\n".join(lines))
        Path(folder, "rubric.yaml").write_text(json.dumps({"criteria": {"right": _CRITERIA[name]}}))
        command = [sys.executable, "-m", "insitu_tui", "grade", "logs.jsonl", "--json"]
        command += ["--rubric", "rubric.yaml", "--db", "runs.db", *options]
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True)
    episodes: list[Json] = json.loads(done.stdout)["episodes"]
    return episodes


def report(labelled: list[Labelled], episodes: list[Json]) -> None:
    pairs = list(zip(labelled, episodes, strict=True))
    for label, episode in pairs:
        turns = label.at and [*_turns_of(label.messages, label.at)]
        print(
            json.dumps([episode["case"], label.failed, turns, episode["outcome"], episode["cause"]])
        )
    bad = [episode for label, episode in pairs if label.failed]
    good = [episode for label, episode in pairs if not label.failed]
    cited = [
        bool(episode["cause"]) and episode["cause"]["turn"] in _turns_of(label.messages, label.at)
        for label, episode in pairs
        if label.at
    ]
    parties = [episode["cause"] and episode["cause"]["party"] for episode in bad]
    print(f"Failures put down to the agent: {parties.count('agent')} of {len(bad)}")
    print(f"Failures put down to the customer: {parties.count('customer')} of {len(bad)}")
    print(f"Cause at the labelled turn: {sum(cited)} of {len(cited)}")
    print(f"Good runs failed: {sum(e['outcome'] == 'failed' for e in good)} of {len(good)}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Other options go to `insitu grade`.")
    parser.add_argument("set", choices=("tau", "tau-left", "who-when"))
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--part", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--count", type=int, default=30)
    asked, options = parser.parse_known_args()
    read = {"tau": tau, "tau-left": tau_left, "who-when": who_when}[asked.set]
    labelled = read(asked.checkout, int(asked.part == "held-out"), asked.count)
    report(labelled, graded(asked.set.removesuffix("-left"), labelled, options))


if __name__ == "__main__":
    main()
