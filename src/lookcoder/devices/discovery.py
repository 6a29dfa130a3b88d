"""Finding recordings in folders."""

import os
from collections.abc import Callable
from pathlib import Path

from lookcoder.core.sheets import TEXT_SUFFIXES, WORKBOOK_SUFFIXES
from lookcoder.devices import exports, neon, pupil_core, tobii_g2, tobii_g3
from lookcoder.devices.capture import Capture, files_in, is_hidden
from lookcoder.devices.columns import GazeColumns
from lookcoder.devices.gaze_table import holds_gaze

NATIVE: tuple[tuple[Callable[[Path], bool], Callable[[Path], Capture]], ...] = (
    (tobii_g3.recognises, tobii_g3.read),
    (tobii_g2.recognises, tobii_g2.read),
    (pupil_core.recognises, exports.read_core),
    (neon.recognises, neon.read),
)
"""The readers of whole folders, in the order in which they are tried."""
_EXPORTED_GAZE = ("gaze_positions.csv", "gaze.csv")
_OTHER_TABLES = ("fixations", "saccades", "pupil_positions", "gaze_positions_on_surface", "~$")


def is_native(folder: Path) -> bool:
    return any(recognises(folder) for recognises, _ in NATIVE)


def gaze_tables(folder: Path, columns: GazeColumns) -> list[Path]:
    """Return the tables of gaze that lie directly in a folder. An export has one, whatever lies beside it."""
    for name in _EXPORTED_GAZE:
        if (folder / name).is_file():
            return [folder / name]
    files = [path for path in files_in(folder) if path.is_file() and not path.stem.startswith(_OTHER_TABLES)]
    for suffixes in (TEXT_SUFFIXES, WORKBOOK_SUFFIXES):  # a workbook beside a text table is likely its copy
        if tables := [p for p in files if p.suffix.lower() in suffixes and holds_gaze(p, columns)]:
            return tables
    return []


def find_recordings(folder: Path, columns: GazeColumns) -> list[Path]:
    """Return the recordings in and under a folder: their folders, or their tables where several share one."""
    found = []
    for name, subfolders, files in os.walk(folder):
        here = Path(name)
        subfolders[:] = sorted(s for s in subfolders if not is_hidden(s))
        if is_native(here):
            found.append(here)
            subfolders.clear()  # its exports and segments are not further recordings
        elif "run.json" in files and "looks.csv" in files:
            subfolders.clear()
        else:
            tables = gaze_tables(here, columns)
            found += [here] if len(tables) == 1 else tables
    return found


def enclosing_recording(file: Path) -> Path | None:
    """Return the device's folder that a file is part of."""
    folder = file.absolute().parent
    if folder.parent.name == "segments" or folder.name == "gaze-mappings":
        folder = folder.parent.parent
    elif folder.name in ("meta", "offline_data"):
        folder = folder.parent
    return folder if is_native(folder) else None
