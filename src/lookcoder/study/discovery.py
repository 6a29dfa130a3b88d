"""Finding a study's recordings in a folder, and guessing from their paths who is in them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from lookcoder.core.errors import InputError
from lookcoder.core.progress import task as progress
from lookcoder.core.sheets import TEXT_SUFFIXES
from lookcoder.core.video import open_video
from lookcoder.devices.capture import is_hidden, is_video
from lookcoder.devices.columns import GazeColumns
from lookcoder.devices.discovery import gaze_tables, is_native
from lookcoder.devices.gaze_layout import PLAIN
from lookcoder.devices.reader import list_recordings, read_recording
from lookcoder.study.sheet import folder_name
from lookcoder.study.work import explain

_PARTICIPANT = re.compile(r"(?<![^\W_])(?:sub(?:ject)?|participant|child|id|p|s)[ _-]?\d+(?![^\W_])", re.I)
_VISIT = re.compile(r"(?<![^\W_])(?:visit|ses(?:sion)?|wave|v|t)[ _-]?(\d+)(?![^\W_])", re.I)
_EYE_VIDEO = re.compile(r"eyes?(?:\d|video|stream)|neon sensor|pi (?:left|right)", re.I)


@dataclass(frozen=True)
class Found:
    path: Path
    job: str
    named_after: Path
    """Its folder, or its file without the ending."""
    gaze: Path | None = None
    videos: tuple[Path, ...] = ()
    events: frozenset[str] = frozenset()
    is_export: bool = False
    """A device's program wrote it, so it needs nothing of [gaze_tables]."""
    problem: str = ""


def find_sources(folder: Path, columns: GazeColumns) -> list[Found]:
    """Return the recordings from glasses, and as point-of-view ones the videos that belong to none."""
    glasses, found = list_recordings(folder), []
    with progress("Reading the recordings", len(glasses)) as advance:
        for path in glasses:
            found.append(_from_glasses(path, columns))
            advance(1)
    claimed = {video.resolve() for one in found for video in one.videos}
    found += [_from_video(video) for video in _videos(folder) if video.resolve() not in claimed]
    # A folder stands only for an export, and not if other recordings or study.toml lie in it.
    shared = {folder} | {parent for one in found for parent in one.path.parents}
    for index, one in enumerate(found):
        if one.path.is_dir() and not is_native(one.path) and (one.path in shared or not one.is_export):
            table = gaze_tables(one.path, GazeColumns())[0]
            named_after = table.with_suffix("") if one.path in shared else one.path
            found[index] = replace(one, path=table, named_after=named_after)
    return sorted(found, key=lambda one: one.named_after)


def guess_participant(relative: str) -> tuple[str, str]:
    """Return the participant and the visit that a path suggests. In doubt, it is a participant of its own."""
    visit, named = _VISIT.search(relative), _PARTICIPANT.search(relative)
    before_visit = folder_name(relative[: visit.start()]).strip("-") if visit else ""
    # What stands before the name stays: asd/p01 and td/p01 are two children.
    participant = folder_name(_VISIT.sub("", relative[: named.end()])).strip("-") if named else before_visit
    return participant or folder_name(relative), str(int(visit[1])) if visit else "1"


def _from_glasses(path: Path, columns: GazeColumns) -> Found:
    found = Found(path, "looks", path if path.is_dir() else path.with_suffix(""))
    try:
        recording = read_recording(path, None, columns if path.is_file() else None)
    except Exception as error:
        # Its scene video must not pass for a point-of-view one.
        near = _videos(path if path.is_dir() else path.parent)
        beside = [
            v for v in near if v.parent == path or (v.parent == path.parent and path.stem.startswith(v.stem))
        ]
        return replace(found, videos=tuple(beside), problem=explain(error))
    events = frozenset(event.name for event in recording.events)
    return replace(
        found, videos=tuple(recording.video.files), events=events, is_export=recording.format != PLAIN.format
    )


def _from_video(video: Path) -> Found:
    found = Found(video, "contact", video.with_suffix(""))
    with suppress(InputError):  # workbooks are too slow to search for gaze, unless named after a video
        read_recording(video, video.with_suffix(".xlsx"))
        return replace(found, job="looks", gaze=video.with_suffix(".xlsx"))
    try:
        open_video(video)
    except Exception as error:
        return replace(found, problem=explain(error))
    if table := next(filter(Path.is_file, map(video.with_suffix, TEXT_SUFFIXES)), None):
        doubt = (
            f"{video} is taken as a point-of-view video, since no gaze was recognised in {table.name}. If "
            "that is its gaze, put it under `gaze` in the sheet, set `job` to looks, and see [gaze_tables]."
        )
        return replace(found, problem=doubt)
    return found


def _videos(folder: Path) -> Iterator[Path]:
    """Yield the videos that are neither in a device's own folder nor in a result."""
    for parent, subfolders, names in os.walk(folder):
        if {".lookcoder", "run.json"} & {*subfolders, *names} or is_native(Path(parent)):
            subfolders.clear()
            continue
        subfolders[:] = [name for name in subfolders if not is_hidden(name)]
        shown = (Path(parent, name) for name in names if not is_hidden(name) and not _EYE_VIDEO.match(name))
        yield from filter(is_video, shown)
