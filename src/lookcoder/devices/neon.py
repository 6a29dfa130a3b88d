"""Neon and Pupil Invisible, as the Companion app records them."""

import ast
import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.core.errors import InputError
from lookcoder.core.limits import read_json
from lookcoder.core.recording import Event
from lookcoder.core.timeline import nearest
from lookcoder.core.video import first_frame_decodes
from lookcoder.devices.capture import INVISIBLE, NEON, Capture, Samples, Scene, files_in

_NEON_SCENE, _INVISIBLE_SCENE = "Neon Scene Camera v1", "PI world v1"
_XY = np.dtype([("x", "<f4"), ("y", "<f4")])
_BLINK = np.dtype([("start_timestamp_ns", "<i8"), ("end_timestamp_ns", "<i8")])
_TYPED_BLINK = np.dtype([("event_type", "<i4"), *_BLINK.descr])
_DAY_S = 24 * 3600


def recognises(folder: Path) -> bool:
    marks = (f"{_NEON_SCENE} ps*", f"{_INVISIBLE_SCENE} ps*", "gaze ps*.raw", "gaze_200hz.raw")
    return any(files_in(folder, mark) for mark in marks)


def read(folder: Path) -> Capture:
    capture = Capture("neon", NEON)
    invisible = bool(files_in(folder, "PI * v1 ps*"))
    with capture.optional(folder / "info.json", "details"):
        invisible |= str(read_json(folder / "info.json")["data_format_version"]).startswith("1.")
    if invisible:
        capture.format, capture.device = "invisible", INVISIBLE
    capture.gaze_frame = capture.device.size
    scenes = _parts(folder, _INVISIBLE_SCENE if invisible else _NEON_SCENE)
    # Cloud's 200 Hz gaze is another version of the same stream, never a further part.
    dense = folder / "gaze_200hz"
    has_dense = len(_records(dense, ".raw", _XY)) and len(_times_ns(dense))
    gaze = [dense] if has_dense else _parts(folder, "gaze")
    # Unix nanoseconds do not fit a float, so a nearby origin is taken off first.
    known = next((times for stem in scenes + gaze if len(times := _times_ns(stem))), np.zeros(1, int))
    origin_ns = int(np.median(known))
    capture.scenes = [_scene(stem, origin_ns, invisible, capture) for stem in scenes]
    capture.gaze = [_gaze(stem, origin_ns, capture) for stem in gaze]
    capture.blinks_s = _blinks(folder, origin_ns, capture)
    capture.lose_gaze_in_blinks()
    with capture.optional(path := folder / "event.txt", "events"):
        times_s = (_times_ns(folder / "event") - origin_ns) / 1e9
        capture.events = list(map(Event, path.read_text("utf-8").splitlines(), times_s.tolist()))
    with capture.optional(path := folder / "calibration.bin", "camera intrinsics"):
        focal = np.frombuffer(path.read_bytes(), "<f8", count=1, offset=5 if invisible else 7)
        capture.focal_px[capture.gaze_frame] = float(focal[0])
    return capture


def _parts(folder: Path, stream: str) -> list[Path]:
    """Return the paths, without ending, of a stream's parts in the order of their numbers."""
    found = (re.fullmatch(rf"{stream} ps(\d+)\.(raw|time|mp4)", path.name) for path in files_in(folder))
    return [folder / f"{stream} ps{n}" for n in sorted({int(match[1]) for match in found if match})]


def _records(stem: Path, suffix: str, dtype: Any) -> NDArray[Any]:
    """Return a file's whole records; a missing file has none."""
    path = stem.with_suffix(suffix)
    return np.fromfile(path, dtype) if path.is_file() else np.empty(0, dtype)


def _times_ns(stem: Path) -> Ints:
    return _records(stem, ".time", "<i8")


