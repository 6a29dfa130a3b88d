"""How the picture moves between frames: sparse optical flow, measured once and stored."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import cv2
import numpy as np

from lookcoder.core.arrays import Arrays, Floats, Image, Ints
from lookcoder.core.images import resize, transform
from lookcoder.core.video import Frame

_WIDTH, _CELL = 320, 12
_FOCUS = 55
"""Within this many small pixels of the focus, every cell gets a point; elsewhere, one cell in four."""
_MIN_POINTS = 6
_STILL = np.eye(2, 3)


class MotionMeter:
    """Give it frames in order; it measures the step from each to the next."""

    def __init__(self) -> None:
        self._last: tuple[int, Image, Floats] | None = None
        self._steps: list[tuple[int, int, Floats, Floats]] = []

    def add(self, frame: Frame, focus_px: Floats) -> None:
        height, width = frame.luma.shape
        scale = max(width, height) / _WIDTH
        small = resize(frame.luma, (round(width / scale), round(height / scale)))
        if self._last:
            index, before, points = self._last
            matrix, pairs = _flow(before, small, points)
            self._steps.append((index, frame.index, matrix * [1, 1, scale], pairs * scale))
        self._last = frame.index, small, _corners(small, focus_px / scale)

    def arrays(self) -> Arrays:
        return {
            "step_frames": np.array([step[:2] for step in self._steps], np.int32).reshape(-1, 2),
            "step_matrices": np.array([step[2] for step in self._steps], np.float32).reshape(-1, 2, 3),
            "step_sizes": np.array([len(step[3]) for step in self._steps], np.int32),
            "step_points": np.concatenate([np.empty((0, 4)), *(step[3] for step in self._steps)]).astype(
                np.float16
            ),
        }


@dataclass(frozen=True, eq=False)
class Motion:
    """Step i leads from `frames[i]` to `frames[i + 1]`."""

    frames: Ints
    matrices: Floats
    """How the whole scene moves in each step, 2 x 3."""
    points: list[Floats | None]
    """For each step, rows of x, y and how much further than the scene that spot moved; None at a break."""

    @classmethod
    def from_arrays(cls, arrays: Arrays, also_frames: Ints) -> "Motion":
        frames = np.union1d(arrays["step_frames"], also_frames)
        matrices = np.tile(_STILL, (len(frames) - 1, 1, 1))
        points: list[Floats | None] = [None] * len(matrices)
        steps = frames.searchsorted(arrays["step_frames"][:, 0])
        matrices[steps] = arrays["step_matrices"]
        for step, (start, stop) in zip(steps, pairwise([0, *arrays["step_sizes"].cumsum()]), strict=True):
            points[step] = arrays["step_points"][start:stop]
        return cls(frames, matrices, points)

    @cached_property
    def _inverses(self) -> Floats:
        linear = np.linalg.inv(self.matrices[:, :, :2])
        return np.concatenate([linear, -linear @ self.matrices[:, :, 2:]], axis=2)

    def scene_shift(self, at_px: Floats) -> Floats:
        """Return how far the scene has slid past a point of the picture, at each of `frames`."""
        moved = self.matrices @ np.append(at_px, 1) - at_px
        return np.cumsum(np.vstack([np.zeros(2), moved]), axis=0)

    def move(self, found: Floats, step: int, backward: bool) -> Floats:
        """Carry boxes through a step: with the scene, and further where most of their own points agree."""
        matrix = (self._inverses if backward else self.matrices)[step]
        half = (found[:, 2:] - found[:, :2]) / 2
        before = found[:, :2] + half
        centre = transform(before, matrix)
        points = self.points[step]
        if points is not None and len(points):
            points = points.astype(np.float32)
            start = centre if backward else before
            inside = (np.abs(points[:, 0] - start[:, :1]) < 0.9 * half[:, :1]) & (
                np.abs(points[:, 1] - start[:, 1:]) < 0.9 * half[:, 1:]
            )
            counts = inside.sum(axis=1)
            own = np.flatnonzero(counts >= 2)
            ranked = np.sort(np.where(inside[own, None], points[:, 2:].T, np.inf), axis=2)
            rows, n = np.arange(len(own)), counts[own]
            median = (ranked[rows, :, (n - 1) // 2] + ranked[rows, :, n // 2]) / 2
            centre[own] += -median if backward else median
        half = half * np.hypot(matrix[0, 0], matrix[1, 0])
        return np.hstack([centre - half, centre + half])


def _corners(small: Image, focus: Floats) -> Floats:
    """Return the best corner in each cell of a grid, so that every object has points of its own."""
    rows, columns = small.shape[0] // _CELL, small.shape[1] // _CELL
    strength = cv2.cornerMinEigenVal(small, 3)[: rows * _CELL, : columns * _CELL]
    cells = strength.reshape(rows, _CELL, columns, _CELL).transpose(0, 2, 1, 3).reshape(rows * columns, -1)
    best = cells.argmax(axis=1)
    row, column = np.divmod(np.arange(len(cells)), columns)
    points = np.column_stack([column * _CELL + best % _CELL, row * _CELL + best // _CELL]).astype(np.float32)
    strong = cells[np.arange(len(cells)), best] > 1e-4
    sparse = (row % 2 == 0) & (column % 2 == 0) if strong.sum() > 80 else strong
    return np.asarray(points[strong & (sparse | (np.abs(points - focus).max(axis=1) < _FOCUS))])


def _flow(before: Image, after: Image, points: Floats) -> tuple[Floats, Floats]:
    nothing = _STILL, np.empty((0, 4))
    if len(points) < _MIN_POINTS:
        return nothing
    stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.05)
    moved, status, error = cv2.calcOpticalFlowPyrLK(
        before, after, points, points.copy(), winSize=(8, 8), maxLevel=4, criteria=stop
    )
    followed = (status.ravel() == 1) & (error.ravel() < 20)
    points, moved = points[followed], np.asarray(moved[followed], np.float32)
    if len(points) < _MIN_POINTS:
        return nothing
    fitted, agree = cv2.estimateAffinePartial2D(points, moved, ransacReprojThreshold=1.0, maxIters=200)
    if fitted is None or agree.sum() < _MIN_POINTS or not 0.8 < np.hypot(*fitted[:, 0]) < 1.25:
        return nothing
    matrix = np.asarray(fitted, np.float64)
    further = moved - transform(points, matrix)
    plausible = np.abs(further).max(axis=1) < 2 * _CELL
    return matrix, np.hstack([points + 0.5, further])[plausible]
