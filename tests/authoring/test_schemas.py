from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from insitu.authoring import start
from insitu.authoring.schemas import schemas
from insitu.files import BUNDLED, read_yaml
from insitu.situation import Library
from insitu.situation.layers import SHARED_KEYS
from insitu.situation.situation import OWN_KEYS
from tests import shop


@cache
def validators():
    return {kind: Draft7Validator(schema) for kind, schema in schemas().items()}


def errors(path, kind=None):
    by_folder = {"personas": "persona", "judges": "judge"}.get(path.parent.name)
    kind = kind or by_folder or (path.stem if path.stem in ("world", "tests") else "situation")
    found = validators()[kind].iter_errors(read_yaml(path))
    return [f"{path.name} {error.json_path}: {error.message[:200]}" for error in found]


def content(root):
    return [p for at in ("worlds/*", "personas", "judges") for p in root.glob(f"{at}/*.yaml")]


def test_each_is_a_valid_schema_with_the_keys_that_the_reader_takes():
    for validator in validators().values():
        Draft7Validator.check_schema(validator.schema)
    assert {*validators()["world"].schema["properties"]} == {"format", *SHARED_KEYS}
    assert {*validators()["situation"].schema["properties"]} == {"format", *SHARED_KEYS, *OWN_KEYS}


def test_every_bundled_file_and_every_starter_is_accepted():
    for kind in ("world", "situation", "persona", "judge"):
        start(kind, f"my-{kind}")
    files = [*content(BUNDLED), *content(Path())]
    assert len(files) > 30
    assert [error for path in files for error in errors(path)] == []


@pytest.mark.parametrize(
    "edit",
    [
        ("brief:", "breif:"),
        ("mark: rule", "mrak: rule"),
        ("opens: policy", "open: policy"),
        ("of: orders", "off: orders"),
        ("when_asked: what", "when: what"),
        ("{saw: rule}", "{not: {any: [{seen: rule}]}}"),
        ("{refund: none}", "{refund: {at_lest: 1}}"),
        ("- say: Done.", "- says: Done."),
        ("    sets:", "    minutes: soon\n    sets:"),
        ("    sets:", "    fails: {rat: 0.1}\n    sets:"),
        ("of: orders", "type: text"),
        ("documents:", "documents:\n  notes: {file: notes.md, titel: Notes}"),
        ("records:", "records:\n  people: {file: people.csv, idcolumn: name}"),
        ("tools:", "sensors: {probe: {file: log.csv, colum: T}}\ntools:"),
    ],
    ids=lambda edit: edit[1],
)
def test_a_misspelt_key_or_a_wrong_value_is_rejected(edit):
    assert errors(Path(shop.write())) == []
    assert errors(Path(shop.write(edit)))


def test_what_the_reader_takes_beyond_the_bundled_files_is_accepted_too():
    Path("notes.md").write_text("Notes.")
    Path("people.csv").write_text("id\n1")
    path = shop.write(
        ("documents:", "let: {n: 2}\ndocuments:\n  notes: notes.md\n  more: {file: notes.md}"),
        ("records:", "records:\n  people: people.csv\n  both: [{id: 2}, people.csv]"),
        ("    sets:", "    minutes: '{{ n }}'\n    fails: Down.\n    only: default\n    sets:"),
        ("lists: orders", "lists: orders, stale: {minutes: 5, rate: 0.5}"),
    )
    assert Library().situations(path)
    assert errors(Path(path)) == []
