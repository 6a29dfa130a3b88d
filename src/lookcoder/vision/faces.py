"""Face detectors."""

import math
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol, cast

import cv2
import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats, Image, Ints
from lookcoder.core.errors import InputError
from lookcoder.core.files import sha256
from lookcoder.core.images import cut, transform
from lookcoder.vision.inference import Network
from lookcoder.vision.landmarks import roll_deg
from lookcoder.vision.mediapipe import DETECTOR, mediapipe_models
from lookcoder.vision.store import download, stored_model

DEFAULT_FACE_DETECTOR = "mediapipe"
YUNET, YUNET_VERSION = "opencv/face_detection_yunet", "2023mar"
ZOOM = 4.5
"""Faces are found best in a window of this many face widths."""
LYING = (1, -1, 2)
_LEAST_TILE_PX, _TURNED_PX, _SURE_IF_LYING = 256, 192, 0.75


@dataclass(frozen=True, eq=False)
class Faces:
    boxes: Floats
    """Shape (n, 4): forehead to chin and cheek to cheek, as WIDER FACE draws them."""
    scores: Floats
    points: Floats
    """Shape (n, 4, 2): the eye on the picture's left, the other eye, the nose tip and the mouth."""

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, which: Ints | Bools | slice) -> "Faces":
        return Faces(self.boxes[which], self.scores[which], self.points[which])


NO_FACES = Faces(np.empty((0, 4)), np.empty(0), np.empty((0, 4, 2)))


class FaceDetector(Protocol):
    record: dict[str, str]

    def detect(self, image: Image, window: Floats | None = None) -> Faces:
        """Return the faces in an RGB image, or in a square window of it, in the image's pixels."""


def face_detector(name: str = DEFAULT_FACE_DETECTOR) -> FaceDetector:
    """Return 'mediapipe', 'yunet', or YuNet with the weights in a file."""
    if name == DEFAULT_FACE_DETECTOR:
        return MediaPipeFaces()
    if name == "yunet":
        model = stored_model(YUNET, YUNET_VERSION, _prepare_yunet)
        return YuNetFaces(model.folder / "yunet.onnx", model.record)
    if not Path(name).is_file():
        raise InputError(f"{name}: no such face detector. Give 'mediapipe', 'yunet' or a YuNet .onnx file.")
    return YuNetFaces(
        Path(name), {"name": Path(name).name, "licence": "unknown", "sha256": sha256(Path(name))}
    )


def distinct(*found: Faces) -> Faces:
    """Pool faces, and keep the surest of those that are the same one."""
    pooled = Faces(
        *(np.concatenate([getattr(f, name) for f in found]) for name in ("boxes", "scores", "points"))
    )
    pooled = pooled[np.argsort(-pooled.scores, kind="stable")]
    inside = boxes.share_inside(pooled.boxes[:, None], pooled.boxes[None])
    return pooled[np.flatnonzero(~np.tril(np.maximum(inside, inside.T) > 0.55, -1).any(axis=1))]


def whole(image: Image) -> Floats:
    """Return the square window that just holds the image."""
    height, width = image.shape[:2]
    return boxes.around(np.array([width, height]) / 2, float(max(width, height)))


def tiles(image: Image) -> list[Floats]:
    """Return overlapping square windows in which small faces show; none for a small image."""
    size = np.array(image.shape[1::-1], float)
    if size.max() < 1.5 * _LEAST_TILE_PX:
        return []
    side = max(size.max() / 2.6, _LEAST_TILE_PX)
    xs, ys = (np.linspace(0, max(n - side, 0), math.ceil(max(n - side, 0) / (0.85 * side)) + 1) for n in size)
    return [np.array([x, y, x + side, y + side]) for y in ys for x in xs]


def zoom_on(image: Image, detector: FaceDetector, box: Floats, points: Floats) -> Faces:
    """Return the faces round a row of `Faces`, seen at the scale and the way up that suit that face."""
    width = float(boxes.sizes(box).min())
    window = boxes.around(boxes.centres(box), min(ZOOM * width, max(*image.shape[:2], 2.5 * width)))
    turns = round(roll_deg(points[0], points[1]) / 90)
    return _turned(image, detector, window, turns) if turns else detector.detect(image, window)


def lying_faces(image: Image, detector: FaceDetector, turns: Iterable[int] = LYING) -> Faces:
    """Return sure faces that lie on their side or upside down, by these quarter turns."""
    found = distinct(*(_turned(image, detector, whole(image), count) for count in turns))
    return found[found.scores >= _SURE_IF_LYING]


def _turned(image: Image, detector: FaceDetector, window: Floats, turns: int) -> Faces:
    patch, back = cut(image, window, (_TURNED_PX, _TURNED_PX), 90 * turns)
    found = detector.detect(patch, whole(patch))
    corners = np.sort(transform(found.boxes.reshape(-1, 2, 2), back), axis=1)
    return Faces(corners.reshape(-1, 4), found.scores, transform(found.points, back))


