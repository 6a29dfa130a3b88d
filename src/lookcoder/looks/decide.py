"""From an observation to looks, by any of the three methods. No network runs here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.core.looks import FACE, Look
from lookcoder.core.timeline import frame_interval, runs
from lookcoder.looks.choices import NOTHING, Choices, frame_ranges, lasting
from lookcoder.looks.cluster import PAPER_FPS, PAPER_WIDTH_PX, cluster_looks
from lookcoder.looks.drift import NO_DRIFT, Drift
from lookcoder.looks.fixation import fixation_looks
from lookcoder.looks.instances import number_instances
from lookcoder.looks.kalman import filter_gaze
from lookcoder.looks.likelihood import likelihoods
from lookcoder.looks.observation import Observation
from lookcoder.looks.runlength import runlength_looks
from lookcoder.looks.settings import LookSettings
from lookcoder.looks.things import Rows

_REACH_DEG = 4.0
_BLINK_PX = 100
"""The paper does not give its blink threshold. Ours is for its frame size and rate."""
_LONGEST_GLANCE_OUT_S = 1.0


@dataclass(frozen=True, eq=False)
class Decider:
    observation: Observation
    targets: Mapping[str, str]
    """The name of each target, by its label."""
    settings: LookSettings
    offsets_px: Floats | float = 0.0
    """What a person added to the gaze of each frame."""

    @property
    def corrects_drift(self) -> bool:
        return self.settings.method == "fixation" and self.settings.correct_drift

    @property
    def drift(self) -> Drift:
        return self.observation.drift if self.corrects_drift else NO_DRIFT

    @cached_property
    def gaze_px(self) -> Floats:
        """The gaze by which the method decides."""
        observation, video = self.observation, self.observation.recording.video
        if self.settings.method == "fixation":
            drift_px = self.drift.at(video.times_s)[0] * observation.recording.camera.px_per_degree
            return observation.clean_px - drift_px + self.offsets_px
        interval_s = frame_interval(video.times_s)
        blink_px = _BLINK_PX * video.width / PAPER_WIDTH_PX * interval_s * PAPER_FPS
        return filter_gaze(
            observation.recorded_px + self.offsets_px, blink_px, round(self.settings.max_gap_s / interval_s)
        )

    @cached_property
    def target_of(self) -> NDArray[np.str_]:
        """For each track, the target that it is, or ''."""
        names, labels = self.observation.names, self.observation.things.labels
        return np.array(
            [names.get(track) or self.targets.get(label, "") for track, label in enumerate(labels)], str
        )

    @cached_property
    def is_target(self) -> Bools:
        return np.asarray(self.target_of != "")

    @cached_property
    def target_rows(self) -> Rows:
        things = self.observation.things
        return things.by_frame(self.is_target[things.rows.track])

    @cached_property
    def outside(self) -> Bools:
        """For each frame, whether the gaze is outside the picture."""
        video, gaze = self.observation.recording.video, self.observation.recorded_px
        return np.asarray(((gaze < 0) | (gaze > [video.width, video.height])).any(axis=1))

    @cached_property
    def lost(self) -> Bools:
        """For each frame, whether it lacks a picture or gaze, or its gaze has left the picture for long."""
        lost = ~self.observation.decoded | np.isnan(self.observation.recorded_px[:, 0])
        glances = runs(self.outside)
        for start, stop in glances[lasting(glances, self.observation.recording.video, _LONGEST_GLANCE_OUT_S)]:
            lost[start:stop] = True
        return lost

    @cached_property
    def candidates(self) -> tuple[Rows, Floats]:
        """The targets near the gaze, with boxes in degrees, and how likely the gaze is on each."""
        observation, things = self.observation, self.observation.things
        gaze_deg = self.gaze_px / observation.recording.camera.px_per_degree
        rows = observation.near(gaze_deg, _REACH_DEG + self.settings.margin_deg)
        drift = self.drift.at(observation.recording.video.times_s)
        taught = things.having(*observation.taught)
        likelihood = likelihoods(rows, things, self.is_target, taught, gaze_deg, *drift, self.settings)
        return rows[self.is_target[rows.track]], likelihood[self.is_target[rows.track]]

    def varied(self, **parameters: Any) -> "Decider":
        """Return a decider with other values of the method's own parameters, sharing the work so far."""
        other = replace(self, settings=replace(self.settings, **parameters))
        vars(other).update(
            {name: getattr(self, name) for name in ("gaze_px", "target_rows", "identities", "lost")}
        )
        return other

    def choose(self) -> Choices:
        settings = self.settings
        if settings.method == "fixation":
            return self.by_fixation(self.candidates[1])
        rows = self.target_rows
        classes = [
            rows[(self.target_of == name)[rows.track]] for name in np.unique(self.target_of[self.is_target])
        ]
        method = cluster_looks if settings.method == "cluster" else runlength_looks
        return method(classes, self.gaze_px, self.observation.recording.video, settings)

    def by_fixation(self, likelihood: Floats) -> Choices:
        """Choose among the candidates, given a likelihood for each."""
        index, pairs = self.identities
        targets = [target for target, _ in pairs]
        return fixation_looks(self.candidates[0], likelihood, self.observation.fixations, index, targets)

    @cached_property
    def identities(self) -> tuple[Ints, list[tuple[str, str]]]:
        """Return each track's index into a list of (target, instance), or `NOTHING`, and that list."""
        observation, things = self.observation, self.observation.things
        video, scale = observation.recording.video, observation.recording.camera.px_per_degree
        shift_deg = observation.motion.scene_shift(np.array([video.width, video.height]) / 2) / scale
        surest = np.zeros(len(things.labels))
        np.maximum.at(surest, things.rows.track, things.rows.presence)
        wanted = self.is_target & (surest >= self.least_presence)
        groups = dict(
            enumerate(number_instances(things, wanted & ~things.having(FACE), shift_deg, scale).tolist())
        )
        groups |= observation.people

        numbered: dict[str, dict[int, int]] = {}
        pairs: dict[tuple[str, str], int] = {}
        index = np.full(len(wanted), NOTHING)
        for track in sorted(np.flatnonzero(wanted).tolist(), key=lambda track: things.sighted[track, 0]):
            target = str(self.target_of[track])
            numbers = numbered.setdefault(target, {})
            index[track] = pairs.setdefault(
                (target, str(numbers.setdefault(groups[track], len(numbers) + 1))), len(pairs)
            )
        return index, list(pairs)

    @property
    def least_presence(self) -> float:
        """`fixation` weighs the detector's doubt with the other evidence, so it takes weaker tracks too."""
        return self.settings.min_score * (0.7 if self.settings.method == "fixation" else 1)

    def looks(self, choices: Choices) -> list[tuple[Look, range]]:
        """Return the looks that the choices make, each with its frames."""
        video, settings = self.observation.recording.video, self.settings
        index, pairs = self.identities
        keys = np.append(index, NOTHING)[choices.track]
        weight_s = self.observation.fixations.weight_s
        found = []
        for start, stop in frame_ranges(
            keys, ~self.lost & ~self.outside, self.lost, video, settings.max_gap_s, settings.min_look_s
        ):
            if not choices.likelihood[start:stop].any():  # a choice that no frame bears out
                continue
            # A short look has had little chance to prove itself.
            confidence = (
                weight_s[start:stop] @ choices.likelihood[start:stop] / (weight_s[start:stop].sum() + 0.15)
            )
            target, instance = pairs[keys[start]]
            onset_s, offset_s = float(video.times_s[start]), float(video.ends_s[stop - 1])
            found.append(
                (Look(target, onset_s, offset_s, instance, round(float(confidence), 3)), range(start, stop))
            )
        return found
