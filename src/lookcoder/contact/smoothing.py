"""From one person's score in each frame to their looks."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.core.timeline import frame_ends, frame_interval, runs

SMOOTHING = {"median_s": 0.1, "min_look_s": 0.1, "max_gap_s": 0.2, "max_blink_s": 0.5}
_BLINK_OPENING = 0.65
"""Lids this much closer than in the look before are blinking."""
_ROUNDING_S = 1e-3


def contact_runs(scores: Floats, eye_opening: Floats, times_s: Floats, threshold: float) -> Ints:
    """Return the first frame and the exclusive last one of each look. NaN marks a frame without a score."""
    ends_s = frame_ends(times_s)
    above = _majority(scores >= threshold, times_s) & np.isfinite(scores)
    after_lost_time = np.flatnonzero(times_s[1:] > ends_s[:-1]) + 1
    looks: list[list[int]] = []
    for start, stop in runs(above).tolist():
        cuts = after_lost_time[(after_lost_time > start) & (after_lost_time < stop)].tolist()
        for first, end in zip([start, *cuts], [*cuts, stop], strict=True):
            if looks and _goes_on(looks[-1], first, eye_opening, times_s[first] - ends_s[looks[-1][1] - 1]):
                looks[-1][1] = end
            else:
                looks.append([first, end])
    found = np.array(looks, int).reshape(-1, 2)
    durations_s = ends_s[found[:, 1] - 1] - times_s[found[:, 0]]
    return found.compress(durations_s >= SMOOTHING["min_look_s"] - _ROUNDING_S, axis=0)


def _majority(above: Bools, times_s: Floats) -> Bools:
    """A running median, which removes flicker and leaves onsets and offsets where they are."""
    reach = int(SMOOTHING["median_s"] / frame_interval(times_s) / 2 + 0.25)
    windows = sliding_window_view(np.pad(above, reach, "edge"), 2 * reach + 1)
    return np.asarray(windows.sum(axis=1) > reach)


def _goes_on(look: list[int], resumed: int, eye_opening: Floats, gap_s: float) -> bool:
    if gap_s > SMOOTHING["max_blink_s"] + _ROUNDING_S:
        return False
    before, during = eye_opening[look[0] : look[1]], eye_opening[look[1] : resumed]
    before = before[np.isfinite(before)]
    blinked = len(before) > 0 and bool((during < _BLINK_OPENING * np.median(before)).any())
    return blinked or gap_s <= SMOOTHING["max_gap_s"] + _ROUNDING_S
