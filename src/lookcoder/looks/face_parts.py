"""Splitting a look at a face into eyes, mouth and rest."""

import numpy as np
from numpy.typing import NDArray

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats
from lookcoder.core.timeline import nearest
from lookcoder.looks.things import Rows

PARTS = ("eyes", "mouth", "rest")
# From the middle of the eyes (0) down to the mouth (1), and sideways in distances between the eyes.
_EYES, _EYES_HALF_WIDTH = (-0.45, 0.42), 1.0
_MOUTH, _MOUTH_HALF_WIDTH = (0.68, 1.4), 0.65


def face_parts(
    rows: Rows, shapes: Floats, gaze_px: Floats, frames: range, least_px: float
) -> NDArray[np.str_] | None:
    """Return the part looked at in each frame of a look, given the rows of its face.

    A frame without gaze takes the part of the nearest one. Returns None if eyes and mouth are less than
    `least_px` apart, or were not located.
    """
    rows = rows[(rows.shape >= 0) & np.isfinite(gaze_px[rows.frame, 0])]
    if not len(rows.frame):
        return None
    points = rows.box[:, None, :2] + shapes[rows.shape, :4] * boxes.sizes(rows.box)[:, None]
    eyes = points[:, :2].mean(axis=1)
    down, gaze = points[:, 3] - eyes, gaze_px[rows.frame] - eyes
    length = np.linalg.norm(down, axis=1)
    if np.median(length) < least_px:
        return None
    along = (gaze * down).sum(axis=1) / length**2
    aside = np.abs(gaze[:, 0] * down[:, 1] - gaze[:, 1] * down[:, 0]) / length
    aside /= np.maximum(np.linalg.norm(points[:, 1] - points[:, 0], axis=1), 0.5 * length)
    on_eyes = (along >= _EYES[0]) & (along < _EYES[1]) & (aside < _EYES_HALF_WIDTH)
    on_mouth = (along >= _MOUTH[0]) & (along < _MOUTH[1]) & (aside < _MOUTH_HALF_WIDTH)
    return np.select([on_eyes, on_mouth], PARTS[:2], PARTS[2])[nearest(rows.frame, np.array(frames))]
