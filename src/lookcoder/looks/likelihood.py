"""How likely the gaze of each frame is to be on each of the things near it."""

import numpy as np
import pandas as pd
from scipy.special import expit, logit, ndtr

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats
from lookcoder.core.looks import FACE
from lookcoder.looks.settings import LookSettings
from lookcoder.looks.things import Rows, Things
from lookcoder.vision.outlines import area, distance_outside

HAIR_AND_NECK = 0.2
"""A look at a face reaches this share of its size beyond its box."""
_NOISE_DEG, _MOST_DOUBT_DEG = 0.5, 1.2
_OUTLINE_SLACK_DEG = 0.7
_LOOSE = 0.62
"""An outline is rough, so it counts only where it fills less than this share of its box."""
_ROUGH = 0.4
"""The share of an estimated drift by which the estimate may be off."""
_BYSTANDER = 0.05
"""The odds of a thing that is no target, against a target that fits the gaze equally well."""
_TAUGHT = 4.0
"""The odds of a taught object against the class that the detector takes it for."""
_SCREENS = ("tv", "laptop", "cell phone")


def likelihoods(
    rows: Rows,
    things: Things,
    is_target: Bools,
    is_taught: Bools,
    gaze_deg: Floats,
    drift_deg: Floats,
    doubt_deg: Floats,
    settings: LookSettings,
) -> Floats:
    """Return a probability for each row, whose box is in degrees. Those of one frame add up to at most 1."""
    gaze, doubt = gaze_deg[rows.frame], doubt_deg[rows.frame].clip(max=_MOST_DOUBT_DEG)
    is_face, size = things.having(FACE)[rows.track], boxes.sizes(rows.box)
    reach = boxes.around(boxes.centres(rows.box), size * (1 + 2 * HAIR_AND_NECK * is_face[:, None]))
    outside = boxes.signed_distance(gaze, reach)
    loose = np.append(area(things.shapes) < _LOOSE, False)
    outlined = np.flatnonzero(loose[rows.shape] & ~is_face)
    for part in np.array_split(outlined, len(outlined) // 50_000 + 1):
        polygons = rows.box[part, None, :2] + things.shapes[rows.shape[part]] * size[part, None]
        outside[part] = np.maximum(outside[part], distance_outside(gaze[part], polygons) - _OUTLINE_SLACK_DEG)

    # Doubt about the calibration widens an object, but never a face: looking beside one is a finding.
    # A large correction is also a rough one, so a face shrinks by a share of it.
    shrink = 0.3 * doubt.clip(max=1) + _ROUGH * np.linalg.norm(drift_deg, axis=1)[rows.frame]
    margin = np.where(is_face, -shrink, settings.margin_deg + 0.3 * doubt)
    on_it = ndtr((margin - outside) / np.hypot(_NOISE_DEG, 0.5 * doubt))
    there = expit(
        1.5 * (logit(rows.presence.clip(0.01, 0.99)) - logit(np.clip(settings.min_score, 0.01, 0.99))) + 0.7
    )
    possible = on_it * there * ~_part_of_a_target(rows, things, is_target)

    # Where several things could be meant, the one that is smaller and better centred on the gaze is.
    spread = np.hypot(0.3 * size, 1.0)
    density = np.exp(
        -0.5 * (((gaze - boxes.centres(rows.box)) / spread) ** 2).sum(axis=1).clip(max=9)
    ) / spread.prod(axis=1)
    claim = (
        possible**2
        * density
        * np.where(is_target, 1, _BYSTANDER)[rows.track]
        * np.where(is_taught, _TAUGHT, 1)[rows.track]
    )
    total = np.bincount(rows.frame, claim)[rows.frame]
    anything = np.zeros(len(gaze_deg))
    np.maximum.at(anything, rows.frame, possible)
    return np.asarray(np.minimum(possible, anything[rows.frame] * claim / np.maximum(total, 1e-30)))


def _part_of_a_target(rows: Rows, things: Things, is_target: Bools) -> Bools:
    """Say which rows are only a part of a target, which then gets the look.

    A laptop has its keyboard and screen; a screen has the people whom it shows whole, with their faces; a
    person has their tie and, unless faces are a target, their face.
    """

    def having(*labels: str) -> Bools:
        return things.having(*labels)[rows.track]

    def inside(parts: Bools, wholes: Bools) -> Bools:
        numbered = pd.DataFrame({"frame": rows.frame, "row": np.arange(len(rows.frame))})
        pairs = numbered[parts].merge(numbered[wholes & (rows.presence > 0.5)], on="frame")
        part, whole = pairs["row_x"].to_numpy(), pairs["row_y"].to_numpy()
        return np.isin(numbered["row"], part[boxes.share_inside(rows.box[part], rows.box[whole]) > 0.9])

    target, person = is_target[rows.track], having("person")
    pictured = inside(having(FACE, "person", "tie"), having(*_SCREENS) & target)
    in_front = inside(having(FACE), person & ~pictured)
    built_in = inside(having("keyboard") | (having("tv") & ~target), having("laptop") & target)
    return (pictured & ~in_front) | built_in | inside(having(FACE, "tie") & ~target, person & target)
