"""The folders of the worlds, judges and personas that ship with insitu."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# An editable install holds a copy of the content too, which would be stale.
_IN_CHECKOUT = _PACKAGE.parent.name == "sim" and (_PACKAGE.parents[1] / "worlds").is_dir()
BUNDLED = _PACKAGE.parents[1] if _IN_CHECKOUT else _PACKAGE / "bundled"
CONTENT = tuple(BUNDLED / kind for kind in ("worlds", "judges", "personas"))