def confirmed(image: Image, detector: FaceDetector, candidates: Faces) -> Faces:
    """Return those candidates that a closer look finds too, with its better boxes."""
    rows = zip(candidates.boxes, candidates.points, strict=True)
    closer = [(box, zoom_on(image, detector, box, points)) for box, points in rows]
    return distinct(NO_FACES, *(faces[boxes.iou(faces.boxes, box) > 0.2] for box, faces in closer))


def faces_in_picture(image: Image, detector: FaceDetector) -> Faces:
    """Return all the faces in a still picture, be they tiny, dim, sideways or cropped; the largest first."""
    candidates = distinct(detector.detect(image), *(detector.detect(image, tile) for tile in tiles(image)))
    faces = confirmed(image, detector, candidates)
    if not len(faces):
        # A face that fills the picture is only recognised with room round it, and a dim one with contrast.
        grey = cv2.equalizeHist(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY))
        windows = [boxes.around(boxes.centres(whole(image)), n * max(image.shape[:2])) for n in (1, 1.7, 3)]
        versions = image, cast(Image, cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB))
        faces = distinct(*(detector.detect(version, window) for version in versions for window in windows))
    if not len(faces):  # the last resort, as some upright faces score higher upside down
        faces = confirmed(image, detector, lying_faces(image, detector))
    return faces[np.argsort(-boxes.areas(faces.boxes), kind="stable")]


def central_face(image: Image, detector: FaceDetector) -> Faces:
    """Return the face nearest a still picture's centre, if it shows any."""
    faces = faces_in_picture(image, detector)
    return faces[
        np.linalg.norm(boxes.centres(faces.boxes) - boxes.centres(whole(image)), axis=1).argsort()[:1]
    ]


class MediaPipeFaces:
    _SIDE, _STRIDE, _MIN_SCORE = 192, 4, 0.5

    def __init__(self) -> None:
        self._model = mediapipe_models()
        self.record = self._model.record
        steps = (np.arange(self._SIDE // self._STRIDE) + 0.5) * self._STRIDE
        self._anchors = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)

    @cached_property
    def _network(self) -> Network:
        return Network(self._model.folder / DETECTOR)

    def detect(self, image: Image, window: Floats | None = None) -> Faces:
        patch, back = cut(image, whole(image) if window is None else window, (self._SIDE, self._SIDE))
        regressed, logits = self._network(patch[None] * np.float32(2 / 255) - np.float32(1))
        scores = 1 / (1 + np.exp(-logits.ravel().clip(-50, 50)))
        hits = np.flatnonzero(scores >= self._MIN_SCORE)
        values, scores = regressed[0, hits].reshape(-1, 8, 2), scores[hits]
        size = values[:, 1] * back[0, 0]
        points = transform(values + self._anchors[hits, None], back)

        # The network's box is a square from brow to chin; ours is narrower and takes in the forehead.
        found = boxes.around(points[:, 0] - size * [0, 0.07], size * [0.86, 1.16])
        best = distinct(Faces(found, scores, points[:, 2:6]))
        # Averaging the anchors that agree steadies the box from frame to frame.
        weights = (boxes.iou(best.boxes[:, None], found[None]) > 0.5) * scores
        weights = weights / weights.sum(axis=1, keepdims=True)
        return Faces(weights @ found, best.scores, np.einsum("fa,apc->fpc", weights, points[:, 2:6]))


class YuNetFaces:
    _WHOLE_SIDE, _WINDOW_SIDE, _MIN_SCORE = 640, 192, 0.7

    def __init__(self, path: Path, record: dict[str, str]) -> None:
        self.record = record
        self._path = path
        self._local = threading.local()
        # OpenCV 5 warns, on loading YuNet, of a setting that it made itself.
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_ERROR)

    def detect(self, image: Image, window: Floats | None = None) -> Faces:
        side = self._WHOLE_SIDE if window is None else self._WINDOW_SIDE
        patch, back = cut(image, whole(image) if window is None else window, (side, side))
        try:
            if not hasattr(self._local, str(side)):
                detector = cv2.FaceDetectorYN.create(str(self._path), "", (side, side), self._MIN_SCORE)
                setattr(self._local, str(side), detector)
            rows = getattr(self._local, str(side)).detect(cv2.cvtColor(patch, cv2.COLOR_RGB2BGR))[1]
        except cv2.error as error:
            raise InputError(
                f"{self._path}: these are not YuNet weights. Give a YuNet .onnx file."
            ) from error
        rows = np.empty((0, 15)) if rows is None else rows
        corners = np.stack([rows[:, :2], rows[:, :2] + rows[:, 2:4]], axis=1)
        points = rows[:, 4:14].reshape(-1, 5, 2)
        points = np.concatenate([points[:, :3], points[:, 3:].mean(axis=1, keepdims=True)], axis=1)
        return Faces(transform(corners, back).reshape(-1, 4), rows[:, 14], transform(points, back))


def _prepare_yunet(folder: Path) -> str:
    name = f"face_detection_yunet_{YUNET_VERSION}.onnx"
    (folder / "yunet.onnx").write_bytes((download(YUNET, name) / name).read_bytes())
    return "MIT"
