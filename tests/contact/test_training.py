"""From a sheet of videos and ELAN files to a model that `contact` runs."""

import subprocess
import sys

import pandas as pd
import pytest

from lookcoder import InputError, Look, cross_validate, find_eye_contact, train
from lookcoder.coding.convert import write_coding
from lookcoder.core.looks import Coding
from support.faces import LEFT, RIGHT, film, scene, with_eyes_covered


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    """Three participants, whose eyes are hidden except for 0.4 s."""
    folder = tmp_path_factory.mktemp("lab")
    for name, onset in {"p1": 3, "p2": 9, "p3": 15}.items():
        seen = range(onset, onset + 12)
        film(
            folder / f"{name}.mp4",
            (scene(LEFT) if n in seen else with_eyes_covered(scene(LEFT)) for n in range(30)),
        )
        write_coding(Coding((Look("EC", seen.start / 30, seen.stop / 30),)), folder / f"{name}.eaf")
    rows = "".join(f"p{n}.mp4,p{n}.eaf,p{n},{group}\n" for n, group in enumerate(["<b>", "<b>", "td"], 1))
    (folder / "sheet.csv").write_text("video,coding,participant,group\n" + rows)
    return folder / "sheet.csv"


def spans(looks):
    return [(round(onset_s, 2), round(offset_s, 2)) for onset_s, offset_s in looks]


def test_a_fine_tuned_model_finds_the_coded_look_without_torch(cli, sheet, tmp_path):
    model, out = tmp_path / "model", tmp_path / "out"
    assert "1 of 3" in cli("train", sheet, "--out", model, "--steps", 20).stdout
    names = {path.name for path in model.glob("[!.]*")}
    assert names == {"card.json", "network.bin", "network.xml", "weights.safetensors"}
    assert "p1" not in (model / "card.json").read_text()

    command = [sys.executable, "-X", "importtime", "-m", "lookcoder", "contact", sheet.with_name("p2.mp4")]
    done = subprocess.run(
        [*command, "--out", out, "--model", model], capture_output=True, text=True, check=True
    )
    assert " torch\n" not in done.stderr
    assert spans(pd.read_csv(out / "looks.csv")[["onset_s", "offset_s"]].to_numpy()) == [(0.3, 0.7)]


def test_a_classifier_that_is_no_network_is_saved_and_run(sheet, tmp_path):
    card = train(sheet, tmp_path / "model", classifier="Gaze Locking")
    assert (card.data["frames"], card.data["contact_frames"], card.scores["f1"]) == (30, 12, 1)
    result = find_eye_contact(sheet.with_name("p1.mp4"), model=tmp_path / "model")
    assert spans((look.onset_s, look.offset_s) for look in result.looks) == [(0.1, 0.5)]
    with pytest.raises(InputError, match="Only a network"):
        train(sheet, tmp_path / "further", start=tmp_path / "model")


def test_a_saved_network_can_be_trained_further(sheet, tmp_path):
    train(sheet, tmp_path / "first", classifier="picnn", steps=1, width=0.01)
    card = train(sheet, tmp_path / "second", start=tmp_path / "first", steps=1)
    assert (card.classifier, card.training["start"]["name"], card.training["width"]) == (
        "picnn",
        "first",
        0.01,
    )
    assert "flatter" in card.warnings[-1]


def test_cross_validation_reports_the_papers_tables(monkeypatch, sheet, tmp_path):
    monkeypatch.setattr("lookcoder.contact.peec.TREES", 5)
    monkeypatch.setattr("lookcoder.contact.learning.fitting._LEAST_METHOD_ROWS", 30)
    outcome = cross_validate(sheet, tmp_path, classifiers=["peec", "alexnet"], folds=3, steps=1, width=0.01)
    assert outcome.predictions.groupby("participant")["fold"].nunique().tolist() == [1, 1, 1]
    scores = pd.read_csv(tmp_path / "scores.csv").query("classifier == 'peec'")
    assert scores[["group", "frames", "f1"]].to_numpy().tolist() == [
        ["all", 30, 1],
        ["<b>", 20, 1],
        ["td", 10, 1],
    ]
    assert outcome.detection["face_mean_percent"].tolist() == [100] * 3
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "group: &lt;b&gt;" in report
    assert "Inside the networks" in report


def test_whose_looks_were_coded_is_never_guessed(sheet, tmp_path):
    film(tmp_path / "two.mp4", [scene(LEFT, RIGHT)] * 15)
    (tmp_path / "sheet.csv").write_text(f"video,coding,participant\ntwo.mp4,{sheet.with_name('p1.eaf')},p1\n")
    with pytest.raises(InputError, match="'person' column"):
        train(tmp_path / "sheet.csv", tmp_path / "model", classifier="peec")


def test_too_few_participants_and_unknown_names_are_explained(sheet, tmp_path):
    with pytest.raises(InputError, match="3 participants cannot fill 5 folds"):
        cross_validate(sheet, tmp_path / "out")
    with pytest.raises(InputError, match="picnn"):
        train(sheet, tmp_path / "out", classifier="picn")
