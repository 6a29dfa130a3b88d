"""Two wearers who look at one target at the same time."""

import math
from dataclasses import dataclass

import numpy as np

from lookcoder.analysis.behaviour import TargetLooks
from lookcoder.analysis.spans import intersect, length, overlaps, ratio, time_before
from lookcoder.core.arrays import Floats
from lookcoder.core.timeline import TINY_S, merge_spans, within

WEARER, PARTNER, TOGETHER, UNKNOWN = "wearer", "partner", "together", "unknown"
TOGETHER_S = 0.1
"""Onsets closer than this have no leader: it is less than a saccade takes to prepare."""


@dataclass(frozen=True)
class Episode:
    onset_s: float
    offset_s: float
    leader: str
    lag_s: float
    """The partner's onset minus the wearer's."""


def episodes(wearer: TargetLooks, partner: TargetLooks, offset_s: float) -> list[Episode]:
    """Return the overlaps of their looks on the wearer's clock, where the partner's 0 is `offset_s`."""
    mine, theirs = merge_spans(wearer.spans_s), merge_spans(partner.spans_s) + offset_s
    found = []
    for i, j in np.argwhere(overlaps(mine, theirs)):
        lag_s = float(theirs[j, 0] - mine[i, 0])
        onset_s = float(max(mine[i, 0], theirs[j, 0]))
        # Whoever comes out of unobserved time already looking may have been there first.
        just_before = np.array([mine[i, 0], theirs[j, 0] - offset_s]) - 2 * TINY_S
        seen = within(just_before[:1], wearer.observed_s)[0], within(just_before[1:], partner.observed_s)[0]
        if abs(lag_s) < TOGETHER_S:
            leader = TOGETHER if all(seen) else UNKNOWN
        else:
            leader = (WEARER if lag_s > 0 else PARTNER) if seen[lag_s > 0] else UNKNOWN
        offset = float(min(mine[i, 1], theirs[j, 1]))
        found.append(Episode(onset_s, offset, leader, lag_s if all(seen) else math.nan))
    return found


def against_chance(
    wearer: TargetLooks, partner: TargetLooks, offset_s: float, phase: Floats, shuffles: int, seed: int
) -> dict[str, float]:
    """Return the joint looking time in a phase, and what it comes to when the timing is shuffled.

    Each shuffle turns the partner's looks round the time in which both were observed, by a random amount.
    That keeps how long and in what rhythm each person looked, and breaks only the link between them.
    """
    both = intersect(wearer.observed_s, partner.observed_s + offset_s, phase)
    total_s = length(both)
    mine = time_before(merge_spans(wearer.spans_s), both)
    theirs = time_before(partner.spans_s + offset_s, both)
    shifts = np.append(0, np.random.default_rng(seed).uniform(0, total_s, shuffles))
    twice = np.concatenate([theirs, theirs + total_s])
    joint = np.diff(time_before(mine + shifts[:, None, None], twice)).sum(axis=(1, 2))
    measures = {
        "joint_s": joint[0],
        "share_of_both_observed": ratio(joint[0], total_s),
        "chance_s": joint[1:].mean(),
        "chance_95_s": np.percentile(joint[1:], 95),
        "p_value": np.mean(joint >= joint[0] - TINY_S),
    }
    return {"both_observed_s": total_s} | {k: float(v) if total_s else math.nan for k, v in measures.items()}
