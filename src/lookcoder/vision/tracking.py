"""From sparse sightings and optical flow to a box for every thing at every step of the motion.

One sweep runs forward and links sightings into tracks; a second carries the same tracks backward. Between
two sightings the two are blended, so a box is right from the moment that its thing comes into view.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats, Ints
from lookcoder.vision.motion import Motion
from lookcoder.vision.sightings import Sightings

_START_SCORE = 0.5
_MIN_OVERLAP = 0.2
_ALIKE = 0.8
_FARTHEST_MOVE = 3.0
"""In the thing's own lengths, between two views."""
_MISSES = 3.0
"""A track ends after this many clear views without its thing."""
_UNSEEN_S = 20.0
"""Or after this long, in view or not."""
_BEYOND_S = 2.5
"""How long a box stands before a track's first sighting and after its last, through one miss at most."""
_MEMORY_S = 4.0
"""Views this far off in time count for a third in deciding whether the thing is there."""
_EDGE = 0.012
"""A side this near the window's edge, as a share of the window, may have been cut off by it."""
# The columns of a sweep's state. The rows that it yields have the step and the time since, in two of them.
_TRACK, _LABEL, _BOX, _SEEN, _MISSED = 0, 1, slice(2, 6), 6, 7
_STEP, _AGE = _LABEL, _SEEN


@dataclass(frozen=True, eq=False)
class Followed:
    """A row for each track at each step where it is in view, sorted by track and then by step."""

    track: Ints
    step: Ints
    box: Floats
    presence: Floats
    """From 0 to 1: how well the views round that time agree that the thing is there."""
    track_of_sighting: Ints
    """-1 for a weak sighting that joined no track."""


def follow(sightings: Sightings, motion: Motion, times_s: Floats, size: tuple[int, int]) -> Followed:
    """Link one detector's sightings into tracks. `times_s` has the time of every frame of the video."""
    step_times = times_s[motion.frames]
    sweep = _Sweep(sightings, motion, step_times, np.array([0, 0, *size], float))
    rows = np.concatenate(
        [np.empty((0, 8), np.float32), *sweep.run(backward=False), *sweep.run(backward=True)]
    )

    # Blend the two sweeps, each by how lately it saw the thing.
    keys, row = np.unique(
        rows[:, _TRACK].astype(np.int64) * len(step_times) + rows[:, _STEP].astype(int), return_inverse=True
    )
    weight = 1 / (rows[:, _AGE] + 1e-3)
    box = np.column_stack(
        [np.bincount(row, weight * side) / np.bincount(row, weight) for side in rows[:, _BOX].T]
    )
    fresh = np.bincount(row, (rows[:, _AGE] <= _BEYOND_S) & (rows[:, _MISSED] < 1.5)) > 0
    kept = fresh | (np.bincount(row) == 2)
    track, step = np.divmod(keys[kept], len(step_times))
    presence = _presence(np.concatenate([np.empty((0, 4)), *sweep.votes]), track, step_times[step])
    return Followed(track, step, box[kept].astype(np.float32), presence, sweep.track_of)


