"""Cheap outlines: the convex hull of what GrabCut takes for the object in a detector's box."""

import cv2
import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats, Image
from lookcoder.core.images import resize

CORNERS = 16
_SIDE, _BORDER = 40, 6
_ANGLES = np.linspace(0, 2 * np.pi, CORNERS, endpoint=False)
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def outline(image: Image, box: Floats) -> Floats:
    """Return a convex polygon as fractions of the box, or NaN where colour does not set the object apart."""
    side = _SIDE + 2 * _BORDER
    x1, y1, x2, y2 = boxes.around(boxes.centres(box), boxes.sizes(box) * side / _SIDE).round().astype(int)
    height, width = image.shape[:2]
    beyond = max(-y1, 0), max(y2 - height, 0), max(-x1, 0), max(x2 - width, 0)
    patch = cv2.copyMakeBorder(image[max(y1, 0) : y2, max(x1, 0) : x2], *beyond, cv2.BORDER_CONSTANT)
    mask = np.full((side, side), cv2.GC_BGD, np.uint8)
    mask[_BORDER - 1 : 1 - _BORDER, _BORDER - 1 : 1 - _BORDER] = cv2.GC_PR_FGD
    cv2.setRNGSeed(0)
    models = np.zeros((1, 65)), np.zeros((1, 65))
    cv2.grabCut(
        resize(np.asarray(patch, np.uint8), (side, side)),
        mask,
        (0, 0, 0, 0),
        *models,
        2,
        cv2.GC_INIT_WITH_MASK,
    )
    kept = cv2.morphologyEx(
        (mask == cv2.GC_PR_FGD).astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2), np.uint8)
    )
    points = (np.argwhere(kept)[:, ::-1] - _BORDER + 0.5) / _SIDE
    # The detector's box is tight, so an outline that does not reach all four sides has lost a part.
    if len(points) < 10 or points.min(axis=0).max() > 0.12 or points.max(axis=0).min() < 0.88:
        return np.full((CORNERS, 2), np.nan)
    return hull(points).clip(0, 1)


def hull(points: Floats) -> Floats:
    """Return the outermost point in each of `CORNERS` directions, clockwise on the screen."""
    return np.asarray(points[(points @ _DIRECTIONS).argmax(axis=0)])


def area(polygons: Floats) -> Floats:
    """Return the area of each polygon from `hull`."""
    x, y = polygons[..., 0], polygons[..., 1]
    return np.asarray((x * np.roll(y, -1, axis=-1) - y * np.roll(x, -1, axis=-1)).sum(axis=-1) / 2)


def distance_outside(points: Floats, polygons: Floats) -> Floats:
    """Return how far each point lies beyond the sides of its polygon from `hull`; negative inside."""
    sides = np.roll(polygons, -1, axis=1) - polygons
    offsets = points[:, None] - polygons
    lengths = np.linalg.norm(sides, axis=2)
    beyond = (sides[..., 1] * offsets[..., 0] - sides[..., 0] * offsets[..., 1]) / np.maximum(lengths, 1e-9)
    return np.asarray(np.where(lengths > 1e-6, beyond, -np.inf).max(axis=1))
