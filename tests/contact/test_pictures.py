import cv2
import numpy as np
import pytest

from lookcoder import InputError, find_eye_contact
from lookcoder.core.images import to_jpeg
from lookcoder.vision.faces import face_detector, faces_in_picture
from support.faces import LEFT, RIGHT, BarScorer, head, scene


def test_a_folder_is_coded_picture_by_picture(monkeypatch, tmp_path):
    monkeypatch.setattr("lookcoder.jobs.contact.load_scorer", lambda model: BarScorer())
    pictures = {"2.jpg": scene(LEFT, contact=[LEFT]), "10.JPG": scene(LEFT), "a/é.jpg": scene(LEFT, RIGHT)}
    (tmp_path / "a").mkdir()
    for name, image in (pictures | {"wall.jpg": scene(), "._2.jpg": scene()}).items():
        (tmp_path / name).write_bytes(to_jpeg(image))
    (tmp_path / "x.png").write_bytes(b"not a picture")

    result = find_eye_contact(tmp_path, tmp_path / "out")
    assert result.frames[["file", "state", "reason"]].to_numpy().tolist() == [
        ["2.jpg", "look", ""],
        ["10.JPG", "away", ""],
        ["a/é.jpg", "unobserved", "no person chosen"],
        ["wall.jpg", "unobserved", "face not seen"],
        ["x.png", "unobserved", "video lost"],
    ]
    assert result.faces["file"].tolist() == ["2.jpg", "10.JPG", "a/é.jpg", "a/é.jpg"]
    assert "x.png" in result.run.warnings[0]


def test_a_folder_without_pictures_is_refused(tmp_path):
    with pytest.raises(InputError, match="no pictures"):
        find_eye_contact(tmp_path)


def tiny_in_a_large_picture():
    image = np.full((1080, 1920, 3), 120, np.uint8)
    image[900:1000, 1500:1600] = cv2.resize(head(), (100, 100), interpolation=cv2.INTER_AREA)
    return image


@pytest.mark.parametrize(
    ("image", "centre"),
    [
        pytest.param(tiny_in_a_large_picture(), (1550, 950), id="tiny"),
        pytest.param(head()[45:112, 46:104], (29, 30), id="cropped tight"),
        pytest.param(np.rot90(scene(LEFT)), (115, 267), id="on its side"),
        pytest.param(np.repeat(head()[..., 1:2] // 12, 3, axis=2), (75, 75), id="grey and dim"),
    ],
)
def test_hard_faces_are_found(image, centre):
    (box,) = faces_in_picture(np.ascontiguousarray(image), face_detector()).boxes
    assert box.reshape(2, 2).mean(axis=0) == pytest.approx(centre, abs=12)


def test_an_upright_face_that_scores_higher_upside_down_stays_upright(shared_data):
    result = find_eye_contact(shared_data / "eye-contact" / "celeba" / "images" / "000446.jpg")
    assert result.faces["roll_deg"].tolist() == pytest.approx([0], abs=10)


def test_yunet_runs_from_a_file(shared_data, tmp_path):
    (tmp_path / "face.jpg").write_bytes(to_jpeg(scene(RIGHT)))
    weights = shared_data / "models" / "yunet_n_640_640.onnx"
    result = find_eye_contact(tmp_path / "face.jpg", face_detector=str(weights))
    assert result.faces["x1_px"].tolist() == pytest.approx([RIGHT + 45], abs=10)
    assert result.run.models[0]["name"] == weights.name
