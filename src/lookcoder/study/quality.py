"""How complete one recording's data are."""

import math
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lookcoder.analysis.spans import length
from lookcoder.core.corrections import is_corrected, person_of
from lookcoder.core.looks import EYE_CONTACT
from lookcoder.core.results import GAZE_LOST, VIDEO_LOST, Result
from lookcoder.core.timeline import frame_ends, frame_interval, spans_of


def measure_quality(result: Result, folders: Sequence[Path], faces: Collection[str]) -> dict[str, Any]:
    """Return the measured columns of quality.csv. `faces` are the targets that are faces."""
    times, duration_s, reason = result.times_s, result.duration_s, result.frames["reason"]

    def share(frames: ArrayLike) -> float:
        return min(length(spans_of(np.asarray(frames), times)) / duration_s, 1.0)

    # A frame lasts until the next one, unless so much is missing between them that it is lost video.
    intervals = (frame_ends(times) - times) / frame_interval(times)
    dropped = int((np.floor(intervals + 0.5) - 1).clip(min=0).sum())
    details = result.run.details
    quality = {
        "format": details.get("format", "video"),
        "duration_s": duration_s,
        "frames": len(times),
        "dropped_frames": dropped,
        "dropped_share": dropped / (len(times) + dropped),
        "video_lost_share": 1 - share(reason != VIDEO_LOST),
        "lost_share": 1 - share(~reason.isin([VIDEO_LOST, GAZE_LOST])),
        "observed_share": length(result.observed_s) / duration_s,
        "corrected": any(map(is_corrected, folders)),
    }
    if result.run.job == "looks":
        in_view = [result.tracks.visible(face, len(times)) for face in faces]
        return quality | {
            "gaze_lost_share": share(reason == GAZE_LOST),
            "face_visible_share": share(np.any(in_view, axis=0)) if faces else math.nan,
            "drift_deg": details["drift"]["median_deg"] if "drift" in details else math.nan,
        }
    person, people = person_of(result.run), len(details["people"])
    quality |= {"people": people, "person": person}
    if person is None and people:
        return quality | {"observed_share": math.nan}
    return quality | {"face_visible_share": share(result.tracks.visible(EYE_CONTACT, len(times), person))}
