"""The one pass over the video: motion, objects, faces and thumbnails, whatever the targets are."""

from collections.abc import Iterator

import cv2
import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Arrays, Floats, Image, Ints
from lookcoder.core.images import resize, to_jpeg
from lookcoder.core.tracks import pack_jpegs
from lookcoder.core.video import Frame
from lookcoder.looks.schedule import Schedule, window_round
from lookcoder.vision.detector import Detections, Detector
from lookcoder.vision.face_appearance import DIMENSIONS, FaceAppearance
from lookcoder.vision.faces import FaceDetector, Faces, distinct, whole
from lookcoder.vision.motion import MotionMeter
from lookcoder.vision.outlines import outline
from lookcoder.vision.sightings import Sightings, as_arrays, no_shapes

VERSION = 1
"""Raise it with any change to what the scan stores, so that older output is not reused."""
OBJECTS, FACES = "object_", "face_"
_LEAST_OBJECT_PX = 40
"""In the detector's own pixels."""
_FACE_WINDOWS_DEG = (20.0, 50.0)
_MOST_PEOPLE = 4
_DESCRIBE_S = 3.0
_KNOWABLE_DEG = 2.5
"""A narrower face says too little about whose it is."""
_THUMBNAIL_S, _THUMBNAIL_DEG, _THUMBNAIL_SIZE = 0.3, 36.0, (160, 120)


