"""What users stored with an earlier release still opens whole. The files in `stored/` never change."""

import shutil
from pathlib import Path

import pytest

import lookcoder
from lookcoder.looks.settings import read_settings


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(Path(__file__).with_name("stored") / "format-1", tmp_path / "stored")


def coded(result):
    return [(look.target, look.instance, look.onset_s, look.offset_s) for look in result.looks]


def test_looks_with_their_corrections_and_blind_coding(stored):
    assert coded(lookcoder.read_result(stored / "looks")) == [("cup", "1", 0.3, 0.8), ("face", "1", 1, 1.4)]
    cup = lookcoder.score(stored / "looks", stored / "looks" / "blind.jsonl").pooled.targets["cup"]
    assert cup.time.tp == pytest.approx(0.4)


def test_eye_contact_with_its_named_and_chosen_person(stored):
    result = lookcoder.read_result(stored / "contact")
    assert coded(result) == [("eye_contact", "child", 0.5, 1)]
    assert len(result.faces) == 40


def test_tuned_settings(stored):
    settings, fitted_on = read_settings(stored / "settings.json")
    assert (settings.method, settings.epsilon_px, fitted_on) == ("cluster", 15, ["sha256:00"])
