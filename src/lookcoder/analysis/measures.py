"""How much, how often and how soon a person looked at a target."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from lookcoder.analysis.behaviour import TargetLooks
from lookcoder.analysis.spans import overlaps, ratio, span, time_before, uncovered
from lookcoder.core.arrays import Floats
from lookcoder.core.looks import look_spans
from lookcoder.core.timeline import TINY_S

WHOLE = "whole"
"""The phase that every recording has: all of it."""
FACE_REGIONS = ("eyes_s", "mouth_s", "rest_s")


def measure_looks(parts: Sequence[tuple[TargetLooks, Floats]]) -> dict[str, float]:
    """Return the measures of one phase, given each recording's looks and its spans of that phase.

    Recordings are laid end to end. A look that crosses the phase's edge counts, for its part inside. Where
    nothing was observed the measures are missing, not zero.
    """
    phase_s = observed_s = visible_s = 0.0
    first_s = math.nan
    lengths: list[float] = []
    for target, phase in parts:
        inside = overlaps(target.spans_s, phase).sum(axis=1)
        if not lengths and inside.any():
            first_s = phase_s + float(time_before(target.spans_s[inside > 0, 0], phase)[0])
        lengths += inside[inside > 0].tolist()
        phase_s += float(np.diff(phase).sum())
        observed_s += float(overlaps(target.observed_s, phase).sum())
        visible_s += float(overlaps(target.visible_s, phase).sum())
    dwell_s, count = (sum(lengths), len(lengths)) if observed_s else (math.nan, math.nan)
    return {
        "phase_s": phase_s,
        "observed_s": observed_s,
        "visible_s": visible_s,
        "dwell_s": dwell_s,
        "share_of_phase": ratio(dwell_s, phase_s),
        "share_of_observed": ratio(dwell_s, observed_s),
        "share_of_visible": ratio(dwell_s, visible_s),
        "looks": count,
        "looks_per_min": ratio(60 * count, phase_s),
        "looks_per_observed_min": ratio(60 * count, observed_s),
        "mean_look_s": ratio(dwell_s, count),
        "median_look_s": statistics.median(lengths) if lengths else math.nan,
        "first_look_s": first_s,
    } | _face_regions(parts)


def _face_regions(parts: Sequence[tuple[TargetLooks, Floats]]) -> dict[str, float]:
    """Add up the time on eyes, mouth and rest, of the looks that have it; pro rata at a phase's edge."""
    totals = []
    for target, phase in parts:
        if split := [look for look in target.looks if FACE_REGIONS[0] in look.extra and look.duration_s]:
            spans = look_spans(split)
            inside = overlaps(spans, phase).sum(axis=1) / np.diff(spans).ravel()
            if inside.any():
                totals.append(inside @ np.array([[look.extra[r] for r in FACE_REGIONS] for look in split]))
    return dict(zip(FACE_REGIONS, np.sum(totals, axis=0) if totals else [math.nan] * 3, strict=True))


class Outcome(StrEnum):
    RESPONDED = "responded"
    ALREADY_LOOKING = "already looking"
    NO_RESPONSE = "no response"
    UNOBSERVED = "unobserved"


@dataclass(frozen=True)
class Response:
    outcome: Outcome
    latency_s: float = math.nan
    """Known only for `RESPONDED`."""
    first_seen_s: float = math.nan
    """When the first look in the window was seen. After unobserved time, it only bounds the latency."""


def respond(target: TargetLooks, cue_s: float, window_s: float, max_lost_s: float) -> Response:
    """Return the response to a cue.

    It is unobserved if more than `max_lost_s` before the first look (or of the window, if there is no look)
    could not be seen, since the real response may lie there.
    """
    later = target.spans_s[target.spans_s[:, 1] > cue_s + TINY_S]
    wait_s = float(later[0, 0] - cue_s) if len(later) else math.inf
    if wait_s <= TINY_S:
        return Response(Outcome.ALREADY_LOOKING)
    seen_s = wait_s if wait_s < window_s else math.nan
    waited_s = min(wait_s, window_s)
    lost_s = uncovered(span(cue_s, cue_s + waited_s), target.observed_s)[0]
    # With none of the wait observed, the look may have been under way at the cue.
    if lost_s > min(max_lost_s + TINY_S, waited_s - TINY_S):
        return Response(Outcome.UNOBSERVED, first_seen_s=seen_s)
    return Response(Outcome.RESPONDED, wait_s, wait_s) if wait_s < window_s else Response(Outcome.NO_RESPONSE)
