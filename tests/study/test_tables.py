"""From a sheet and scripted looks to the tables. Every expected value was worked out by hand."""

import csv
import math

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from lookcoder.core.video import Video, VideoPart
from lookcoder.study.quality import measure_quality
from lookcoder.study.run import run_study
from support.results import looks_result
from support.studies import use_scripts, write_coding, write_config, write_study

pytestmark = pytest.mark.usefixtures("scripted")

CHILD = {
    "looks": [("cup", 1, 2), ("face", 2, 4), ("cup", 4, 5), ("ball", 5.5, 6), ("face", 8, 9)],
    "lost": [(6, 8)],
}
TWO_PEOPLE = {
    "looks": [("eye_contact", 1, 2, "1"), ("eye_contact", 4, 7, "2")],
    "people": ["1", "2"],
    "lost": [(8, 10)],
}


def rows(table, *columns, **keys):
    return (
        table.loc[(table[list(keys)] == list(keys.values())).all(axis=1), list(columns)].to_numpy().tolist()
    )


def test_measures_by_phase_target_and_group(tmp_path):
    script = CHILD | {"events": [("play.begin", 3), ("play.end", 10)]}
    tables = run_study(
        write_study(tmp_path, {"p01": {"script": script}}, '[groups]\ntoys = "cup, ball"')
    ).tables
    shown = "dwell_s", "share_of_phase", "share_of_observed", "looks", "first_look_s"
    assert rows(tables["measures"], *shown, phase="whole", target="face") == [approx([3, 0.3, 3 / 8, 2, 2])]
    assert rows(tables["measures"], *shown, phase="play", target="toys") == [
        approx([1.5, 1.5 / 7, 0.3, 2, 1])
    ]
    # The last look follows lost time, so no shift leads to it.
    assert rows(
        tables["transitions"], "from_target", "to_target", "probability", phase="whole", level="target"
    ) == [
        ["cup", "ball", 0.5],
        ["cup", "face", 0.5],
        ["face", "cup", 1],
    ]
    shown = "transitions", "entropy_bits", "group_transitions", "object_face_object"
    assert rows(tables["sequences"], *shown, phase="whole") == [approx([3, 2 / 3, 2, 1])]


def test_one_visits_recordings_are_laid_end_to_end(tmp_path):
    sheet = {name: {"script": CHILD, "participant": "p01", "visit": name[0]} for name in ("1a", "1b", "2a")}
    measures = run_study(write_study(tmp_path, sheet)).tables["measures"]
    assert rows(measures, "visit", "recordings", "dwell_s", target="cup") == [
        ["1", "1a; 1b", 4],
        ["2", "2a", 2],
    ]


EVENTS = """
[events]
sheet = "events.csv"
folder = "marks"
[phases]
play = { start = "play on", end = "play off" }
snack = { start = "snack" }
[cues]
name = { event = "name*", targets = ["face"], window_s = 1.5 }
"""


def test_phases_and_cues_come_from_the_device_a_sheet_and_a_coding_file(tmp_path):
    sheet = {"p01": {"script": CHILD | {"events": [("Play_On", 0.5), ("name 1", 1)]}}}
    events = "Recording;Event;Start time (ms)\nP01;play off;4000\n;name 2;3000\np01;name 1;1020\n"
    config = write_study(tmp_path, sheet, EVENTS, events=events)
    write_coding(tmp_path / "marks/p01.csv", [("snack", 4, 9), ("name 3", 4.25, 4.25), ("name 4", 5.5, 5.5)])
    tables = run_study(config).tables
    assert rows(tables["phases"], "phase", "onset_s", "offset_s") == [
        ["whole", 0, 10],
        ["play", 0.5, 4],
        ["snack", 4, 9],
    ]
    assert rows(tables["cues"], "phase", "cue_s", "outcome") == [
        ["play", 1, "responded"],
        ["play", 3, "already looking"],
        ["snack", 4.25, "no response"],
        ["snack", 5.5, "unobserved"],
    ]
    shown = "responded", "already_looking", "no_response", "unobserved", "response_share", "median_latency_s"
    assert rows(tables["cue_summary"], *shown, phase="whole") == [[1, 1, 1, 1, 0.5, 1]]
    assert rows(tables["cue_summary"], *shown, phase="play") == [[1, 1, 0, 0, 1, 1]]


def test_a_phase_or_target_that_never_appears_is_named(tmp_path):
    config = '[phases]\nplay = { start = "paly" }\n[looks]\ntargets = "face, cup, ball, cat"'
    done = run_study(write_study(tmp_path, {"p01": {"script": CHILD}}, config))
    assert set(done.tables["measures"]["phase"]) == {"whole"}
    assert done.warnings == [
        "No recording has the phase 'play'. Check its event's name.",
        "Never found in any recording, and so without looks: cat.",
    ]


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        # The face looks back for 1 s of the first look, and is not seen during half of the second.
        ((40, 100, 200, 300), [1, 1, 7.5]),
        # It is someone else who looks into the camera, so the 3 s at the face are unobserved.
        ((450, 300, 600, 460), [0, 0, 5]),
    ],
)
def test_mutual_gaze(tmp_path, box, expected):
    scene = {"looks": [("eye_contact", 3, 5)], "lost": [(8.5, 10)], "boxes": {"1": box}}
    config = write_study(
        tmp_path, {"p01": {"script": CHILD | {"scene": scene}}}, '[looks]\ntargets = "face, cup, ball"'
    )
    measures = run_study(config).tables["measures"]
    assert rows(measures, "dwell_s", "looks", "observed_s", target="mutual_gaze") == [approx(expected)]


