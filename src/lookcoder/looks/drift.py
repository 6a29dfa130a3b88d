"""Estimating the tracker's slowly changing offset, from how fixations fall round objects.

People fixate near the middle of things. So the offset that puts most fixations near the middles of most
objects is the likely one. Every detected object counts, target or not. Faces and people never do, nor does
any fixation near a face: a child who looks just beside faces must not be corrected onto them.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.ndimage import gaussian_filter

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats
from lookcoder.looks.fixations import Fixations
from lookcoder.looks.things import Rows

REACH_DEG = 6.0
_GRID = np.linspace(-REACH_DEG, REACH_DEG, 41)
_BLOCK_S = 5.0
_SLIP_DEG = 0.25
"""How much the offset usually changes from one block to the next."""
_JOLT = 0.002
"""The chance, in each block, that the glasses are knocked to a new offset."""
_SPREAD = 0.22
"""The standard deviation of fixations on an object, as a share of its size."""
_ELSEWHERE = 1 / 600
"""The density, per square degree, of fixations that are on no detected object."""
_ENOUGH_FIXATIONS = 20
"""Beyond this many on one object in half a minute, more say little: it may have a favourite spot."""
_NEAR_FACE_DEG = 4.0


@dataclass(frozen=True, eq=False)
class Drift:
    times_s: Floats
    offset_deg: Floats
    """Recorded gaze minus true gaze, shape (n, 2)."""
    doubt_deg: Floats
    """The standard deviation of that estimate."""

    def at(self, times_s: Floats) -> tuple[Floats, Floats]:
        offset = np.column_stack([np.interp(times_s, self.times_s, axis) for axis in self.offset_deg.T])
        return offset, np.interp(times_s, self.times_s, self.doubt_deg)


NO_DRIFT = Drift(np.zeros(1), np.zeros((1, 2)), np.zeros(1))


def estimate_drift(
    rows: Rows, is_object: Bools, is_face: Bools, gaze_deg: Floats, fixations: Fixations, times_s: Floats
) -> Drift:
    """`rows` are the boxes near the gaze, in degrees; the masks say which rows are objects and faces."""
    by_face = (
        is_face
        & (rows.presence > 0.4)
        & (boxes.signed_distance(gaze_deg[rows.frame], rows.box) < _NEAR_FACE_DEG)
    )
    fixation = fixations.of_frame[rows.frame]
    rows = rows[is_object & (rows.presence > 0.5) & ~np.isin(fixation, fixation[by_face])]
    block_of_frame = (times_s // _BLOCK_S).astype(int)
    # Blocks in a gap of the video are left out, so a long pause costs no memory.
    blocks, block_of_frame = np.unique(block_of_frame, return_inverse=True)
    evidence = np.zeros((len(blocks), len(_GRID), len(_GRID)))
    pairs = _pairs(rows, gaze_deg, fixations, times_s)
    x, y = (
        _bell(pairs[axis].to_numpy(), np.hypot(_SPREAD * pairs[side].to_numpy(), 0.5))
        for axis, side in ("xw", "yh")
    )
    x *= pairs["presence"].to_numpy()[:, None]
    weights = pairs["weight"].to_numpy()
    for number, own in pairs.groupby("fixation").indices.items():
        block = block_of_frame[fixations.starts[number]]
        evidence[block] += weights[own].max() * np.log(_ELSEWHERE + x[own].T @ y[own])

    posterior = _smoothed(np.exp(evidence - evidence.max(axis=(1, 2), keepdims=True)))
    margins = np.stack([posterior.sum(axis=2), posterior.sum(axis=1)], axis=1)
    offset = margins @ _GRID
    doubt = np.sqrt((margins @ _GRID**2 - offset**2).mean(axis=1).clip(min=0))
    return Drift((blocks + 0.5) * _BLOCK_S, offset, doubt)


def _pairs(rows: Rows, gaze_deg: Floats, fixations: Fixations, times_s: Floats) -> pd.DataFrame:
    """Return, for each fixation and object, the gaze's place from its centre, its size, and a weight."""
    rows = rows[fixations.weight_s[rows.frame] > 0]
    values = np.column_stack(
        [gaze_deg[rows.frame] - boxes.centres(rows.box), boxes.sizes(rows.box), rows.presence]
    )
    weight_s = fixations.weight_s[rows.frame]
    table = pd.DataFrame(values * weight_s[:, None], columns=["x", "y", "w", "h", "presence"])
    sums = table.assign(weight=weight_s, fixation=fixations.of_frame[rows.frame], track=rows.track)
    sums = sums.groupby(["fixation", "track"], as_index=False).sum()
    sums[table.columns] = sums[table.columns].div(sums["weight"], axis=0)
    weight = (sums["weight"] / 0.5).clip(upper=1)
    period = times_s[fixations.starts[sums["fixation"].to_numpy()]] // 30
    return sums.assign(
        weight=weight / (1 + weight.groupby([sums["track"], period]).transform("sum") / _ENOUGH_FIXATIONS)
    )


def _bell(means: Floats, deviations: Floats) -> Floats:
    return np.asarray(
        np.exp(-0.5 * ((_GRID - means[:, None]) / deviations[:, None]) ** 2) / (2.5066 * deviations[:, None])
    )


def _smoothed(likelihoods: Floats) -> Floats:
    """Return each block's posterior over offsets, given all the blocks before and after it."""
    # Half of all calibrations are taken to be good, and half poor.
    bells = _bell(np.zeros(2), np.array([0.6, 2.5]))
    prior = bells.T @ bells
    prior /= prior.sum()

    def slipped(belief: Floats) -> Floats:
        return np.asarray((1 - _JOLT) * gaussian_filter(belief, _SLIP_DEG / (_GRID[1] - _GRID[0])))

    forward, belief = np.empty_like(likelihoods), prior
    for block, likelihood in enumerate(likelihoods):
        forward[block] = belief * likelihood / (belief * likelihood).sum()
        belief = slipped(forward[block]) + _JOLT * prior
    backward = np.ones_like(prior)
    for block in reversed(range(len(likelihoods))):
        forward[block] *= backward
        seen = backward * likelihoods[block]
        backward = slipped(seen) + _JOLT * (prior * seen).sum()
        backward /= backward.max()
    return np.asarray(forward / forward.sum(axis=(1, 2), keepdims=True))
