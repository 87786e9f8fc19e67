"""Reads transcripts from other systems as episodes, and grades them."""

from insitu.transcripts.grade import estimate_import, import_logs
from insitu.transcripts.jsonl import BadLine, TranscriptLine, numbered_lines, read_line
from insitu.transcripts.match_case import CaseMatcher
from insitu.transcripts.to_events import Transcript, read_conversation

__all__ = [
    "BadLine",
    "CaseMatcher",
    "Transcript",
    "TranscriptLine",
    "estimate_import",
    "import_logs",
    "numbered_lines",
    "read_conversation",
    "read_line",
]
