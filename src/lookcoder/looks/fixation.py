"""Our method: the most likely sequence of things looked at, decided fixation by fixation.

Changing from one thing to another is cheap at a large saccade and dear anywhere else. So a look starts at
its saccade, even while its target is still outside the picture, and no stray fixation splits it.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lookcoder.core.arrays import Floats, Ints
from lookcoder.looks.choices import NOTHING, Choices
from lookcoder.looks.fixations import Fixations
from lookcoder.looks.things import Rows

_EVIDENCE_PER_S = 7.0
"""How many independent observations a second of steady gaze is worth."""
_FLOOR = 0.04
"""No single observation rules anything out."""
_JUMPS_DEG, _CHANGE_COSTS = (0.0, 1.0, 5.0, 12.0), (5.0, 4.5, 3.0, 0.4)
_TWIN_COST = 2.0
"""Added to a change between two instances of one target, whose boxes the detector often confuses."""
_BEAM = 14.0


def fixation_looks(
    rows: Rows, likelihood: Floats, fixations: Fixations, thing_of: Ints, target_of: Sequence[str]
) -> Choices:
    """Choose among the targets' rows. `thing_of` numbers each track's instance, as `target_of` does."""
    known = thing_of[rows.track] != NOTHING
    rows, weight = rows[known], _EVIDENCE_PER_S * fixations.weight_s
    table = pd.DataFrame({"frame": rows.frame, "thing": thing_of[rows.track], "track": rows.track})
    table = (
        table.assign(likelihood=likelihood[known])
        .sort_values("likelihood", kind="stable")
        .groupby(["frame", "thing"], as_index=False)
        .agg({"likelihood": "sum", "track": "last"})
    )
    frame, thing, track, chance = (
        table[name].to_numpy() for name in ("frame", "thing", "track", "likelihood")
    )

    # Every score is counted from that of a thing that is nowhere near the gaze.
    none = (1 - np.bincount(frame, chance, len(weight))).clip(min=0)
    away = np.bincount(fixations.of_frame, weight * np.log1p(none / _FLOOR))
    scores = [{NOTHING: score} for score in away.tolist()]
    gains = (
        pd.Series(weight[frame] * np.log1p(chance / _FLOOR)).groupby([fixations.of_frame[frame], thing]).sum()
    )
    for (fixation, number), gain in zip(gains.index.tolist(), gains.tolist(), strict=True):
        scores[fixation][number] = gain
    path = np.array(_best_path(_announced(scores), fixations.jump_deg, target_of))[fixations.of_frame]

    # Where a thing is chosen but is not yet near the gaze, any of its tracks can stand for it.
    some_track = np.full(len(target_of) + 1, NOTHING)
    some_track[thing] = track
    choices, chosen = Choices(some_track[path], np.zeros(len(path))), thing == path[frame]
    choices.track[frame[chosen]], choices.likelihood[frame[chosen]] = track[chosen], chance[chosen]
    return choices


def _announced(scores: list[dict[int, float]], pieces: int = 5) -> list[dict[int, float]]:
    """Let each thing be chosen a little before it comes near the gaze, as while the head catches up."""
    return [
        dict.fromkeys((t for later in scores[i : i + pieces] for t in later), 0.0) | own
        for i, own in enumerate(scores)
    ]


def _best_path(scores: list[dict[int, float]], jumps_deg: Floats, target_of: Sequence[str]) -> list[int]:
    """Viterbi's algorithm, over the few things that are in play at each fixation."""
    targets = [*target_of, None]
    costs = np.append(0, np.interp(jumps_deg[1:], _JUMPS_DEG, _CHANGE_COSTS)).tolist()
    totals = {NOTHING: 0.0}
    sources: list[dict[int, int]] = []
    for own, cost in zip(scores, costs, strict=True):
        least = max(totals.values()) - _BEAM
        best = {
            thing: max(
                (total - (cost + _TWIN_COST * (targets[other] == targets[thing])) * (other != thing), other)
                for other, total in totals.items()
            )
            for thing in sorted(own.keys() | {t for t, total in totals.items() if total > least})
        }
        sources.append({thing: source for thing, (_, source) in best.items()})
        totals = {thing: total + own.get(thing, 0.0) for thing, (total, _) in best.items()}
    path = [max(totals, key=totals.__getitem__)]
    for source in reversed(sources[1:]):
        path.append(source[path[-1]])
    return path[::-1]
