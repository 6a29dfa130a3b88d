"""The looks paper's gaze filter (section 2.3).

The paper gives the sizes, the noise 0.2 and the step 2.0, but no matrices. Ours: the eight states are
position, velocity, acceleration and jerk on each axis; 0.2 is the variance of the observation, of the initial
state and of each step's change in position; each higher derivative changes a thousand times less, which keeps
the prediction tame through a blink.
"""

import math

import numpy as np

from lookcoder.core.arrays import Floats

NOISE, STEP = 0.2, 2.0
_TRANSITION = np.array(
    [[STEP ** (j - i) / math.factorial(j - i) if j >= i else 0 for j in range(4)] for i in range(4)]
)
_PROCESS = NOISE * np.diag(1e-3 ** np.arange(4))


def filter_gaze(gaze_px: Floats, blink_px: float, longest_blink: int) -> Floats:
    """Filter gaze frame by frame, only predicting where it is lost or jumps further than `blink_px`.

    After `longest_blink` such frames the result is NaN, and the filter starts afresh.
    """
    jumped = np.linalg.norm(np.diff(gaze_px, axis=0, prepend=np.nan), axis=1) > blink_px
    reliable = (np.isfinite(gaze_px[:, 0]) & ~jumped).tolist()
    filtered = np.full_like(gaze_px, np.nan)
    # Both axes have the same covariance, so they are two columns of one state.
    state, covariance, unseen = np.zeros((4, 2)), NOISE * np.eye(4), longest_blink + 1
    for frame, trusted in enumerate(reliable):
        if unseen > longest_blink:
            if not trusted:
                continue
            state, covariance = np.vstack([gaze_px[frame], np.zeros((3, 2))]), NOISE * np.eye(4)
        state = _TRANSITION @ state
        covariance = _TRANSITION @ covariance @ _TRANSITION.T + _PROCESS
        if trusted:
            gain = covariance[:, :1] / (covariance[0, 0] + NOISE)
            state += gain * (gaze_px[frame] - state[0])
            covariance -= gain * covariance[0]
        unseen = 0 if trusted else unseen + 1
        if unseen <= longest_blink:
            filtered[frame] = state[0]
    return filtered
