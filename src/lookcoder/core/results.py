"""What a pipeline found in one recording, and how that is stored."""

import json
import platform
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pandas as pd

from lookcoder.core.arrays import Floats
from lookcoder.core.errors import InputError
from lookcoder.core.files import fingerprint
from lookcoder.core.looks import Look, looks_from_table, looks_table
from lookcoder.core.own_csv import read_csv, write_csv
from lookcoder.core.timeline import frame_ends, spans_of
from lookcoder.core.tracks import Thumbnails, Tracks
from lookcoder.core.video import Video, VideoPart
from lookcoder.core.video_index import INDEX, save_index

FORMAT_VERSION = 1
LOOK, AWAY, UNOBSERVED = "look", "away", "unobserved"
VIDEO_LOST, GAZE_LOST, FACE_NOT_SEEN = "video lost", "gaze lost", "face not seen"
EYES_NOT_SEEN = "eyes not seen"
MACHINE = "machine"
"""The subfolder that holds the machine's own output, before any correction."""
_TEXT_COLUMNS = ("target", "instance", "state", "reason", "file", "person")
_LIBRARIES = ("lookcoder", "av", "numpy", "opencv-python-headless", "openvino", "scikit-learn", "scipy")


def _versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {name: version(name) for name in _LIBRARIES}


@dataclass(frozen=True)
class Run:
    """The contents of `run.json`."""

    job: Literal["looks", "contact"]
    source: str
    """The absolute path of the recording, video or folder of images."""
    targets: list[str]
    parameters: dict[str, Any]
    models: list[dict[str, str]]
    """Each with `name`, `licence` and `sha256`."""
    inputs: dict[str, str]
    """The fingerprint of each input file, by its path."""
    video: dict[str, Any]
    """From `describe_video`; empty for a folder of images."""
    warnings: list[str]
    details: dict[str, Any] = field(default_factory=dict)
    """What the job found out on the way, such as the drift or the people."""
    versions: dict[str, str] = field(default_factory=_versions)
    format_version: int = FORMAT_VERSION


@dataclass(frozen=True, eq=False)
class Result:
    looks: tuple[Look, ...]
    frames: pd.DataFrame
    """The rows of `frames.csv`, one for each frame."""
    run: Run
    tracks: Tracks
    thumbnails: Thumbnails
    faces: pd.DataFrame | None = None
    """The rows of `faces.csv`, for eye contact."""

    @property
    def times_s(self) -> Floats:
        return self.frames["time_s"].to_numpy(float)

    @property
    def duration_s(self) -> float:
        return float(frame_ends(self.times_s)[-1])

    @property
    def observed_s(self) -> Floats:
        """The spans in which a look could have been seen. Gaps between frames are not among them."""
        return spans_of((self.frames["state"] != UNOBSERVED).to_numpy(), self.times_s)

    @property
    def video(self) -> Video:
        """The video that was coded, where it lay then."""
        parts = self.run.video["parts"]
        times = np.split(self.times_s, np.cumsum([part["frames"] for part in parts])[:-1])
        return Video(
            tuple(VideoPart(Path(p["path"]), t, p["skip_frames"]) for p, t in zip(parts, times, strict=True)),
            self.run.video["width"],
            self.run.video["height"],
        )


def describe_video(video: Video) -> dict[str, Any]:
    parts = [
        {"path": str(part.path.absolute()), "frames": len(part.times_s), "skip_frames": part.skip_frames}
        for part in video.parts
    ]
    return {"width": video.width, "height": video.height, "parts": parts}


def fingerprints(paths: Iterable[Path]) -> dict[str, str]:
    return {str(path.absolute()): fingerprint(path) for path in paths}


def write_tables(result: Result, folder: Path) -> None:
    write_csv(looks_table(result.looks), folder / "looks.csv")
    write_csv(result.frames, folder / "frames.csv")
    if result.faces is not None:
        write_csv(result.faces, folder / "faces.csv")


def write_machine_result(result: Result, folder: Path) -> None:
    """Write what `read_machine_result` reads."""
    machine = folder / MACHINE
    machine.mkdir()
    write_tables(result, machine)
    result.tracks.save(machine / "tracks.npz")
    result.thumbnails.save(machine / "thumbnails.npz")
    if result.run.video:
        save_index(result.video, machine / INDEX)
    text = json.dumps(asdict(result.run), indent=2, ensure_ascii=False, allow_nan=False)
    (folder / "run.json").write_text(text + "\n", encoding="utf-8")


def is_result(folder: Path) -> bool:
    return (folder / MACHINE).is_dir() and (folder / "run.json").is_file()


def read_run(folder: Path) -> Run:
    try:
        stored = json.loads((folder / "run.json").read_bytes())
        if stored["format_version"] > FORMAT_VERSION and "lookcoder" in stored["versions"]:
            raise InputError(f"{folder}: a newer lookcoder made this result. Upgrade lookcoder to open it.")
        return Run(**stored)
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise InputError(
            f"{folder}: this is not a lookcoder result, as it has no readable run.json. "
            "Give the folder that `looks` or `contact` wrote."
        ) from error


def read_machine_result(folder: Path) -> Result:
    """Return a result as the machine coded it, without corrections."""
    run, machine = read_run(folder), folder / MACHINE
    try:
        return Result(
            looks_from_table(read_csv(machine / "looks.csv", _TEXT_COLUMNS)),
            read_csv(machine / "frames.csv", _TEXT_COLUMNS),
            run,
            Tracks.load(machine / "tracks.npz"),
            Thumbnails.load(machine / "thumbnails.npz"),
            read_csv(machine / "faces.csv", _TEXT_COLUMNS) if run.job == "contact" else None,
        )
    except (OSError, ValueError, KeyError) as error:
        raise InputError(f"{machine}: the result is damaged ({error}). Run `{run.job}` again.") from error
