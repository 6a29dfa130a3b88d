"""The figures in the report on one recording."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lookcoder.analysis.spans import intersect, length, ratio, span, subtract
from lookcoder.core.arrays import Floats
from lookcoder.core.looks import Look, look_spans
from lookcoder.core.results import UNOBSERVED, VIDEO_LOST, Result
from lookcoder.core.timeline import frame_ends, merge_spans, spans_of


@dataclass(frozen=True)
class Totals:
    count: int
    time_s: float
    of_recorded: float
    of_observed: float
    visible_s: float
    of_visible: float
    median_s: float
    first_s: float


def totals(looks: Sequence[Look], duration_s: float, observed: Floats, visible: Floats) -> Totals:
    """Each share counts only the looking that falls within its denominator."""
    spans, visible = look_spans(looks), intersect(observed, visible)
    return Totals(
        count=len(looks),
        time_s=length(spans),
        of_recorded=ratio(length(spans), duration_s),
        of_observed=ratio(length(intersect(spans, observed)), length(observed)),
        visible_s=length(visible),
        of_visible=ratio(length(intersect(spans, visible)), length(visible)),
        median_s=float(np.median(np.diff(spans))) if looks else math.nan,
        first_s=float(spans.min()) if looks else math.nan,
    )


def unobserved_spans(result: Result) -> dict[str, Floats]:
    """Return the time in which no look could be seen, by reason. A gap between frames is lost video."""
    times_s, ends_s = result.times_s, frame_ends(result.times_s)
    reasons = result.frames["reason"].where(result.frames["state"] == UNOBSERVED)
    spans = {r: spans_of((reasons == r).to_numpy(), times_s, ends_s) for r in reasons.dropna().unique()}
    gaps = subtract(span(0, result.duration_s), merge_spans(np.column_stack([times_s, ends_s])))
    if len(gaps):
        spans[VIDEO_LOST] = merge_spans(np.concatenate([gaps, spans.get(VIDEO_LOST, gaps)]))
    return spans
