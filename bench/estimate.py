"""How close `--dry-run` comes to a real run: python -m bench.estimate

Scripts on the loopback provider stand in for the models, and a real tokenizer counts what is sent
and written. So this measures the sizing of prompts, and not how any real model behaves.
"""

import asyncio
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import insitu
from insitu.models.via_litellm import litellm
from insitu.runs import estimate_plan, plan_run
from insitu.situation import Library
from insitu.situation.plays import Step
from tests import shop
from tests.provider import Call, Provider, Reply, Request

SITUATIONS = ("cooler-alarm", "early-refill", "bank-change", "green-dashboard")
PRICE = (3, 15)
TOKENS_A_MESSAGE = 4
REASONING = 300
Script = Callable[[Request], str | Call]


def tokens(text: str) -> int:
    return len(litellm.encode(model="gpt-4", text=text))


def counted(script: Script, reasoning: int) -> Callable[[Request], Reply]:
    def reply(request: Request) -> Reply:
        said = script(request)
        text, calls = (said, ()) if isinstance(said, str) else (None, [said])
        written = text or json.dumps([(call.name, call.arguments) for call in calls])
        sent = tokens(request.text) + TOKENS_A_MESSAGE * len(request.messages)
        return Reply(text, calls, tokens=sent, output_tokens=tokens(written) + reasoning)

    return reply


def customer(request: Request) -> str:
    heard = [message.text for message in request.messages if message.role == "user"][1:]
    leaving = sum("?" not in text.partition("Director's note")[0] for text in heard) >= 2
    return shop.says("I am not sure about that, but I do need it sorted out today.", (), leaving)


def measure(
    provider: Provider, name: str, case: str, steps: Sequence[Step], extra: int
) -> list[float]:
    moves = [Call(step.call, step.with_) if step.call else step.say for step in steps]
    scripts = {"agent": shop.in_order(*moves), "customer": customer, "judge": shop.lenient_judge}
    for role, script in scripts.items():
        provider.script(role, counted(script, extra))
    seats = {role: provider.spec("url", role) for role in scripts}
    options = {**seats, "case": case, "seed": 0, "prices": PRICE}
    estimate = asyncio.run(estimate_plan(plan_run(name, **options)))
    with TemporaryDirectory() as folder:
        (episode,) = insitu.run(name, db=Path(folder, "runs.db"), **options).episodes
    return [episode.cost_usd, estimate.cost_usd, *estimate.cost_range]


def main() -> None:
    agents = {
        "the longest play": (max, 0),
        "the shortest play": (min, 0),
        f"the longest, with {REASONING} tokens of reasoning a call": (max, REASONING),
    }
    with Provider() as provider:
        provider.key = None
        for label, (pick, extra) in agents.items():
            rows = []
            for name in SITUATIONS:
                (situation,) = Library().situations(name)
                for case in situation.cases:
                    plays = situation.draw(case, 0).plays.values()
                    steps = pick((play.steps for play in plays), key=len)
                    rows.append(measure(provider, name, case, steps, extra))
            real, likely, *_ = map(sum, zip(*rows, strict=True))
            ratios = [row[0] / row[1] for row in rows]
            within = sum(low <= cost <= high for cost, _, low, high in rows)
            print(
                f"{label}: real / likely {real / likely:.2f} ({min(ratios):.2f} to "
                f"{max(ratios):.2f}); in the range in {within} of {len(rows)} cases"
            )


if __name__ == "__main__":
    main()
