"""What a long episode's requests cost by themselves: encoded and sent again by bare aiohttp."""

import asyncio
from functools import cache
from pathlib import Path
from typing import Any

import aiohttp

from bench.speed.job import Job, ask


@cache
def _requests(job: Job) -> list[Any]:
    """Those of the episode that the provider held last. Its opening turn took no call."""
    return ask(job.provider, "requests")[1 - job.turns :]


def episodes_a_seed(job: Job) -> int:
    return 1


def run(job: Job, seeds: int, folder: Path) -> int:
    async def send(bodies: list[Any]) -> None:
        async with aiohttp.ClientSession(raise_for_status=True) as session:
            for body in bodies:
                async with session.post(f"{job.base_url}/v1/chat/completions", json=body) as reply:
                    await reply.json()

    asyncio.run(send(_requests(job) * seeds))
    return seeds
