"""Tobii's streams: gzip text with a JSON object on each line."""

import glob
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from lookcoder.core import limits
from lookcoder.devices.capture import files_in

Line = TypeVar("Line")


def stream_in(folder: Path, name: str) -> Path:
    """Return a stream's .gz file or, where that is gone, the one copy that someone unpacked or renamed."""
    stem = name.partition(".")[0]
    copies = [path for path in files_in(folder, f"*{glob.escape(stem)}*") if is_stream(path, stem)]
    fitting = [path for path in copies if path.suffix == ".gz"] or copies
    return fitting[0] if len(fitting) == 1 else folder / name


def is_stream(path: Path, stem: str) -> bool:
    return stem in path.name and path.suffix in (".gz", ".json", "") and path.is_file()


def read_lines(
    path: Path, kind: type[Line], problems: list[str], marks: Sequence[bytes] = ()
) -> Iterator[Line]:
    """Yield the readable lines. With `marks`, only those that hold one, grouped by mark in each block."""
    decoder, damaged = msgspec.json.Decoder(kind), 0
    try:
        for block in limits.gzip_lines(path, problems):
            text = b"\n".join(line for mark in marks for line in _lines_with(block, mark)) if marks else block
            try:
                found = decoder.decode_lines(text)
            except ValueError:
                found, lines = [], [line for line in text.splitlines() if line.strip()]
                for line in lines:
                    with suppress(ValueError):
                        found.append(decoder.decode(line))
                damaged += len(lines) - len(found)
            yield from found
    except RecursionError as error:
        raise limits.beyond_limit(path, "a line is nested too deeply") from error
    if damaged:
        problems.append(f"{path.name}: {damaged} damaged lines were left out.")


def _lines_with(block: bytes, mark: bytes) -> Iterator[bytes]:
    end = 0
    while (at := block.find(mark, end)) >= 0:
        if (end := block.find(b"\n", at)) < 0:
            end = len(block)
        yield block[block.rfind(b"\n", 0, at) + 1 : end]
