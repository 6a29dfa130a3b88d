"""Tobii Pro Glasses 2, as it records to its card."""

import struct
from array import array
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from lookcoder.core.errors import InputError
from lookcoder.core.limits import gzip_blocks
from lookcoder.core.recording import Event
from lookcoder.devices.capture import GLASSES_2, Capture, Samples, Scene, files_in
from lookcoder.devices.json_lines import read_lines, stream_in

_STREAM = "livedata.json.gz"
_MARKS = (b'"gp"', b'"vts"', b'"sig"', b'"tag"')
_CAMERA_ITEM = 300
_ITEM_HEAD, _CAMERA = struct.Struct("<h2xI"), struct.Struct("<52xf40xhh")
_SYNC_TOLERANCE_S = 0.05


class _Line(msgspec.Struct, gc=False):
    ts: float
    s: int = 0
    gp: tuple[float, float] | None = None
    vts: float | None = None
    dir: str = ""
    sig: int | None = None
    type: Any = ""
    tag: Any = None


def recognises(folder: Path) -> bool:
    return any(stream_in(place, _STREAM).is_file() for place in [folder, *files_in(folder, "segments/*")])


def read(folder: Path, stream: Path | None = None) -> Capture:
    """Read a recording's folder, that of one segment, or one stream in it."""
    capture = Capture("tobii-glasses-2", GLASSES_2)
    numbered = [path for path in files_in(folder, "segments/*") if path.name.isdecimal()]
    segments = sorted(numbered, key=lambda path: int(path.name)) or [folder]
    for segment in segments:
        if (path := stream or stream_in(segment, _STREAM)).is_file():
            _read_segment(path, capture)
        else:
            capture.problems.append(f"Segment {segment.name} has no {_STREAM}, and is left out.")
    with capture.optional(path := segments[0] / "et.tslv.gz", "camera intrinsics"):
        capture.focal_px = _intrinsics(next(gzip_blocks(path, []), b""))
    return capture


def _read_segment(path: Path, capture: Capture) -> None:
    folder, values, offsets = path.parent, array("d"), []
    for line in read_lines(path, _Line, capture.problems, _MARKS):
        if line.gp is not None:
            values.extend((line.ts / 1e6, line.s, *line.gp))
        elif line.s:
            continue
        elif line.vts is not None:
            offsets.append((line.ts - line.vts) / 1e6)
        else:
            name = f"{line.type} {line.tag}".strip() if line.sig is None else f"sync {line.dir} {line.sig}"
            capture.events.append(Event(name, line.ts / 1e6))
    times_s, status, x, y = np.array(values).reshape(-1, 4).T
    xy = np.where((status == 0)[:, None], np.column_stack([x, y]), np.nan)
    capture.gaze.append(Samples(path, times_s, xy, in_pixels=False))
    video = folder / "fullstream.mp4"
    if not offsets:
        capture.scenes.append(Scene(video, np.empty(0)))
        capture.problems.append(
            f"Segment {folder.name} has no video sync (vts), so its video cannot be matched to gaze."
        )
        return
    start_s = sorted(offsets)[len(offsets) // 2]
    astray = np.abs(np.array(offsets) - start_s) > _SYNC_TOLERANCE_S
    if (astray[:-2] & astray[1:-1] & astray[2:]).any():
        raise InputError(
            f"{path}: the clock jumps against the video's, by {np.ptp(offsets):.3f} s, and stays there, so "
            "gaze cannot be matched to frames. Export the stretches before and after the jump from Pro Lab."
        )
    if astray.any():
        capture.problems.append(f"{path.name}: {astray.sum()} stray video sync times were left out.")
    capture.scenes.append(Scene(video, start_s=start_s))


def _intrinsics(items: bytes) -> dict[tuple[int, int], float]:
    """Find the scene camera's item, which comes near the start of the stream."""
    at = 0
    while at + _ITEM_HEAD.size + _CAMERA.size <= len(items):
        kind, length = _ITEM_HEAD.unpack_from(items, at)
        if kind == _CAMERA_ITEM:
            focal, width, height = _CAMERA.unpack_from(items, at + _ITEM_HEAD.size)
            return {(width, height): focal}
        at += _ITEM_HEAD.size + length + -length % 4  # items are padded to four bytes
    return {}
