import gzip
import re

import numpy as np
import pytest

from lookcoder.core.errors import InputError
from lookcoder.study.config import read_config
from lookcoder.study.discovery import guess_participant
from lookcoder.study.plan import read_plan
from lookcoder.study.start import init_study
from support.videos import numbered_images, write_video

GAZE = "time_s,gaze_x_px,gaze_y_px\n" + "".join(f"{i / 50},80,60\n" for i in range(15))


def video(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    write_video(path, numbered_images(10), np.arange(10) / 30)


def listed(new):
    return new.rows[["name", "recording", "job"]].to_numpy().tolist()


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("p01/visit2/glasses", ("p01", "2")),
        ("sub-07_ses-03_pov", ("sub-07", "3")),
        ("wave 2/Child 12", ("Child_12", "2")),
        ("asd/p01", ("asd_p01", "1")),
        ("anna/t2", ("anna", "2")),
        ("2024_05_01/000", ("2024_05_01_000", "1")),
    ],
)
def test_participant_and_visit_are_guessed_from_the_path(path, expected):
    assert guess_participant(path) == expected


def test_each_recording_is_found_once_however_the_folder_is_laid_out(tmp_path):
    for name in (
        "top.mp4",
        "pov.mp4",
        "two/a.mp4",
        "two/b.mp4",
        "one/scene.mp4",
        "g3/scenevideo.mp4",
        "one/eye0.mp4",
    ):
        video(tmp_path / name)
    for name in ("top.csv", "two/a.csv", "two/b.csv", "one/scene.csv"):
        (tmp_path / name).write_text(GAZE)
    (tmp_path / "g3/gazedata.gz").write_bytes(
        gzip.compress(b'{"timestamp": 0.1, "data": {"gaze2d": [0.5, 0.5]}}')
    )
    (tmp_path / "cut.mov").write_bytes(b"no video")
    (tmp_path / "._pov.mp4").write_bytes(b"litter")
    new = init_study(tmp_path)
    assert listed(new) == [
        ["cut", "cut.mov", "contact"],
        ["g3", "g3", "looks"],
        ["one", "one/scene.csv", "looks"],
        ["pov", "pov.mp4", "contact"],
        ["top", "top.csv", "looks"],
        ["two_a", "two/a.csv", "looks"],
        ["two_b", "two/b.csv", "looks"],
    ]
    assert [problem.split(":")[0] for problem in new.problems] == [str(tmp_path / "cut.mov")]
    problems = []
    assert len(read_plan(new.config, problems).entries) == 7
    assert problems == []


def test_a_second_init_overwrites_nothing_and_lists_only_what_is_new(tmp_path):
    video(tmp_path / "raw/p01.mp4")
    first = init_study(tmp_path / "raw", tmp_path / "study")
    first.config.write_text('title = "Mine"\n')
    before = first.sheet.read_bytes()
    assert init_study(tmp_path / "raw", tmp_path / "study").sheet is None
    video(tmp_path / "raw/p02.mp4")
    second = init_study(tmp_path / "raw", tmp_path / "study")
    assert (second.sheet.name, second.rows["name"].tolist()) == ("participants-new-1.csv", ["p02"])
    assert (first.sheet.read_bytes(), first.config.read_text()) == (before, 'title = "Mine"\n')
    assert len(list((tmp_path / "raw").iterdir())) == 2


def test_every_commented_setting_in_the_template_is_valid(tmp_path):
    video(tmp_path / "p01.mp4")
    config = init_study(tmp_path, targets="cup, face").config
    config.write_text(re.sub(r"(?m)^# (\w+ = )", r"\1", config.read_text("utf-8")), "utf-8")
    problems = []
    read = read_config(config, problems)
    assert (problems, read.looks.targets, read.exclude.max_drift_deg) == ([], ["cup", "face"], 4)


def test_a_folder_without_recordings_is_refused(tmp_path):
    with pytest.raises(InputError, match="no eye-tracker recording and no video"):
        init_study(tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_configuration_reads_the_same_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "study.toml").write_text('title = "Étude"\r\n', encoding, newline="")
    assert read_config(tmp_path / "study.toml", []).title == "Étude"
