"""A data logger's export, however it was saved, and the part of it that a scenario keeps."""

from insitu.sensor_csv.read import Export, moment, read_export
from insitu.sensor_csv.window import with_window

__all__ = ["Export", "moment", "read_export", "with_window"]
