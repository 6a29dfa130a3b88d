"""Set arithmetic on spans of time: arrays of shape (n, 2) that include their start and exclude their end."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from lookcoder.core.arrays import Bools, Floats
from lookcoder.core.looks import Look, look_spans
from lookcoder.core.timeline import TINY_S, merge_spans, within


def span(start_s: float, stop_s: float) -> Floats:
    return np.array([[start_s, stop_s]], float)


def length(spans: Floats) -> float:
    """Return the time that spans cover, counting overlaps once."""
    return float(np.diff(merge_spans(spans)).sum())


def pieces(sets: Sequence[Floats]) -> tuple[Floats, Bools]:
    """Cut time at every edge. Return the pieces, and for each piece and each set whether it lies in it."""
    edges = np.unique(np.concatenate([spans.ravel() for spans in sets]))
    middles = (edges[:-1] + edges[1:]) / 2
    return np.column_stack([edges[:-1], edges[1:]]), np.column_stack([within(middles, s) for s in sets])


def select(sets: Sequence[Floats], rule: Callable[[Bools], Bools | np.bool_]) -> Floats:
    """Return the time that a rule picks, given the table of `pieces`."""
    cut, inside = pieces(sets)
    spans = merge_spans(cut[rule(inside)])
    return spans[spans[:, 1] - spans[:, 0] > TINY_S]


def intersect(*sets: Floats) -> Floats:
    return select(sets, lambda inside: inside.all(axis=1))


def subtract(spans: Floats, removed: Floats) -> Floats:
    return select([spans, removed], lambda inside: inside[:, 0] & ~inside[:, 1])


def unite(sets: Iterable[Floats]) -> Floats:
    return merge_spans(np.concatenate([np.empty((0, 2)), *sets]))


def time_before(times_s: Floats, spans: Floats) -> Floats:
    """Return how much of the spans has passed at each time: a clock that runs only inside them."""
    spans = merge_spans(spans)
    if not len(spans):
        return np.zeros_like(times_s)
    passed = np.repeat(np.append(0, np.diff(spans).cumsum()), 2)[1:-1]
    return np.asarray(np.interp(times_s, spans.ravel(), passed))


def separate_looks(looks: Iterable[Look]) -> Floats:
    """Return looks as sorted spans. Those that overlap become one; those that only touch stay apart."""
    spans = look_spans(looks)
    return merge_spans(spans[spans[:, 1] > spans[:, 0]], max_gap_s=-TINY_S)


def ratio(part: float, whole: float) -> float:
    """Divide. A share of nothing is missing, not zero."""
    return part / whole if whole else float("nan")


def overlaps(a: Floats, b: Floats) -> Floats:
    """Return how long each span of `a` (rows) overlaps each span of `b` (columns)."""
    shared = np.minimum(a[:, None, 1], b[:, 1]) - np.maximum(a[:, None, 0], b[:, 0])
    return np.where(shared > TINY_S, shared, 0.0)


def uncovered(spans: Floats, cover: Floats) -> Floats:
    """Return how much of each span lies outside `cover`."""
    return np.asarray(np.diff(spans - time_before(spans, cover)).ravel())
