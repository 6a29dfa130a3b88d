"""The rows of `faces.csv` and `frames.csv`."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lookcoder.core.arrays import Arrays, Bools, Floats
from lookcoder.core.looks import EYE_CONTACT
from lookcoder.core.results import AWAY, EYES_NOT_SEEN, FACE_NOT_SEEN, LOOK, UNOBSERVED, VIDEO_LOST

NOBODY_CHOSEN = "no person chosen"


def faces_table(
    faces: Arrays, times_s: Floats, files: Sequence[str], instances: Sequence[str]
) -> pd.DataFrame:
    """`files` has an entry for each frame, and `instances` one for each value of `faces["person"]`."""
    frame = faces["frame"]
    return pd.DataFrame(
        {
            "frame": frame,
            "time_s": times_s[frame],
            "file": np.array(files, object)[frame],
            "person": np.array(instances, object)[faces["person"]],
            **_rounded(["x1_px", "y1_px", "x2_px", "y2_px"], faces["box"]),
            "score": faces["score"].astype(float),
            **_rounded(["yaw_deg", "pitch_deg", "roll_deg"], faces["pose_deg"]),
            "eye_opening": faces["eye_opening"].astype(float).round(3),
            "measured": faces["measured"].astype(int),
        }
    )


def _rounded(names: list[str], rows: Floats) -> dict[str, Floats]:
    return dict(zip(names, rows.T.astype(float).round(1), strict=True))


def per_frame(faces: Arrays, rows: Bools, name: str, frames: int) -> Floats:
    """Return one person's values in every frame, NaN where they are not seen."""
    values = np.full(frames, np.nan)
    values[faces["frame"][rows]] = faces[name][rows]
    return values


def frames_table(
    faces: Arrays, own: Bools, undecided: Bools, in_look: Bools, decoded: Bools, times_s: Floats
) -> pd.DataFrame:
    """`own` marks the faces of the person who counts, and `undecided` those of whom it is not known."""
    frames = np.arange(len(times_s))
    score = per_frame(faces, own, "score", len(frames))
    reason = np.select(
        [
            ~decoded,
            np.isfinite(score),
            np.isin(frames, faces["frame"][own]),
            np.isin(frames, faces["frame"][undecided]),
        ],
        [VIDEO_LOST, "", EYES_NOT_SEEN, NOBODY_CHOSEN],
        FACE_NOT_SEEN,
    )
    state = np.select([reason != "", in_look], [UNOBSERVED, LOOK], AWAY)
    target = np.where(state == LOOK, EYE_CONTACT, "")
    columns = {"state": state, "target": target, "reason": reason, "score": score}
    return pd.DataFrame({"frame": frames, "time_s": times_s, **columns})
