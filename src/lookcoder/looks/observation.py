"""All that is known of a recording before any target, method or threshold is chosen."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats
from lookcoder.core.looks import FACE
from lookcoder.core.recording import Recording
from lookcoder.core.tracks import Thumbnails
from lookcoder.looks.drift import REACH_DEG, Drift, estimate_drift
from lookcoder.looks.fixations import Fixations, find_fixations
from lookcoder.looks.gaze import by_frame, clean_samples, usable_samples
from lookcoder.looks.things import Rows, Things
from lookcoder.vision.motion import Motion

_PART_OF_A_PERSON = (FACE, "person", "tie")


@dataclass(frozen=True, eq=False)
class Observation:
    recording: Recording
    things: Things
    motion: Motion
    decoded: Bools
    """For each frame, whether its picture could be read."""
    thumbnails: Thumbnails
    models: list[dict[str, str]]
    people: dict[int, int]
    """For each track of a face, a number that it shares with the other tracks of that person."""
    names: dict[int, str]
    """The name of each track of a face that matched a photograph."""
    taught: tuple[str, ...] = ()
    """The labels of the objects that were taught by example."""

    @cached_property
    def recorded_px(self) -> Floats:
        """The gaze of each frame, as the tracker gave it."""
        return by_frame(*usable_samples(self.recording.gaze), self.recording.video.times_s)

    @cached_property
    def clean_px(self) -> Floats:
        return by_frame(*self._clean_samples, self.recording.video.times_s)

    @cached_property
    def fixations(self) -> Fixations:
        return find_fixations(self.recording, self._clean_samples, self.clean_px, self.motion)

    @cached_property
    def drift(self) -> Drift:
        gaze_deg = self.clean_px / self.recording.camera.px_per_degree
        rows = self.near(gaze_deg, REACH_DEG)
        kinds = np.unique(np.array(self.things.labels, str), return_inverse=True)[1]
        kinds[self.things.having(*_PART_OF_A_PERSON, *self.taught)] = -1
        is_face, times_s = self.things.having(FACE), self.recording.video.times_s
        return estimate_drift(rows, kinds, is_face, gaze_deg, self.fixations, times_s)

    def near(self, gaze_deg: Floats, reach_deg: float) -> Rows:
        """Return the boxes, frame by frame and in degrees, that lie within reach of the gaze."""
        steps, scale = self.things.rows, self.recording.camera.px_per_degree
        # Filling in every box of every frame would take gigabytes, so first choose among the steps.
        with np.errstate(invalid="ignore"):
            around = np.hstack(
                [
                    np.fmin.reduceat(gaze_deg, self.things.step_frames),
                    np.fmax.reduceat(gaze_deg, self.things.step_frames),
                ]
            )
        swept = around[self.things.step_frames.searchsorted(steps.frame)] + reach_deg * np.array(
            [-1, -1, 1, 1]
        )
        rows = self.things.by_frame(
            (boxes.areas(boxes.intersection(swept, steps.box / scale)) > 0) & (steps.presence > 0.2)
        )
        rows = replace(rows, box=rows.box / np.float32(scale))
        return rows[boxes.signed_distance(gaze_deg[rows.frame], rows.box) < reach_deg]

    @cached_property
    def _clean_samples(self) -> tuple[Floats, Floats]:
        return clean_samples(self.recording.gaze)
