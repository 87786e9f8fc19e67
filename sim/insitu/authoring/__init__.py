"""Writes starter files, and schemas for an editor."""

from insitu.authoring.new import start
from insitu.authoring.schemas import write_schemas

__all__ = ["start", "write_schemas"]
