"""Reading a recording, whichever of its folders or files is given."""

import re
from dataclasses import asdict, replace
from itertools import chain
from pathlib import Path

from lookcoder.core.errors import InputError
from lookcoder.core.recording import Recording
from lookcoder.core.sheets import TEXT_SUFFIXES, WORKBOOK_SUFFIXES
from lookcoder.core.video import frame_size
from lookcoder.devices import exports, gaze_table, tobii_g2, tobii_g3
from lookcoder.devices.assemble import assemble
from lookcoder.devices.capture import UNKNOWN, Capture, files_in, is_video, videos_in
from lookcoder.devices.columns import GazeColumns
from lookcoder.devices.discovery import NATIVE, enclosing_recording, find_recordings, gaze_tables, is_native
from lookcoder.devices.gaze_layout import PLAYER
from lookcoder.devices.json_lines import is_stream
from lookcoder.devices.several import choose
from lookcoder.devices.sync import attach_video

_DESCRIPTIONS = ("info.csv", "export_info.csv", "user_info.csv", "event.txt")


def read_recording(
    path: str | Path, gaze: str | Path | None = None, columns: GazeColumns | None = None
) -> Recording:
    """Read an eye tracker's folder or export, a file in one, a folder that holds just one, or a video.

    `gaze` is the gaze file for a video, and `columns` says what a table's headers leave open. A recording
    that lacks video or gaze is still returned, with that among its `problems`.
    """
    path, chosen = _existing(Path(path)), columns or GazeColumns()
    if gaze is not None:
        gaze = _existing(Path(gaze))
        capture = _read_source(gaze, chosen)
        attach_video(capture, _only_video(path), chosen.start_s)
    else:
        capture = _read_video(path, chosen) if is_video(path) else _read_source(path, chosen)
        _find_video(capture, chosen)
    if chosen.start_s is not None:
        capture.zero_s = chosen.start_s
    read_with = {"gaze": gaze and str(gaze.absolute()), "columns": columns and asdict(columns)}
    return replace(assemble(path, capture, chosen.field_of_view_deg), read_with=read_with)


def list_recordings(folder: str | Path) -> list[Path]:
    """Return the path of every recording in or under a folder, each as `read_recording` takes it."""
    return find_recordings(Path(folder), GazeColumns())


def _existing(path: Path) -> Path:
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder. Check the path.")
    if path.suffix.lower() == ".zip" and path.is_file():
        raise InputError(f"{path}: this is a zip archive. Unpack it, and give the folder.")
    return path


def _only_video(path: Path) -> Path:
    videos = videos_in(path) if path.is_dir() else [path]
    if len(videos) != 1:
        raise InputError(
            f"{path}: --gaze goes with one video file, and this folder has {len(videos)}. Name the video."
        )
    return videos[0]


def _read_source(path: Path, columns: GazeColumns) -> Capture:
    """Read a folder, or any file but a video."""
    if path.is_dir():
        return _read_folder(path, columns)
    if path.suffix == ".pldata" and ("gaze" in path.name or path.parent.name == "gaze-mappings"):
        return exports.read_core(enclosing_recording(path) or path.parent, path)
    if is_stream(path, "gazedata"):
        return tobii_g3.read(path.parent, path)
    if is_stream(path, "livedata") and not enclosing_recording(path):
        return tobii_g2.read(path.parent, path)
    is_table = path.suffix.lower() in (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES)
    if (folder := enclosing_recording(path)) and (not is_table or path.name in _DESCRIPTIONS):
        return _read_folder(folder, columns)
    if exports.is_neighbour(path) and len(tables := gaze_tables(path.parent, columns)) == 1:
        return gaze_table.read(tables[0], columns)
    return gaze_table.read(path, columns)


def _read_folder(folder: Path, columns: GazeColumns) -> Capture:
    if is_native(folder):
        return _read_native(folder, columns)
    found = find_recordings(folder, columns)
    if folder in found and (len(found) == 1 or not columns.recording):
        return gaze_table.read(gaze_tables(folder, columns)[0], columns)
    if not found:
        raise _nothing_found(folder)
    names = {path.relative_to(folder).as_posix(): path for path in found}
    if len(found) == 1:
        return _read_source(found[0], columns)
    chosen = choose(folder, list(names), columns.recording)
    return _read_source(names[chosen], replace(columns, recording=None))


def _read_native(folder: Path, columns: GazeColumns) -> Capture:
    """A folder can hold one recording in several forms, not all complete. The first with gaze counts."""
    forms = (read(folder) for recognises, read in NATIVE if recognises(folder))
    first = next(forms)
    if capture := next(filter(_has_gaze, chain([first], forms)), None):
        return capture
    tables = [*gaze_tables(folder, columns), *reversed(files_in(folder, "exports/*/gaze_positions.csv"))]
    if not tables:
        return first
    capture = gaze_table.read(tables[0], columns)
    if capture.format == PLAYER.format and first.scenes:  # on the recording's own clock
        capture = replace(first, gaze=capture.gaze, events=first.events or capture.events)
    name = tables[0].relative_to(folder).as_posix()
    capture.problems.append(f"The recorded gaze is missing, so that in {name} is used.")
    return capture


def _has_gaze(capture: Capture) -> bool:
    return any(len(samples.times_s) for samples in capture.gaze)


def _read_video(video: Path, columns: GazeColumns) -> Capture:
    """Read the recording that a video belongs to, or else the video alone."""
    if folder := enclosing_recording(video):
        capture = _read_folder(folder, columns)
        if any(scene.path.absolute() == video.absolute() for scene in capture.scenes):
            return capture
    elif len(tables := [t for t in gaze_tables(video.parent, columns) if _video_for(t) == video]) == 1:
        capture = gaze_table.read(tables[0], columns)
        capture.problems.append(f"The gaze comes from {tables[0].name}, which lies beside the video.")
        attach_video(capture, video, columns.start_s)
        return capture
    elif (tables := gaze_tables(video.parent, columns)) and video.stem in ("world", "scene"):
        return gaze_table.read(tables[0], columns)
    frame_size(video)  # raises for a file that is no video
    capture = Capture("video", UNKNOWN)
    attach_video(capture, video, None)
    return capture


def _video_for(table: Path) -> Path | None:
    """Return the video beside a table: the only one, or the only one that its name starts with."""
    videos = videos_in(table.parent)
    if len(videos) > 1:
        videos = [video for video in videos if re.match(rf"{re.escape(video.stem)}($|[-_. ])", table.stem)]
    return videos[0] if len(videos) == 1 else None


def _find_video(capture: Capture, columns: GazeColumns) -> None:
    if capture.scenes or not capture.gaze or capture.gaze[0].path.suffix == ".pldata":
        return
    if video := _video_for(capture.gaze[0].path):
        attach_video(capture, video, columns.start_s)


def _nothing_found(folder: Path) -> InputError:
    if videos := videos_in(folder):
        remedy = f"For a plain video, give it with its gaze table: {videos[0].name} --gaze FILE."
    elif files_in(folder, "*.zip"):
        remedy = "Unpack the zip archive in it first."
    else:
        remedy = "Give the folder as it came from Pupil Labs or Tobii glasses, or an export of one."
    return InputError(f"{folder}: there is no recording in this folder or under it. {remedy}")
