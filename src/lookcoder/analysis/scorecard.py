"""The outcome of scoring one or more recordings."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from lookcoder.analysis.agreement import Agreement, pool
from lookcoder.analysis.classification import Confusion, Curve, confusion, precision_recall
from lookcoder.core.arrays import Bools, Floats

_CURVE_POINTS = 200


@dataclass(frozen=True, eq=False)
class FrameScores:
    """One person's eye-contact score in each scored frame (NaN where unseen), and the truth there."""

    scores: Floats
    truth: Bools
    threshold: float


@dataclass(frozen=True, eq=False)
class ScoredRecording:
    agreement: Agreement
    left_out_s: float
    """Time that is not scored, because it was lost or not coded."""
    truth_left_out_s: float
    """The true looking time that lies there."""
    frames: FrameScores | None = None


@dataclass(frozen=True, eq=False)
class Scorecard:
    recordings: dict[str, ScoredRecording]
    warnings: tuple[str, ...] = ()

    @cached_property
    def pooled(self) -> Agreement:
        return pool(one.agreement for one in self.recordings.values())

    def mean_of_recordings(self, target: str | None = None) -> dict[str, float]:
        """Return frame scores with every recording weighted alike, as in the looks paper's tables."""
        each = [one.agreement for one in self.recordings.values()]
        rows = pd.DataFrame(
            [a.targets[target].as_row() for a in each if target in a.targets]
            if target
            else [a.overall_row() for a in each]
        )
        return {name: float(rows[name].mean()) for name in ("precision", "recall", "accuracy", "kappa")}

    @cached_property
    def curve(self) -> Curve | None:
        """The precision-recall curve of the eye-contact scores, over the frames of all recordings."""
        if not self._frames:
            return None
        scores = np.concatenate([frames.scores for frames in self._frames])
        return precision_recall(scores, np.concatenate([frames.truth for frames in self._frames]))

    def operating_points(self) -> dict[str, dict[str, float]]:
        """Return the eye-contact scores at the threshold that was used, and at the best for F1 and MCC."""
        if self.curve is None:
            return {}
        chosen = sum((confusion(f.scores >= f.threshold, f.truth) for f in self._frames), Confusion())
        used = {f.threshold for f in self._frames}
        best = {"best_f1": self.curve.best_threshold, "best_mcc": self.curve.best_mcc_threshold}
        points = {"chosen": (used.pop() if len(used) == 1 else math.nan, chosen)}
        points |= {name: (at, self.curve.at(at)) for name, at in best.items() if not math.isnan(at)}
        return {
            name: {"threshold": at, "precision": c.precision, "recall": c.recall, "f1": c.f1, "mcc": c.mcc}
            for name, (at, c) in points.items()
        }

    def as_dict(self) -> dict[str, Any]:
        """Return everything as JSON can hold it, with None for what is undefined."""
        recordings = {name: _summary([one]) for name, one in self.recordings.items()}
        summary = _summary(list(self.recordings.values())) | {
            "mean_of_recordings": {
                "overall": self.mean_of_recordings(),
                "targets": {name: self.mean_of_recordings(name) for name in self.pooled.targets},
            },
            "recordings": recordings,
        }
        if curve := self.curve:
            shown = np.unique(
                np.linspace(0, len(curve.tp) - 1, min(len(curve.tp), _CURVE_POINTS)).astype(int)
            )
            points = {"threshold": curve.thresholds, "precision": curve.precision, "recall": curve.recall}
            summary["eye_contact"] = {
                "frames": int(curve.positives + curve.negatives),
                "true_frames": int(curve.positives),
                "auc_pr": curve.auc_pr,
                **self.operating_points(),
                "curve": {name: values[shown].tolist() for name, values in points.items()},
            }
        return dict(_rounded(summary | {"warnings": list(self.warnings)}))

    @property
    def _frames(self) -> list[FrameScores]:
        return [one.frames for one in self.recordings.values() if one.frames]


def _summary(recordings: list[ScoredRecording]) -> dict[str, Any]:
    agreement = pool(one.agreement for one in recordings)
    return {
        "overall": agreement.overall_row(),
        "targets": {name: scores.as_row() for name, scores in agreement.targets.items()},
        "scored_s": agreement.scored_s,
        "left_out_s": sum(one.left_out_s for one in recordings),
        "truth_left_out_s": sum(one.truth_left_out_s for one in recordings),
    }


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _rounded(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(_rounded, value))
    return (None if math.isnan(value) else round(value, 6)) if isinstance(value, float) else value