class SceneScan:
    def __init__(
        self,
        schedule: Schedule,
        px_per_degree: float,
        detector: Detector,
        faces: FaceDetector,
        appearance: FaceAppearance,
    ) -> None:
        self._schedule, self._px_per_degree = schedule, px_per_degree
        self._detector, self._faces, self._appearance = detector, faces, appearance
        self._person = detector.labels.index("person") if "person" in detector.labels else None

    def __call__(self, frames: Iterator[Frame], chunk: range) -> Arrays:
        meter = MotionMeter()
        objects: list[Sightings] = []
        faces: list[Sightings] = []
        appearances: list[Floats] = [np.empty((0, DIMENSIONS))]
        described: list[tuple[float, Floats]] = []
        thumbnails: dict[int, bytes] = {}
        thumbnail_s = -np.inf
        for frame in frames:
            if not self._schedule.steps[frame.index]:
                continue
            focus = self._schedule.focus_px[frame.index]
            meter.add(frame, focus)
            if frame.index not in chunk:
                break
            window = self._schedule.windows.get(frame.index)
            if window is not None:
                found = self._detector.detect(frame.rgb, window)
                objects.append(self._object_view(frame, window, focus, found))
                seen = self._find_faces(frame.rgb, window, focus, found)
                faces.append(self._face_view(frame, seen))
                appearances.append(self._describe(frame, seen, described))
            if window is not None or frame.time_s - thumbnail_s > _THUMBNAIL_S:
                thumbnails[frame.index], thumbnail_s = self._thumbnail(frame.rgb, focus), frame.time_s
        pictures = pack_jpegs(list(thumbnails.values())) | {
            "jpeg_frame": np.array(list(thumbnails), np.int32)
        }
        people = as_arrays(faces, FACES) | {"appearances": np.concatenate(appearances).astype(np.float16)}
        return meter.arrays() | as_arrays(objects, OBJECTS) | people | pictures

    def _object_view(self, frame: Frame, window: Ints, focus: Floats, found: Detections) -> Sightings:
        shapes = no_shapes(len(found.scores))
        # An outline matters only when the gaze is towards a corner of the box.
        off_centre = np.abs(focus - boxes.centres(found.boxes)) / np.maximum(boxes.sizes(found.boxes), 1)
        cornered = (off_centre.max(axis=1) < 0.55) & (off_centre.min(axis=1) > 0.15) & (found.scores > 0.6)
        large = boxes.sizes(found.boxes).min(axis=1) > 4 * self._px_per_degree
        entire = (np.abs(found.boxes - window) > 4).all(axis=1)
        for index in np.flatnonzero(cornered & large & entire)[:2]:
            shapes[index] = outline(frame.rgb, found.boxes[index])
        least_px = _LEAST_OBJECT_PX * (window[2] - window[0]) / self._detector.size[0]
        return Sightings.of_view(frame.index, frame.rgb, window, least_px, found, shapes)

    def _find_faces(self, image: Image, window: Ints, focus: Floats, objects: Detections) -> Faces:
        """Look round the gaze, at the whole frame, and at the heads of the people that were found."""
        people = objects.boxes[objects.labels == self._person]
        zooms = [boxes.around(focus, width * self._px_per_degree) for width in _FACE_WINDOWS_DEG]
        for x1, y1, x2, y2 in people[:_MOST_PEOPLE]:
            side = 1.2 * max(x2 - x1, 0.4 * (y2 - y1))
            zooms.append(boxes.around(np.array([(x1 + x2) / 2, y1 + 0.3 * min(side, y2 - y1)]), side))
        found = distinct(*(self._uncut_faces(image, zoom) for zoom in [*zooms, whole(image)]))

        # Cats, dolls and sockets pass for faces. Where the detector looked and saw no person, doubt them.
        on_person = (boxes.share_inside(found.boxes[:, None], people[None]) > 0.5).any(axis=1)
        doubted = (
            (boxes.share_inside(found.boxes, window.astype(float)) > 0.9)
            & ~on_person
            & (self._person is not None)
        )
        scores = np.where(on_person, np.sqrt(found.scores), found.scores * np.where(doubted, 0.6, 1))
        return Faces(found.boxes, scores, found.points)

    def _face_view(self, frame: Frame, found: Faces) -> Sightings:
        shapes = no_shapes(len(found))
        shapes[:, :4] = (found.points - found.boxes[:, None, :2]) / boxes.sizes(found.boxes)[:, None]
        faces = Detections(found.boxes, np.zeros(len(found), int), found.scores)
        return Sightings.of_view(
            frame.index, frame.rgb, whole(frame.rgb), 5 * self._px_per_degree, faces, shapes
        )

    def _describe(self, frame: Frame, found: Faces, described: list[tuple[float, Floats]]) -> Floats:
        """Return each face's appearance, or NaN if it is doubtful or was described there a moment ago."""
        appearances = np.full((len(found), DIMENSIONS), np.nan)
        recent = np.reshape(
            [box for time_s, box in described if frame.time_s - time_s < _DESCRIBE_S], (-1, 4)
        )
        clear = (found.scores >= 0.6) & (boxes.sizes(found.boxes)[:, 0] > _KNOWABLE_DEG * self._px_per_degree)
        due = clear & ~(boxes.iou(found.boxes[:, None], recent[None]) > 0.3).any(axis=1)
        for index in np.flatnonzero(due)[:_MOST_PEOPLE]:
            appearances[index] = self._appearance.describe(frame.rgb, found.boxes[index], found.points[index])
            described.append((frame.time_s, found.boxes[index]))
        return appearances

    def _uncut_faces(self, image: Image, zoom: Floats) -> Faces:
        found = self._faces.detect(image, zoom)
        return found[boxes.share_inside(found.boxes, zoom) > 0.9]

    def _thumbnail(self, image: Image, focus: Floats) -> bytes:
        size = np.array(image.shape[1::-1])
        x1, y1, x2, y2 = window_round(focus, _THUMBNAIL_DEG * self._px_per_degree, size)
        small = resize(image[y1:y2, x1:x2], _THUMBNAIL_SIZE)
        x, y = (focus - [x1, y1]) / [x2 - x1, y2 - y1] * _THUMBNAIL_SIZE
        cv2.circle(small, (round(x), round(y)), 6, (255, 60, 60), 1, cv2.LINE_AA)
        return to_jpeg(small, 70)
