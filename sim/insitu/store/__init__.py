"""Runs, episodes, events and grades, in SQLite or PostgreSQL."""

from insitu.store.database import StoreStalled
from insitu.store.rows import Draft
from insitu.store.store import RunEntry, Store

__all__ = ["Draft", "RunEntry", "Store", "StoreStalled"]
