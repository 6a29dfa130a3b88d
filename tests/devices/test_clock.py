from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lookcoder.core.errors import InputError
from lookcoder.devices.clock import repair_frame_times, repair_gaze_times

PATH = Path("times.npy")
FRAMES = 5000 + np.arange(100) / 30
strays = st.dictionaries(
    st.integers(0, 99), st.sampled_from([0.0, np.nan, np.inf, -7.0, 4000.0, 1e9]), max_size=3
)


@given(strays)
def test_stray_frame_times_anywhere_are_worked_out_from_their_neighbours(changes):
    times, problems = FRAMES.copy(), []
    times[list(changes)] = list(changes.values())
    assert repair_frame_times(times, PATH, problems) == pytest.approx(FRAMES, abs=1e-6)
    assert bool(problems) == bool(changes)


@given(st.integers(1, 98), st.floats(-9, 9).filter(lambda by_s: abs(by_s) > 1.1))
def test_a_frame_time_that_is_only_seconds_off_shifts_no_other_frame(place, by_s):
    times = FRAMES.copy()
    times[place] += by_s
    assert repair_frame_times(times, PATH, []) == pytest.approx(FRAMES, abs=0.04)


def test_a_repeated_frame_time_is_mended():
    times = FRAMES.copy()
    times[41] = times[40]
    assert repair_frame_times(times, PATH, []) == pytest.approx(FRAMES)


def test_a_pause_keeps_its_length():
    times = FRAMES + 20 * (np.arange(100) >= 50)
    assert repair_frame_times(times, PATH, []).tolist() == times.tolist()


@given(st.integers(10, 90), st.sampled_from([-4000, -2, 70000]))
def test_a_lasting_jump_is_refused_at_its_frame(place, by_s):
    with pytest.raises(InputError, match=f"at frame {place} "):
        repair_frame_times(FRAMES + by_s * (np.arange(100) >= place), PATH, [])


@given(strays, st.randoms(use_true_random=False), st.booleans())
def test_gaze_in_any_order_with_strays_and_copies_comes_out_clean(changes, random, shuffled):
    times = FRAMES.copy()
    times[list(changes)] = list(changes.values())
    order = sorted([*range(100), 17, 80], key=lambda n: random.random() * (1000 if shuffled else 3) + n)
    mended, xy = repair_gaze_times(times[order], np.column_stack([order, order]).astype(float), PATH, [])
    kept = [n for n in range(100) if n not in changes]
    assert (xy[:, 0].tolist(), mended.tolist()) == (kept, FRAMES[kept].tolist())


def test_a_reset_gaze_clock_is_refused():
    times = np.append(FRAMES, FRAMES - 2)
    with pytest.raises(InputError, match="at gaze sample 100 "):
        repair_gaze_times(times, np.arange(400.0).reshape(-1, 2), PATH, [])


@given(st.lists(st.floats(-1e12, 1e12) | st.just(np.nan), max_size=30))
def test_any_times_are_made_to_rise_or_are_refused(values):
    times = np.array(values, float)
    for repair in (
        repair_frame_times,
        lambda *given: repair_gaze_times(times, np.ones((len(times), 2)), *given[1:])[0],
    ):
        try:
            assert (np.diff(repair(times, PATH, [])) > 0).all()
        except InputError as error:
            assert "times.npy" in str(error)
