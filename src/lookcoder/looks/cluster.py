"""The looks paper's method (Venuprasad et al. 2020, sections 2.3 to 2.7)."""

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats
from lookcoder.core.timeline import frame_interval, runs
from lookcoder.core.video import Video
from lookcoder.looks.choices import JOIN_S, Choices, NearestCentre, best_instances, joined, lasting
from lookcoder.looks.settings import LookSettings
from lookcoder.looks.things import Rows

PAPER_WIDTH_PX, PAPER_FPS = 1280, 60
_REGION = 0.9
_CELLS_PER_EPSILON = 5


def cluster_looks(classes: list[Rows], filtered_px: Floats, video: Video, settings: LookSettings) -> Choices:
    epsilon_px = settings.epsilon_px * video.width / PAPER_WIDTH_PX
    min_points = max(2, round(settings.min_points / (frame_interval(video.times_s) * PAPER_FPS)))
    looks = NearestCentre(filtered_px)
    for rows in classes:
        track, box, score = best_instances(rows, len(filtered_px), settings.min_score)
        relative = filtered_px - boxes.centres(box)
        known = np.isfinite(relative[:, 0])
        if known.any():
            region = _REGION * np.nanmax(boxes.sizes(box), axis=0)
            known[known] = in_central_clusters(relative[known], region, epsilon_px, min_points)
        ranges = joined(runs(known), video, JOIN_S)
        looks.add(ranges[lasting(ranges, video, settings.min_look_s)], track, box, score)
    return looks.choices


def in_central_clusters(points: Floats, region: Floats, epsilon_px: float, min_points: int) -> Bools:
    """Say which points belong to a DBSCAN cluster whose centroid lies in a region centred on the origin."""
    from sklearn.cluster import DBSCAN  # takes half a second, and the other methods do without it

    # DBSCAN keeps every point's neighbours, which is quadratic in a long look. Points on a grid have few.
    cell = epsilon_px / _CELLS_PER_EPSILON
    cells, of_point, counts = np.unique(
        np.round(points / cell) @ [1, 1j], return_inverse=True, return_counts=True
    )
    grid = np.column_stack([cells.real, cells.imag])
    cluster = (
        DBSCAN(eps=_CELLS_PER_EPSILON, min_samples=min_points).fit_predict(grid, sample_weight=counts)[
            of_point
        ]
        + 1
    )
    sums = np.column_stack([np.bincount(cluster, axis) for axis in points.T])
    central = np.asarray((np.abs(sums) <= np.bincount(cluster)[:, None] * region / 2).all(axis=1))
    central[0] = False  # noise
    return np.asarray(central[cluster])
