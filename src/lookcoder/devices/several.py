"""Choosing among several recordings in one folder or table."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lookcoder.core.errors import InputError
from lookcoder.core.tables import Header, Table

_NAMES = (
    *("Participant name", "Participant", "Participant id", "Subject", "Subject id"),
    *("Recording name", "Recording", "Recording id", "Recording date", "Recording start time"),
)


class SeveralRecordingsError(InputError):
    """A file or folder holds more than one recording, and none was chosen."""

    def __init__(self, message: str, names: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.names = names


def choose(path: Path, names: list[str], wanted: str | None) -> str:
    """Return the recording whose name is, or alone contains, the wanted text."""
    fitting = [name for name in names if wanted and wanted.casefold() in name.casefold()]
    if wanted in names or len(fitting) == 1:
        return wanted if wanted in names else fitting[0]
    listed = f"{len(names)} recordings: {', '.join(map(repr, names))}. "
    listed += f"Choose one, as in --recording-name {names[0]!r}."
    if wanted:
        raise InputError(f"{path}: {wanted!r} does not pick one of its {listed}")
    raise SeveralRecordingsError(f"{path}: it holds {listed}", names)


def read_one_recording(header: Header, columns: Sequence[str | None], wanted: str | None) -> Table:
    """Read some columns of a table, keeping to the rows of the wanted recording where it holds several."""
    naming = list(dict.fromkeys(filter(None, map(header.find, _NAMES))))
    table = header.read([*columns, *naming])
    telling = [name for name in naming if len(table.distinct(name) - {""}) > 1]
    if not telling:
        return table
    names = np.array(list(map(" ".join, zip(*map(table.text, telling), strict=True))), object)
    return table.where(names == choose(table.path, list(dict.fromkeys(names)), wanted))
