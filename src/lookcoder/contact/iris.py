"""Eye contact from geometry alone: where the irises sit between the lids, and where the head points."""

import math
from pathlib import Path

import numpy as np

from lookcoder.contact.scorer import Face
from lookcoder.core.arrays import Floats
from lookcoder.core.files import sha256

_EYE_GAIN, _HEAD_GAIN = 8.0, 0.5
_AT_LENS, _WEIGHTS = np.array([0.0, -0.16]), np.array([1.0, 0.6])
_EVEN_ODDS_AT, _SLOPE = 0.12, 25.0
CLOSED, OPEN = 0.10, 0.18
"""Values of `eye_opening` below which the eyes are shut, and above which they are surely open."""


def eye_opening(face: Face) -> float:
    """Return the gap between the lids of the wider eye, in eye widths; NaN without landmarks."""
    if face.eyes is None:
        return math.nan
    gaps = [np.linalg.norm(eye.lids[3:6] - eye.lids[11:14], axis=1).mean() for eye in face.eyes]
    return float(max(gaps) / max(math.dist(eye.lids[0], eye.lids[8]) for eye in face.eyes))


def open_share(face: Face) -> float:
    """Return 0 for shut eyes, rising to 1 for open ones or where there are no landmarks to tell by."""
    return 1.0 if face.eyes is None else float(np.interp(eye_opening(face), [CLOSED, OPEN], [0, 1]))


def gaze_offset(face: Face) -> Floats | None:
    """Return roughly how far the gaze misses the lens, in radians along and across the line of the eyes."""
    if face.eyes is None or face.axes is None:
        return None
    shift = np.mean([eye.iris[0] - (eye.lids[0] + eye.lids[8]) / 2 for eye in face.eyes], axis=0)
    line = face.eyes[1].lids[0] - face.eyes[0].lids[0]
    span = float(np.linalg.norm(line))
    level = np.array([[line[0], line[1]], [-line[1], line[0]]]) / span
    return np.asarray(level @ (_EYE_GAIN * shift / span + _HEAD_GAIN * face.axes[2, :2]) - _AT_LENS)


class IrisScorer:
    threshold = 0.5

    def __init__(self) -> None:
        self.record = {"name": "iris", "licence": "MIT", "sha256": sha256(Path(__file__))}

    def score(self, face: Face) -> float:
        offset = gaze_offset(face)
        if offset is None:
            return math.nan
        miss = float(np.linalg.norm(offset * _WEIGHTS))
        return open_share(face) / (1 + math.exp(min(_SLOPE * (miss - _EVEN_ODDS_AT), 50)))
