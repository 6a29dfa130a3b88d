"""Limits on files that can unpack to far more than their size. All lie well above real use."""

import gzip
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast
from xml.etree.ElementTree import Element, ParseError

from lookcoder.core.errors import InputError

DOCUMENT_BYTES = 256 << 20
"""An XML, JSON or msgpack document that is held in memory whole, or the contents of a zip."""
XML_DEPTH = 64
XML_ELEMENTS = 2_000_000
RECORD_BYTES = 16 << 20
"""One line of a gzip stream, or one record of a msgpack stream."""
GZIP_RATIO = 200
"""Real gaze shrinks 8 to 25 times. The first `RECORD_BYTES` are free of this limit."""
ZIP_MEMBERS = 10_000
SHEET_CELLS = 50_000_000
_BLOCK_BYTES = 1 << 20


def beyond_limit(path: Path, what: str) -> InputError:
    return InputError(
        f"{path}: {what}, far beyond any real file of its kind. Check that it is the right file."
    )


def read_document(path: Path) -> bytes:
    if path.stat().st_size > DOCUMENT_BYTES:
        raise beyond_limit(path, f"it is larger than {DOCUMENT_BYTES >> 20} MB")
    return path.read_bytes()


def read_json(path: Path) -> dict[str, Any]:
    """Return the object that a JSON file holds."""
    try:
        found = json.loads(read_document(path))
    except RecursionError as error:
        raise beyond_limit(path, "it is nested too deeply") from error
    except ValueError as error:
        raise InputError(f"{path}: it is empty, cut short or not JSON ({error}). Copy it again.") from error
    if not isinstance(found, dict):
        raise InputError(f"{path}: it holds no JSON object. Check that it is the right file.")
    return found


def read_xml(path: Path) -> Element:
    """Return the root of an XML file. Entities, which can swell a file or read others, are refused."""
    from defusedxml.ElementTree import iterparse

    depth = count = 0
    try:
        for event, element in iterparse(io.BytesIO(read_document(path)), events=("start", "end")):
            depth, count, root = depth + (1 if event == "start" else -1), count + 1, element
            if depth > XML_DEPTH or count > 2 * XML_ELEMENTS:
                raise beyond_limit(path, f"it has over {XML_DEPTH} levels or {XML_ELEMENTS:,} elements")
    except (ParseError, LookupError) as error:
        raise InputError(f"{path}: it is empty, cut short or not XML ({error}). Save it again.") from error
    except ValueError as error:
        raise InputError(f"{path}: it defines XML entities or an odd encoding. Save it again.") from error
    return cast(Element, root)


def open_zip(path: Path) -> zipfile.ZipFile:
    """Open an archive. `zipfile` never unpacks more than a member's declared size, so those are checked."""
    try:
        archive = zipfile.ZipFile(path)
    except zipfile.BadZipFile as error:
        raise InputError(f"{path}: it is cut short or is not a {path.suffix} file. Save it again.") from error
    members = archive.infolist()
    if len(members) > ZIP_MEMBERS or sum(member.file_size for member in members) > DOCUMENT_BYTES:
        archive.close()
        raise beyond_limit(path, f"it unpacks to over {DOCUMENT_BYTES >> 20} MB or {ZIP_MEMBERS} files")
    return archive


def gzip_blocks(path: Path, problems: list[str]) -> Iterator[bytes]:
    """Yield a file's contents, unpacked if it is .gz. Where it breaks off, add that to `problems`."""
    left = RECORD_BYTES + GZIP_RATIO * path.stat().st_size
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        try:
            while block := file.read1(_BLOCK_BYTES):
                if (left := left - len(block)) < 0:
                    raise beyond_limit(path, f"it unpacks to over {GZIP_RATIO} times its size")
                yield block
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            problems.append(f"{path.name} is cut short or damaged ({error}); it was read up to there.")


def gzip_lines(path: Path, problems: list[str]) -> Iterator[bytes]:
    """Yield a gzip file's contents in blocks of whole lines."""
    rest = b""
    for block in gzip_blocks(path, problems):
        lines, _, rest = (rest + block).rpartition(b"\n")
        if len(rest) > RECORD_BYTES:
            raise beyond_limit(path, f"it has a line of over {RECORD_BYTES >> 20} MB")
        yield lines
    yield rest
