"""Finding taught objects: patches that resemble an example propose a place, and a close-up confirms it."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
from scipy.ndimage import binary_dilation, binary_fill_holes, binary_propagation
from scipy.special import expit

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats, Image
from lookcoder.core.images import cut, resize
from lookcoder.vision.appearance import PATCH_PX, Appearance
from lookcoder.vision.detector import MIN_SCORE, Detections
from lookcoder.vision.face_appearance import unit
from lookcoder.vision.outlines import CORNERS, hull
from lookcoder.vision.teaching import SAME_OBJECT, Lesson, close_up

_WINDOW_PATCHES, _DETAIL_PX = 24, 480
_PROPOSES = 0.45
_EXTENT = 0.75
"""A patch joins a proposal if it resembles the example this much, as a share of the best patch's likeness."""
_GROWS = 0.6
"""It also joins if it resembles the proposal itself this much: the far side was not in the example."""
_MOST_PROPOSALS = 4
_SOFTNESS = 0.025
_PATCH_CORE = np.array([[0.35, 0.35], [0.65, 0.35], [0.65, 0.65], [0.35, 0.65]])
"""A patch resembles an object that only touches it, so outlines pass near the patches' middles."""
_NEIGHBOURS = np.ones((3, 3), bool)


class ExampleFinder:
    def __init__(self, lessons: Sequence[Lesson], appearance: Appearance) -> None:
        self._lessons, self._appearance = lessons, appearance
        self._surroundings = np.concatenate([lesson.surroundings for lesson in lessons])

    def find(self, image: Image, window: Floats) -> tuple[Detections, Floats]:
        """Return the objects in a square window, labelled by lesson, and their outlines."""
        detail = cut(image, window, (_DETAIL_PX, _DETAIL_PX))[0]
        parts = self._appearance.features(resize(detail, (_WINDOW_PATCHES * PATCH_PX,) * 2))[1]
        found, labels, scores, outlines = [], [], [], []
        for mask in islice(self._proposals(parts), _MOST_PROPOSALS):
            seen = close_up(detail, mask, self._appearance)
            likeness = [lesson.likeness(seen) for lesson in self._lessons]
            cells = np.argwhere(mask)[:, None, ::-1] + _PATCH_CORE
            corners = window[:2] + cells.reshape(-1, 2) * boxes.sizes(window) / _WINDOW_PATCHES
            box = np.concatenate([corners.min(axis=0), corners.max(axis=0)])
            if (score := float(expit((max(likeness) - SAME_OBJECT) / _SOFTNESS))) >= MIN_SCORE:
                found.append(box)
                labels.append(np.argmax(likeness))
                scores.append(score)
                outlines.append(hull((corners - box[:2]) / boxes.sizes(box)))
        detections = Detections(np.reshape(found, (-1, 4)), np.array(labels, int), np.array(scores))
        return detections, np.reshape(outlines, (-1, CORNERS, 2))

    def _proposals(self, parts: Floats) -> Iterator[Bools]:
        """Yield masks of patches, the likeliest first."""
        likeness = np.array([_best_match(parts, lesson.patches) for lesson in self._lessons])
        best, label = likeness.max(axis=0), likeness.argmax(axis=0)
        promising = best > _best_match(parts, self._surroundings)
        free = np.ones(best.shape, bool)
        while (peak := float((best * (free & promising)).max())) > _PROPOSES:
            seed = (best == peak) & free & promising
            alike = free & promising & (likeness[label[seed][0]] > _EXTENT * peak)
            mask = binary_propagation(seed, _NEIGHBOURS, alike)
            similar = np.einsum("rcf,f->rc", parts, unit(parts[mask].sum(axis=0))) > _GROWS
            mask = binary_fill_holes(binary_propagation(mask, _NEIGHBOURS, mask | (free & similar)))
            free &= ~mask
            promising &= ~binary_dilation(mask, _NEIGHBOURS)
            if mask.sum() >= 3:
                yield mask


def _best_match(parts: Floats, known: Floats) -> Floats:
    return np.asarray(
        (parts.reshape(-1, parts.shape[-1]) @ known.T).max(axis=1, initial=0).reshape(parts.shape[:2])
    )
