"""Results built by hand, for tests that need no network."""

from pathlib import Path

import numpy as np
import pandas as pd

from lookcoder.core.images import to_jpeg
from lookcoder.core.looks import EYE_CONTACT, Look, in_order, look_spans
from lookcoder.core.result_folder import result_folder
from lookcoder.core.results import Result, Run, describe_video, fingerprints
from lookcoder.core.timeline import within
from lookcoder.core.tracks import Thumbnails, Tracks
from lookcoder.core.video import Video, VideoPart
from lookcoder.jobs.publish import publish

MODELS = [{"name": "no model", "licence": "MIT", "sha256": "0" * 64}]


def looks_result(
    looks, *, duration_s=10.0, fps=30, lost=(), targets=None, video=None, boxes=None, details=None
):
    """A result of `looks`. `lost` lists spans without gaze; `boxes` maps (target, instance) to its box."""
    looks, video = _looks(looks), video or _absent_video(duration_s, fps)
    boxes = boxes or _side_by_side(sorted({(look.target, look.instance) for look in looks}), video)
    frames = _frames(video.times_s, looks, lost, "gaze lost")
    gaze = np.tile([video.width / 2, video.height * 0.9], (len(frames), 1))
    instances = np.full(len(frames), "", object)
    for look in looks:
        rows = slice(*video.times_s.searchsorted([look.onset_s - 1e-9, look.offset_s - 1e-9]))
        gaze[rows] = np.reshape(boxes[look.target, look.instance], (2, 2)).mean(axis=0)
        instances[rows] = look.instance
    gaze[frames["state"] == "unobserved"] = np.nan
    frames[["gaze_x_px", "gaze_y_px"]] = gaze
    frames["instance"] = np.where(frames["state"] == "look", instances, "")
    frames[["corrected_x_px", "corrected_y_px"]] = gaze
    drift = {"times_s": [0.0, video.duration_s], "x_deg": [0.0, 0.0], "y_deg": [0.0, 0.0], "median_deg": 0.0}
    details = {"drift": drift, "near_misses": [], "px_per_degree": 14.0} | (details or {})
    targets = list(targets or dict.fromkeys(target for target, _ in boxes))
    run = _run("looks", video, targets, {"method": "fixation"}, details)
    return Result(looks, frames, run, _tracks(boxes, np.arange(len(frames))), _thumbnails(len(frames), [""]))


def contact_result(
    looks, *, duration_s=10.0, fps=30, lost=(), people=("1",), person=None, video=None, boxes=None
):
    """A result of `contact`. `lost` lists spans without any face; `boxes` maps each person to a fixed box."""
    looks, video = _looks(looks), video or _absent_video(duration_s, fps)
    times_s = video.times_s
    labels = [(EYE_CONTACT, name) for name in people]
    boxes = {label: boxes[label[1]] for label in labels} if boxes else _side_by_side(labels, video)
    seen = np.flatnonzero(~within(times_s, np.reshape(lost, (-1, 2))))
    tracks = _tracks(boxes, seen)
    faces = pd.DataFrame({"frame": tracks.frame, "time_s": times_s[tracks.frame], "file": ""})
    faces["person"] = np.array(people, str)[tracks.track]
    faces[["x1_px", "y1_px", "x2_px", "y2_px"]] = tracks.box_px
    faces = faces.assign(score=0.1, yaw_deg=0.0, pitch_deg=0.0, roll_deg=0.0)
    for name in people:
        spans = look_spans(look for look in looks if look.instance == name) - 1e-9
        faces.loc[(faces["person"] == name) & within(faces["time_s"].to_numpy(), spans), "score"] = 0.9

    counted = person or (people[0] if len(people) == 1 else None)
    if counted is None:
        frames = _frames(times_s, [], [(0, np.inf)], "no person chosen" if people else "face not seen")
    else:
        frames = _frames(times_s, [look for look in looks if look.instance == counted], lost, "face not seen")
    frames["score"] = faces[faces["person"] == counted].set_index("frame")["score"]
    details = {"people": [{"instance": name} for name in people]}
    run = _run("contact", video, [EYE_CONTACT], {"person": person, "threshold": 0.5}, details)
    looks = tuple(look for look in looks if person in (None, look.instance))
    return Result(looks, frames, run, tracks, _thumbnails(len(frames), people), faces)


def write_result(machine, out):
    """Publish a result as a pipeline does, and return its folder."""
    with result_folder(Path(out), machine.run.job) as folder:
        publish(machine, folder)
    return Path(out)


def _looks(looks):
    """Looks may be given as (target, onset_s, offset_s[, instance[, confidence]])."""
    return in_order(x if isinstance(x, Look) else Look(*x, *("1", 0.9)[len(x) - 3 :]) for x in looks)


def _absent_video(duration_s, fps):
    return Video((VideoPart(Path("/absent/scene.mp4"), np.arange(round(duration_s * fps)) / fps),), 640, 480)


def _side_by_side(labels, video):
    step = video.width / max(len(labels), 1)
    top, bottom = video.height * 0.3, video.height * 0.6
    return {label: ((i + 0.1) * step, top, (i + 0.9) * step, bottom) for i, label in enumerate(labels)}


def _frames(times_s, looks, lost, reason):
    target = np.full(len(times_s), "", object)
    for look in looks:
        target[slice(*times_s.searchsorted([look.onset_s - 1e-9, look.offset_s - 1e-9]))] = look.target
    unseen = within(times_s, np.reshape(lost, (-1, 2)))
    return pd.DataFrame(
        {
            "frame": np.arange(len(times_s)),
            "time_s": times_s,
            "state": np.select([unseen, target != ""], ["unobserved", "look"], "away"),
            "target": np.where(unseen, "", target),
            "reason": np.where(unseen, reason, ""),
        }
    )


def _tracks(boxes, frames):
    return Tracks(
        np.repeat(frames, len(boxes)),
        np.tile(np.arange(len(boxes)), len(frames)),
        np.tile(np.array(list(boxes.values()), np.float32).reshape(-1, 4), (len(frames), 1)),
        tuple(target for target, _ in boxes),
        tuple(instance for _, instance in boxes),
    )


def _thumbnails(frame_count, instances):
    frames = np.arange(0, frame_count, 10)
    jpegs = [to_jpeg(np.full((32, 32, 3), 90 + 40 * i, np.uint8)) for i in range(len(instances))]
    names = np.tile(np.array(instances, str), len(frames))
    return Thumbnails(np.repeat(frames, len(instances)), names, jpegs * len(frames))


def _run(job, video, targets, parameters, details):
    source = video.parts[0].path.absolute()
    inputs = fingerprints(video.files) or {str(source): "sha256:absent"}
    return Run(job, str(source), targets, parameters, MODELS, inputs, describe_video(video), [], details)
