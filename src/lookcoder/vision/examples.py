"""Finding taught objects: patches that resemble an example propose a place, and a close-up confirms it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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
_CROWDED = 0.35
"""Proposals that cover this share of the square are probably parts of something larger."""
_SOFTNESS = 0.025
_PATCH_CORE = np.array([[0.35, 0.35], [0.65, 0.35], [0.65, 0.65], [0.35, 0.65]])
"""A patch resembles an object that only touches it, so outlines pass near the patches' middles."""
_NEIGHBOURS = np.ones((3, 3), bool)


@dataclass(frozen=True, eq=False)
class _Match:
    mask: Bools
    lesson: int
    likeness: float

    @property
    def score(self) -> float:
        return float(expit((self.likeness - SAME_OBJECT) / _SOFTNESS))


class ExampleFinder:
    def __init__(self, lessons: Sequence[Lesson], appearance: Appearance) -> None:
        self._lessons, self._appearance = lessons, appearance
        self._surroundings = np.concatenate([lesson.surroundings for lesson in lessons])

    def find(self, image: Image, point: Floats, side_px: float) -> tuple[Floats, Detections, Floats]:
        """Search a square round a point. Return it, the objects in it labelled by lesson, and their outlines.

        The square is widened while something promising overflows it.
        """
        size = np.array(image.shape[1::-1])
        while True:
            side = float(min(side_px, size.max()))
            half = np.minimum(side, size) / 2
            window = boxes.around(point.clip(half, size - half), side)
            detail = cut(image, window, (_DETAIL_PX, _DETAIL_PX))[0]
            parts = self._appearance.features(resize(detail, (_WINDOW_PATCHES * PATCH_PX,) * 2))[1]
            masks = list(islice(self._proposals(parts), _MOST_PROPOSALS))
            if side_px >= size.max() or not masks or np.any(masks, axis=0).mean() < _CROWDED:
                break
            side_px *= 2
        sure = [one for one in self._judged(detail, masks) if one.score >= MIN_SCORE]
        found, outlines = np.empty((len(sure), 4)), np.empty((len(sure), CORNERS, 2))
        for row, match in enumerate(sure):
            cells = (np.argwhere(match.mask)[:, None, ::-1] + _PATCH_CORE).reshape(-1, 2)
            points = window[:2] + cells * side / _WINDOW_PATCHES
            found[row] = *points.min(axis=0), *points.max(axis=0)
            outlines[row] = hull((points - found[row, :2]) / boxes.sizes(found[row]))
        labels, scores = np.array([one.lesson for one in sure], int), np.array([one.score for one in sure])
        return window, Detections(found, labels, scores), outlines

    def _judged(self, detail: Image, masks: list[Bools]) -> list[_Match]:
        """Match each proposal. Neighbours become one where they are more like the example together."""
        matches: list[_Match] = []
        for mask in masks:
            match = self._match(detail, mask)
            reach = binary_dilation(mask, _NEIGHBOURS, iterations=2)
            beside = next((m for m in matches if m.lesson == match.lesson and (m.mask & reach).any()), None)
            if beside:
                both = self._match(detail, binary_fill_holes(beside.mask | mask))
                if both.likeness > max(beside.likeness, match.likeness):
                    matches.remove(beside)
                    match = both
            matches.append(match)
        return matches

    def _match(self, detail: Image, mask: Bools) -> _Match:
        seen = close_up(detail, mask, self._appearance)
        likeness = [lesson.likeness(seen) for lesson in self._lessons]
        return _Match(mask, int(np.argmax(likeness)), max(likeness))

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
