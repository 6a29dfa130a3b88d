"""The whole job, with the real models."""

import json
import shutil
import socket
import subprocess
import sys

import msgpack
import numpy as np
import pandas as pd
import pytest
from skimage import data

import lookcoder
from lookcoder.core.images import to_jpeg
from lookcoder.looks.settings import METHODS, read_settings
from lookcoder.vision.detector import Detector
from lookcoder.vision.inference import Network
from support.simulate import TARGETS, simulate_recording


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    folder = tmp_path_factory.mktemp("looks") / "recording"
    simulate_recording(folder)
    return folder


@pytest.fixture(scope="module")
def coded(recording):
    lookcoder.find_looks(recording, TARGETS, recording.with_name("result"))
    return recording.with_name("result")


def spans(result):
    return [(look.onset_s, look.offset_s) for look in result.looks]


def test_the_scripted_looks_are_found_and_written_as_promised(recording, coded):
    looks, frames = pd.read_csv(coded / "looks.csv"), pd.read_csv(coded / "frames.csv")
    truth = pd.read_csv(recording / "truth.csv")
    assert looks["target"].tolist() == truth["target"].tolist()
    assert np.allclose(looks[["onset_s", "offset_s"]], truth[["onset_s", "offset_s"]], atol=0.1)
    assert list(looks)[:6] == ["target", "instance", "onset_s", "offset_s", "duration_s", "confidence"]
    assert list(frames)[:7] == ["frame", "time_s", "state", "target", "reason", "gaze_x_px", "gaze_y_px"]
    run = json.loads((coded / "run.json").read_text())
    assert run["format_version"] == 1
    assert all(len(model["sha256"]) == 64 for model in run["models"])
    assert (coded / "report.html").is_file()


@pytest.mark.parametrize("method", METHODS)
def test_another_method_threshold_or_target_reruns_no_network(
    recording, coded, tmp_path, monkeypatch, method
):
    out = shutil.copytree(coded, tmp_path / "copy")
    monkeypatch.setattr(Network, "__call__", lambda *_: pytest.fail("a network ran"))
    settings = lookcoder.LookSettings(method=method, min_score=0.6)
    result = lookcoder.find_looks(recording, "mug, dog", out, settings=settings)
    assert {look.target for look in result.looks} == {"mug"}
    assert any("Never found" in warning and "dog" in warning for warning in result.run.warnings)


