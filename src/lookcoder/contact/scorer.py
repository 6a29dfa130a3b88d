"""What every eye-contact scorer is given, and what it must do."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from lookcoder.core.arrays import Floats, Image
from lookcoder.vision.landmarks import EYE_CORNERS, Eye, Landmarker, Mesh, roll_deg

_NOSE_TIP, _LIPS = 1, [13, 14]
_LEFT_SIDE, _RIGHT_SIDE = [33, 133, 70, 234, 127, 61], [263, 362, 300, 454, 356, 291]
_BROW, _JAW = [10, 151, 109, 338], [152, 175, 148, 377]


@dataclass(frozen=True, eq=False)
class Face:
    """One face in an RGB picture. Its landmarks are fitted when they are first asked for."""

    image: Image
    box: Floats
    detected_points: Floats
    """The detector's row of `Faces.points`."""
    landmarker: Landmarker

    @cached_property
    def mesh(self) -> Mesh | None:
        """None where the landmarks fail, as under a hand or in profile."""
        mesh = self.landmarker.mesh(self.image, self.box, roll_deg(*self.detected_points[:2]))
        return mesh if mesh.presence >= 0.5 else None

    @cached_property
    def eyes(self) -> tuple[Eye, Eye] | None:
        return None if self.mesh is None else self.landmarker.eyes(self.image, self.mesh)

    @cached_property
    def points(self) -> Floats:
        """The eye on the picture's left, the other, the nose tip and the mouth: the mesh's if it fitted."""
        if self.mesh is None:
            return self.detected_points
        parts = (*map(list, EYE_CORNERS), [_NOSE_TIP], _LIPS)
        return np.array([self.mesh.points[part, :2].mean(axis=0) for part in parts])

    @cached_property
    def axes(self) -> Floats | None:
        """The head's unit vectors, as rows: across to the picture's right, down, and out of the face."""
        if self.mesh is None:
            return None
        points = self.mesh.points
        across = (points[_RIGHT_SIDE] - points[_LEFT_SIDE]).sum(axis=0)
        forward = np.cross((points[_JAW] - points[_BROW]).sum(axis=0), across)
        axes = np.array([across, np.cross(across, forward), forward])
        return np.asarray(axes / np.linalg.norm(axes, axis=1, keepdims=True))

    @property
    def pose_deg(self) -> Floats:
        """Yaw (to the picture's right), pitch (up) and roll (clockwise); NaN without landmarks."""
        if self.axes is None:
            return np.full(3, np.nan)
        across, _, (x, y, z) = self.axes
        return np.degrees([math.atan2(x, -z), math.asin(-y), math.atan2(across[1], across[0])])


class Scorer(Protocol):
    record: dict[str, str]
    """Its `name`, `licence` and `sha256`. Stored scores are reused until this changes."""
    threshold: float

    def score(self, face: Face) -> float:
        """Return the probability of eye contact, or NaN if it cannot tell. Called from several threads."""
