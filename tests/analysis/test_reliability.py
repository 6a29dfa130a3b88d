import math

import numpy as np
import pandas as pd
import pingouin
from pytest import approx

from lookcoder.analysis.agreement import compare
from lookcoder.analysis.reliability import consensus, icc, limits_of_agreement, reliability
from lookcoder.analysis.spans import span
from lookcoder.core.looks import Look


def pingouins_icc(ratings):
    long = pd.DataFrame(ratings).rename_axis("who").reset_index().melt("who")
    return pingouin.intraclass_corr(long, "who", "variable", "value")["ICC"].iloc[1]  # ICC(2,1)


def test_icc_by_hand():
    # Mean squares: participants 2, raters 1.5, error 0.
    assert icc(np.array([[1, 2], [2, 3], [3, 4.0]])) == approx(2 / (2 + 2 * 1.5 / 3))
    assert math.isnan(icc(np.ones((4, 2))))


def test_icc_matches_pingouin():
    ratings = np.random.default_rng(1).normal([0, 0.5, 0], 1, (12, 3)) + np.arange(12)[:, None] / 3
    assert icc(ratings) == approx(pingouins_icc(ratings))


def test_icc_on_real_coding_matches_pingouin(shared_data):
    frames = pd.read_csv(shared_data / "coding/face-coding/bffs_validation_data.csv")
    totals = (frames[["Code", "hand_code"]] == 1).groupby(frames["id"]).sum().to_numpy() / 30
    assert icc(totals) == approx(pingouins_icc(totals))


def test_limits_of_agreement():
    assert limits_of_agreement(np.array([[2, 1], [4, 2], [6, 3.0]])) == approx((2, 0.04, 3.96))


def participant(found_s, true_s):
    return compare([Look("cup", 0, found_s)], [Look("cup", 0, true_s)], span(0, 10))


def test_intervals_come_from_resampling_whole_participants():
    found = reliability([participant(2, 1), participant(4, 4), participant(6, 6)], "cup", 2000, seed=0)
    # Drawing the first participant three times has a chance of 1/27, which is above 2.5%.
    assert (found["precision"].value, found["precision"].low, found["precision"].high) == (11 / 12, 0.5, 1)
    assert found["bias_s"].value == approx(1 / 3)
    assert found["icc_total"].value == approx(icc(np.array([[2, 1], [4, 4], [6, 6.0]])))


def test_two_participants_give_no_interval_and_no_icc():
    found = reliability([participant(2, 1), participant(4, 4)], None, 100, seed=0)
    assert found["accuracy"].value == 5 / 6
    assert math.isnan(found["accuracy"].low)
    assert "icc_total" not in found


def test_consensus_is_the_majority_and_leaves_out_ties():
    coders = [([Look("cup", 1, 4)], span(0, 10)), ([Look("cup", 2, 5), Look("cup", 7, 8)], span(0, 9))]
    looks, decided = consensus([*coders, ([Look("cup", 3, 6)], span(0, 6))], ["cup"])
    assert looks == (Look("cup", 2, 5),)
    assert decided.tolist() == [[0, 7], [8, 9]]
