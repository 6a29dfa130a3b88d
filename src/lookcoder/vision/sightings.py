"""What detectors saw in the few frames that they looked at, in a form that can be stored."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import cv2
import numpy as np
from numpy.typing import NDArray

from lookcoder.core import boxes
from lookcoder.core.arrays import Arrays, Floats, Image, Ints
from lookcoder.vision.detector import Detections
from lookcoder.vision.outlines import CORNERS

_BINS = 4


@dataclass(frozen=True, eq=False)
class Sightings:
    """One detector's views and what it found in them. Both are sorted by frame, one view to a frame."""

    view_frame: Ints
    view_window: Floats
    view_least_px: Floats
    """Things smaller than this are often missed in that view, so missing them there means little."""
    frame: Ints
    label: Ints
    score: Floats
    box: Floats
    colours: NDArray[np.uint8]
    """A coarse colour histogram, which tells instances apart after they were out of view."""
    shape: Floats
    """A polygon as fractions of the box, NaN if none: an outline or, for a face, first its four points."""

    @classmethod
    def of_view(
        cls,
        frame: int,
        image: Image,
        window: Floats | Ints,
        least_px: float,
        found: Detections,
        shape: Floats,
    ) -> "Sightings":
        return cls(
            np.array([frame], np.int32),
            np.array([window], np.float32),
            np.array([least_px], np.float32),
            np.full(len(found.scores), frame, np.int32),
            found.labels.astype(np.int16),
            found.scores.astype(np.float32),
            found.boxes.astype(np.float32),
            np.array([_colours(image, box) for box in found.boxes], np.uint8).reshape(-1, _BINS**3),
            shape.astype(np.float16),
        )

    @classmethod
    def from_arrays(cls, arrays: Arrays, prefix: str) -> "Sightings":
        return cls(*(arrays[prefix + field.name] for field in fields(cls)))


def no_shapes(count: int) -> Floats:
    return np.full((count, CORNERS, 2), np.nan)


def as_arrays(views: Sequence[Sightings], prefix: str) -> Arrays:
    """Join views for storing. No views give arrays of the right shapes and no length."""
    nothing = Detections(np.empty((0, 4)), np.empty(0, int), np.empty(0))
    blank = vars(Sightings.of_view(0, np.empty(0, np.uint8), np.zeros(4), 0, nothing, no_shapes(0)))
    return {
        prefix + name: np.concatenate([empty[:0], *(getattr(view, name) for view in views)])
        for name, empty in blank.items()
    }


def _colours(image: Image, box: Floats) -> Floats:
    """Return the square roots of the colours' shares, out of 255, so that a dot product compares two."""
    x1, y1, x2, y2 = boxes.around(boxes.centres(box), 0.7 * boxes.sizes(box)).clip(min=0).astype(int)
    stride = max(1, min(x2 - x1, y2 - y1) // 16)
    patch = np.ascontiguousarray(image[y1 : y2 + 1 : stride, x1 : x2 + 1 : stride])
    if not patch.size:
        return np.zeros(_BINS**3)
    counts = cv2.calcHist([patch], [0, 1, 2], None, [_BINS] * 3, [0, 256] * 3).ravel()
    return np.asarray(255 * np.sqrt(counts / counts.sum()))
