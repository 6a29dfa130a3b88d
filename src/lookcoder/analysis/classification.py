"""Scores of a yes-or-no decision for each frame, as in section 5.3 of Chong et al. (2017)."""

import math
from dataclasses import dataclass

import numpy as np

from lookcoder.analysis.spans import ratio
from lookcoder.core.arrays import Bools, Floats


@dataclass(frozen=True)
class Confusion:
    """True and false positives and negatives, in frames or in seconds. A score of 0/0 is NaN."""

    tp: float = 0.0
    fp: float = 0.0
    fn: float = 0.0
    tn: float = 0.0

    def __add__(self, other: "Confusion") -> "Confusion":
        return Confusion(self.tp + other.tp, self.fp + other.fp, self.fn + other.fn, self.tn + other.tn)

    @property
    def precision(self) -> float:
        return ratio(self.tp, self.tp + self.fp)

    @property
    def recall(self) -> float:
        return ratio(self.tp, self.tp + self.fn)

    @property
    def accuracy(self) -> float:
        """TP / (TP + FP + FN), as Venuprasad et al. (2020) define it: true negatives would hide errors."""
        return ratio(self.tp, self.tp + self.fp + self.fn)

    @property
    def f1(self) -> float:
        return ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn)

    @property
    def mcc(self) -> float:
        tp, fp, fn, tn = self.tp, self.fp, self.fn, self.tn
        return ratio(tp * tn - fp * fn, math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)))

    @property
    def kappa(self) -> float:
        tp, fp, fn, tn = self.tp, self.fp, self.fn, self.tn
        return ratio(2 * (tp * tn - fp * fn), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn))


def confusion(found: Bools, truth: Bools, weights: Floats | None = None) -> Confusion:
    """Count the four outcomes, or add up their weights."""
    tn, fn, fp, tp = np.bincount(2 * found.astype(int) + truth, weights, minlength=4).tolist()
    return Confusion(tp, fp, fn, tn)


@dataclass(frozen=True, eq=False)
class Curve:
    """What is found by `score >= threshold`, for every distinct score from the highest down."""

    thresholds: Floats
    tp: Floats
    fp: Floats
    positives: float
    negatives: float

    @property
    def precision(self) -> Floats:
        return self.tp / (self.tp + self.fp)

    @property
    def recall(self) -> Floats:
        return self.tp / (self.positives or math.nan)

    @property
    def auc_pr(self) -> float:
        """The area under the steps of the curve (average precision). Unscored positives add nothing."""
        return ratio(float(np.diff(self.tp, prepend=0) @ self.precision), self.positives)

    @property
    def auc_roc(self) -> float:
        """The area under the ROC curve, with unscored frames tied below all others."""
        tp, fp = np.r_[0, self.tp, self.positives], np.r_[0, self.fp, self.negatives]
        return ratio(float(np.trapezoid(tp, fp)), self.positives * self.negatives)

    @property
    def best_threshold(self) -> float:
        """The threshold with the highest F1."""
        return self._threshold_at_peak(self.tp / (self.tp + self.fp + self.positives))

    @property
    def best_mcc_threshold(self) -> float:
        found, total = self.tp + self.fp, self.positives + self.negatives
        spread = np.sqrt(np.maximum(found * (total - found), 1e-12))
        return self._threshold_at_peak((self.tp * self.negatives - self.fp * self.positives) / spread)

    def at(self, threshold: float) -> Confusion:
        passed = np.count_nonzero(self.thresholds >= threshold)
        tp, fp = (float(self.tp[passed - 1]), float(self.fp[passed - 1])) if passed else (0.0, 0.0)
        return Confusion(tp, fp, self.positives - tp, self.negatives - fp)

    def _threshold_at_peak(self, merit: Floats) -> float:
        return float(self.thresholds[merit.argmax()]) if len(merit) and self.positives else math.nan


def precision_recall(scores: Floats, truth: Bools) -> Curve:
    """Return the curve of these frames. A NaN score, as for a missed face, is a "no" at every threshold."""
    scored = ~np.isnan(scores)
    values, ranks = np.unique(-scores[scored], return_inverse=True)
    tp, fp = (np.bincount(ranks, kind[scored], len(values)).cumsum() for kind in (truth, ~truth))
    return Curve(-values, tp, fp, float(truth.sum()), float((~truth).sum()))
