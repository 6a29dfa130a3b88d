"""The pictures that the paper's classifiers see. Mirroring one gives that of the mirrored face."""

import math

import numpy as np

from lookcoder.contact.scorer import Face
from lookcoder.core import boxes
from lookcoder.core.arrays import Image
from lookcoder.core.images import cut
from lookcoder.vision.landmarks import roll_deg

FACE_PX = 227
_EYE_PX = (73, 37)
_EYE_PATCH_PER_SPAN = 0.7


def whole_face(face: Face) -> Image:
    """The detector's box, resized to a square. It needs no landmarks."""
    return cut(face.image, face.box, (FACE_PX, FACE_PX))[0]


def eye_patches(face: Face) -> Image | None:
    """The two eyes, level and side by side, or None without landmarks."""
    if face.mesh is None:
        return None
    left, right = face.points[:2]
    size = np.array(_EYE_PX) / _EYE_PX[0] * _EYE_PATCH_PER_SPAN * math.dist(left, right)
    turn_deg = roll_deg(left, right)
    return np.hstack(
        [cut(face.image, boxes.around(eye, size), _EYE_PX, turn_deg)[0] for eye in (left, right)]
    )
