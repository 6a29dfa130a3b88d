"""Turning what a reader found into a `Recording`: one clock from the first scene frame, gaze in pixels."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.errors import InputError
from lookcoder.core.recording import Camera, Gaze, Recording
from lookcoder.core.timeline import describe_spans, frame_ends, frame_interval, merge_spans, runs, within
from lookcoder.core.video import Video, VideoPart, count_frames, frame_size, open_video
from lookcoder.devices.capture import CORE, INVISIBLE, NEON, Capture, Scene
from lookcoder.devices.clock import clock_jump, one_for_each_time, repair_frame_times, repair_gaze_times

_PAUSE_S = 12 * 3600
"""The longest believable wait between two parts."""
_OVERLAP_S = 1.0
"""A device that starts a new file may repeat this much video."""
_DEVICE_CLOCK_S = 10.0
"""Gaze without a video that starts further from zero is on a device's clock, not on the video's."""
_GAZE_GAP_S = 1.0
_NOTABLE_SHARE = 0.2
"""More of the gaze than this, lost or outside the frame, is a problem."""
_DROPPED_STEP = 1.75
"""A frame that lasts this many usual intervals stands for a dropped one too."""


def assemble(path: Path, capture: Capture, width_deg: float | None = None) -> Recording:
    """Repair the clocks, bring everything onto one, and say what is wrong."""
    problems = list(capture.problems)
    read = [_read_scene(scene, problems) for scene in capture.scenes]
    parts = _in_sequence([part for part, _ in read], problems)
    sizes = [size for _, size in read if size]
    if len(set(sizes)) > 1:
        raise InputError(f"{path}: its video parts differ in frame size. Keep those of one recording only.")
    size = sizes[0] if sizes else capture.gaze_frame or next(iter(capture.focal_px), capture.device.size)
    times, xy = _merge_gaze(capture, size, problems)
    zero = _time_zero(parts, capture, times)
    video = Video(tuple(_shifted(part, zero) for part in parts), *size)
    blinks = capture.blinks_s[np.isfinite(capture.blinks_s).all(axis=1)]
    gaze = Gaze(times - zero, xy, merge_spans(blinks - zero))
    events = [replace(e, time_s=float(e.time_s - zero)) for e in capture.events if np.isfinite(e.time_s)]
    camera = _camera(capture, size, width_deg, problems)
    problems += [*_video_problems(video), *_gaze_problems(gaze, video)]
    sources = [
        *(samples.path for samples in capture.gaze),
        *(s.clock for s in capture.scenes),
        *capture.files,
    ]
    files = tuple(dict.fromkeys(file for file in sources if file and file.is_file()))
    in_order = tuple(sorted(events, key=lambda event: event.time_s))
    return Recording(path, capture.format, video, gaze, camera, in_order, tuple(problems), files)


def _read_scene(scene: Scene, problems: list[str]) -> tuple[VideoPart, tuple[int, int] | None]:
    times: Floats = np.empty(0)
    if scene.times_s is not None:
        times = repair_frame_times(scene.times_s, scene.clock or scene.path, problems)
    part = VideoPart(scene.path, times, scene.skip_frames)
    if not scene.path.is_file():
        return part, None
    try:
        if scene.times_s is None:
            return _self_timed(scene, problems)
        size, frames = frame_size(scene.path), count_frames(scene.path) - scene.skip_frames
    except InputError as error:
        problems.append(str(error))
        return part, None
    if frames != len(times):
        rest = "the rest count as lost video" if frames < len(times) else "the other frames are left out"
        problems.append(
            f"{scene.path.name} holds {frames} frames for {len(times)} frame times. "
            f"They are paired from the start, and {rest}."
        )
    return part, size


def _self_timed(scene: Scene, problems: list[str]) -> tuple[VideoPart, tuple[int, int]]:
    video = open_video(scene.path)
    (part,) = video.parts
    assert part.packets is not None
    if cut := part.packets.cut_frames:
        problems.append(f"{scene.path.name} is cut short: its last {cut} frames count as lost video.")
    first_s = scene.start_s + float(part.packets.pts[0]) * part.packets.tick_s
    part = _retimed(part, repair_frame_times(part.times_s, scene.path, problems) + first_s)
    return part, (video.width, video.height)


def _retimed(part: VideoPart, times_s: Floats) -> VideoPart:
    new = replace(part, times_s=times_s)
    if "packets" in vars(part):  # keeps the cached property, to spare a second pass over the file
        vars(new)["packets"] = part.packets
    return new


def _shifted(part: VideoPart, zero: float) -> VideoPart:
    return _retimed(part, part.times_s - zero)


def _in_sequence(parts: list[VideoPart], problems: list[str]) -> list[VideoPart]:
    """Check that each part follows the last, leaving out frames at its start that repeat a time."""
    result, frames, end_s = [], 0, -np.inf
    for part in parts:
        times = part.times_s
        if frames and len(times) and not -_OVERLAP_S < times[0] - end_s < _PAUSE_S:
            raise clock_jump(part.path, f"frame {frames}", end_s, times[0])
        if repeated := int(times.searchsorted(end_s, side="right")):
            problems.append(
                f"The first {repeated} frames of {part.path.name} overlap the part before, and are left out."
            )
            part = replace(part, times_s=times[repeated:], skip_frames=part.skip_frames + repeated)
        result.append(part)
        frames, end_s = frames + len(part.times_s), part.times_s.max(initial=end_s)
    return result


def _time_zero(parts: list[VideoPart], capture: Capture, gaze_times_s: Floats) -> float:
    """Return the time of the first scene frame or, where nothing tells it, of the first gaze sample."""
    for part, scene in zip(parts, capture.scenes, strict=True):
        if len(part.times_s):
            return float(part.times_s[0])
        if scene.times_s is None:
            return scene.start_s
    if capture.zero_s is not None:
        return capture.zero_s
    first_s = float(gaze_times_s[0]) if len(gaze_times_s) else 0.0
    return 0.0 if abs(first_s) < _DEVICE_CLOCK_S else first_s


def _merge_gaze(capture: Capture, size: tuple[int, int], problems: list[str]) -> tuple[Floats, Floats]:
    px_scale = np.ones(2)
    if capture.gaze_frame and capture.gaze_frame != size and any(s.in_pixels for s in capture.gaze):
        px_scale = np.divide(size, capture.gaze_frame)
        problems.append(
            "Gaze refers to frames of {}×{} pixels but the video has {}×{}, so it was scaled to fit.".format(
                *capture.gaze_frame, *size
            )
        )
    all_times: list[Floats] = [np.empty(0)]
    all_xy: list[Floats] = [np.empty((0, 2))]
    for samples in capture.gaze:
        times, xy = repair_gaze_times(samples.times_s, samples.xy, samples.path, problems)
        all_times.append(times)
        xy = xy * (px_scale if samples.in_pixels else size)
        all_xy.append(xy * (1, -1) + (0, size[1]) if samples.y_up else xy)
    times, xy = np.concatenate(all_times), np.concatenate(all_xy)
    xy[~np.isfinite(xy).all(axis=1)] = np.nan
    if (np.diff(times) > 0).all():
        return times, xy
    problems.append("Files of gaze overlap in time, and were merged.")
    order = one_for_each_time(times, xy)
    return times[order], xy[order]


def _camera(capture: Capture, size: tuple[int, int], width_deg: float | None, problems: list[str]) -> Camera:
    if width_deg:
        return Camera.from_field_of_view(size[0], width_deg)
    # Another size of the same shape is taken to be a scaled copy; an exact match comes first.
    for (width, height), focal in sorted(capture.focal_px.items(), key=lambda item: item[0] != size):
        if abs(width / height - size[0] / size[1]) < 0.01 and 0.1 * width < focal < 10 * width:
            return Camera.from_focal_length(focal * size[0] / width)
    # Player also opens the recordings of Pupil's other glasses, whose frames have sizes of their own.
    others = (other for other in (INVISIBLE, NEON) if other.size == size)
    device = next(others, CORE) if capture.device is CORE else capture.device
    problems.append(
        f"There are no camera intrinsics, so degrees assume a view {device.width_deg:g}° wide. "
        "Use --field-of-view if yours differs."
    )
    return Camera.from_field_of_view(size[0], device.width_deg)


def _video_problems(video: Video) -> list[str]:
    problems, names = [], {part.path.name for part in video.parts}
    for part in video.parts:
        if not part.path.is_file():
            times = part.times_s
            span = f" ({times[0]:.2f}–{frame_ends(times)[-1]:.2f} s)" if len(times) else ""
            name = part.path.name if len(names) > 1 or len(video.parts) == 1 else part.path
            problems.append(f"The video file {name} is missing{span}.")
    if not video.parts:
        problems.append("There is no scene video. If you have it, give it as: VIDEO --gaze FILE.")
    times = video.times_s
    if len(gaps := video.gaps_s):
        problems.append(f"No video was recorded in {describe_spans(gaps)}.")
    steps = (video.ends_s - times) / frame_interval(times)
    # A camera that slows down in dim light drops nothing, so only lone long steps count.
    slow = runs(steps > _DROPPED_STEP)
    lone = slow[slow[:, 1] - slow[:, 0] <= 2, 0]
    if len(lone):
        problems.append(
            f"The camera dropped frames, about {np.round(steps[lone] - 1).sum():.0f} in all, the first after "
            f"{times[lone[0]]:.2f} s. The other frames keep their recorded times."
        )
    return problems


def _gaze_problems(gaze: Gaze, video: Video) -> list[str]:
    if not len(gaze.times_s):
        return ["There is no gaze data. Check that the gaze files were copied, or give one with --gaze."]
    if not gaze.valid.any():
        return [f"There is no usable gaze data: all {len(gaze.times_s)} samples are lost."]
    problems = []
    if (lost := 1 - gaze.valid.mean()) > _NOTABLE_SHARE:
        problems.append(f"{lost:.0%} of the gaze samples are lost.")
    if not len(video.times_s):
        return problems
    xy = gaze.xy_px[gaze.valid]
    outside = ((xy < 0) | (xy > (video.width, video.height))).any(axis=1).mean()
    if outside > _NOTABLE_SHARE:
        problems.append(f"{outside:.0%} of the gaze lies outside the frame. Check its calibration and units.")
    if not within(gaze.times_s, np.array([[0, video.duration_s]])).any():
        span = describe_spans(gaze.times_s[None, [0, -1]])
        return [
            *problems,
            f"The gaze ({span}) lies wholly outside the video. Check that they belong together.",
        ]
    edges = np.concatenate([[0], gaze.times_s.clip(0, video.duration_s), [video.duration_s]])
    gaps = np.column_stack([edges[:-1], edges[1:]])[np.diff(edges) > _GAZE_GAP_S]
    return [*problems, f"No gaze was recorded in {describe_spans(gaps)}."] if len(gaps) else problems