def test_joint_attention_of_two_wearers(tmp_path):
    child = {"script": CHILD, "partner": "mother", "partner_offset_s": 1}
    mother = {"script": {"looks": [("cup", 0.5, 1.5), ("face", 1.5, 2.5), ("cup", 2.5, 4)]}}
    tables = run_study(write_study(tmp_path, {"child": child, "mother": mother})).tables
    episodes = rows(tables["joint_episodes"], "onset_s", "offset_s", "leader")
    assert episodes == [[1.5, 2, "wearer"], [4, 5, "partner"]]
    shown = "both_observed_s", "joint_s", "wearer_led", "partner_led"
    assert rows(tables["joint_attention"], *shown, target="cup") == [approx([7, 1.5, 1, 1])]
    assert rows(tables["joint_attention"], "chance_s", target="cup") == [approx([2 * 2.5 / 7], abs=0.05)]
    assert "face" not in set(tables["joint_attention"]["target"])


def test_a_video_of_several_people_waits_until_one_is_chosen(tmp_path):
    video = {"script": TWO_PEOPLE, "job": "contact"}
    done = run_study(write_study(tmp_path, {"p01": video}))
    assert (done.tables["quality"]["status"].item(), done.problems) == ("waiting", [])
    assert done.tables["measures"].empty
    assert done.tables["looks"].empty
    measures = run_study(write_study(tmp_path, {"p01": video | {"person": 2}})).tables["measures"]
    assert rows(measures, "dwell_s", "share_of_phase", "share_of_observed") == [approx([3, 0.3, 3 / 8])]


def test_a_lone_face_that_is_the_mothers_is_not_taken_for_the_childs(tmp_path):
    video = {"script": {"looks": [("eye_contact", 1, 2, "mother")], "people": ["mother"]}, "job": "contact"}
    config = write_study(tmp_path, {"p01": video}, '[people]\nmother = "{participant}.jpg"')
    (tmp_path / "p01.jpg").touch()
    assert run_study(config).tables["quality"]["status"].item() == "waiting"
    write_config(tmp_path, '[people]\nmother = "{participant}.jpg"\n[contact]\nperson = "mother"')
    assert run_study(config).tables["quality"]["status"].item() == "included"


def test_quality_of_a_recording(tmp_path):
    frames = np.delete(np.arange(100), [5, *range(40, 60)])  # one frame dropped, and later 2 s lost
    video = Video((VideoPart(tmp_path / "scene.mp4", frames / 10),), 640, 480)
    quality = measure_quality(
        looks_result([("face", 1, 2)], video=video, lost=[(7, 8)]), [tmp_path], ["face"]
    )
    expected = {"dropped_frames": 1, "dropped_share": 1 / 80, "video_lost_share": 0.2, "gaze_lost_share": 0.1}
    expected |= {"lost_share": 0.3, "observed_share": 0.7, "face_visible_share": 0.8}
    assert {name: quality[name] for name in expected} == approx(expected)


def test_exclusions_follow_the_stated_rules_and_the_sheet(tmp_path):
    sheet = {
        "kept": {"script": {"looks": []}, "exclude": "no"},
        "lossy": {"script": CHILD},
        "ill": {"script": CHILD, "exclude": "fell asleep"},
    }
    done = run_study(write_study(tmp_path, sheet, "[exclude]\nmax_lost_share = 0.15"))
    assert rows(done.tables["quality"], "status", "reason") == [
        ["included", ""],
        ["excluded", "lost_share is 0.2, but max_lost_share is 0.15."],
        ["excluded", "The sheet says: fell asleep"],
    ]
    assert set(done.tables["measures"]["participant"]) == {"kept"}
    methods = (done.out / "methods.md").read_text("utf-8")
    assert "1 failed a quality rule and 1 had been set aside" in methods
    assert "lost for over 15% of the time" in methods


def test_the_methods_claim_only_what_ran(tmp_path):
    config = (
        '[looks]\ntargets = ["face", "cup", "ball"]\nmutual_gaze = false\nmethod = "cluster"\nepsilon_px = 30'
    )
    methods = (
        run_study(write_study(tmp_path, {"p01": {"script": CHILD}}, config)).out / "methods.md"
    ).read_text("utf-8")
    assert "ε = 30 px" in methods
    assert "Agreement with human coding was not measured for looks." in methods
    assert not any(
        word in methods.lower() for word in ("κ", "eye contact", "mutual", "cue", "joint", "exclude")
    )


def test_the_hand_over_is_described_and_keeps_text_as_text(tmp_path, monkeypatch):
    monkeypatch.undo()
    use_scripts(monkeypatch)  # with the plots
    label = '=cmd|"<img src=x>$_$'
    sheet = {
        f"r{visit}": {
            "script": CHILD,
            "participant": label,
            "visit": visit,
            "group": "@td",
            "z": "-1,5",
            "id": "007",
        }
        for visit in (1, 2)
    }
    done = run_study(write_study(tmp_path, sheet, f"title = '{label}'\n[groups]\n'{label}' = ['cup']"))
    dictionary = pd.read_csv(done.out / "data_dictionary.csv")
    for name in done.tables:
        header, *lines = csv.reader((done.out / f"{name}.csv").read_text("utf-8").splitlines())
        assert (
            header
            == dictionary.loc[dictionary["table"] == f"{name}.csv", "column"].dropna().tolist()[: len(header)]
        )
        assert all(
            math.isfinite(float(cell)) for line in lines for cell in line if cell.startswith(tuple("=+-@"))
        )
    assert (done.out / "quality.csv").read_text("utf-8").endswith(",-1.5,007\n")
    report = (done.out / "report.html").read_text("utf-8")
    assert "Change across visits" in report
    assert "<img src=x>" not in report + (done.out / "methods.md").read_text("utf-8")
