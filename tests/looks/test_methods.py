import numpy as np
import pytest

from lookcoder.core.results import Run
from lookcoder.looks.cluster import in_central_clusters
from lookcoder.looks.kalman import filter_gaze
from lookcoder.looks.result import assemble
from lookcoder.looks.settings import METHODS
from lookcoder.vision.outlines import hull
from support.observations import LOST, decider, looks_in, observation

CUP, BOWL, FACE = (
    ("cup", (100, 100, 200, 200)),
    ("bowl", (600, 300, 760, 400)),
    ("face", (900, 100, 1100, 350)),
)
ON_CUP, ON_BOWL, ON_FACE, WALL = (150, 150), (680, 350), (1000, 225), (400, 600)


def result_of(seen, targets, **settings):
    run = Run("looks", "none", list(targets), {}, [], {}, {}, [])
    return assemble(decider(seen, targets, **settings), run)


@pytest.mark.parametrize("method", METHODS)
def test_each_method_finds_plain_looks(method):
    seen = observation([CUP, BOWL], [(2, ON_CUP), (2, WALL), (3, ON_BOWL), (2, WALL)])
    found = looks_in(seen, ["cup", "bowl"], method=method)
    assert [look[0] for look in found] == ["cup", "bowl"]
    assert np.allclose([look[2:] for look in found], [(0, 2), (4, 7)], atol=0.15)


@pytest.mark.parametrize("method", METHODS)
def test_a_blink_does_not_split_a_look_but_a_long_gap_does(method):
    seen = observation([CUP], [(1, ON_CUP), (0.2, LOST), (0.8, ON_CUP), (2, LOST), (1, ON_CUP)])
    assert looks_in(seen, ["cup"], method=method) == [("cup", "1", 0, 2), ("cup", "1", 4, 5)]


def test_lost_gaze_is_unobserved_and_never_away():
    frames = result_of(observation([FACE], [(6, LOST), (4, ON_FACE)]), ["face"]).frames
    assert frames.groupby(["state", "reason"]).size().to_dict() == {
        ("look", ""): 240,
        ("unobserved", "gaze lost"): 360,
    }


def test_two_cups_stay_two_instances():
    other = ("cup", (600, 300, 700, 400))
    seen = observation([CUP, other], [(1, ON_CUP), (1, (650, 350)), (1, ON_CUP)])
    assert looks_in(seen, ["cup"]) == [("cup", "1", 0, 1), ("cup", "2", 1, 2), ("cup", "1", 2, 3)]


def test_the_smaller_of_two_nested_things_gets_the_look():
    seen = observation([("keyboard", (0, 50, 500, 300)), CUP], [(1, ON_CUP), (1, (380, 180))])
    assert looks_in(seen, ["cup", "keyboard"]) == [("cup", "1", 0, 1), ("keyboard", "1", 1, 2)]


def test_the_empty_corner_of_a_diagonal_object_is_no_look():
    diagonal = hull(np.array([[0, 0.2], [0.2, 0], [1, 0.8], [0.8, 1]]))
    keyboard, script = [("keyboard", (400, 200, 700, 500))], [(1, (550, 350)), (1, (665, 235))]
    assert looks_in(observation(keyboard, script), ["keyboard"], correct_drift=False) == [
        ("keyboard", "1", 0, 2)
    ]
    outlined = observation(keyboard, script, {0: diagonal})
    assert looks_in(outlined, ["keyboard"], correct_drift=False) == [("keyboard", "1", 0, 1)]


@pytest.mark.parametrize(
    ("whole", "part", "targets", "expected"),
    [
        ("laptop", "keyboard", ["laptop", "keyboard"], "laptop"),
        ("laptop", "keyboard", ["keyboard"], "keyboard"),
        ("tv", "face", ["tv", "face"], "tv"),
        ("tv", "face", ["face"], "face"),
        ("person", "face", ["person"], "person"),
        ("person", "face", ["person", "face"], "face"),
    ],
)
def test_the_rules_for_parts_of_things(whole, part, targets, expected):
    seen = observation([(whole, (300, 100, 800, 600)), (part, (450, 300, 650, 450))], [(2, (550, 375))])
    assert looks_in(seen, targets) == [(expected, "1", 0, 2)]


def test_a_face_includes_its_hair_but_not_what_lies_beside_it():
    hair, beside = (1000, 75), (1000, 425)
    assert looks_in(observation([FACE], [(2, hair), (2, beside)]), ["face"]) == [("face", "1", 0, 2)]


def test_a_named_person_is_their_own_target():
    seen = observation(
        [FACE, ("face", (100, 100, 200, 200))], [(1, ON_FACE), (1, ON_CUP)], names={0: "mother"}
    )
    assert looks_in(seen, ["face"]) == [("mother", "1", 0, 1), ("face", "1", 1, 2)]


def face_points():
    points = np.full((16, 2), np.nan)
    points[:4] = [[0.3, 0.4], [0.7, 0.4], [0.5, 0.6], [0.5, 0.8]]
    return {0: points}


def test_a_look_at_a_face_is_split_into_eyes_mouth_and_rest():
    seen = observation([FACE], [(1, (1000, 200)), (2, (1000, 300)), (0.5, (1000, 120))], face_points())
    (look,) = result_of(seen, ["face"]).looks
    assert look.extra == pytest.approx({"eyes_s": 1, "mouth_s": 2, "rest_s": 0.5}, abs=0.05)


def test_a_face_too_small_for_the_tracker_is_not_split():
    seen = observation([("face", (100, 100, 130, 140))], [(2, (115, 120))], face_points())
    result = result_of(seen, ["face"])
    assert np.isnan(result.looks[0].extra["eyes_s"])
    assert any("too small to tell eyes from mouth" in warning for warning in result.run.warnings)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"entry_s": 0.05, "exit_s": 0.95}, [(0, 2.5), (4.5, 4.8)]),
        ({"entry_s": 0.05, "exit_s": 0.2}, [(0, 1), (1.5, 2.5), (4.5, 4.8)]),
        ({"entry_s": 0.5, "exit_s": 0.2}, [(0, 1), (1.5, 2.5)]),
    ],
)
def test_run_lengths_follow_their_thresholds(settings, expected):
    near = (235, 150)
    seen = observation([CUP], [(1, ON_CUP), (0.5, near), (1, ON_CUP), (2, near), (0.3, ON_CUP), (1, near)])
    assert [look[2:] for look in looks_in(seen, ["cup"], method="runlength", **settings)] == expected


def test_a_cluster_counts_whole_if_its_centroid_is_central():
    line = np.column_stack([np.linspace(-30, 70, 100), np.zeros(100)])
    far, stray = line + np.array([300, 0]), [[0, 44.0]]
    kept = in_central_clusters(np.vstack([line, far, stray]), np.array([90, 90]), 25, 10)
    assert kept.tolist() == [True] * 100 + [False] * 101


def test_the_kalman_filter_predicts_through_a_blink_and_gives_up_after_a_long_one():
    truth = np.column_stack([np.arange(200.0), np.full(200, 50.0)])
    gaze = truth.copy()
    gaze[80:90], gaze[120:180] = np.nan, np.nan
    filtered = filter_gaze(gaze, blink_px=100, longest_blink=30)
    assert np.allclose(filtered[80:90], truth[80:90], atol=0.5)
    assert np.isnan(filtered[155:180]).all()
    assert np.allclose(filtered[190:], truth[190:], atol=0.5)
