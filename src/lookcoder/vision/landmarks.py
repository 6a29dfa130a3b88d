"""Face mesh and iris landmarks, from MediaPipe's networks."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats, Image
from lookcoder.core.images import cut, transform
from lookcoder.vision.inference import Network
from lookcoder.vision.mediapipe import IRIS, MESH, mediapipe_models

EYE_CORNERS = ((33, 133), (362, 263))
"""Mesh points of the eye on the picture's left and of the other, each from left to right."""


@dataclass(frozen=True, eq=False)
class Mesh:
    points: Floats
    """Shape (468, 3), in pixels; z grows away from the camera."""
    presence: float
    """The probability that there is a face."""


@dataclass(frozen=True, eq=False)
class Eye:
    lids: Floats
    """Shape (16, 2): 0 is the outer corner and 8 the inner; 1 to 7 are the lower lid, 9 to 15 the upper."""
    iris: Floats
    """Shape (5, 2): the centre, then four points of the rim."""


def roll_deg(left: Floats, right: Floats) -> float:
    """Return how far the line from one point to another is turned clockwise."""
    return math.degrees(math.atan2(right[1] - left[1], right[0] - left[0]))


class Landmarker:
    def __init__(self) -> None:
        self._model = mediapipe_models()
        self.record = self._model.record

    @cached_property
    def _mesh(self) -> Network:
        return Network(self._model.folder / MESH)

    @cached_property
    def _iris(self) -> Network:
        return Network(self._model.folder / IRIS)

    def mesh(self, image: Image, box: Floats, turn_deg: float) -> Mesh:
        """Fit the mesh to the face in a detector's box, whose eyes are turned clockwise by `turn_deg`."""
        window = boxes.around(boxes.centres(box), 1.4 * float(boxes.sizes(box).max()))
        patch, back = cut(image, window, (192, 192), turn_deg)
        points, logit = self._mesh(patch[None] * np.float32(1 / 255))
        points = points.reshape(-1, 3)
        depth = points[:, 2] * math.hypot(*back[:, 0])
        presence = 1 / (1 + math.exp(-max(float(logit.item()), -50)))
        return Mesh(np.column_stack([transform(points[:, :2], back), depth]), presence)

    def eyes(self, image: Image, mesh: Mesh) -> tuple[Eye, Eye]:
        """Return the eye on the picture's left, and the other."""
        left, right = (mesh.points[list(corners), :2] for corners in EYE_CORNERS)
        return self._eye(image, left, mirrored=False), self._eye(image, right, mirrored=True)

    def _eye(self, image: Image, corners: Floats, mirrored: bool) -> Eye:
        window = boxes.around(corners.mean(axis=0), 2.3 * math.dist(corners[0], corners[1]))
        patch, back = cut(image, window, (64, 64), roll_deg(corners[0], corners[1]))
        outputs = self._iris((patch[:, ::-1] if mirrored else patch)[None] * np.float32(1 / 255))
        lids, iris = (points.reshape(-1, 3)[:16, :2] for points in outputs)
        if mirrored:
            lids, iris = ([64, 0] + points * [-1, 1] for points in (lids, iris))
        return Eye(transform(lids, back), transform(iris, back))
