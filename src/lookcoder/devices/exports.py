"""The files that lie beside the gaze table in an export of Pupil Player, Pupil Cloud or Neon Player."""

import re
from pathlib import Path

import numpy as np

from lookcoder.core.cells import time_unit
from lookcoder.core.limits import read_json
from lookcoder.core.recording import Event
from lookcoder.core.tables import Header, read_table
from lookcoder.devices import pupil_core
from lookcoder.devices.capture import INVISIBLE, Capture, Scene, files_in, videos_in
from lookcoder.devices.pldata import read_timestamps

_TIMES = ("timestamp [ns]", "timestamps [seconds]", "timestamp", "timestamps")
_NEIGHBOURS = (
    *("info", "export_info", "scene_camera"),
    *("blinks", "events", "annotations", "fixations", "saccades"),
)
_CLOUD_VIDEO = re.compile(r"[0-9a-f]{8}_(\d+(?:\.\d+)?)-[\d.]+")
_DRAWN_IN = "{} was exported with Player's overlays drawn in, which can hide what was looked at."


def is_neighbour(path: Path) -> bool:
    """Say whether a file is one that these programs put beside the gaze table."""
    return path.stem in _NEIGHBOURS or path.stem.endswith("_timestamps")


def add_neighbours(gaze: Header, in_unix_time: bool, capture: Capture) -> None:
    """Add frame times, video, blinks, events and intrinsics from the gaze table's folder."""
    folder = gaze.path.absolute().parent
    if in_unix_time:
        _identify(gaze, folder, capture)
    if scene := _exported_scene(folder, in_unix_time):
        capture.scenes = [scene]
    elif in_unix_time:
        _add_section_video(folder, capture)
    pupil_core.read_intrinsics(folder, capture)
    if folder.parent.name == "exports":
        original = folder.parent.parent
        pupil_core.read_intrinsics(original, capture)
        scenes = [] if in_unix_time else pupil_core.read_scenes(original, capture)
        if not scene or (not scene.path.is_file() and any(other.path.is_file() for other in scenes)):
            capture.scenes = scenes
    if scene and scene in capture.scenes and scene.path.is_file() and scene.path.stem == "world":
        capture.problems.append(_DRAWN_IN.format(scene.path.name))
    if capture.format.endswith("cloud") and not videos_in(folder):
        capture.problems.append("For the video, download 'Timeseries Data + Scene Video' from Pupil Cloud.")
    _add_blinks_and_events(folder, capture)


def _exported_scene(folder: Path, in_unix_time: bool) -> Scene | None:
    """Return an export's video with its frame times, or None if those are missing."""
    stem = "scene" if videos_in(folder, "scene.*") and files_in(folder, "scene_timestamps.*") else "world"
    clocks = [folder / f"{name}_timestamps.{end}" for name in (stem, "scene") for end in ("csv", "npy")]
    # Beside an export in Unix time, the array may be on Player's own clock.
    usable = [path for path in clocks if path.is_file() and (path.suffix == ".csv" or not in_unix_time)]
    if not usable:
        return None
    clock = usable[0] if in_unix_time else max(usable, key=lambda path: path.suffix == ".npy")
    if clock.suffix == ".npy":
        times = read_timestamps(clock)
    else:
        table = read_table(clock, _TIMES)
        name = table.need(*_TIMES)
        times = table.seconds(name, time_unit(name) or ("ns" if in_unix_time else "s"))
    others = [path for path in videos_in(folder) if not path.stem.startswith("eye")]
    others = [path for path in others if _CLOUD_VIDEO.fullmatch(path.stem)] or others
    videos = videos_in(folder, f"{stem}.*") or (others if len(others) == 1 else [])
    return Scene(videos[0] if videos else folder / f"{stem}.mp4", times, clock)


def read_core(folder: Path, gaze_file: Path | None = None) -> Capture:
    capture = pupil_core.read(folder, gaze_file)
    _borrow_video(folder, capture)
    return capture


def _borrow_video(folder: Path, capture: Capture) -> None:
    """Give a Core recording that has lost its video the one of its newest export."""
    if any(scene.path.is_file() for scene in capture.scenes):
        return
    for export in reversed(files_in(folder, "exports/*")):
        if videos_in(export, "world.*") and (scene := _exported_scene(export, in_unix_time=False)):
            capture.scenes = pupil_core.with_exported_video(capture.scenes, scene)
            name = scene.path.relative_to(folder).as_posix()
            capture.problems.append(
                f"The original video is missing, so an export's is used. {_DRAWN_IN.format(name)}"
            )
            return


def _add_section_video(folder: Path, capture: Capture) -> None:
    """Without frame times, the name of Cloud's video still says how far into the recording it starts."""
    named = [(path, match) for path in videos_in(folder) if (match := _CLOUD_VIDEO.fullmatch(path.stem))]
    if len(named) == 1:
        video, match = named[0]
        with capture.optional(path := folder / "info.json", "details"):
            capture.scenes = [Scene(video, start_s=read_json(path)["start_time"] / 1e9 + float(match[1]))]
            capture.problems.append(
                f"world_timestamps.csv is missing, so the times in {video.name} are used."
            )


def _identify(gaze: Header, folder: Path, capture: Capture) -> None:
    capture.format = "neon-cloud" if gaze.find("section id") else "neon-player-export"
    with capture.optional(folder / "info.json", "details"):
        if "glasses_serial_number" in read_json(folder / "info.json"):
            capture.format, capture.device = "invisible-cloud", INVISIBLE
    for name, field in (("scene_camera.json", "camera_matrix"), ("calibration.json", "scene_camera_matrix")):
        with capture.optional(folder / name, "camera intrinsics"):
            focal, _, centre_x, *_ = np.ravel(read_json(folder / name)[field]).astype(float)
            if abs(centre_x - INVISIBLE.width / 2) < 100:
                capture.format, capture.device = "invisible-cloud", INVISIBLE
            capture.focal_px[capture.device.size] = float(focal)
    if capture.focal_px or folder / "info.json" in capture.files:
        capture.gaze_frame = capture.device.size


def _add_blinks_and_events(folder: Path, capture: Capture) -> None:
    with capture.optional(path := folder / "blinks.csv", "blinks"):
        ends = [(f"{end} timestamp [ns]", f"{end}_timestamp") for end in ("start", "end")]
        table = read_table(path, *ends)
        capture.blinks_s = np.column_stack([table.seconds(table.need(*names)) for names in ends])
    for path in (folder / "events.csv", folder / "annotations.csv"):
        with capture.optional(path, "events"):
            table = read_table(path, _TIMES, ("name", "label"))
            times = table.seconds(table.need(*_TIMES))
            lengths = table.seconds("duration") if table.find("duration") else np.zeros(len(table))
            labels = table.text_or_blank("name", "label")
            capture.events += map(Event, labels, times.tolist(), np.nan_to_num(lengths).tolist())
