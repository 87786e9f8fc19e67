"""Transcripts made elsewhere: from a line of a file to the events of an episode."""

from insitu.transcripts.grade import estimate_import, import_logs
from insitu.transcripts.jsonl import BadLine, Line, numbered_lines, read_line
from insitu.transcripts.match_case import Staging
from insitu.transcripts.to_events import Conversation, read_conversation

__all__ = [
    "BadLine",
    "Conversation",
    "Line",
    "Staging",
    "estimate_import",
    "import_logs",
    "numbered_lines",
    "read_conversation",
    "read_line",
]