def test_a_run_with_cached_models_opens_no_connection_and_needs_no_torch(recording, coded, tmp_path):
    program = """
import sys
used = []
sys.addaudithook(lambda event, args: event.startswith(("socket.c", "socket.g", "socket.s", "subprocess")) and used.append((event, args)))
import lookcoder
result = lookcoder.find_looks(sys.argv[1], "cup,face,cat", sys.argv[2])
print([use for use in used if use[0] != "socket.gethostname"], "torch" in sys.modules)
"""  # noqa: E501
    done = subprocess.run(
        [sys.executable, "-c", program, recording, tmp_path / "out"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.strip() == "[] False"
    assert (tmp_path / "out" / "looks.csv").read_bytes() == (coded / "looks.csv").read_bytes()


def test_the_torch_path_finds_the_same_looks_without_a_connection(recording, coded, monkeypatch):
    import torch

    device = "cuda" if torch.cuda.is_available() else "cpu:0"
    Detector(device=device)  # fetches it, the first time
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("a connection was opened"))
    result = lookcoder.find_looks(recording, TARGETS, settings=lookcoder.LookSettings(device=device))
    assert np.allclose(spans(result), spans(lookcoder.read_result(coded)), atol=0.05)


def test_an_object_and_a_person_are_taught_by_pictures(recording, coded, tmp_path):
    pictures = {
        "espresso": data.coffee()[:340, 130:460][:, ::-1],
        "pilot": data.astronaut()[:300, 80:380],
        "rocket": data.rocket()[100:420, 240:400],
    }
    for name, picture in pictures.items():
        (tmp_path / f"{name}.jpg").write_bytes(to_jpeg(np.ascontiguousarray(picture)))
    out = shutil.copytree(coded, tmp_path / "copy")
    result = lookcoder.find_looks(recording, None, out, examples={n: tmp_path / f"{n}.jpg" for n in pictures})
    assert [look.target for look in result.looks] == ["espresso", "pilot"]
    assert result.run.details["face_targets"] == ["pilot"]
    assert np.allclose(spans(result), [(0, 1.5), (1.5, 3)], atol=0.1)


def test_two_examples_that_look_alike_are_warned_of(tmp_path):
    from lookcoder.looks.targets import read_targets

    cup = data.coffee()[:340, 130:460]
    for name, picture in {"mine": cup, "yours": cup[:, ::-1], "cat": data.chelsea()}.items():
        (tmp_path / f"{name}.jpg").write_bytes(to_jpeg(np.ascontiguousarray(picture)))
    examples = {path.stem: [path] for path in sorted(tmp_path.iterdir())}
    (warning,) = read_targets(None, examples, lookcoder.LookSettings()).warnings
    assert "'mine' and 'yours' look too alike" in warning


def test_tune_leaves_each_participant_out_and_its_settings_are_used(recording, coded, tmp_path, cli):
    simulate_recording(tmp_path / "second", (("cat", 1.5), ("cup", 1.5)), seed=1)
    rows = [("A", coded, recording / "truth.csv"), ("B", "second", "second/truth.csv")]
    pd.DataFrame(rows, columns=["Participant", "Recording", "Coding"]).to_csv(tmp_path / "sheet.csv", sep=";")
    cli("tune", tmp_path / "sheet.csv", "--out", tmp_path / "fit", "--method", "cluster")
    assert "Left out: b" in (tmp_path / "fit" / "tuning.html").read_text(encoding="utf-8")

    settings, fitted_on = read_settings(tmp_path / "fit" / "settings.json")
    grid = pd.read_csv(tmp_path / "fit" / "tuning.csv").set_index("epsilon_px")
    assert grid["accuracy"][settings.epsilon_px] == grid["accuracy"].max() > grid["accuracy"].min()
    assert len(fitted_on) == 2
    out = shutil.copytree(coded, tmp_path / "copy")
    cli(
        "looks", recording, "--targets", "cup", "--out", out, "--settings", tmp_path / "fit" / "settings.json"
    )
    parameters = lookcoder.read_result(out).run.parameters
    assert (parameters["method"], parameters["epsilon_px"]) == ("cluster", settings.epsilon_px)


def test_tune_lists_every_problem_of_its_sheet(recording, tmp_path):
    (tmp_path / "sheet.csv").write_text(f"participant,recording,coding\n,{recording},a.csv\nB,gone,b.csv\n")
    with pytest.raises(lookcoder.InputError, match=r"(?s)row 2: the participant is blank.*row 3: .*gone"):
        lookcoder.tune(tmp_path / "sheet.csv", tmp_path / "fit")
    assert not (tmp_path / "fit").exists()


def all_lost(folder):
    record = {"topic": "gaze.2d.01.", "timestamp": 1001.0, "norm_pos": [0.5, 0.5], "confidence": 0.0}
    (folder / "gaze.pldata").write_bytes(msgpack.packb([record["topic"], msgpack.packb(record)]))
    (folder / "gaze_timestamps.npy").unlink()


@pytest.mark.parametrize(
    ("spoil", "targets", "message"),
    [
        (lambda folder: (folder / "gaze.pldata").write_bytes(b""), "cup", "no gaze data"),
        (all_lost, "cup", "no gaze data"),
        (lambda folder: (folder / "world.mp4").unlink(), "cup", "scene video is missing"),
        (lambda folder: (folder / "world.mp4").write_bytes(b""), "cup", "world.mp4.*empty"),
        (lambda folder: None, "cupp, botle", "Did you mean 'cup'.*Did you mean 'bottle'"),
    ],
    ids=["empty gaze", "lost gaze", "no video", "empty video", "misspelt"],
)
def test_bad_input_is_named_and_leaves_nothing(recording, tmp_path, spoil, targets, message):
    spoil(shutil.copytree(recording, tmp_path / "bad"))
    with pytest.raises(lookcoder.InputError, match=message):
        lookcoder.find_looks(tmp_path / "bad", targets, tmp_path / "out")
    assert [path.name for path in tmp_path.iterdir()] == ["bad"]


def test_the_two_looks_at_the_phone_in_a_real_recording(shared_data, tmp_path, cli):
    recording = shared_data / "recordings" / "neon-phone"
    done = cli("looks", recording, "--targets", "cell phone", "--out", tmp_path / "out")
    result = lookcoder.read_result(tmp_path / "out")
    assert np.allclose(spans(result), [(1.06, 2.3), (3.07, 4.8)], atol=0.1)
    assert set(result.frames.query("time_s < 1")["state"]) == {"unobserved"}
    assert "ps2" in done.stderr and "ps3" in done.stderr

    (tmp_path / "phone.jpg").write_bytes(to_jpeg(next(result.video.frames()).rgb[640:1200, 660:1050].copy()))
    (tmp_path / "cat.jpg").write_bytes(to_jpeg(data.chelsea()))
    examples = {"gadget": tmp_path / "phone.jpg", "absent": tmp_path / "cat.jpg"}
    taught = lookcoder.find_looks(recording, None, tmp_path / "out", examples=examples)
    assert [look.target for look in taught.looks] == ["gadget", "gadget"]
    assert np.allclose(spans(taught), spans(result), atol=0.1)


def test_a_painting_wider_than_any_window_is_taught_as_an_object_despite_its_face(shared_data, tmp_path):
    recording = lookcoder.read_recording(shared_data / "recordings" / "table-museum")
    (tmp_path / "painting.jpg").write_bytes(to_jpeg(next(recording.video.frames()).rgb[:, 40:1270].copy()))
    result = lookcoder.find_looks(recording, examples={"painting": tmp_path / "painting.jpg"})
    assert result.run.details["face_targets"] == []
    assert np.allclose(spans(result), [(0, 2)], atol=0.1)
