"""Putting a decision together as the tables, tracks and warnings of a result."""

from dataclasses import asdict, replace
from typing import Any

import numpy as np
import pandas as pd

from lookcoder.core.arrays import Ints
from lookcoder.core.looks import FACE, Look
from lookcoder.core.results import AWAY, GAZE_LOST, LOOK, UNOBSERVED, VIDEO_LOST, Result, Run
from lookcoder.core.timeline import describe_spans, nearest, spans_of
from lookcoder.core.tracks import Thumbnails, Tracks
from lookcoder.looks.choices import NOTHING, Choices
from lookcoder.looks.decide import Decider
from lookcoder.looks.face_parts import PARTS, face_parts

GAZE_OUTSIDE = "gaze outside video"
_NEAR_MISS_BOOST = 6.0
_NOTABLE_DRIFT_DEG = 2.0
_MOST_GAZE_LOST = 0.3


def assemble(decider: Decider, run: Run) -> Result:
    """Decide, and complete `run` with what was found."""
    choices = decider.choose()
    found = decider.looks(choices)
    frames = _frames(decider, found)
    looks, too_small = _with_face_parts(decider, choices, found)
    near_misses = _near_misses(decider, frames)
    tracks = _tracks(decider)

    recording, drift = decider.observation.recording, decider.drift
    details: dict[str, Any] = {
        "format": recording.format,
        "px_per_degree": recording.camera.px_per_degree,
        "face_targets": [
            name
            for name in run.targets
            if decider.targets.get(FACE) == name or name not in decider.targets.values()
        ],
        "events": [asdict(event) for event in recording.events],
        "near_misses": [
            {
                name: getattr(look, name)
                for name in ("target", "instance", "onset_s", "offset_s", "confidence")
            }
            for look, _ in near_misses
        ],
    }
    warnings = [*run.warnings, *_warnings(decider, frames, set(run.targets) - set(tracks.targets))]
    if too_small:
        warnings.append(
            f"In {too_small} of the looks at faces, the face is too small to tell eyes from mouth with a "
            f"tracker error of {decider.settings.tracker_error_deg:g}°, so their eyes_s, mouth_s and rest_s "
            "are empty."
        )
    if decider.corrects_drift:
        median_deg = float(np.median(np.linalg.norm(drift.offset_deg, axis=1)))
        x_deg, y_deg = drift.offset_deg.round(2).T.tolist()
        details["drift"] = {
            "times_s": drift.times_s.tolist(),
            "x_deg": x_deg,
            "y_deg": y_deg,
            "median_deg": round(median_deg, 2),
        }
        if median_deg > _NOTABLE_DRIFT_DEG:
            warnings.append(
                f"The gaze seems {median_deg:.1f}° off, and was corrected. frames.csv has it uncorrected too."
            )
    thumbnails = _thumbnails(decider, [span for _, span in [*found, *near_misses]])
    return Result(tuple(looks), frames, replace(run, warnings=warnings, details=details), tracks, thumbnails)


def _frames(decider: Decider, found: list[tuple[Look, range]]) -> pd.DataFrame:
    observation = decider.observation
    times_s = observation.recording.video.times_s
    number = np.full(len(times_s), -1)
    for index, (_, span) in enumerate(found):
        number[span.start : span.stop] = index
    # A blink inside a look is part of it, but a frame that was never seen is not claimed for anything.
    number[~observation.decoded] = -1
    causes = [number >= 0, ~observation.decoded, np.isnan(observation.recorded_px[:, 0]), decider.outside]
    reason = np.select(causes, ["", VIDEO_LOST, GAZE_LOST, GAZE_OUTSIDE], "")
    return pd.DataFrame(
        {
            "frame": np.arange(len(times_s)),
            "time_s": times_s,
            "state": np.select([number >= 0, reason != ""], [LOOK, UNOBSERVED], AWAY),
            "target": np.array([*(look.target for look, _ in found), ""], object)[number],
            "reason": reason,
            "gaze_x_px": observation.recorded_px[:, 0].round(2),
            "gaze_y_px": observation.recorded_px[:, 1].round(2),
            "instance": np.array([*(look.instance for look, _ in found), ""], object)[number],
            "corrected_x_px": decider.gaze_px[:, 0].round(2),
            "corrected_y_px": decider.gaze_px[:, 1].round(2),
        }
    )


