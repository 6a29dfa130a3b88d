"""Estimating the tracker's slowly changing offset, from how fixations fall round objects.

People fixate near the middle of things. So the offset that puts most fixations near the middles of most
objects is the likely one. Each kind of object is one witness, whose word is limited: the wearer may be
looking at something undetected beside it. Every detected object counts, target or not. Faces and people
never do, nor does any fixation near a face: a child who looks just beside faces must not be corrected onto
them.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.ndimage import gaussian_filter

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.looks.fixations import Fixations
from lookcoder.looks.things import Rows

REACH_DEG = 6.0
_GRID = np.linspace(-REACH_DEG, REACH_DEG, 41)
_WIDE, _INNER = np.linspace(-2 * REACH_DEG, 2 * REACH_DEG, 81), slice(20, 61)
"""Gaze that an offset beyond our reach would explain best must not count for the farthest one within it."""
_STEP_DEG = _GRID[1] - _GRID[0]
_BLOCK_S = 5.0
_SLIP_DEG = 0.25
"""How much the offset usually changes from one block to the next."""
_JOLT = 0.002
"""The chance, in each block, that the glasses are knocked to a new offset."""
_SPREAD = 0.22
"""The standard deviation of fixations on an object, as a share of its size."""
_ELSEWHERE = 1 / 600
"""The density, per square degree, of fixations that are on no detected object."""
_PERIOD_S = 60.0
_ENOUGH_FIXATIONS = 12
"""Beyond this many on one kind of object in a period, more say little: it may have a favourite spot."""
_BLUR_DEG = 0.4
"""The tracker's error also varies over the field of view."""
_MEANT = 0.7
"""The chance that the fixations round an object are on it at all, not on something undetected beside it."""
_CALIBRATIONS_DEG = (0.8, 2.0)
"""The spread of the offset on each axis after a good calibration and, as common, a poor one."""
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
    rows: Rows, kinds: Ints, is_face: Bools, gaze_deg: Floats, fixations: Fixations, times_s: Floats
) -> Drift:
    """`rows` are the boxes near the gaze, in degrees. `kinds` numbers each track's class; -1 is no object."""
    by_face = (
        is_face[rows.track]
        & (rows.presence > 0.4)
        & (boxes.signed_distance(gaze_deg[rows.frame], rows.box) < _NEAR_FACE_DEG)
    )
    fixation = fixations.of_frame[rows.frame]
    rows = rows[(kinds[rows.track] >= 0) & (rows.presence > 0.5) & ~np.isin(fixation, fixation[by_face])]
    # Blocks in a gap of the video are left out, so a long pause costs no memory.
    blocks, block_of_frame = np.unique((times_s // _BLOCK_S).astype(int), return_inverse=True)
    pairs = _pairs(rows, gaze_deg, fixations)
    starts = fixations.starts[pairs["fixation"].to_numpy()]
    periods = max(round(len(blocks) * _BLOCK_S / _PERIOD_S), 1)
    pairs = pairs.assign(kind=kinds[pairs["track"].to_numpy()], block=block_of_frame[starts])

    evidence = np.zeros((len(blocks), len(_GRID), len(_GRID)))
    for _, period in pairs.groupby(pairs["block"] * periods // len(blocks)):
        witnesses = list(_witnesses(period, len(blocks)))
        says = np.array([said for said, _ in witnesses])
        # A toy that lies beside a cup for an hour is one coincidence, not sixty. So at each offset, the
        # strongest witness counts once in the whole recording.
        strongest = (says == says.max(axis=0)) & (says > 0)
        says *= np.where(strongest, 1 / periods, 1)
        evidence += np.tensordot(np.array([shares for _, shares in witnesses]).T, says, 1)

    posterior = _smoothed(np.exp(evidence - evidence.max(axis=(1, 2), keepdims=True)))
    # Squared, so that between two possible offsets the likelier one is taken and not their middle.
    offset = _margins(posterior**2) @ _GRID
    doubt = np.sqrt((_margins(posterior) * (_GRID - offset[..., None]) ** 2).sum(axis=2).mean(axis=1))
    return Drift((blocks + 0.5) * _BLOCK_S, offset, doubt)


def _witnesses(pairs: pd.DataFrame, blocks: int) -> Iterator[tuple[Floats, Floats]]:
    """Yield for each kind of object the log odds that it gives each offset, and each block's share."""
    x, y = (
        _bell(_WIDE, pairs[axis].to_numpy(), np.hypot(_SPREAD * pairs[side].to_numpy(), 0.5))
        for axis, side in ("xw", "yh")
    )
    x *= pairs["presence"].to_numpy()[:, None]
    peaks = x.max(axis=1) * y.max(axis=1)
    weight, kind, block = (pairs[name].to_numpy() for name in ("weight", "kind", "block"))
    fits: dict[int, Floats] = defaultdict(lambda: np.zeros((len(_WIDE), len(_WIDE))))
    weights: dict[int, Floats] = defaultdict(lambda: np.zeros(blocks))
    for own in pairs.groupby("fixation").indices.values():
        likeliest = own[peaks[own].argmax()]
        fits[kind[likeliest]] += weight[likeliest] * np.log(_ELSEWHERE + x[own].T @ y[own])
        weights[kind[likeliest]][block[likeliest]] += weight[likeliest]
    for fit, shares in zip(fits.values(), weights.values(), strict=True):
        odds = gaussian_filter(
            np.exp((fit - fit.max()) / (1 + shares.sum() / _ENOUGH_FIXATIONS)), _BLUR_DEG / _STEP_DEG
        )
        inner = odds[_INNER, _INNER]
        usual = odds.min() + (odds - odds.min()).sum() / inner.size
        yield np.log(1 - _MEANT + _MEANT * inner / usual), shares / shares.sum()


def _margins(weights: Floats) -> Floats:
    """Return each block's distribution of x and of y."""
    sums = np.stack([weights.sum(axis=2), weights.sum(axis=1)], axis=1)
    return np.asarray(sums / sums.sum(axis=2, keepdims=True))


def _pairs(rows: Rows, gaze_deg: Floats, fixations: Fixations) -> pd.DataFrame:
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
    return sums.assign(weight=(sums["weight"] / 0.5).clip(upper=1))


def _bell(grid: Floats, means: Floats, deviations: Floats) -> Floats:
    return np.asarray(
        np.exp(-0.5 * ((grid - means[:, None]) / deviations[:, None]) ** 2) / (2.5066 * deviations[:, None])
    )


def _smoothed(likelihoods: Floats) -> Floats:
    """Return each block's posterior over offsets, given all the blocks before and after it."""
    bells = _bell(_GRID, np.zeros(2), np.array(_CALIBRATIONS_DEG))
    prior = bells.T @ bells
    prior /= prior.sum()

    def slipped(belief: Floats) -> Floats:
        return np.asarray((1 - _JOLT) * gaussian_filter(belief, _SLIP_DEG / _STEP_DEG))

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
