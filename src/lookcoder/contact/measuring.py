"""The networks of one run, and what they measure of one face."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lookcoder.contact.iris import eye_opening
from lookcoder.contact.scorer import Face, Scorer
from lookcoder.core import boxes
from lookcoder.core.arrays import Arrays, Floats, Image
from lookcoder.core.images import cut, to_jpeg
from lookcoder.vision.faces import FaceDetector, Faces
from lookcoder.vision.landmarks import EYE_CORNERS, Landmarker

_THUMBNAIL_PX = 96
_UPPER_LIDS, _LOWER_LIDS = [[160, 159, 158], [385, 386, 387]], [[144, 145, 153], [380, 374, 373]]
_PLAINLY_OPEN = 0.25


@dataclass(frozen=True, eq=False)
class Measured:
    """One face in one frame or picture."""

    frame: int
    box: Floats
    points: Floats
    """The detector's."""
    sureness: float
    """The detector's."""
    score: float
    pose_deg: Floats
    eye_opening: float


def as_arrays(faces: Sequence[Measured]) -> Arrays:
    """Return an array for each field, with a row for each face."""
    shapes = {"box": [4], "points": [4, 2], "sureness": [], "score": [], "pose_deg": [3], "eye_opening": []}
    return {"frame": np.array([face.frame for face in faces], np.int32)} | {
        name: np.array([getattr(face, name) for face in faces], np.float32).reshape(-1, *shape)
        for name, shape in shapes.items()
    }


def thumbnail(image: Image, box: Floats) -> bytes:
    window = boxes.around(boxes.centres(box), 1.2 * float(boxes.sizes(box).max()))
    return to_jpeg(cut(image, window, (_THUMBNAIL_PX, _THUMBNAIL_PX))[0], quality=70)


@dataclass(frozen=True, eq=False)
class Networks:
    detector: FaceDetector
    scorer: Scorer
    landmarker: Landmarker = field(default_factory=Landmarker)

    @property
    def records(self) -> list[dict[str, str]]:
        records = self.detector.record, self.landmarker.record, self.scorer.record
        return list({record["sha256"]: record for record in records}.values())

    def measure(self, frame: int, image: Image, faces: Faces) -> list[Measured]:
        measured = []
        for box, sureness, points in zip(faces.boxes, faces.scores, faces.points, strict=True):
            face = Face(image, box, points, self.landmarker)
            score = self.scorer.score(face)
            measured.append(Measured(frame, box, points, sureness, score, face.pose_deg, _opening(face)))
        return measured


def _opening(face: Face) -> float:
    """The mesh never quite shuts its eyes, but where it shows them wide open, it spares the eye network."""
    if face.mesh is not None:
        points = face.mesh.points[:, :2]
        gaps = np.linalg.norm(points[_UPPER_LIDS] - points[_LOWER_LIDS], axis=-1).mean(axis=1)
        widths = np.linalg.norm(np.diff(points[np.array(EYE_CORNERS)], axis=1), axis=-1)
        if (opening := float(gaps.max() / widths.max())) >= _PLAINLY_OPEN:
            return opening
    return eye_opening(face)
