import subprocess
import sys

import cv2
import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from sklearn.metrics import roc_auc_score

from benchmarks.contact_faces import labelled_scores
from lookcoder.contact import eye_band
from lookcoder.contact.default import WEIGHTS_FOLDER, face_band
from lookcoder.contact.gazenet import GazeNet
from lookcoder.contact.models import load_scorer
from lookcoder.contact.saved import WEIGHTS
from lookcoder.contact.scorer import Face
from lookcoder.core.images import transform
from lookcoder.vision.faces import central_face, face_detector
from lookcoder.vision.landmarks import Landmarker
from support.faces import LEFT, scene


@pytest.mark.parametrize(("turn_deg", "scale"), [(0, 1), (35, 0.6), (-80, 3), (180, 1.5)])
def test_the_band_puts_the_eyes_in_their_places_however_the_face_is_turned(turn_deg, scale):
    turn = cv2.getRotationMatrix2D((300, 300), turn_deg, scale)
    points = transform(np.array([[270.0, 300], [330, 300], [300, 365]]), turn)
    image = np.zeros((600, 600, 3), np.uint8)
    for eye, colour in zip(points, [(255, 0, 0), (0, 255, 0)], strict=False):
        cv2.circle(image, np.round((eye - 0.5) * 16).astype(int), round(80 * scale), colour, -1, shift=4)

    band = eye_band.eye_band(image, *points)

    found = [np.argwhere(band[..., channel] > 127).mean(axis=0) + 0.5 for channel in (0, 1)]
    assert np.array(found) == pytest.approx(np.array([[28, 32], [28, 96]]), abs=1)


def test_in_profile_the_band_keeps_its_scale_though_the_eyes_meet():
    image = np.zeros((200, 200, 3), np.uint8)
    image[120:] = 255
    band = eye_band.eye_band(image, np.array([99.0, 100]), np.array([101.0, 100]), np.array([100.0, 180]))
    assert band[:, 64, 0].argmax() == 28 + 20


def test_the_weights_that_train_starts_from_are_the_network_that_runs():
    image = scene(LEFT)
    found = central_face(image, face_detector())
    face = Face(image, found.boxes[0], found.points[0], Landmarker())
    network = GazeNet().eval()
    network.load_state_dict(load_file(WEIGHTS_FOLDER / WEIGHTS))

    expected = network(torch.tensor(face_band(face)).permute(2, 0, 1)[None].float())[0].detach().numpy()

    assert load_scorer().outputs(face_band(face)) == pytest.approx(expected, abs=0.03)


def test_the_model_is_small_and_runs_without_torch():
    assert sum(path.stat().st_size for path in WEIGHTS_FOLDER.iterdir()) < 15e6
    code = (
        "import sys, numpy; from lookcoder.contact.models import load_scorer; "
        "assert numpy.isfinite(load_scorer().outputs(numpy.zeros((80, 128, 3), 'uint8'))).all(); "
        "assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_on_real_faces_it_beats_the_iris_rule_even_blurred_or_without_landmarks(shared_data):
    scorers = {name: load_scorer(name) for name in ("default", "iris")}
    truth, scores = labelled_scores(shared_data / "eye-contact" / "celeba", scorers, most=250)
    auc = scores.apply(lambda column: roc_auc_score(truth, column))

    assert 0.68 < auc["iris", "as taken"] < auc["default"].min() - 0.03
    assert auc["default", "as taken"] > 0.83
    assert (scores["default", "no landmarks"] >= 0).all()
    assert (scores["iris", "no landmarks"] < 0).all()
