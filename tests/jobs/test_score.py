import doctest
import json
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from lookcoder.coding.convert import write_coding
from lookcoder.core.errors import InputError
from lookcoder.core.looks import Coding, Look
from lookcoder.core.video import Video, VideoPart
from lookcoder.jobs.score import score
from lookcoder.report.agreement import scorecard_tables, write_score_report
from support.results import contact_result, looks_result, write_result
from support.videos import numbered_images, write_video

TRUTH = [("cup", 1, 4), ("face", 5, 7), ("cup", 8, 9)]
FOUND = [("cup", 1.5, 2.5), ("cup", 3, 4), ("face", 4.75, 7), ("face", 9, 9.5)]


def coding(path, looks):
    path.parent.mkdir(exist_ok=True)
    path.write_text("target,onset_s,offset_s\n" + "".join(f"{t},{a},{b}\n" for t, a, b in looks), "utf-8")
    return path


def test_the_command_prints_the_manuals_example(cli, tmp_path):
    files = coding(tmp_path / "found.csv", FOUND), coding(tmp_path / "truth.csv", TRUTH)
    scores = json.loads(cli("score", *files, "--json", "--duration-s", 10).stdout)
    assert scores["overall"]["accuracy"] == approx(4 / 6.75, abs=1e-6)
    assert scores["overall"]["kappa"] == approx((0.725 - 0.345) / 0.655, abs=1e-6)
    assert scores["targets"]["cup"]["extra_looks"] == 1
    assert scores["targets"]["cup"]["latency_sd_s"] is None


def test_a_report_never_replaces_another_file(cli, tmp_path):
    page, truth = tmp_path / "export.html", coding(tmp_path / "truth.csv", TRUTH)
    page.write_text("a coder's export")
    assert "Give a new name" in cli("score", truth, truth, "--report", page, status=2).stderr
    assert page.read_text() == "a coder's export"


def test_lost_gaze_is_not_scored_whether_the_folder_or_its_table_is_given(tmp_path):
    result = write_result(looks_result([("cup", 1, 2)], lost=[(2, 4)]), tmp_path / "p01")
    truth = coding(tmp_path / "truth.csv", [("cup", 1, 5)])
    for found in (result, result / "looks.csv"):
        scores = score(found, truth).as_dict()
        assert (scores["scored_s"], scores["left_out_s"], scores["truth_left_out_s"]) == approx((8, 2, 2))
        assert scores["overall"]["recall"] == approx(0.5)


def test_a_coders_spelling_and_synonyms_match_and_other_labels_are_named(tmp_path):
    result = write_result(looks_result([("cup", 1, 2), ("cell phone", 3, 4)]), tmp_path / "p01")
    card = score(result, coding(tmp_path / "a.csv", [("Mug", 1, 2), ("Cell_Phone", 3, 4), ("door", 5, 6)]))
    assert card.pooled.overall.time.accuracy == approx(1)
    assert "'door' was not searched for" in card.warnings[0]


def test_a_coding_with_none_of_the_targets_is_refused_unless_they_are_named(tmp_path):
    result = write_result(looks_result([("face", 1, 2)]), tmp_path / "p01")
    truth = coding(tmp_path / "a.csv", [("mum", 1, 2)])
    with pytest.raises(InputError, match="--label 'mum=face'"):
        score(result, truth)
    assert score(result, truth, targets="face").pooled.overall.false == 1
    with pytest.raises(InputError, match="Did you mean 'face'"):
        score(result, truth, targets="fac")


def test_only_coded_time_counts(tmp_path):
    truth = coding(tmp_path / "truth.csv", [("coded", 0, 6), ("uncodable", 3, 4), ("cup", 1, 2)])
    card = score(coding(tmp_path / "found.csv", [("cup", 1, 2), ("cup", 3, 4), ("cup", 7, 8)]), truth)
    assert (card.pooled.scored_s, card.pooled.overall.time.accuracy) == (5, 1)