def _with_face_parts(
    decider: Decider, choices: Choices, found: list[tuple[Look, range]]
) -> tuple[list[Look], int]:
    """Add the time on eyes, mouth and rest to looks at faces; also count those too small to split."""
    things, recording = decider.observation.things, decider.observation.recording
    is_face, rows = things.having(FACE), decider.target_rows
    rows = rows[is_face[rows.track] & (rows.track == choices.track[rows.frame])]
    rows = rows[np.argsort(rows.frame)]
    least_px = 2 * decider.settings.tracker_error_deg * recording.camera.px_per_degree
    lengths_s = recording.video.ends_s - recording.video.times_s
    looks, too_small = [], 0
    for look, span in found:
        if is_face[choices.track[span.start]]:
            own = rows[np.arange(*rows.frame.searchsorted([span.start, span.stop]))]
            parts = face_parts(own, things.shapes, decider.gaze_px, span, least_px)
            too_small += parts is None
            seconds = [
                np.nan if parts is None else float(lengths_s[span][parts == part].sum()) for part in PARTS
            ]
            look = replace(
                look, extra={f"{part}_s": value for part, value in zip(PARTS, seconds, strict=True)}
            )
        looks.append(look)
    return looks, too_small


def _near_misses(decider: Decider, frames: pd.DataFrame) -> list[tuple[Look, range]]:
    """Return what would be looks, where there are none, if the evidence were read far more generously."""
    if decider.settings.method != "fixation":
        return []
    rows, likelihood = decider.candidates
    free = (frames["state"] != LOOK).to_numpy()
    boosted = (_NEAR_MISS_BOOST * likelihood).clip(max=1) * free[rows.frame]
    generous = decider.by_fixation(boosted)
    return decider.looks(
        Choices(np.where(free, generous.track, NOTHING), generous.likelihood / _NEAR_MISS_BOOST)
    )


def _tracks(decider: Decider) -> Tracks:
    index, pairs = decider.identities
    things, rows = decider.observation.things, decider.target_rows
    rows = rows[
        (index[rows.track] != NOTHING)
        & (rows.presence >= decider.least_presence)
        & decider.observation.decoded[rows.frame]
    ]
    rows = rows[np.unique(rows.frame.astype(np.int64) * len(pairs) + index[rows.track], return_index=True)[1]]
    outline = np.where(things.having(FACE)[rows.track], -1, rows.shape).astype(np.int32)
    targets, instances = tuple(t for t, _ in pairs), tuple(i for _, i in pairs)
    return Tracks(
        rows.frame, index[rows.track].astype(np.int32), rows.box, targets, instances, outline, things.shapes
    )


def _thumbnails(decider: Decider, spans: list[range]) -> Thumbnails:
    """Keep one picture from the middle of each look, and one a second for the looks that a person may add."""
    every, times_s = decider.observation.thumbnails, decider.observation.recording.video.times_s
    middles = np.array([span[len(span) // 2] for span in spans], int)
    kept: Ints = np.union1d(
        nearest(every.frame, middles), np.unique(times_s[every.frame] // 1, return_index=True)[1]
    )
    return Thumbnails(every.frame[kept], every.instance[kept], [every.jpegs[index] for index in kept])


def _warnings(decider: Decider, frames: pd.DataFrame, unseen: set[str]) -> list[str]:
    observation, video = decider.observation, decider.observation.recording.video
    warnings = []
    if not observation.decoded.all():
        spans = describe_spans(spans_of(~observation.decoded, video.times_s))
        warnings.append(f"The video is missing or damaged at {spans}. That time is unobserved.")
    no_gaze = float(frames["reason"].isin([GAZE_LOST, GAZE_OUTSIDE]).sum() / observation.decoded.sum())
    if no_gaze > _MOST_GAZE_LOST:
        warnings.append(
            f"The gaze is lost or outside the picture in {no_gaze:.0%} of the frames that have video."
        )
    if unseen:
        warnings.append(f"Never found in the video, and so without looks: {', '.join(sorted(unseen))}.")
    return warnings
