"""Small files that would unpack or nest without end are refused by name."""

import gzip
import zipfile

import msgpack
import pytest

from lookcoder.coding.reader import read_coding
from lookcoder.core import limits
from lookcoder.core.errors import InputError
from lookcoder.devices.reader import read_recording

_MEGABYTE_OF_LINES = gzip.compress(b" " * ((1 << 20) - 1) + b"\n")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.eaf", b"<a>" * 100_000, "levels"),
        ("a.eaf", b'<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><a>&d;</a>', "entities"),
        ("a.boris", b"[" * 100_000, "nested"),
        ("gazedata.gz", _MEGABYTE_OF_LINES * 2000, "unpacks to over"),
        ("gazedata.gz", gzip.compress(b"x" * (1 << 20)) * 2000, "a line of over"),
        ("gazedata.gz", gzip.compress(b'{"a":' + b"[" * 100_000), "nested"),
        ("gaze.pldata", b"\x91" * 100_000, "nested"),
        ("gaze.pldata", msgpack.packb(["gaze", b"\x81\xa1a" + b"\x91" * 100_000]), "nested"),
        ("gaze.pldata", b"\xc6\xff\xff\xff\xff" + bytes(17 << 20), "over 16 MB"),
        ("pupil_data", b"\x81\xa1a" + b"\x91" * 100_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_coding(tmp_path / name) if name.startswith("a.") else read_recording(tmp_path)


@pytest.mark.parametrize("name", ["a.opf", "a.xlsx"])
def test_an_archive_is_refused_before_it_is_unpacked(tmp_path, name, monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_BYTES", 1 << 20)
    with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("db", bytes(2 << 20))
    with pytest.raises(InputError, match="unpacks to over 1 MB"):
        read_coding(tmp_path / name)
