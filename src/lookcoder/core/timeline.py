"""Arithmetic on frame times, runs of frames and spans of time.

Spans are arrays of shape (n, 2), in seconds; they include their start and exclude their end.
"""

import numpy as np

from lookcoder.core.arrays import Bools, Floats, Ints

TINY_S = 1e-5
"""Times closer than this are the same: they pass through CSV files with six decimals."""
GAP_S = 0.5
"""A longer wait for the next frame is lost video, unless the video is that slow throughout."""


def frame_interval(times_s: Floats) -> float:
    """Return the usual time between frames."""
    return float(np.median(np.diff(times_s))) if len(times_s) > 1 else 1 / 30


def frame_ends(times_s: Floats) -> Floats:
    """Return when each frame ends: at the next one, or after the usual interval where a gap follows."""
    usual = frame_interval(times_s)
    following = np.append(times_s[1:], np.inf)[: len(times_s)]
    return np.where(following - times_s > max(GAP_S, 3 * usual), times_s + usual, following)


def nearest(sorted_values: Floats | Ints, queries: Floats | Ints) -> Ints:
    """Return the index of the value nearest to each query; a tie goes to the later one."""
    return np.searchsorted((sorted_values[:-1] + sorted_values[1:]) / 2, queries, side="right")


def runs(mask: Bools) -> Ints:
    """Return the start and the exclusive stop of each run of true values, shape (n, 2)."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def spans_of(mask: Bools, times_s: Floats, ends_s: Floats | None = None) -> Floats:
    """Return the spans that the marked frames cover. A gap in the video ends a span."""
    ends_s = frame_ends(times_s) if ends_s is None else ends_s
    return merge_spans(np.column_stack([times_s[mask], ends_s[mask]]))


def merge_spans(spans: Floats, max_gap_s: float = 0.0) -> Floats:
    """Sort spans and join those that overlap or lie at most `max_gap_s` apart."""
    if not len(spans):
        return np.empty((0, 2))
    spans = spans[np.argsort(spans[:, 0], kind="stable")]
    reach = np.maximum.accumulate(spans[:, 1])
    starts_anew = np.append(True, spans[1:, 0] - reach[:-1] > max_gap_s + 1e-9)
    return np.column_stack([spans[starts_anew, 0], reach[np.append(starts_anew[1:], True)]])


def within(times_s: Floats, spans: Floats) -> Bools:
    """Say for each time whether it lies in any of the spans."""
    return np.asarray(np.searchsorted(merge_spans(spans).ravel(), times_s, side="right") % 2 == 1)


def describe_spans(spans: Floats, most: int = 5) -> str:
    """Spell out spans for a message, such as '1.0–2.5 s, 7.0–9.1 s'."""
    text = ", ".join(f"{start:.2f}–{end:.2f} s" for start, end in spans[:most])
    return text + (f" and {len(spans) - most} more" if len(spans) > most else "")
