"""A point-of-view video of a photographed face whose eyes are redrawn to look away at scripted times."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

import cv2
import numpy as np
from skimage import data

from lookcoder.core.arrays import Floats, Image
from lookcoder.core.encoding import write_video
from lookcoder.core.timeline import within

_ZOOM, _SIZE, _FPS = 2.5, (960, 540), 30
_IRISES = ((203.5, 101.0), (246.5, 103.5))
_FACE = (225, 125)
_SHIFT_PX, _REACH_PX = 5.0, (9.0, 5.0)


def simulate_glances(path: Path, contact_s: Sequence[tuple[float, float]], duration_s: float) -> None:
    """Write a video in which the face looks into the camera during `contact_s`, and otherwise aside."""
    times_s = np.arange(round(duration_s * _FPS)) / _FPS
    write_video(path, _frames(times_s, np.array(contact_s)), times_s)


def _frames(times_s: Floats, contact_s: Floats) -> Iterator[Image]:
    faces = {side: _looking(side) for side in (-1, 0, 1)}
    sides = np.where(
        within(times_s, contact_s), 0, 1 - 2 * (contact_s[:, 1].searchsorted(times_s, "right") % 2)
    )
    for time_s, side in zip(times_s, sides, strict=True):
        centre = _ZOOM * np.array(_FACE)
        camera = cv2.getRotationMatrix2D(centre.tolist(), 3 * np.sin(0.9 * time_s), 1)
        camera[:, 2] += np.divide(_SIZE, 2) - centre + [50 * np.sin(0.7 * time_s), 20 * np.sin(1.1 * time_s)]
        yield cast(Image, cv2.warpAffine(faces[side], camera, _SIZE, borderMode=cv2.BORDER_REFLECT))


def _looking(side: int) -> Image:
    """Return the enlarged photograph with both irises pushed to one side, or as it is for 0."""
    photo = data.astronaut()
    y, x = (np.indices([int(_ZOOM * n) for n in photo.shape[:2]], np.float32) + 0.5) / _ZOOM - 0.5
    push = sum(
        np.exp(-(((x - cx - side * _SHIFT_PX / 2) / _REACH_PX[0]) ** 4) - ((y - cy) / _REACH_PX[1]) ** 4)
        for cx, cy in _IRISES
    )
    return cast(Image, cv2.remap(photo, x - side * _SHIFT_PX * push, y, cv2.INTER_CUBIC))
