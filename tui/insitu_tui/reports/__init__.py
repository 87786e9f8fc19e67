"""A run as a file. Each format yields its text in pieces, with one episode in memory at a time."""

from collections.abc import Callable, Iterator

from insitu.files import save
from insitu.results import Run
from insitu_tui.reports.csv import sheet
from insitu_tui.reports.html import page
from insitu_tui.reports.jsonl import transcripts
from insitu_tui.reports.junit import junit

FORMATS: dict[str, Callable[[Run], Iterator[str]]] = {
    "html": page,
    "junit": junit,
    "csv": sheet,
    "jsonl": transcripts,
}

__all__ = ["FORMATS", "save"]
