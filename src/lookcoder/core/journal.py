"""A person's work on one recording, as a file of JSON lines that only grows.

The first line names the format and the recording. Each further line is on disk before its edit is reported as
saved; a last line that a crash cut short was never reported, and is ignored.
"""

import codecs
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock
from pydantic import BaseModel, TypeAdapter, ValidationError

from lookcoder.core.errors import InputError
from lookcoder.core.results import Run

FORMAT_VERSION = 1
Entry = TypeVar("Entry")
Line = TypeVar("Line")


class OutOfDateError(Exception):
    """Someone else has written since the writer last read."""


class _Header(BaseModel):
    format_version: int
    source: str = ""
    fingerprints: list[str] = []


@dataclass(frozen=True)
class Journal(Generic[Entry]):
    path: Path
    entry: TypeAdapter[Entry]

    def read(self, run: Run | None = None) -> list[Entry]:
        """Return all entries, after checking that they were made on the recording of `run`."""
        lines = self._whole_lines().splitlines()
        if not lines:
            return []
        header = self._parsed(TypeAdapter(_Header), lines[0].removeprefix(codecs.BOM_UTF8), 1)
        if header.format_version > FORMAT_VERSION:
            raise InputError(f"{self.path}: a newer lookcoder wrote this. Upgrade lookcoder to use it.")
        if run and header.fingerprints and not set(header.fingerprints) & set(video_fingerprints(run)):
            raise InputError(
                f"{self.path}: this was made on another recording ({header.source}), not on {run.source}. "
                "Choose another result folder, or move this file away."
            )
        return [self._parsed(self.entry, line, n) for n, line in enumerate(lines[1:], 2) if line.strip()]

    def append(self, entry: Entry, run: Run, known: int) -> None:
        """Save an entry, unless the file has more or fewer entries than the `known` ones."""
        self.path.parent.mkdir(exist_ok=True)
        with FileLock(self.path.with_name(f".{self.path.name}.lock")), self.path.open("ab") as file:
            kept = self._whole_lines()
            if sum(bool(line.strip()) for line in kept.splitlines()[1:]) != known:
                raise OutOfDateError
            file.truncate(len(kept))
            if not kept:
                header = _Header(
                    format_version=FORMAT_VERSION, source=run.source, fingerprints=video_fingerprints(run)
                )
                file.write(header.model_dump_json().encode() + b"\n")
            elif not kept.endswith(b"\n"):
                file.write(b"\n")
            file.write(self.entry.dump_json(entry) + b"\n")
            file.flush()
            os.fsync(file.fileno())

    def _whole_lines(self) -> bytes:
        data = self.path.read_bytes() if self.path.exists() else b""
        last = data[data.rfind(b"\n") + 1 :]
        try:
            self.entry.validate_json(last)  # whole, though an editor dropped its line end
        except ValidationError:
            return data.removesuffix(last)
        return data

    def _parsed(self, kind: TypeAdapter[Line], line: bytes, number: int) -> Line:
        try:
            return kind.validate_json(line)
        except ValidationError as error:
            raise InputError(
                f"{self.path}: line {number} is damaged ({error.errors()[0]['msg']}). "
                "Mend or delete that line, or restore the file from a backup."
            ) from error


def video_fingerprints(run: Run) -> list[str]:
    """Other inputs say too little: two recordings can have the same calibration, or the same empty file."""
    paths = [part["path"] for part in run.video.get("parts", [])]
    return [run.inputs[path] for path in paths if path in run.inputs] or list(run.inputs.values())
