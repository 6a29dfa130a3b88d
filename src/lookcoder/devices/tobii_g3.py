"""Tobii Pro Glasses 3, as it records to its card."""

import math
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from lookcoder.core.limits import read_json
from lookcoder.core.recording import Event
from lookcoder.devices.capture import GLASSES_3, Capture, Samples, Scene
from lookcoder.devices.json_lines import read_lines, stream_in

_FILES = {"scenecamera": "scenevideo.mp4", "gaze": "gazedata.gz", "events": "eventdata.gz"}


class _Data(msgspec.Struct, gc=False):
    gaze2d: tuple[float, ...] | None = None
    tag: Any = ""
    direction: Any = ""
    value: Any = ""


class _Line(msgspec.Struct, gc=False):
    timestamp: float
    type: str = "gaze"
    data: _Data | None = None


def recognises(folder: Path) -> bool:
    return (folder / "recording.g3").is_file() or stream_in(folder, _FILES["gaze"]).is_file()


def read(folder: Path, gaze_file: Path | None = None) -> Capture:
    capture, files = Capture("tobii-glasses-3", GLASSES_3), dict(_FILES)
    with capture.optional(path := folder / "recording.g3", "file names and camera intrinsics"):
        details = read_json(path)
        files |= {part: Path(name).name for part in files if (name := (details.get(part) or {}).get("file"))}
        if camera := (details.get("scenecamera") or {}).get("camera-calibration"):
            width, height = camera["resolution"]
            capture.focal_px[int(width), int(height)] = float(camera["focal-length"][0])
        if (details.get("scenecamera") or {}).get("gaze-overlay"):
            capture.problems.append(
                "The video may have a gaze marker drawn in, which can hide what was looked at."
            )
    capture.scenes = [Scene(folder / files["scenecamera"])]
    if (path := gaze_file or stream_in(folder, files["gaze"])).is_file():
        lines = read_lines(path, _Line, capture.problems)
        rows = np.fromiter(chain.from_iterable(_sample(line) for line in lines if line.type == "gaze"), float)
        capture.gaze = [Samples(path, rows[::3], rows.reshape(-1, 3)[:, 1:], in_pixels=False)]
    with capture.optional(path := stream_in(folder, files["events"]), "events"):
        for line in read_lines(path, _Line, capture.problems):
            data = line.data or _Data()
            name = f"sync {data.direction} {data.value}" if line.type == "syncport" else str(data.tag)
            capture.events.append(Event(name, line.timestamp))
    return capture


def _sample(line: _Line) -> tuple[float, ...]:
    xy = line.data.gaze2d if line.data else None
    return (line.timestamp, *xy) if xy and len(xy) == 2 else (line.timestamp, math.nan, math.nan)
