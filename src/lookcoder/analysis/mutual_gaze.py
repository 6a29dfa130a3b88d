"""Mutual gaze from one pair of glasses: the wearer looks at a face while that face looks into the camera."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from lookcoder.analysis.behaviour import Behaviour
from lookcoder.analysis.spans import intersect, span, subtract, unite
from lookcoder.core.arrays import Floats
from lookcoder.core.boxes import iou
from lookcoder.core.corrections import scores_of
from lookcoder.core.looks import Look, look_spans
from lookcoder.core.results import Result
from lookcoder.core.timeline import spans_of
from lookcoder.core.tracks import Tracks

MUTUAL_GAZE = "mutual_gaze"
_SAME_FACE_IOU = 0.3  # the two jobs draw their boxes differently


def mutual_gaze(wearer: Result, scene: Result, faces: Collection[str]) -> Behaviour:
    """Join the wearer's looks at `faces` with the eye contact found in the same scene video.

    A look at a face whose eyes the eye-contact job did not see, or which it could not tell from
    another, is unobserved.
    """
    times = wearer.times_s
    matches = _same_faces(wearer.tracks, scene.tracks, times)
    people = set(scene.tracks.instances)
    contact = {p: look_spans(look for look in scene.looks if look.instance == p) for p in people}
    seen = {p: unite([spans_of(np.isfinite(scores_of(scene, p)), times), contact[p]]) for p in people}
    looks, unseen = [], []
    for look in (look for look in wearer.looks if look.target in faces):
        whole = span(look.onset_s, look.offset_s)
        person = _person(look, matches)
        if person is None:
            unseen.append(whole)
            continue
        unseen.append(subtract(whole, seen[person]))
        looks += [Look(MUTUAL_GAZE, a, b, person) for a, b in intersect(whole, contact[person]).tolist()]
    observed = subtract(unite([wearer.observed_s, look_spans(looks)]), unite(unseen))
    return Behaviour(tuple(looks), observed, {MUTUAL_GAZE: intersect(unite(seen.values()), observed)})


def _same_faces(mine: Tracks, theirs: Tracks, times: Floats) -> pd.DataFrame:
    """Return a row for each frame in which one of the wearer's targets lies on a person's face."""
    rows = [pd.DataFrame({"frame": t.frame, "row": np.arange(len(t.frame))}) for t in (mine, theirs)]
    frame, a, b = rows[0].merge(rows[1], on="frame").to_numpy(int).T
    table = {
        "time_s": times[frame],
        "target": np.array(mine.targets, str)[mine.track[a]],
        "instance": np.array(mine.instances, str)[mine.track[a]],
        "person": np.array(theirs.instances, str)[theirs.track[b]],
    }
    return pd.DataFrame(table).loc[iou(mine.box_px[a], theirs.box_px[b]) >= _SAME_FACE_IOU]


def _person(look: Look, matches: pd.DataFrame) -> str | None:
    during = matches[matches["time_s"].between(look.onset_s, look.offset_s, inclusive="left")]
    during = during[during["target"] == look.target]
    if look.instance:
        during = during[during["instance"] == look.instance]
    elif during["person"].nunique() > 1:  # a look added by hand does not say at which face
        return None
    return str(during["person"].mode().iloc[0]) if len(during) else None
