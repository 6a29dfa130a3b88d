import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn import metrics

from lookcoder.analysis.agreement import compare, pool
from lookcoder.analysis.classification import confusion, precision_recall
from lookcoder.analysis.spans import span
from lookcoder.core.errors import InputError
from lookcoder.core.looks import Look
from lookcoder.core.timeline import runs

TRUTH = [Look("cup", 1, 4), Look("face", 5, 7), Look("cup", 8, 9)]
FOUND = [Look("cup", 1.5, 2.5), Look("cup", 3, 4), Look("face", 4.75, 7), Look("face", 9, 9.5)]


def looks_of(codes, fps=30):
    """Turn a code for each frame into looks. Code 0 is no look."""
    return [Look(str(c), a / fps, b / fps) for c in set(codes) - {0} for a, b in runs(np.array(codes) == c)]


def test_the_manuals_worked_example():
    agreement = compare(FOUND, TRUTH, span(0, 10))
    cup, face, overall = agreement.targets["cup"], agreement.targets["face"], agreement.overall_row()
    assert (cup.time.tp, cup.time.fp, cup.time.fn, cup.time.tn) == (2, 0, 2, 6)
    assert (cup.first, cup.extra, cup.false, cup.missed) == (1, 1, 0, 1)
    assert (face.first, face.extra, face.false, face.missed) == (1, 0, 1, 0)
    assert overall["precision"] == approx(4 / 4.75)
    assert overall["recall"] == approx(4 / 6)
    assert overall["accuracy"] == approx(4 / 6.75)
    assert (overall["latency_mean_s"], overall["latency_abs_mean_s"]) == (0.125, 0.375)
    assert overall["latency_sd_s"] == approx(0.75 / math.sqrt(2))
    chance = (2 * 4 + 2.75 * 2 + 5.25 * 4) / 100
    assert overall["kappa"] == approx((0.725 - chance) / (1 - chance))


def test_one_found_look_over_two_true_ones_is_merged_not_a_negative_extra():
    scores = compare([Look("cup", 0, 5)], [Look("cup", 1, 2), Look("cup", 3, 4)]).overall
    assert (scores.first, scores.extra, scores.merged, scores.found_looks) == (2, 0, 1, 1)


def test_touching_is_not_overlapping():
    scores = compare([Look("cup", 0, 1), Look("cup", 1, 2)], [Look("cup", 2, 3)]).overall
    assert (scores.first, scores.false, scores.missed) == (0, 2, 1)


def test_overlapping_looks_at_one_target_count_once():
    scores = compare([Look("cup", 0, 2, "1"), Look("cup", 1, 3, "2")], [Look("cup", 0, 3)]).overall
    assert (scores.time.tp, scores.found_looks, scores.time.accuracy) == (3, 1, 1)


def test_unscored_time_neither_splits_nor_misses_a_look_and_hides_onsets():
    scored = np.array([[0, 2], [4, 6], [8, 10.0]])
    truth = [Look("cup", 1, 5), Look("cup", 6.5, 7), Look("cup", 7.5, 9)]
    scores = compare([Look("cup", 1, 2), Look("cup", 4, 5), Look("cup", 8, 9)], truth, scored).overall
    assert (scores.time.accuracy, scores.true_looks, scores.missed, scores.latencies_s) == (1, 2, 0, (0,))


def test_scores_of_nothing_are_missing():
    assert all(math.isnan(compare([], []).overall_row()[name]) for name in ("accuracy", "kappa"))


def test_two_peoples_eye_contact_is_never_pooled():
    with pytest.raises(InputError, match="several people"):
        compare([Look("eye_contact", 0, 1, "1"), Look("eye_contact", 2, 3, "2")], [])


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=8, max_size=60))
def test_pooled_halves_match_scikit_learn_frame_by_frame(frames):
    found, truth = zip(*frames, (1, 1), (0, 0), strict=True)
    halves = [(found[:4], truth[:4]), (found[4:], truth[4:])]
    agreement = pool(compare(looks_of(a), looks_of(b), span(0, len(a) / 30), "123") for a, b in halves)
    assert agreement.kappa == approx(metrics.cohen_kappa_score(found, truth), abs=1e-9)
    a, b, time = np.equal(found, 1), np.equal(truth, 1), agreement.targets["1"].time
    assert time.kappa == approx(metrics.cohen_kappa_score(a, b), abs=1e-9)
    assert time.mcc == approx(metrics.matthews_corrcoef(b, a), abs=1e-9)
    assert time.accuracy == approx(metrics.jaccard_score(b, a))
    assert agreement.overall.found_looks == sum(len(looks_of(a)) for a, _ in halves)


@pytest.mark.parametrize("other", ["Code", "hand_code_rel"])
def test_kappa_on_real_coding_matches_scikit_learn(shared_data, other):
    frames = pd.read_csv(shared_data / "coding/face-coding/bffs_validation_data.csv").dropna(subset=other)
    agreement = pool(
        compare(looks_of(one[other].astype(int)), looks_of(one["hand_code"]), span(0, len(one) / 30))
        for _, one in frames.groupby("id")
    )
    assert agreement.kappa == approx(metrics.cohen_kappa_score(frames[other], frames["hand_code"]), abs=1e-9)


def test_the_curve_matches_scikit_learn():
    random = np.random.default_rng(0)
    truth = random.random(500) < 0.1
    scores = (truth + random.normal(0, 0.6, 500)).round(1)
    curve = precision_recall(scores, truth)
    assert curve.auc_pr == approx(metrics.average_precision_score(truth, scores))
    assert curve.auc_roc == approx(metrics.roc_auc_score(truth, scores))
    assert curve.at(0.55) == confusion(scores >= 0.55, truth)
    best = {
        m: max(m(truth, scores >= t) for t in set(scores))
        for m in (metrics.f1_score, metrics.matthews_corrcoef)
    }
    assert curve.at(curve.best_threshold).f1 == approx(best[metrics.f1_score])
    assert curve.at(curve.best_mcc_threshold).mcc == approx(best[metrics.matthews_corrcoef])


def test_a_missed_face_is_never_found():
    curve = precision_recall(np.array([0.9, np.nan, 0.1, np.nan]), np.array([True, True, False, False]))
    assert (curve.auc_pr, curve.at(0).recall, curve.best_threshold) == (0.5, 0.5, 0.9)
