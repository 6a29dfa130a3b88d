"""Geometry of boxes, which are (x1, y1, x2, y2) in pixels along the last axis. All functions broadcast."""

import numpy as np

from lookcoder.core.arrays import Floats


def centres(boxes: Floats) -> Floats:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def sizes(boxes: Floats) -> Floats:
    return boxes[..., 2:] - boxes[..., :2]


def areas(boxes: Floats) -> Floats:
    return np.asarray(sizes(boxes).clip(min=0).prod(axis=-1))


def around(centre: Floats, size: Floats | float) -> Floats:
    """Return the boxes with these centres and sizes."""
    return np.concatenate([centre - size / 2, centre + size / 2], axis=-1)


def intersection(a: Floats, b: Floats) -> Floats:
    """Return the box that both cover; it has no area where they are apart."""
    return np.concatenate([np.maximum(a[..., :2], b[..., :2]), np.minimum(a[..., 2:], b[..., 2:])], axis=-1)


def share_inside(a: Floats, b: Floats) -> Floats:
    """Return the share of `a` that lies in `b`."""
    return np.asarray(areas(intersection(a, b)) / np.maximum(areas(a), 1e-9))


def iou(a: Floats, b: Floats) -> Floats:
    """Return intersection over union. For every pair, pass `a[:, None]` and `b[None]`."""
    shared = areas(intersection(a, b))
    return np.asarray(shared / np.maximum(areas(a) + areas(b) - shared, 1e-9))


def signed_distance(points: Floats, boxes: Floats) -> Floats:
    """Return how far each point lies outside its box; inside, minus the distance to the nearest edge."""
    beyond = np.maximum(boxes[..., :2] - points, points - boxes[..., 2:])
    outside = np.linalg.norm(beyond.clip(min=0), axis=-1)
    return np.asarray(outside + beyond.max(axis=-1).clip(max=0))
