import asyncio
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass

import httpx
import pytest

from insitu.results import Run
from insitu.serve import Port, Sessions, plan_serving
from insitu.store import Store
from tests import shop


@dataclass
class Served:
    url: str
    http: httpx.AsyncClient
    sessions: Sessions
    serving: asyncio.Task

    async def start(self):
        response = await self.http.post("/sessions")
        assert response.status_code == 201, response.text
        return response.json()["session"]

    async def call(self, session, tool, **arguments):
        response = await self.http.post(f"/sessions/{session}/{tool}", json=arguments)
        assert response.status_code == 200, response.text
        return response.json()

    @property
    def episodes(self):
        return Run(Store(), self.sessions.run).episodes


@pytest.fixture
async def serve():
    """Serve a target, by default the shop, on a free loopback port."""
    async with AsyncExitStack() as stack:

        async def start(target=None, idle=None, most_open=64, **options):
            pool = plan_serving(target or shop.write(), **{"seed": 0, "retries": 0, **options})
            store = stack.enter_context(Store())
            sessions = Sessions(store, pool, idle=idle, most_open=most_open)
            await stack.enter_async_context(sessions)
            port = stack.enter_context(closing(Port(0)))
            serving = asyncio.create_task(port.serve(sessions))
            stack.push_async_callback(lambda: serving)
            stack.callback(sessions.stopping.set)
            http = httpx.AsyncClient(base_url=port.url, timeout=60, verify=False)
            return Served(port.url, await stack.enter_async_context(http), sessions, serving)

        yield start
