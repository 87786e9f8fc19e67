"""Whoever acts as the agent: a model, a play, a person, or a program that the user brings."""

from insitu.agents.model import ModelSeat, agent_prompt
from insitu.agents.play import PlaySeat
from insitu.agents.queue import Offer, Person, QueueSeat
from insitu.agents.seat import AgentSeat, AgentView, Broke, Heard, Move, Result, view_of

__all__ = [
    "AgentSeat",
    "AgentView",
    "Broke",
    "Heard",
    "ModelSeat",
    "Move",
    "Offer",
    "Person",
    "PlaySeat",
    "QueueSeat",
    "Result",
    "agent_prompt",
    "view_of",
]
