"""Finding out what kind of recording a path is, and reading it."""

from pathlib import Path

from lookcoder.core.errors import InputError
from lookcoder.core.recording import Recording
from lookcoder.devices import neon, pupil_core
from lookcoder.devices.assemble import assemble
from lookcoder.devices.columns import GazeColumns


def read_recording(
    path: str | Path, gaze: str | Path | None = None, columns: GazeColumns | None = None
) -> Recording:
    path = Path(path)
    for device in (pupil_core, neon):
        if device.recognises(path):
            return assemble(path, device.read(path))
    raise InputError(f"{path}: no recording found.")


def list_recordings(folder: str | Path) -> list[Path]:
    folders = [Path(folder), *sorted(filter(Path.is_dir, Path(folder).rglob("*")))]
    return [path for path in folders if pupil_core.recognises(path) or neon.recognises(path)]
