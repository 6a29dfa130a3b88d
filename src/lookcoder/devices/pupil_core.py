"""Pupil Core's own folders, and those of Invisible and Neon once a Player has converted them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.errors import InputError
from lookcoder.core.limits import read_json
from lookcoder.core.recording import Event
from lookcoder.devices.capture import (
    CORE,
    INVISIBLE,
    MIN_CONFIDENCE,
    NEON,
    Capture,
    Samples,
    Scene,
    files_in,
    videos_in,
)
from lookcoder.devices.pldata import read_document, read_records, read_timestamps

_CONVERTED = {"info.neon.json": ("neon-player", NEON), "info.invisible.json": ("invisible-player", INVISIBLE)}
_LONGEST_BLINK_S = 2.0


class _Gaze(msgspec.Struct, gc=False):
    timestamp: float
    norm_pos: tuple[float, float]
    confidence: float = 1.0


class _Marker(msgspec.Struct):
    """An annotation, a notification or one end of a blink."""

    timestamp: float = float("nan")
    label: Any = ""
    duration: Any = 0.0
    type: Any = ""
    subject: Any = ""


class _PupilData(msgspec.Struct):
    gaze_positions: list[_Gaze] = []
    notifications: list[_Marker] = []


def recognises(folder: Path) -> bool:
    marks = ("info.player.json", "pupil_data", "*gaze*.pldata")
    old = (folder / "info.csv").is_file() and (folder / "world_timestamps.npy").is_file()
    return old or any(files_in(folder, mark) for mark in marks)


def read(folder: Path, gaze_file: Path | None = None) -> Capture:
    """Read a recording. `gaze_file` names the .pldata file to use, whatever else is there."""
    kinds = (kind for name, kind in _CONVERTED.items() if (folder / name).is_file())
    capture = Capture(*next(kinds, ("pupil-core", CORE)))
    capture.scenes = read_scenes(folder, capture)
    if (folder / "pupil_data").is_file() and not files_in(folder, "gaze.pldata") and not gaze_file:
        old = read_document(folder / "pupil_data", _PupilData)
        capture.gaze = [_samples(folder / "pupil_data", old.gaze_positions)]
        capture.events = _events(n for n in old.notifications if n.subject == "annotation")
    else:
        capture.gaze = [_read_gaze(gaze_file, capture)] if gaze_file else _chosen_gaze(folder, capture)
    capture.events = _annotations(folder, capture) or capture.events
    capture.blinks_s = _blinks(folder / "blinks.pldata", capture)
    read_intrinsics(folder, capture)
    return capture


def read_scenes(folder: Path, capture: Capture) -> list[Scene]:
    """Return the scene video's parts, each with its frame times."""
    names = (re.match(r"(world(_\d+)?)(_timestamps\.npy|\.\w+)$", p.name) for p in files_in(folder, "world*"))
    scenes = []
    for stem in sorted({name[1] for name in names if name}):
        clock, videos = folder / f"{stem}_timestamps.npy", videos_in(folder, f"{stem}.*")
        video = min(videos, key=lambda path: path.suffix != ".mp4", default=folder / f"{stem}.mp4")
        if clock.is_file() and clock.stat().st_size:
            scenes.append(Scene(video, read_timestamps(clock), clock))
        elif videos and (start_s := _video_start(folder)) is not None:
            scenes.append(Scene(video, start_s=start_s))
            capture.problems.append(
                f"{clock.name} is missing or empty, so the times in {video.name} are used."
            )
        elif videos:
            scenes.append(Scene(video, np.empty(0)))
            capture.problems.append(
                f"{clock.name} is missing or empty, as after an unclean stop, so {video.name} cannot be "
                "matched to gaze."
            )
    capture.problems += [f"{p.name} was never finished." for p in files_in(folder, "world*.writing")]
    return scenes


def _video_start(folder: Path) -> float | None:
    """Return the clock's time at a video's own zero, which Capture has fixed since version 1.16."""
    with suppress(OSError, InputError, KeyError, TypeError, ValueError):
        info = read_json(folder / "info.player.json")
        version = tuple(map(int, re.findall(r"\d+", info["recording_software_version"])[:2]))
        if info["recording_software_name"] == "Pupil Capture" and version >= (1, 16):
            return float(info["start_time_synced_s"])
    return None


