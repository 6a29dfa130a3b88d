import numpy as np
import pytest

from lookcoder.core import boxes
from support.observations import decider, looks_in, observation

OBJECTS = [
    ("cup", (100, 100, 150, 160)),
    ("bowl", (400, 500, 480, 550)),
    ("bottle", (650, 100, 690, 190)),
    ("clock", (1100, 550, 1160, 610)),
]
FACE = ("face", (900, 100, 980, 200))


def visits(things, offset_px, rounds=3):
    """Return fixations scattered round each thing's middle, as a tracker with an offset gives them."""
    rng = np.random.default_rng(1)
    found = np.array([box for _, box in things], float)
    spots = [
        boxes.centres(box) + rng.normal(0, 0.15, 2) * boxes.sizes(box) + offset_px
        for _ in range(rounds)
        for box in found
        for _ in range(4)
    ]
    return [(0.5, spot) for spot in spots]


def drift_deg(seen, targets=("cup",)):
    return np.median(decider(seen, targets).drift.offset_deg, axis=0)


@pytest.mark.parametrize("offset_deg", [(0, 0), (3.5, 0), (-2, 2.5)])
def test_drift_is_found_from_the_objects(offset_deg):
    seen = observation(OBJECTS, visits(OBJECTS, 10 * np.array(offset_deg)))
    assert np.allclose(drift_deg(seen), offset_deg, atol=0.6)
    assert len(looks_in(seen, [label for label, _ in OBJECTS])) == 12


def test_the_estimate_does_not_depend_on_the_targets():
    seen = observation([*OBJECTS, FACE], visits(OBJECTS, (30, 0)))
    assert np.array_equal(drift_deg(seen, ["face"]), drift_deg(seen, ["cup", "bowl"]))


def test_dwelling_beside_a_face_is_no_evidence_of_drift():
    seen = observation([FACE, ("person", (850, 90, 1030, 500))], visits([FACE], (0, 105), rounds=20))
    assert np.allclose(drift_deg(seen, ["face"]), 0, atol=0.05)
    assert looks_in(seen, ["face"]) == []


def test_playing_with_an_undetected_toy_beside_one_object_is_not_taken_for_drift():
    seen = observation(OBJECTS, visits(OBJECTS[:1], (55, 0), rounds=30))
    assert np.linalg.norm(drift_deg(seen)) < 1
    assert sum(offset - onset for *_, onset, offset in looks_in(seen, ["cup"])) < 1  # of 60 s
