"""What each method returns, and how that becomes looks."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.core.video import Video
from lookcoder.looks.things import Rows

NOTHING = -1
JOIN_S = 0.1
"""Looks at one thing that lie closer than this are one look. From the looks paper."""


@dataclass(frozen=True, eq=False)
class Choices:
    """For each frame, the track that is looked at or `NOTHING`, and how likely that track is."""

    track: Ints
    likelihood: Floats


def frame_ranges(
    keys: Ints, observed: Bools, lost: Bools, video: Video, max_gap_s: float, min_look_s: float
) -> Ints:
    """Return the first frame and the stop of each run of one key, other than `NOTHING`.

    A run is carried across `lost` frames and gaps in the video of up to `max_gap_s`, but neither starts nor
    ends on them. Frames that are neither lost nor observed have gaze outside the picture.
    """
    frames = np.flatnonzero(~lost & (observed | (keys != NOTHING)))
    if not len(frames):
        return np.empty((0, 2), int)
    apart = video.times_s[frames[1:]] - video.ends_s[frames[:-1]] > max_gap_s
    cuts = np.flatnonzero(apart | (np.diff(keys[frames]) != 0)) + 1
    ranges: list[tuple[int, int]] = []
    for start, stop in pairwise([0, *cuts, len(frames)]):
        first, key = frames[start], keys[frames[start]]
        if key == NOTHING or not observed[frames[start:stop]].any():
            continue
        # Back to the same thing within a moment: what came between was a spike of noise, not a look away.
        for back, (earlier, ended) in enumerate(reversed(ranges), 1):
            if video.times_s[first] - video.ends_s[ended - 1] >= JOIN_S - 1e-6:
                break
            if keys[earlier] == key:
                first, ranges[-back:] = earlier, []
                break
        ranges.append((first, frames[stop - 1] + 1))
    found = np.array(ranges, int).reshape(-1, 2)
    return found[lasting(found, video, min_look_s)]


def best_instances(rows: Rows, frames: int, min_score: float) -> tuple[Ints, Floats, Floats]:
    """Return for each frame the track, box and score of the surest of the rows, as the looks paper keeps."""
    rows = rows[rows.presence >= min_score]
    rows = rows[np.lexsort((-rows.presence, rows.frame))]
    rows = rows[np.unique(rows.frame, return_index=True)[1]]
    track, box, score = np.full(frames, NOTHING), np.full((frames, 4), np.nan), np.zeros(frames)
    track[rows.frame], box[rows.frame], score[rows.frame] = rows.track, rows.box, rows.presence
    return track, box, score


class NearestCentre:
    """Gathers the looks found for each class on its own, and gives a disputed frame to the nearest centre."""

    def __init__(self, gaze_px: Floats) -> None:
        self._gaze_px = gaze_px
        self._distance = np.full(len(gaze_px), np.inf)
        self.choices = Choices(np.full(len(gaze_px), NOTHING), np.zeros(len(gaze_px)))

    def add(self, ranges: Ints, track: Ints, box: Floats, score: Floats) -> None:
        far = float(np.finfo(np.float32).max)
        distance = np.nan_to_num(np.linalg.norm(self._gaze_px - boxes.centres(box), axis=1), nan=far)
        for start, stop in ranges:
            # The paper has one stream a class, so a look keeps one instance even if the surest one changes.
            tracks, counts = np.unique(track[start:stop][track[start:stop] != NOTHING], return_counts=True)
            won = start + np.flatnonzero(distance[start:stop] < self._distance[start:stop])
            self._distance[won] = distance[won]
            self.choices.track[won], self.choices.likelihood[won] = tracks[counts.argmax()], score[won]


def joined(ranges: Ints, video: Video, shorter_than_s: float) -> Ints:
    """Join ranges of frames that lie less than a time apart."""
    if not len(ranges):
        return ranges
    apart = video.times_s[ranges[1:, 0]] - video.ends_s[ranges[:-1, 1] - 1] >= shorter_than_s - 1e-6
    return np.column_stack([ranges[np.append(True, apart), 0], ranges[np.append(apart, True), 1]])


def lasting(ranges: Ints, video: Video, at_least_s: float) -> Bools:
    return np.asarray(video.ends_s[ranges[:, 1] - 1] - video.times_s[ranges[:, 0]] >= at_least_s - 1e-6)
