import pytest

from lookcoder.core.errors import InputError
from lookcoder.vision.classes import describe_targets, resolve_targets, split_names
from lookcoder.vision.mediapipe import mediapipe_models
from lookcoder.vision.store import is_stored, stored_model

LABELS = ["tv", "cup", "cell phone", "wine glass", "N/A"]


def test_a_model_is_prepared_once_and_again_if_it_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("LOOKCODER_MODELS", str(tmp_path))
    calls = []

    def prepare(folder):
        calls.append((folder / "weights").write_text("right"))
        return "MIT"

    first = stored_model("a/b", "1", prepare)
    assert stored_model("a/b", "1", prepare) == first
    assert len(calls) == 1
    (first.folder / "weights").write_text("wrong")
    assert stored_model("a/b", "1", prepare) == first
    assert (first.folder / "weights").read_text() == "right"


def test_mediapipe_comes_from_a_folder_only_if_its_files_are_genuine(tmp_path, monkeypatch):
    genuine = mediapipe_models()
    monkeypatch.setenv("LOOKCODER_MODELS", str(tmp_path / "store"))
    (tmp_path / "face_detection_full_range_sparse.tflite").write_bytes(b"altered")
    with pytest.raises(InputError, match="missing or altered"):
        mediapipe_models(tmp_path)
    assert not is_stored("mediapipe", "0.10.21")
    assert mediapipe_models(genuine.folder).record == genuine.record


def test_everyday_names_are_accepted():
    asked = split_names(" Monitor,mugs ,, cell_phone, wine  glasses")
    assert list(resolve_targets(asked, LABELS)) == ["tv", "cup", "cell phone", "wine glass"]
    assert "cup (mug, coffee cup, teacup)" in describe_targets(LABELS)


def test_one_target_under_two_names_is_refused():
    with pytest.raises(InputError, match="'mug' and 'cup' are the same"):
        resolve_targets(["cup", "mug"], LABELS)


def test_models_are_listed_with_their_licences(cli):
    assert "Apache-2.0" in cli("models").stdout
    assert "stop sign (stopsign)" in cli("models", "--targets").stdout.splitlines()
