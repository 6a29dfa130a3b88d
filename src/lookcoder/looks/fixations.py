"""Cutting a recording at its saccades.

With a head-mounted camera the gaze also moves during a fixation, against the head. So a saccade is fast
gaze relative to the scene, whose own motion the optical flow gives.
"""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import PchipInterpolator

from lookcoder.core.arrays import Floats, Ints
from lookcoder.core.recording import Recording
from lookcoder.core.timeline import nearest, runs
from lookcoder.vision.motion import Motion

_SACCADE_DEG_S = 50.0
_FLOW_ERROR = 0.6
"""The share of the head's speed that the flow may get wrong between two of its steps."""
_WINDOW_S = 0.012
_LONGEST_PIECE_S = 0.3
_BLURRING_DEG_S = 70.0


@dataclass(frozen=True, eq=False)
class Fixations:
    """Consecutive pieces of the recording. Long fixations are cut into several, which begin with no jump."""

    starts: Ints
    """The first frame of each."""
    jump_deg: Floats
    """The size of the saccade with which each begins."""
    of_frame: Ints
    weight_s: Floats
    """For each frame, its length as evidence: less in a saccade or a fast turn, none without gaze in view."""


def find_fixations(
    recording: Recording, samples: tuple[Floats, Floats], gaze_px: Floats, motion: Motion
) -> Fixations:
    video, scale = recording.video, recording.camera.px_per_degree
    size = np.array([video.width, video.height])
    step_times_s, shift = video.times_s[motion.frames], motion.scene_shift(size / 2) / scale
    if len(shift) < 2:
        step_times_s, shift = np.append(step_times_s, step_times_s + 1), np.zeros((2, 2))
    scene = PchipInterpolator(step_times_s, shift)
    times_s = samples[0]
    head = scene(times_s.clip(*step_times_s[[0, -1]]))
    in_scene = samples[1] / scale - head

    before = np.minimum(times_s.searchsorted(times_s - _WINDOW_S), np.arange(len(times_s)) - 1).clip(min=0)
    after = np.maximum(times_s.searchsorted(times_s + _WINDOW_S) - 1, np.arange(len(times_s)) + 1).clip(
        max=len(times_s) - 1
    )
    # A jump during a blink is judged as if it had been quick.
    elapsed_s = (times_s[after] - times_s[before]).clip(1e-4, 0.07)
    speed, head_speed = (np.linalg.norm(p[after] - p[before], axis=1) / elapsed_s for p in (in_scene, head))
    threshold = max(_SACCADE_DEG_S, 4 * float(np.median(speed))) + _FLOW_ERROR * head_speed
    saccades = runs(speed > threshold)

    jump_deg, moving = np.zeros(len(video.times_s)), np.zeros(len(video.times_s), bool)
    for start, stop in saccades:
        peak = speed[start:stop] ** 4
        frame = nearest_frame(video.times_s, float(peak @ times_s[start:stop] / peak.sum()))
        jump_deg[frame] = max(
            jump_deg[frame], float(np.linalg.norm(in_scene[after[stop - 1]] - in_scene[before[start]]))
        )
    moving[nearest(video.times_s, times_s[speed > threshold])] = True

    begins = jump_deg > 0
    begins[0] = True
    since_s = video.times_s - video.times_s[np.flatnonzero(begins)][begins.cumsum() - 1]
    begins[1:] |= np.diff(since_s // _LONGEST_PIECE_S) > 0

    turning = np.linalg.norm(scene(video.times_s.clip(*step_times_s[[0, -1]]), 1), axis=1)
    in_view = ((gaze_px >= 0) & (gaze_px <= size)).all(axis=1)
    weight_s = (
        (video.ends_s - video.times_s)
        * in_view
        * np.where(moving, 0.1, 1)
        / (1 + (turning / _BLURRING_DEG_S) ** 2)
    )
    return Fixations(np.flatnonzero(begins), jump_deg[begins], begins.cumsum() - 1, weight_s)


def nearest_frame(times_s: Floats, time_s: float) -> int:
    around = max(int(times_s.searchsorted(time_s)) - 1, 0)
    return around + int(np.abs(times_s[around : around + 2] - time_s).argmin())
