"""Letting an outside client take the agent's seat, over MCP or REST."""

from insitu.serve.http import Port
from insitu.serve.limits import MAX_OPEN
from insitu.serve.scenario_pool import plan_serving
from insitu.serve.server import Sessions
from insitu.serve.stdio import DISCONNECTED, Pipes

__all__ = ["DISCONNECTED", "MAX_OPEN", "Pipes", "Port", "Sessions", "plan_serving"]
