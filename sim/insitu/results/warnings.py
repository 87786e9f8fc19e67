"""What the reader of a run of outside transcripts should know of their file."""

from collections.abc import Iterator, Sequence

from insitu.episode import EpisodeBrief
from insitu.errors import suggestion
from insitu.settings import Imported
from insitu.situation import Scenario


def file_warnings(
    source: Imported, entries: Sequence[EpisodeBrief], sample: Scenario
) -> Iterator[str]:
    if source.skipped:
        yield from source.reasons
        lines = source.skipped + len(entries)
        yield f"{source.skipped:,} of the {lines:,} lines of {source.file} could not be graded."
    # With no world to hold a rubric against, a misspelt tool can only be suspected.
    for tool in () if sample.world_name else sample.rubric.tools:
        if tool not in source.tools:
            hint = suggestion(tool, source.tools) if source.tools else ""
            yield f"The rubric names the tool '{tool}', which no transcript uses. {hint}".strip()
    unjudged = sum("not_judged" in entry.standing.results.values() for entry in entries)
    if unjudged and not sample.rubric.needs_reading:
        yield f"{unjudged:,} of the transcripts cannot show all that the criteria ask about."
