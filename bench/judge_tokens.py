"""The tokens in the judge's prompt for each episode of the bundled labels. No model is called."""

import asyncio
import os
from statistics import mean
from tempfile import TemporaryDirectory

from insitu.calibration import plan_calibration
from insitu.judging.excerpt import whole
from insitu.judging.judge import question_for
from insitu.judging.prompt import judge_prompt
from insitu.store import Store


def main() -> None:
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
    from litellm import encoding

    with TemporaryDirectory() as folder, Store(f"{folder}/runs.db") as store:
        ((labels, _),) = asyncio.run(plan_calibration(store, ["bundled"])).sets
    views = (
        (each.scenario.rubric, each.scenario.judge_view(each.events)) for each in labels.samples
    )
    questions = [question for pair in views if (question := question_for(*pair))]
    for name, shown in {"as sent": lambda q: q.excerpt(), "whole": lambda q: whole(q.view)}.items():
        prompts = (judge_prompt(question, shown(question)) for question in questions)
        sizes = [sum(len(encoding.encode(m.text)) for m in prompt) for prompt in prompts]
        print(f"{name}: {mean(sizes):,.0f} tokens a prompt, over {len(sizes)} episodes")


if __name__ == "__main__":
    main()
