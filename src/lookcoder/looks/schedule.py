"""Which frames the networks and the optical flow look at. The gaze decides, before any frame is decoded."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.core.chunks import CHUNK_S
from lookcoder.core.recording import Recording
from lookcoder.core.timeline import runs
from lookcoder.looks.gaze import held

_SHIFT_DEG, _SHIFT_S = 9.0, 0.05
_FAR_DEG, _SOON_S = 18.0, 0.6
_SHORTEST_DWELL_S = 0.15
_WINDOWS_DEG = (58.0, np.inf, 42.0)
"""The widths of the views of one dwell, in turn. Different views outvote each other's mistakes."""
_STEP_S, _STEP_DEG, _SHORTEST_STEP_S = 0.1, 2.0, 0.03


@dataclass(frozen=True, eq=False)
class Schedule:
    windows: dict[int, Ints]
    """The detector's window, by frame."""
    steps: Bools
    """For each frame, whether motion is measured there."""
    focus_px: Floats
    """For each frame, the gaze or where it last was, brought inside the picture."""


def plan(recording: Recording, gaze_px: Floats, every_s: float) -> Schedule:
    video, px_per_degree = recording.video, recording.camera.px_per_degree
    times_s, size = video.times_s, np.array([video.width, video.height])
    path_px = held(gaze_px, size / 2)
    focus_px = path_px.clip(0, size)
    before, after = times_s.searchsorted([times_s - _SHIFT_S, times_s + _SHIFT_S]).clip(max=len(times_s) - 1)
    moved_deg = np.linalg.norm(path_px[after] - path_px[before], axis=1) / px_per_degree
    # While the eyes hold a point, they move as fast as the head: calm gaze means a sharp frame.
    unrest = moved_deg + np.isnan(gaze_px[:, 0]) + np.abs(path_px - focus_px).max(axis=1) / px_per_degree

    windows: dict[int, Ints] = {}
    last_s = -np.inf
    shifts = [start + moved_deg[start:stop].argmax() for start, stop in runs(moved_deg > _SHIFT_DEG)]
    resumed = np.flatnonzero(times_s[1:] > video.ends_s[:-1]) + 1
    for start, stop in pairwise(np.unique([0, *shifts, *resumed, len(times_s)])):
        length_s = video.ends_s[stop - 1] - times_s[start]
        if length_s < _SHORTEST_DWELL_S and stop - start < len(times_s):
            continue
        for turn, slot in enumerate(
            np.array_split(np.arange(start, stop), min(stop - start, np.ceil(length_s / every_s)))
        ):
            off_centre = np.abs(np.linspace(-1, 1, len(slot)))
            frame = int(slot[np.argmin(unrest[slot] + 2 * off_centre**2)])
            if turn or moved_deg[start] > _FAR_DEG or times_s[frame] - last_s > _SOON_S * every_s:
                width_deg = (
                    np.inf if np.isnan(gaze_px[slot]).all() else _WINDOWS_DEG[turn % len(_WINDOWS_DEG)]
                )
                windows[frame] = window_round(focus_px[frame], width_deg * px_per_degree, size)
                last_s = times_s[frame]
    steps = _steps(times_s, path_px / px_per_degree, windows)
    # Chunks are scanned apart, and their motion must meet.
    steps[
        [min(edge, len(steps) - 1) for chunk in video.chunks(CHUNK_S) for edge in (chunk.start, chunk.stop)]
    ] = True
    return Schedule(windows, steps, focus_px)


def window_round(point_px: Floats, width_px: float, size: Ints) -> Ints:
    """Return a 4:3 window as nearly centred on a point as the frame allows."""
    shape = np.minimum([width_px, 0.75 * width_px], size)
    return boxes.around(point_px.clip(shape / 2, size - shape / 2), shape).round().astype(int)


def _steps(times_s: Floats, path_deg: Floats, windows: dict[int, Ints]) -> Bools:
    """Measure motion ten times a second, and more often while the gaze, and so the head, moves fast."""
    steps = np.zeros(len(times_s), bool)
    last_s, last = -np.inf, 0j
    for frame, (time_s, point) in enumerate(
        zip(times_s.tolist(), (path_deg @ [1, 1j]).tolist(), strict=True)
    ):
        waited_s = time_s - last_s
        hurried = waited_s > _SHORTEST_STEP_S and abs(point - last) > _STEP_DEG
        if waited_s > 0.95 * _STEP_S or hurried or frame in windows:
            steps[frame], last_s, last = True, time_s, point
    return steps
