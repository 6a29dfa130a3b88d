"""Gaze, cleaned of blinks and brought onto the video's frames."""

import numpy as np
from scipy.ndimage import median_filter

from lookcoder.core.arrays import Floats
from lookcoder.core.recording import Gaze
from lookcoder.core.timeline import frame_interval, nearest, within

_SHORTEST_BLINK_S = 0.06
_BLINK_EDGE_S = 0.02
_SPIKE_S = 0.012
_SLOWEST_TRACKER_S = 0.1


def usable_samples(gaze: Gaze) -> tuple[Floats, Floats]:
    """Return the times and positions of the samples that are neither lost nor in a blink."""
    usable = gaze.valid & ~within(gaze.times_s, gaze.blinks_s)
    return gaze.times_s[usable], gaze.xy_px[usable]


def clean_samples(gaze: Gaze) -> tuple[Floats, Floats]:
    """Also leave out the edges of gaps, where the lid drags the gaze along, and flatten spikes."""
    times_s, xy_px = usable_samples(gaze)
    interval_s = frame_interval(gaze.times_s)
    waits_s = np.diff(times_s)
    gaps = np.flatnonzero((waits_s > _SHORTEST_BLINK_S + interval_s) & (waits_s < 1))
    kept = ~within(
        times_s, np.column_stack([times_s[gaps] - _BLINK_EDGE_S, times_s[gaps + 1] + _BLINK_EDGE_S])
    )
    if interval_s > _BLINK_EDGE_S * 1.1 or kept.sum() < 0.5 * len(kept):  # too few samples to spare any
        kept[:] = True
    reach = min(round(_SPIKE_S / interval_s), 10)
    return times_s[kept], median_filter(xy_px[kept], (2 * reach + 1, 1), mode="nearest")


def by_frame(times_s: Floats, xy_px: Floats, frame_times_s: Floats) -> Floats:
    """Return the mean of the samples nearest to each frame, or NaN.

    A frame that gets none, as when the video is faster than the tracker, takes its nearest sample unless that
    is more than a sample's interval away.
    """
    result = np.full((len(frame_times_s), 2), np.nan)
    if not len(times_s):
        return result
    closest = nearest(times_s, frame_times_s)
    reach_s = min(frame_interval(times_s), _SLOWEST_TRACKER_S)
    near = np.abs(times_s[closest] - frame_times_s) <= 0.75 * reach_s
    result[near] = xy_px[closest[near]]

    frame = nearest(frame_times_s, times_s)
    owned = np.abs(times_s - frame_times_s[frame]) <= max(frame_interval(frame_times_s), 0.05)
    counts = np.bincount(frame[owned], minlength=len(result))
    sums = np.column_stack([np.bincount(frame[owned], xy_px[owned, axis], len(result)) for axis in (0, 1)])
    result[counts > 0] = sums[counts > 0] / counts[counts > 0, None]
    return result


def held(xy_px: Floats, otherwise: Floats) -> Floats:
    """Fill each missing position with the last known one, or the first."""
    known = np.flatnonzero(np.isfinite(xy_px[:, 0]))
    if not len(known):
        return np.tile(otherwise, (len(xy_px), 1))
    return np.asarray(xy_px[known[(known.searchsorted(np.arange(len(xy_px)), side="right") - 1).clip(min=0)]])
