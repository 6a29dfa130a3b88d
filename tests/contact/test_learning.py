"""The parts of the training protocol, on made-up crops."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestClassifier

from lookcoder.contact import gaze_locking, peec
from lookcoder.contact.crops import eye_patches
from lookcoder.contact.learning import fitting, loop
from lookcoder.contact.learning.examples import Examples
from lookcoder.contact.learning.protocol import cross_validate_examples
from lookcoder.contact.learning.sampling import assign_folds, augment, resample
from lookcoder.contact.learning.sheet import Session
from lookcoder.contact.picnn import PiCNN
from lookcoder.core.images import to_jpeg


@given(st.lists(st.tuples(st.sampled_from("abcdefghij"), st.integers(0, 2)), min_size=1), st.integers(0, 9))
def test_no_participant_is_in_two_folds(sessions, seed):
    participants, strata = zip(*sessions, strict=True)
    folds = assign_folds(participants, strata, 5, seed)
    assert len(set(zip(participants, folds, strict=True))) == len(set(participants))
    assert len(set(folds)) == min(5, len(set(participants)))


def test_folds_are_stratified():
    groups = ["asd"] * 5 + ["td"] * 15
    folds = assign_folds([f"p{n}" for n in range(20)], groups, 5, seed=0)
    for fold in range(5):
        assert Counter(np.array(groups)[folds == fold]) == {"asd": 1, "td": 3}


def test_resampling_gives_four_to_six_and_uses_every_contact_frame():
    contact = np.arange(200) % 25 == 0
    drawn = resample(np.arange(100), contact, 50, np.random.default_rng(0))
    assert contact[drawn].sum() == 20
    assert set(drawn[contact[drawn]]) == {0, 25, 50, 75}


def test_a_flip_turns_the_pose_too():
    crop = np.zeros((20, 20, 3), np.uint8)
    crop[:, 10:] = 200
    shown = [augment(crop, np.array([30.0, 10, 0]), np.random.default_rng(seed)) for seed in range(12)]
    assert {(bool(c[10, 17, 0] > c[10, 2, 0]), *pose[:2]) for c, pose in shown} == {
        (True, 30, 10),
        (False, -30, 10),
    }


def eyes(contact, rng):
    """Two dark irises, central in eye contact and else to one side."""
    patches = rng.integers(170, 200, (37, 146, 3), np.uint8)
    for x in np.array([30, 103]) + (0 if contact else rng.choice([-20, 20])):
        patches[12:26, x : x + 13] = 20
    return patches


def made_up_examples():
    """Six participants, with two sessions of ten frames each. The landmarks fail in one contact frame."""
    rng, session = np.random.default_rng(0), np.arange(120) // 10
    sessions = [
        Session(Path(f"{n}.mp4"), f"p{n // 2}", {"group": "ab"[n // 6]}, Path("c")) for n in range(12)
    ]
    contact, pose_deg = np.arange(120) % 10 == 0, rng.normal(0, 10, (120, 3))
    jpegs = [to_jpeg(eyes(label, rng)) for label in contact]
    jpegs[0], pose_deg[0] = b"", np.nan
    position = np.full((120, 2), 0.5)
    return Examples(
        sessions, session, np.arange(120), contact, position, pose_deg, {eye_patches: jpegs}, [], "", []
    )


def test_only_the_training_side_is_resampled_and_it_shares_no_participant(monkeypatch, tmp_path):
    examples, events = made_up_examples(), []
    real_predict = fitting._FittedMethod.predict

    def noted_resample(*arguments):
        events.append(resample(*arguments))
        return events[-1]

    monkeypatch.setattr(fitting, "resample", noted_resample)
    monkeypatch.setattr(
        fitting._FittedMethod, "predict", lambda s, r: (events.append(r), real_predict(s, r))[1]
    )
    outcome = cross_validate_examples(examples, [fitting.Recipe("gazelocking")], 3, tmp_path)

    for taught, tested in zip(events[::2], events[1::2], strict=True):
        assert set(taught // 20).isdisjoint(tested // 20)
        assert examples.contact[taught].mean() == pytest.approx(0.4)
    assert sorted(np.concatenate(events[1:6:2])) == list(range(1, 120))
    overall = outcome.scores.iloc[0]
    assert (overall["frames"], overall["contact_frames"]) == (120, 12)
    assert (overall["precision"], overall["recall"]) == (1, pytest.approx(11 / 12))
    assert outcome.scores["group"].tolist() == ["all", "a", "b"]
    assert outcome.detection["landmarks_mean_percent"].tolist() == pytest.approx([1100 / 12, 500 / 6, 100])
    assert outcome.training_size["participants"].tolist() == [1, 2, 4]


def test_peec_as_arrays_votes_as_scikit_learn_does(monkeypatch):
    monkeypatch.setattr(peec, "TREES", 10)
    rng = np.random.default_rng(0)
    rows, cluster = rng.random((150, 12), np.float32), np.arange(150) % 3
    pose_deg, contact = 60 * np.eye(3)[cluster] + rng.normal(0, 2, (150, 3)), rng.random(150) < rows[:, 0]
    model = peec.fit(rows, pose_deg, contact, seed=1)
    forest = RandomForestClassifier(10, max_features=10, random_state=1).fit(rows[1::3], contact[1::3])
    votes = [peec.predict(model, row, np.array([0, 60, 0])) for row in rows[::3]]
    assert votes == pytest.approx(forest.predict_proba(rows[::3])[:, 1], abs=1e-6)


def test_gaze_locking_has_six_dimensions():
    rng = np.random.default_rng(0)
    model = gaze_locking.fit(rng.random((100, 50)), rng.normal(0, 10, (100, 3)), np.arange(100) < 40, seed=0)
    assert model["projection"].shape == (50, 6)


def small_network():
    torch.manual_seed(0)
    return PiCNN(width=0.01)


def lessons(pose_deg):
    crops = np.random.default_rng(0).integers(0, 255, (10, 227, 227, 3), np.uint8)
    return loop.Lessons(crops.__getitem__, np.arange(10) < 3, np.full((10, 3), pose_deg), np.arange(10))


def test_picnn_has_the_papers_shape():
    with torch.device("meta"):
        layers = [layer for layer in PiCNN().shared if isinstance(layer, torch.nn.Conv2d | torch.nn.Linear)]
    assert (len(layers), layers[0].kernel_size, layers[0].stride) == (6, (7, 7), (2, 2))
    faces = torch.zeros(2, 3, 227, 227)
    assert (small_network()(faces).shape, PiCNN(pose=False, width=0.01)(faces).shape) == ((2, 4), (2, 1))


@pytest.mark.parametrize("pose_deg", [np.nan, 20.0])
def test_frames_without_a_pose_train_the_contact_branch_alone(tmp_path, pose_deg):
    network = small_network()
    loop.train_network(network, lessons(pose_deg), loop.Schedule(1, 5, 0.01, 0, False), tmp_path / "state")
    learnt = {
        name: bool(part[-1].weight.grad.any()) for name, part in network.named_children() if name != "shared"
    }
    assert learnt == {"contact": True, "pose": pose_deg == 20}
    assert all(weights.isfinite().all() for weights in network.parameters())


def test_a_resumed_run_equals_an_unbroken_one(monkeypatch, tmp_path):
    monkeypatch.setattr(loop, "CHECKPOINT_EVERY_S", 0)
    schedule, unbroken, resumed, steps = (
        loop.Schedule(6, 4, 0.01, 3, False),
        small_network(),
        small_network(),
        [],
    )

    def interrupt(done):
        steps.append(done)
        if sum(steps) == 3:
            raise KeyboardInterrupt

    loop.train_network(unbroken, lessons(5.0), schedule, tmp_path / "unbroken")
    with pytest.raises(KeyboardInterrupt):
        loop.train_network(small_network(), lessons(5.0), schedule, tmp_path / "broken", interrupt)
    steps.clear()
    loop.train_network(resumed, lessons(5.0), schedule, tmp_path / "broken", steps.append)
    assert steps == [3, 1, 1, 1]
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


def test_the_papers_amount_of_data_gets_the_papers_schedule():
    assert loop.scaled_schedule(1_891_000, 0, False) == loop.Schedule(200_000, 128, 0.005, 0, False)
    assert loop.scaled_schedule(18_910, 0, False).steps == 2000
