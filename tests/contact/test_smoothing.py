import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lookcoder.contact.smoothing import contact_runs

FRAMES = {"#": (0.9, 0.3), ".": (0.1, 0.3), "b": (0.0, 0.05), " ": (np.nan, np.nan)}
"""The score and eye opening of contact, a look away, a blink, and a face that is not seen."""


def looks_in(frames, times_s=None):
    scores, opening = np.array([FRAMES[frame] for frame in frames]).T
    times_s = np.arange(len(frames)) / 30 if times_s is None else times_s
    return contact_runs(scores, opening, times_s, 0.5).tolist()


@pytest.mark.parametrize(
    ("frames", "looks"),
    [
        pytest.param("...####...", [[3, 7]], id="edges stay where they are"),
        pytest.param("..#...##...", [], id="flicker is no look"),
        pytest.param("####..bbbbbb...####", [[0, 19]], id="a blink does not split"),
        pytest.param("####...........####", [[0, 4], [15, 19]], id="a glance away as long does"),
        pytest.param("####" + "b" * 20 + "####", [[0, 4], [24, 28]], id="so do eyes kept shut"),
        pytest.param("####   ####", [[0, 11]], id="a face missed for a moment"),
        pytest.param("####          ####", [[0, 4], [14, 18]], id="a face gone for longer"),
    ],
)
def test_scores_become_looks(frames, looks):
    assert looks_in(frames) == looks


def test_lost_video_splits_a_look():
    assert looks_in("#" * 10, np.r_[0:5, 95:100] / 30) == [[0, 5], [5, 10]]


@given(st.text("#.b ", min_size=1, max_size=80))
def test_looks_are_apart_and_start_and_end_on_a_seen_face(frames):
    looks = looks_in(frames)
    assert (np.diff(np.ravel(looks)) > 0).all()
    assert all(" " not in (frames[start], frames[stop - 1]) for start, stop in looks)
