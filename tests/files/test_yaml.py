from pathlib import Path

import pytest

from insitu import InputError
from insitu.files import read_yaml


def read(data):
    Path("file.yaml").write_bytes(data.encode() if isinstance(data, str) else data)
    return read_yaml(Path("file.yaml"))


def test_times_dates_codes_and_words_stay_as_written():
    assert read("a: 10:00\nb: no\nc: 2026-03-12\nd: 007\ne: '3'\nf: 3\ng: -.5\nh: true\ni:") == {
        "a": "10:00",
        "b": "no",
        "c": "2026-03-12",
        "d": "007",
        "e": "3",
        "f": 3,
        "g": -0.5,
        "h": True,
        "i": None,
    }


def test_only_true_false_null_and_plain_numbers_are_typed():
    as_text = [
        "1e3",
        "2.5e-3",
        "0x10",
        "0o17",
        "010",
        "1_000",
        "1.",
        ".inf",
        "yes",
        "off",
        "1" * 19,
    ]
    assert read(f"a: [{', '.join(as_text)}]") == {"a": as_text}
    assert read("a: [tRuE, FALSE, Null, ~, +5, 01.5]") == {"a": [True, False, None, None, 5, 1.5]}


def test_a_block_of_text_may_start_with_a_blank_line_that_holds_spaces():
    assert read("a:\n  b: |\n  \n\n    x\n  c: 1") == {"a": {"b": "\n\nx\n", "c": 1}}


def test_a_file_that_was_edited_is_parsed_again():
    assert [read("a: 1"), read("a: 2")] == [{"a": 1}, {"a": 2}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it_reads_the_same(encoding):
    text = "---\r\nunit: 41°F\r\nvoice: |\r\n  “Café” – it’s late\r\n"
    assert read(text.encode(encoding)) == {"unit": "41°F", "voice": "“Café” – it’s late\n"}


def test_no_break_spaces_from_a_web_page_indent_like_plain_ones():
    assert read("a:\n\xa0\xa0-\xa0b:\xa04\xa0°C") == {"a": [{"b": "4\xa0°C"}]}


def test_a_comment_after_a_value_is_still_a_comment():
    written = "a: x # 12\nb: 5 #10\nc: 'No #1' #2\nd: x #note"
    assert read(written) == {"a": "x", "b": 5, "c": "No #1", "d": "x"}


def test_a_merge_key_gives_way_to_what_is_written_beside_it():
    assert read("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}")["b"] == {"x": 1, "y": 3}


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("# nothing\n", "file.yaml:1: the file is empty"),
        ("```yaml\na: 1\n```", "Delete the ``` lines"),
        ("- a list", "should be a mapping"),
        ("a: 1\n---\nb: 2", "file.yaml:3: a second YAML document"),
        ("a: 1\nb: c: d", "file.yaml:2: .* in quotes"),
        ("a: 1\nb: 'open\nc: 2", "starts on line 2"),
        ("a: 1\nb: \x07", "file.yaml:2: is not valid YAML"),
        ("a: !!python/object:os.system x", "tags are not supported"),
        ("a: 1\nb: Café order #12 today", "file.yaml:2: the text would stop at '#12'"),
        ("a: Order\n  number #{{ id }}", "file.yaml:2: the text would stop"),
        ("a: &a [*a]", "no anchor"),
        ("a: " + "[" * 100_000, "nested deeper than the limit of 40"),
        (ALIASES, "aliases expand past the limit"),
        ("a: " + "x" * 1_000_000, "larger than the limit"),
        (b"PK\x03\x04\x00\x00\x81\x8d\x00", "not a text file"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_cannot_be_read_is_refused_with_the_cause(data, said):
    with pytest.raises(InputError, match=said):
        read(data)


@pytest.mark.parametrize(
    ("written", "value"),
    [("[a, :b]", ["a", ":b"]), ("{at: 04:30}", {"at": "04:30"}), ("&n:m x", "x")],
)
def test_where_the_versions_of_yaml_differ_it_is_read_as_1_2(written, value):
    assert read(f"a: {written}") == {"a": value}