def test_folders_are_paired_by_name_and_pooled(tmp_path):
    coding(tmp_path / "machine/P 01.csv", [("cup", 0, 1)])
    coding(tmp_path / "coder/p_01.csv", [("cup", 0, 1)])
    write_result(looks_result([("cup", 0, 1)]), tmp_path / "machine/p02")
    coding(tmp_path / "coder/p02.csv", [("cup", 0, 4)])
    coding(tmp_path / "coder/p03.csv", [("cup", 0, 4)])
    card = score(tmp_path / "machine", tmp_path / "coder")
    assert card.pooled.overall.time.recall == approx(2 / 5)
    assert card.mean_of_recordings()["recall"] == card.mean_of_recordings("cup")["recall"] == approx(0.625)
    assert "p03.csv has no partner" in card.warnings[0]
    by_recording = next(t for t in scorecard_tables(card) if t.title == "Frames by recording")
    assert [row[:3] for row in by_recording.rows] == [["P 01", "1.000", "1.000"], ["p02", "1.000", "0.250"]]


def test_every_unreadable_file_is_reported_at_once(tmp_path):
    for name in ("p01", "p02"):
        coding(tmp_path / f"coder/{name}.csv", TRUTH)
        coding(tmp_path / f"machine/{name}.csv", []).write_text("")
    with pytest.raises(InputError, match=r"(?s)p01\.csv.*p02\.csv"):
        score(tmp_path / "machine", tmp_path / "coder")


def test_eye_contact_has_a_curve_on_which_an_unseen_face_counts_against_the_machine(tmp_path):
    result = write_result(contact_result([("eye_contact", 1, 3)], lost=[(5, 7)]), tmp_path / "p01")
    card = score(result, coding(tmp_path / "a.csv", [("Eye contact", 1, 2), ("Eye contact", 5, 6)]))
    scores = card.as_dict()["eye_contact"]
    assert (scores["frames"], scores["true_frames"], scores["auc_pr"]) == (300, 60, 0.25)
    expected = {"precision": 0.5, "recall": 0.5, "f1": 0.5, "mcc": (1 * 7 - 1 * 1) / 16}
    assert scores["chosen"] == expected | {"threshold": 0.5}
    assert scores["best_f1"] == expected | {"threshold": 0.9}
    write_score_report(card, tmp_path / "score.html")
    assert "data:image/svg+xml" in (tmp_path / "score.html").read_text("utf-8")


def test_one_of_several_people_must_be_chosen(tmp_path):
    looks = [("eye_contact", 1, 2, "1"), ("eye_contact", 4, 6, "2")]
    result = write_result(contact_result(looks, people=("1", "2")), tmp_path / "p01")
    truth = coding(tmp_path / "a.csv", [("eye_contact", 4, 6)])
    with pytest.raises(InputError, match="--person"):
        score(result, truth)
    assert [score(result, truth, person=p).pooled.overall.time.accuracy for p in "12"] == approx([0, 1])


def test_labels_stay_text_in_the_report(tmp_path):
    truth = coding(tmp_path / "a.csv", [("<img src=x>", 1, 2)])
    write_score_report(score(truth, truth), tmp_path / "score.html")
    assert "&lt;img src=x&gt;" in (tmp_path / "score.html").read_text("utf-8")


def test_the_manuals_python_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(str(Path(__file__).parents[2] / "docs/scoring.md"), False, encoding="utf-8")
    assert (outcome.failed, bool(outcome.attempted)) == (0, True)


def test_a_coding_of_a_later_video_part_is_moved_onto_the_recordings_clock(tmp_path):
    times_s = np.arange(60) / 30
    paths = [write_video(tmp_path / f"ps{n}.mp4", numbered_images(60), times_s) for n in (1, 2)]
    video = Video((VideoPart(paths[0], times_s), VideoPart(paths[1], times_s + 2)), 160, 120)
    result = write_result(looks_result([("cup", 2.5, 3.5)], video=video), tmp_path / "p01")
    write_coding(Coding((Look("cup", 0.5, 1.5),), paths[1]), tmp_path / "p01.eaf")
    assert score(result, tmp_path / "p01.eaf").pooled.overall.time.accuracy == approx(1)