class _Sweep:
    """The live tracks are rows of `state`: track, label, box, time last seen, misses since."""

    def __init__(self, sightings: Sightings, motion: Motion, step_times: Floats, frame_box: Floats) -> None:
        self.sightings, self.motion = sightings, motion
        self.step_times, self.frame_box = step_times, frame_box
        self.view_at = {
            step: view for view, step in enumerate(motion.frames.searchsorted(sightings.view_frame))
        }
        self.track_of = np.full(len(sightings.frame), -1)
        self.latest: dict[int, int] = {}
        """Each track's last sighting."""
        self.votes: list[Floats] = []
        """Rows of track, time, score (0 for a miss) and weight."""

    def run(self, backward: bool) -> Iterator[Floats]:
        """Yield rows of track, step, box, seconds since last seen and misses since."""
        state: Floats = np.empty((0, 8))
        steps = range(len(self.step_times))
        for step in reversed(steps) if backward else steps:
            time_s = self.step_times[step]
            if len(state):
                crossed = step if backward else step - 1
                state[:, _BOX] = self.motion.move(state[:, _BOX], crossed, backward)
                broken = self.motion.points[crossed] is None
                state = state[
                    (np.abs(time_s - state[:, _SEEN]) < _UNSEEN_S)
                    & (state[:, _MISSED] < _MISSES)
                    & (not broken)
                ]
            if step in self.view_at:
                state = self._view(state, self.view_at[step], time_s, backward)
            if len(state):
                rows = state[boxes.areas(boxes.intersection(state[:, _BOX], self.frame_box)) > 0]
                rows[:, _STEP], rows[:, _AGE] = step, np.abs(time_s - rows[:, _SEEN])
                yield rows.astype(np.float32)

    def _view(self, state: Floats, view: int, time_s: float, backward: bool) -> Floats:
        seen, window = self.sightings, self.sightings.view_window[view]
        found = np.arange(*seen.frame.searchsorted([seen.view_frame[view], seen.view_frame[view] + 1]))
        if not backward:
            self._link(state, found, window)
        found = found[self.track_of[found] >= 0]
        new = found[~np.isin(self.track_of[found], state[:, _TRACK])]
        started = [self.track_of[new], seen.label[new], seen.box[new], np.zeros((len(new), 2))]
        state = np.vstack([state, np.column_stack(started)])
        rows = (self.track_of[found, None] == state[:, _TRACK]).argmax(axis=1) if len(found) else found

        # Where the window cut a side off, the side that the track already has is the better one.
        known, box = state[rows, _BOX], seen.box[found]
        cut = np.abs(box - window) < _EDGE * np.tile(boxes.sizes(window), 2)
        wider = np.hstack([np.minimum(known, box)[:, :2], np.maximum(known, box)[:, 2:]])
        state[rows, _BOX] = np.where(cut, wider, box)

        shown = boxes.share_inside(state[:, _BOX], window)
        large = np.sqrt(boxes.areas(state[:, _BOX])) / seen.view_least_px[view]
        weight = np.clip(2 * shown - 0.8, 0, 1) * np.clip(large - 0.4, 0.1, 1)
        state[:, _MISSED] += weight
        state[rows, _SEEN], state[rows, _MISSED] = time_s, 0
        score = np.zeros(len(state))
        score[rows], weight[rows] = seen.score[found], np.maximum(weight[rows], 0.5)
        self.votes.append(
            np.column_stack([state[:, _TRACK], np.full(len(state), time_s), score, weight])[weight > 0]
        )
        return state

    def _link(self, state: Floats, found: Ints, window: Floats) -> None:
        seen = self.sightings
        expected, box = boxes.intersection(state[:, _BOX], window)[:, None], seen.box[found][None]
        # Boxes are compared a little enlarged, since small ones overlap badly after a turn of the head.
        slack = 0.015 * self.frame_box[2] * np.array([-1, -1, 1, 1])
        overlap = boxes.iou(expected + slack, box + slack) * (state[:, [_LABEL]] == seen.label[found])
        overlap *= (overlap > _MIN_OVERLAP) & (boxes.areas(expected) > 0)
        self._assign(state, found, overlap * (1 + seen.score[found]) / (1 + 0.2 * state[:, [_MISSED]]))

        # A thing that is gone from its place, while its like turns up close by, was moved too fast to follow.
        gone = state[
            ~np.isin(state[:, _TRACK], self.track_of[found])
            & (boxes.share_inside(state[:, _BOX], window) > 0.5)
        ]
        new = found[(self.track_of[found] < 0) & (seen.score[found] >= _START_SCORE)]
        if len(gone) and len(new):
            self._assign(gone, new, self._moved(gone, new))
        new = new[self.track_of[new] < 0]
        self.track_of[new] = len(self.latest) + np.arange(len(new))
        self.latest |= {int(self.track_of[one]): one for one in found if self.track_of[one] >= 0}

    def _moved(self, gone: Floats, new: Ints) -> Floats:
        """Score each pair of a track and a sighting that look alike, the nearer the higher."""
        seen, last = self.sightings, [self.latest[track] for track in gone[:, _TRACK].astype(int).tolist()]
        before, now = gone[:, None, _BOX], seen.box[new][None]
        alike = (
            (gone[:, [_LABEL]] == seen.label[new])
            & (seen.colours[last] / 255 @ seen.colours[new].T / 255 > _ALIKE)
            & (
                np.abs(np.log(boxes.sizes(before).clip(min=1) / boxes.sizes(now).clip(min=1))).max(axis=2)
                < 0.4
            )
        )
        apart = np.linalg.norm(boxes.centres(before) - boxes.centres(now), axis=2)
        return np.asarray(
            alike * (_FARTHEST_MOVE - apart / boxes.sizes(now).max(axis=2).clip(min=1)).clip(min=0)
        )

    def _assign(self, state: Floats, found: Ints, fits: Floats) -> None:
        rows, columns = linear_sum_assignment(fits, maximize=True)
        linked = fits[rows, columns] > 0
        self.track_of[found[columns[linked]]] = state[rows[linked], _TRACK]


def _presence(votes: Floats, track: Ints, times_s: Floats) -> Floats:
    """Return, for each row, the geometric mean of its track's best and its average score round that time."""
    votes = votes[np.unique(votes[:, :2], axis=0, return_index=True)[1]]  # both sweeps pass most views
    presence = np.zeros(len(track), np.float32)
    for number in np.unique(track):
        _, when, score, weight = votes[slice(*votes[:, 0].searchsorted([number, number + 1]))].T
        near = (np.arange(len(when))[:, None] + np.arange(-8, 9)).clip(0, len(when) - 1)
        once = np.diff(near, axis=1, prepend=-1) > 0
        closeness = np.exp(-np.abs(when[near] - when[:, None]) / _MEMORY_S) * once
        mean = (closeness * (weight * score)[near]).sum(axis=1) / (closeness * weight[near]).sum(axis=1)
        best = (score[near] * (closeness > 0.2)).max(axis=1)
        rows = slice(*track.searchsorted([number, number + 1]))
        presence[rows] = np.interp(times_s[rows], when, np.sqrt(mean * best))
    return presence
