"""The picture that the default network sees: both eyes, level, from the brows to the tip of the nose."""

import math

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats, Image
from lookcoder.core.images import cut

WIDTH, HEIGHT = 128, 80
EYE_SPAN_PX, EYE_ROW_PX = 64, 28
SPAN_PER_MOUTH_DROP = 0.8
"""A turn brings the eyes together, so their span counts as at least this share of the way to the mouth."""


def eye_band(image: Image, left_eye: Floats, right_eye: Floats, mouth: Floats) -> Image:
    """Cut the band from an RGB image. The eyes are the middles of their corners, the picture's left first."""
    middle, across = (left_eye + right_eye) / 2, right_eye - left_eye
    span = max(math.hypot(*across), SPAN_PER_MOUTH_DROP * math.dist(middle, mouth), 1.0)
    scale, turn = span / EYE_SPAN_PX, math.atan2(across[1], across[0])
    centre = middle + np.array([-math.sin(turn), math.cos(turn)]) * (HEIGHT / 2 - EYE_ROW_PX) * scale
    window = boxes.around(centre, np.array([WIDTH, HEIGHT]) * scale)
    return cut(image, window, (WIDTH, HEIGHT), math.degrees(turn))[0]
