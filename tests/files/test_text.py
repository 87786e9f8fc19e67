from pathlib import Path

import pytest

from insitu import InputError
from insitu.files import read_text


def read(data):
    Path("file.txt").write_bytes(data)
    return read_text(Path("file.txt"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["", "é", "a: 4°", "°C", "Zoë…", "“é”–€µ", "- Don’t.\n\x1a", "1,2\n" * 50_000 + "3,4°"],
    ids=lambda text: ascii(text[:8]),
)
def test_a_file_reads_back_as_it_was_saved_however_short_or_long(text, encoding):
    assert read(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("data", ["Time,°C".encode("utf-16-le"), b"PK\x03\x04\x00", b"\x81\x8d"])
def test_bytes_in_no_known_encoding_are_refused_and_not_misread(data):
    with pytest.raises(InputError, match=r"file.txt: is not a text file. Save it as UTF-8"):
        read(data)
