"""Our method: the most likely sequence of things looked at, decided fixation by fixation.

Changing from one thing to another is cheap at a large saccade and dear anywhere else. So a look starts at
its saccade, even while its target is still outside the picture, and no stray fixation splits it.
"""

import numpy as np
import pandas as pd

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats
from lookcoder.looks.choices import NOTHING, Choices
from lookcoder.looks.fixations import Fixations
from lookcoder.looks.things import Rows

_EVIDENCE_PER_S = 7.0
"""How many independent observations a second of steady gaze is worth."""
_FLOOR = 0.04
"""No single observation rules anything out."""
_JUMPS_DEG, _CHANGE_COSTS = (0.0, 1.0, 5.0, 12.0), (3.5, 3.0, 1.8, 0.4)
_LEAP_COST = 3.0
"""The cost of staying on a thing through a saccade that is longer than the thing."""
_BEAM = 14.0


def fixation_looks(rows: Rows, likelihood: Floats, fixations: Fixations) -> Choices:
    """Choose among the targets' rows, whose boxes are in degrees."""
    weight = _EVIDENCE_PER_S * fixations.weight_s
    none = 1 - np.bincount(rows.frame, likelihood, len(weight))
    # Every score is counted from that of a thing that is nowhere near the gaze.
    away = np.bincount(fixations.of_frame, weight * np.log1p(none.clip(min=0) / _FLOOR)).tolist()
    gains = pd.DataFrame({"gain": weight[rows.frame] * np.log1p(likelihood / _FLOOR)})
    gains = gains.groupby([fixations.of_frame[rows.frame], rows.track])["gain"].sum()
    scores: list[dict[int, float]] = [{NOTHING: score} for score in away]
    for (fixation, track), gain in zip(gains.index.tolist(), gains.tolist(), strict=True):
        scores[fixation][track] = gain
    span_deg = pd.Series(np.linalg.norm(boxes.sizes(rows.box), axis=1)).groupby(rows.track).median()

    path = _best_path(
        _announced(scores), fixations.jump_deg, dict(zip(span_deg.index, span_deg, strict=True))
    )
    track = np.array(path)[fixations.of_frame]
    chosen = rows.track == track[rows.frame]
    return Choices(track, np.bincount(rows.frame[chosen], likelihood[chosen], len(track)))


def _announced(scores: list[dict[int, float]], pieces: int = 5) -> list[dict[int, float]]:
    """Let each thing be chosen a little before it comes near the gaze, as while the head catches up."""
    return [
        dict.fromkeys((t for later in scores[i : i + pieces] for t in later), 0.0) | own
        for i, own in enumerate(scores)
    ]


def _best_path(scores: list[dict[int, float]], jumps_deg: Floats, span_deg: dict[int, float]) -> list[int]:
    """Viterbi's algorithm, over the few things that are in play at each fixation."""
    totals = {NOTHING: 0.0}
    steps: list[tuple[int, set[int]]] = []
    for index, (own, jump_deg) in enumerate(zip(scores, jumps_deg.tolist(), strict=True)):
        leader = max(totals, key=totals.__getitem__)
        cost = float(np.interp(jump_deg, _JUMPS_DEG, _CHANGE_COSTS)) if index else 0.0
        changing, stayed, following = totals[leader] - cost, set(), {}
        for track in own.keys() | {t for t, total in totals.items() if total > totals[leader] - _BEAM}:
            staying = totals.get(track, -np.inf)
            if track != NOTHING and jump_deg > span_deg[track] + 2:
                staying -= _LEAP_COST
            if staying >= changing:
                stayed.add(track)
            following[track] = max(staying, changing) + own.get(track, 0.0)
        steps.append((leader, stayed))
        totals = dict(sorted(following.items()))
    path = [max(totals, key=totals.__getitem__)]
    for leader, stayed in reversed(steps[1:]):
        path.append(path[-1] if path[-1] in stayed else leader)
    return path[::-1]
