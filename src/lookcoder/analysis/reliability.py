"""Reliability over participants: the ICC, limits of agreement, a consensus, and intervals by resampling."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass

import numpy as np

from lookcoder.analysis.agreement import Agreement, Scores, pool
from lookcoder.analysis.classification import Confusion
from lookcoder.analysis.spans import intersect, pieces, ratio, unite
from lookcoder.core.arrays import Floats, Ints
from lookcoder.core.looks import Look, in_order, look_spans
from lookcoder.core.timeline import merge_spans

MACHINE, CONSENSUS = "machine", "consensus"
"""The raters that are not people."""
ALL = "(all)"
"""Stands for all targets together."""
MIN_PARTICIPANTS = 3
"""With fewer there is no ICC, no limits of agreement and no interval."""
_MAX_UNDEFINED = 0.25  # an interval from the few resamples that have a value would mislead


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float = math.nan
    high: float = math.nan
    """`low` to `high` is the 95% percentile interval."""


def icc(ratings: Floats) -> Floats:
    """Return ICC(2,1) of Shrout and Fleiss: two-way random effects, absolute agreement, single rater.

    The last two axes are participants and raters.
    """
    n, k = ratings.shape[-2:]
    centred = ratings - ratings.mean(axis=(-2, -1), keepdims=True)
    by_participant = k * (centred.mean(axis=-1) ** 2).sum(axis=-1)
    by_rater = n * (centred.mean(axis=-2) ** 2).sum(axis=-1)
    error = ((centred**2).sum(axis=(-2, -1)) - by_participant - by_rater) / ((n - 1) * (k - 1))
    between = by_participant / (n - 1)
    spread = between + (k - 1) * error + k * (by_rater / (k - 1) - error) / n
    return np.asarray((between - error) / np.where(spread > 1e-12, spread, np.nan))


def limits_of_agreement(totals: Floats) -> tuple[Floats, Floats, Floats]:
    """Return Bland and Altman's bias (first rater minus second) and its limits at 1.96 SD."""
    differences = totals[..., 0] - totals[..., 1]
    bias, reach = differences.mean(axis=-1), 1.96 * differences.std(axis=-1, ddof=1)
    return bias, bias - reach, bias + reach


def totals_s(scores: Scores) -> tuple[float, float]:
    """Return the looking time that was found, and the true one."""
    return scores.time.tp + scores.time.fp, scores.time.tp + scores.time.fn


def reliability(
    participants: Sequence[Agreement], target: str | None, resamples: int, seed: int
) -> dict[str, Estimate]:
    """Return every statistic for a target or, with None, overall, given each participant's agreement."""
    count, pooled = len(participants), pool(participants)
    row = pooled.overall_row() if target is None else pooled.targets[target].as_row()
    if count < MIN_PARTICIPANTS:
        return {name: Estimate(value) for name, value in row.items()}

    # Draw 0 is the sample itself.
    draws = np.vstack(
        [np.arange(count), np.random.default_rng(seed).integers(count, size=(resamples, count))]
    )
    scores = [one.overall if target is None else one.targets[target] for one in participants]
    resampled = _ratios(scores, draws)
    if target is None:
        cells = np.array([[one.table_s.get(pair, 0) for pair in pooled.table_s] for one in participants])
        weights = np.array([np.bincount(draw, minlength=count) for draw in draws])
        tables = (dict(zip(pooled.table_s, sums, strict=True)) for sums in (weights @ cells).tolist())
        resampled["kappa"] = np.array([Agreement({}, table).kappa for table in tables])
    totals = np.array([totals_s(one) for one in scores])
    shares = totals / np.array([[one.scored_s] for one in participants])
    resampled |= {"icc_total": icc(totals[draws]), "icc_share": icc(shares[draws])}
    limits = limits_of_agreement(totals[draws])
    resampled |= zip(("bias_s", "lower_limit_s", "upper_limit_s"), limits, strict=True)
    row |= {name: float(values[0]) for name, values in resampled.items() if name not in row}
    return {name: _estimate(value, resampled.get(name)) for name, value in row.items()}


def _ratios(scores: Sequence[Scores], draws: Ints) -> dict[str, Floats]:
    """Return the scores that are ratios of sums, for each draw of participants."""
    times = [Confusion(*sums) for sums in np.array([astuple(s.time) for s in scores])[draws].sum(1).tolist()]
    names = ("precision", "recall", "accuracy", "f1", "mcc", "kappa")
    ratios: dict[str, Floats] = {name: np.array([getattr(time, name) for time in times]) for name in names}
    fractions = {
        "look_recall": [(s.first, s.true_looks) for s in scores],
        "look_precision": [(s.found_looks - s.false, s.found_looks) for s in scores],
        "latency_mean_s": [(sum(s.latencies_s), len(s.latencies_s)) for s in scores],
        "latency_abs_mean_s": [(sum(map(abs, s.latencies_s)), len(s.latencies_s)) for s in scores],
    }
    for name, parts in fractions.items():
        ratios[name] = np.array([ratio(*sums) for sums in np.array(parts)[draws].sum(axis=1).tolist()])
    return ratios


def _estimate(value: float, resampled: Floats | None) -> Estimate:
    if resampled is None or math.isnan(value) or np.isnan(resampled).mean() > _MAX_UNDEFINED:
        return Estimate(value)
    return Estimate(value, *np.nanpercentile(resampled[1:], [2.5, 97.5]).tolist())


def consensus(
    codings: Sequence[tuple[Sequence[Look], Floats]], targets: Iterable[str]
) -> tuple[tuple[Look, ...], Floats]:
    """Return the majority's looks, and the time that two or more coded without a tie on any target.

    Each coding is a coder's looks and the spans that they coded.
    """
    looks, decided = [], []
    for target in targets:
        marked = [look_spans(look for look in own if look.target == target) for own, _ in codings]
        cut, inside = pieces([*marked, *(coded for _, coded in codings)])
        says_yes, present = np.hsplit(inside, 2)
        votes, voters = (says_yes & present).sum(axis=1), present.sum(axis=1)
        looks += [Look(target, a, b) for a, b in merge_spans(cut[2 * votes > voters]).tolist()]
        decided.append(cut[(voters >= 2) & (2 * votes != voters)])
    return in_order(looks), intersect(*decided) if decided else unite([])
