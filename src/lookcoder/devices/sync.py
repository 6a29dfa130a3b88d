"""Matching gaze to a video that did not come with frame times on the gaze's clock."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.errors import InputError
from lookcoder.core.timeline import frame_interval
from lookcoder.core.video import Video, open_video
from lookcoder.devices.capture import Capture, Scene
from lookcoder.devices.clock import repair_gaze_times

_SLACK_S = 1.0
"""Gaze and video that were started together begin and end within this of each other."""


def attach_video(capture: Capture, path: Path, start_s: float | None) -> None:
    """Make a video the capture's scene. `start_s` is the gaze's time at its first frame, if known."""
    if start_s is None and any(scene.path.resolve() == path.resolve() for scene in capture.scenes):
        return
    timed = [scene for scene in capture.scenes if scene.times_s is None or len(scene.times_s)]
    if start_s is None and len(timed) > 1:
        raise InputError(
            f"{path}: the gaze belongs to a recording of {len(timed)} video parts, and this file is none of "
            "them. Give the recording's folder alone, or add --video-start SECONDS."
        )
    video = open_video(path)
    if start_s is None and timed:
        capture.scenes = [replace(timed[0], path=path, skip_frames=0)]
        return
    if start_s is None:
        start_s = _video_start(capture, video)
    capture.scenes = [Scene(path, video.times_s + start_s)]


def _video_start(capture: Capture, video: Video) -> float:
    if capture.zero_s is not None or not capture.gaze or not len(capture.gaze[0].times_s):
        return capture.zero_s or 0.0
    samples = capture.gaze[0]
    if capture.frame_numbers is not None and np.isfinite(capture.frame_numbers).any():
        return _start_by_frames(capture, capture.frame_numbers, video)
    times, _ = repair_gaze_times(samples.times_s, samples.xy, samples.path, [])
    if not len(times):
        return 0.0
    late, over = float(times[0]), float(times[-1]) - video.duration_s
    # Gaze that starts late or runs over is common, but both at once is the mark of another clock.
    if min(late, over) > _SLACK_S or max(late, over) < -_SLACK_S or late >= video.duration_s:
        raise InputError(
            f"{samples.path}: its times run from {times[0]:.3f} to {times[-1]:.3f} s and the video's from "
            f"0 to {video.duration_s:.3f} s, so they seem to be on different clocks. If they began "
            f"together, add --video-start {times[0]:.6f}; else give the gaze's time at the first frame."
        )
    if max(-late, over) > _SLACK_S:
        capture.problems.append(
            f"The gaze runs from {times[0]:.2f} to {times[-1]:.2f} s, beyond the video's end or start. "
            "Its time 0 is taken as the first frame; use --video-start if the video was trimmed."
        )
    return 0.0


def _start_by_frames(capture: Capture, numbers: Floats, video: Video) -> float:
    samples, count = capture.gaze[0], len(video.times_s)
    name, first, last = samples.path.name, np.nanmin(numbers), np.nanmax(numbers)
    if last >= count and first > 0 and last - first <= count:
        numbers = numbers - first
        capture.problems.append(
            f"{name} counts frames from {first:.0f}, which is taken as the video's first."
        )
    inside = (numbers >= 0) & (numbers < count)
    if not inside.any():
        raise InputError(
            f"{samples.path}: its frames {first:.0f} to {last:.0f} are not among the video's {count}. "
            "Check that they belong together, or add --video-start SECONDS."
        )
    frame_times = np.where(inside, video.times_s[np.where(inside, numbers, 0).astype(int)], np.nan)
    if np.isnan(samples.times_s).all():
        capture.gaze = [replace(samples, times_s=frame_times)]
        capture.problems.append(
            f"{name} has no times, so each sample takes that of its frame, counted from 0."
        )
        return 0.0
    low, start_s, high = np.nanpercentile(samples.times_s - frame_times, [2, 50, 98])
    interval = frame_interval(video.times_s)
    if high - low > 3 * interval:
        capture.problems.append(
            f"{name}: its times and its frame numbers drift {high - low:.2f} s apart over this video, so "
            "looks may be early or late by half that. Check that the video kept its frame rate."
        )
    if abs(start_s) <= 1.5 * interval:  # the times are the video's own, which is exact
        return 0.0
    capture.problems.append(
        f"{name} was matched to the video by its frame numbers: frame 0 is at {start_s:.3f} s."
    )
    return float(start_s)
