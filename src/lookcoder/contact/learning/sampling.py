"""The paper's protocol (section 5.3.1): folds that share no participant, resampling, and augmentation."""

from collections import Counter
from collections.abc import Hashable, Sequence

import cv2
import numpy as np

from lookcoder.core.arrays import Bools, Floats, Image, Ints

POSITIVE_SHARE = 0.4
_TURN_DEG, _LIGHT, _COLOUR = 3.0, 0.2, 0.05


def assign_folds(participants: Sequence[str], strata: Sequence[Hashable], folds: int, seed: int) -> Ints:
    """Return each session's fold. All of a participant's share one, and every stratum is spread evenly."""
    sessions: dict[str, Counter[Hashable]] = {name: Counter() for name in sorted(set(participants))}
    for participant, stratum in zip(participants, strata, strict=True):
        sessions[participant][stratum] += 1
    names = list(sessions)
    shuffled = [names[i] for i in np.random.default_rng(seed).permutation(len(names))]
    filled: list[Counter[Hashable]] = [Counter() for _ in range(folds)]
    fold_of = {}
    for name in sorted(shuffled, key=lambda name: -sessions[name].total()):
        own = sessions[name]
        crowding = [(sum(fold[stratum] * n for stratum, n in own.items()), fold.total()) for fold in filled]
        fold_of[name] = crowding.index(min(crowding))
        filled[fold_of[name]] += own
    return np.array([fold_of[name] for name in participants], int)


def resample(rows: Ints, contact: Bools, count: int, rng: np.random.Generator) -> Ints:
    """Return `count` of the rows, 4 with contact to 6 without. None repeats before all its kind are used."""
    positives = round(count * POSITIVE_SHARE)
    kinds = (rows[contact[rows]], positives), (rows[~contact[rows]], count - positives)
    return rng.permutation(np.concatenate([np.resize(rng.permutation(own), n) for own, n in kinds]))


def augment(crop: Image, pose_deg: Floats, rng: np.random.Generator) -> tuple[Image, Floats]:
    """Return a crop with a random flip, slight rotation and colour jitter, and the pose that it shows."""
    height, width = crop.shape[:2]
    turn_deg, flip = rng.normal(0, _TURN_DEG), rng.random() < 0.5
    matrix = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), -turn_deg, 1)
    turned = cv2.warpAffine(
        cv2.flip(crop, 1) if flip else crop, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE
    )
    gains = np.exp(rng.normal(0, _LIGHT) + rng.normal(0, _COLOUR, 3))
    levels = 255 * np.linspace(0, 1, 256)[:, None, None] ** np.exp(rng.normal(0, _LIGHT)) * gains
    jittered = np.asarray(cv2.LUT(turned, levels.clip(0, 255).astype(np.uint8)), np.uint8)
    return jittered, pose_deg * ([-1, 1, -1] if flip else 1) + [0, 0, turn_deg]