def _layout(path: Path, default: np.dtype[Any]) -> np.dtype[Any]:
    """Return the record layout that a .dtype file defines, which must have the default's fields."""
    if not path.is_file():
        return default
    try:
        layout = np.dtype([tuple(field) for field in ast.literal_eval(path.read_text("utf-8")[:10_000])])
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError) as error:
        raise InputError(f"{path}: it does not describe a record. Copy it from the device again.") from error
    if layout.hasobject or len(layout.descr) < len(default.descr):
        raise InputError(f"{path}: it describes another kind of record. Copy it from the device again.")
    return layout


def _scene(stem: Path, origin_ns: int, invisible: bool, capture: Capture) -> Scene:
    video, clock = stem.with_suffix(".mp4"), stem.with_suffix(".time")
    times = (_times_ns(stem) - origin_ns) / 1e9
    if not len(times):
        capture.problems.append(
            f"{clock.name} is missing or empty, so {video.name} cannot be matched to gaze."
        )
    elif invisible and video.is_file() and not first_frame_decodes(video):
        capture.problems.append(f"The first frame of {video.name} does not decode, and is left out.")
        return Scene(video, times[1:], clock, skip_frames=1)
    return Scene(video, times, clock)


def _gaze(stem: Path, origin_ns: int, capture: Capture) -> Samples:
    layout = _layout(stem.with_name("gaze.dtype"), _XY)
    records, times = _records(stem, ".raw", layout), _times_ns(stem)
    count = min(len(records), len(times))
    if len(records) != len(times):
        capture.problems.append(
            f"{stem.name}.raw has {len(records)} samples and {stem.name}.time has {len(times)} times, "
            f"as when one is cut short or missing. The first {count} were read."
        )
    xy = np.column_stack([records[name][:count] for name in (layout.names or ())[:2]]).astype(float)
    xy[~_worn(stem, times[:count], capture)] = np.nan
    capture.files.append(stem.with_suffix(".time"))
    return Samples(stem.with_suffix(".raw"), (times[:count] - origin_ns) / 1e9, xy, in_pixels=True)


def _worn(gaze: Path, times_ns: Ints, capture: Capture) -> Bools:
    """Say for each sample whether the glasses were worn. Where nothing tells, they are taken to be."""
    stem = gaze.with_name(gaze.name.replace("gaze", "worn"))
    capture.files.append(stem.with_suffix(".raw"))
    if len(flags := _records(stem, ".raw", "u1")[: len(times_ns)]):
        return np.pad(flags > 0, (0, len(times_ns) - len(flags)), constant_values=True)
    if gaze.name == "gaze_200hz":  # the flags may exist at the recorded rate only
        parts = [(_times_ns(part), part) for part in _parts(gaze.parent, "gaze")]
        if sum(len(times) for times, _ in parts):
            known_ns = np.concatenate([times for times, _ in parts])
            worn = np.concatenate([_worn(part, times, capture) for times, part in parts])
            order = np.argsort(known_ns)
            return np.asarray(worn[order][nearest(known_ns[order], times_ns)])
    return np.ones(len(times_ns), bool)


def _blinks(folder: Path, origin_ns: int, capture: Capture) -> Floats:
    spans: list[Floats] = [np.empty((0, 2))]
    for stem in _parts(folder, "blinks"):
        with capture.optional(stem.with_suffix(".raw"), "blinks"):
            layouts = [_layout(folder / "blinks.dtype", _BLINK), _TYPED_BLINK]  # the .dtype file can get lost
            readings = (_spans(_records(stem, ".raw", layout), origin_ns) for layout in layouts)
            if (found := next((r for r in readings if (np.abs(r) < _DAY_S).all()), None)) is None:
                raise ValueError("the records have another layout")
            spans.append(found)
    return np.concatenate(spans)


def _spans(records: NDArray[Any], origin_ns: int) -> Floats:
    return np.asarray((np.column_stack([records[name] for name in _BLINK.names or ()]) - origin_ns) / 1e9)
