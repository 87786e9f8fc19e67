"""Finding labelled episodes by the names that `--labels` takes."""

from collections.abc import Sequence
from pathlib import Path

from insitu.calibration.labels import LabelSet
from insitu.calibration.stored import RULINGS, ruled_set, sheet_sets
from insitu.calibration.written import LabelsFile
from insitu.errors import InputError, NotFound, unknown
from insitu.situation import Library
from insitu.situation.library import BUNDLED
from insitu.store import Store

BUNDLED_SET = "bundled"
_SHEETS = (".csv", ".tsv", ".txt")


def label_sets(names: Sequence[str], store: Store) -> list[LabelSet]:
    """With no names, the bundled set and any rulings in the store."""
    if not names:
        return [found for found in (_bundled(store), ruled_set(store)) if found.samples]
    return [found for name in dict.fromkeys(names) for found in _named(name, store)]


def _bundled(store: Store) -> LabelSet:
    # The labels describe the bundled situations, so a user's own must not stand in for them.
    library = Library(BUNDLED)
    files = sorted(BUNDLED.glob("judges/calibration/*.yaml"))
    parts = [LabelsFile(path, library, store).read(BUNDLED_SET) for path in files]
    return LabelSet(BUNDLED_SET, "model", [sample for part in parts for sample in part.samples])


def _named(name: str, store: Store) -> list[LabelSet]:
    if name == BUNDLED_SET:
        return [_bundled(store)]
    if name == RULINGS:
        if not (found := ruled_set(store)).samples:
            raise InputError(f"{store.name}: holds no rulings. Make some in `insitu tui`.")
        return [found]
    path = Path(name).expanduser()
    if not path.suffix and not path.exists():
        raise NotFound(unknown("labels file or set", name, (BUNDLED_SET, RULINGS)))
    if path.suffix.lower() in _SHEETS:
        return sheet_sets(path, name, store)
    return [LabelsFile(path, Library(), store).read(name)]
