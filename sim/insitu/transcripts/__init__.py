"""Reads transcripts from other systems as episodes, and grades them."""

from insitu.transcripts.grade import estimate_import, import_logs
from insitu.transcripts.match_case import CaseMatcher

__all__ = ["CaseMatcher", "estimate_import", "import_logs"]