def read_intrinsics(folder: Path, capture: Capture) -> None:
    with capture.optional(path := folder / "world.intrinsics", "camera intrinsics"):
        for camera in read_document(path).values():
            if isinstance(camera, dict) and camera["cam_type"] != "dummy":
                width, height = camera["resolution"]
                capture.focal_px[int(width), int(height)] = float(camera["camera_matrix"][0][0])


def with_exported_video(scenes: list[Scene], exported: Scene) -> list[Scene]:
    """Put an export's video, which may be trimmed, in the place of the missing original."""
    assert exported.times_s is not None
    first, last = np.nanmin(exported.times_s) - 1e-4, np.nanmax(exported.times_s) + 1e-4
    timed = [(scene, scene.times_s) for scene in scenes if scene.times_s is not None]
    before = [replace(scene, times_s=times[times < first]) for scene, times in timed if (times < first).any()]
    after = [replace(scene, times_s=times[times > last]) for scene, times in timed if (times > last).any()]
    return [*before, exported, *after]


def _chosen_gaze(folder: Path, capture: Capture) -> list[Samples]:
    """Prefer gaze that was mapped afterwards, which someone took the trouble to compute."""
    mapped = []
    with capture.optional(path := folder / "offline_data" / "gaze_mappers.msgpack", "gaze mappers"):
        for identifier, name, *fields in read_document(path)["data"]:
            stem = re.sub(r"[^\w.-]", "", f"{name}-{identifier}".replace(" ", "_"), flags=re.ASCII)
            file = path.with_name("gaze-mappings") / f"{stem}.pldata"
            is_active = fields[6]
            if is_active and file.is_file() and len((samples := _read_gaze(file, capture)).times_s):
                mapped.append(samples)
                capture.problems.append(
                    f"Gaze comes from the post-hoc mapper '{name}'. For the gaze as recorded, "
                    "give the path of gaze.pldata."
                )
    recorded = files_in(folder, "gaze.pldata") or files_in(folder, "*gaze*.pldata")[:1]
    return mapped or [_read_gaze(file, capture) for file in recorded]


def _read_gaze(path: Path, capture: Capture) -> Samples:
    return _samples(path, read_records(path, _Gaze, capture.problems))


def _samples(path: Path, records: Iterable[_Gaze]) -> Samples:
    values = chain.from_iterable((r.timestamp, r.confidence, *r.norm_pos) for r in records)
    times, confidence, x, y = np.fromiter(values, float).reshape(-1, 4).T
    xy = np.where((confidence >= MIN_CONFIDENCE)[:, None], np.column_stack([x, y]), np.nan)
    return Samples(path, times, xy, in_pixels=False, y_up=True)


def _annotations(folder: Path, capture: Capture) -> list[Event]:
    """Player's edited copy replaces the recorded annotations; merging the two would double them."""
    sources = {
        "annotation_player.pldata": "",
        "offline_data/annotations.pldata": "",
        "annotation.pldata": "",
        "notify.pldata": "notify.annotation",
    }
    for name, topic in sources.items():
        with capture.optional(folder / name, "annotations"):
            if events := _events(read_records(folder / name, _Marker, capture.problems, topic)):
                return events
    return []


def _events(markers: Iterable[_Marker]) -> list[Event]:
    return [
        Event(str(m.label), m.timestamp, float(m.duration) if isinstance(m.duration, int | float) else 0.0)
        for m in markers
    ]


def _blinks(path: Path, capture: Capture) -> Floats:
    spans = []
    with capture.optional(path, "blinks"):
        marks = sorted(read_records(path, _Marker, capture.problems), key=lambda mark: mark.timestamp)
        # The detector repeats an onset for as long as it sees one, so only the first of a run counts.
        changes = marks[:1] + [later for earlier, later in pairwise(marks) if later.type != earlier.type]
        spans = [
            (onset.timestamp, offset.timestamp)
            for onset, offset in pairwise(changes)
            if onset.type == "onset" and offset.timestamp - onset.timestamp <= _LONGEST_BLINK_S
        ]
    return np.array(spans, float).reshape(-1, 2)
