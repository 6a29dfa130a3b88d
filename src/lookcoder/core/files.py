"""Writing files whole, and recognising them again."""

import hashlib
import json
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

_SAMPLED_ABOVE_BYTES = 64 << 20
_SAMPLES, _SAMPLE_BYTES = 256, 64 << 10
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write to, which replaces `path` only once it is complete and on disk."""
    temporary = path.with_name(f".{uuid.uuid4().hex[:8]}-{path.name}")
    try:
        yield temporary
        flush(temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def located(folder: Path, path: str) -> Path:
    """Return a path as a user typed it in a sheet, on any system, from that sheet's folder."""
    return (folder / Path(path.replace("\\", "/")).expanduser()).resolve()


def flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(path: Path) -> str:
    """Return a file's SHA-256 or, above 64 MB, that of its size and of 256 blocks spread over it."""
    size = path.stat().st_size
    if size <= _SAMPLED_ABOVE_BYTES:
        return f"sha256:{sha256(path)}"
    digest = hashlib.sha256(str(size).encode())
    with path.open("rb") as file:
        for block in range(_SAMPLES):
            file.seek(block * (size - _SAMPLE_BYTES) // (_SAMPLES - 1))
            digest.update(file.read(_SAMPLE_BYTES))
    return f"sampled-sha256:{digest.hexdigest()}"


def cache_key(*parts: object) -> str:
    """Return a short name that changes with any of its parts: arrays, or anything that JSON can hold."""
    digest = hashlib.sha256()
    for part in parts:
        is_array = isinstance(part, np.ndarray)
        digest.update(np.asarray(part).tobytes() if is_array else json.dumps(part, sort_keys=True).encode())
    return digest.hexdigest()[:16]


def as_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def from_cell(cell: str) -> str:
    """The inverse of `as_cell`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
