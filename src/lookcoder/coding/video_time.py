"""Between a recording's clock and the time in one of its video files, which is what coding tools count.

They differ in a later part of a recording, and where a file's own timestamps are not the device's.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.cells import parse_number
from lookcoder.core.looks import Coding, Look, in_order
from lookcoder.core.timeline import frame_interval
from lookcoder.core.video import Video, VideoPart


def on_recording_clock(coding: Coding, video: Video) -> Coding:
    """Return a coder's looks on the clock of the recording whose video they coded.

    A coding that names none of the video's files is returned as it is.
    """
    looks = []
    for look in coding.looks:
        part = part_named(video, Path(str(look.extra["video"])) if "video" in look.extra else coding.video)
        if part:
            played_before_s = look.onset_s - parse_number(str(look.extra.get("video_onset_s", look.onset_s)))
            clock_s, file_s = _frame_times(part)
            look = _retimed(look, file_s + played_before_s, clock_s)
        looks.append(look)
    if looks == list(coding.looks):
        return coding
    note = f"Times in {coding.video or 'the coded video'} were moved onto the recording's clock."
    return Coding(in_order(looks), coding.video, (*coding.problems, note))


def in_file_time(looks: tuple[Look, ...], part: VideoPart) -> tuple[Look, ...]:
    """The inverse of `on_recording_clock`, for one file."""
    clock_s, file_s = _frame_times(part)
    return tuple(_retimed(look, clock_s, file_s) for look in looks)


def part_named(video: Video, path: Path | None) -> VideoPart | None:
    """Return the part with this file's name. Where parts share one, their folders tell them apart."""
    if path is None:
        return None
    parts = [part for part in video.parts if part.path.name == path.name and len(part.times_s)]
    if len(parts) > 1:
        parts = [part for part in parts if part.path.parent.name == path.parent.name]
    return parts[0] if len(parts) == 1 else None


def _frame_times(part: VideoPart) -> tuple[Floats, Floats]:
    """Return frames' times on the clock and in the file; only the first, where the two keep step."""
    clock_s, packets = part.times_s, part.packets
    if packets is None or packets.untimed or len(packets.pts) <= part.skip_frames:
        return clock_s[:1], np.zeros(1)
    file_s = ((packets.pts - packets.pts[0]) * packets.tick_s)[part.skip_frames :][: len(clock_s)]
    clock_s = clock_s[: len(file_s)]
    if np.ptp(clock_s - file_s) < frame_interval(clock_s):
        return clock_s[:1], file_s[:1]
    return clock_s, file_s


def _retimed(look: Look, old_s: Floats, new_s: Floats) -> Look:
    times = np.array([look.onset_s, look.offset_s])
    beyond = times - times.clip(old_s[0], old_s[-1])
    moved = np.interp(times, old_s, new_s) + beyond
    if np.allclose(moved, times, rtol=0, atol=1e-9):
        return look
    return replace(look, onset_s=round(float(moved[0]), 9), offset_s=round(float(moved[1]), 9))
