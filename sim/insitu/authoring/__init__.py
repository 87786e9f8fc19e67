"""Writes starter files, and schemas for an editor."""

from insitu.authoring.new import Started, start
from insitu.authoring.schemas import write_schemas

__all__ = ["Started", "start", "write_schemas"]
