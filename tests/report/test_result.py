"""The report and the overlay video of one result."""

import html
import re
from dataclasses import replace

import numpy as np
import pytest

from lookcoder.core.looks import Look
from lookcoder.core.video import Video, VideoPart, open_video
from lookcoder.report.overlay import write_overlay
from lookcoder.report.result import write_report
from support.results import contact_result, looks_result
from support.videos import number_in, numbered_images, write_video


@pytest.fixture
def report(tmp_path):
    def write(result):
        write_report(result, tmp_path / "report.html")
        return (tmp_path / "report.html").read_text(encoding="utf-8")

    return write


def words(page):
    return " ".join(html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.S)).split())


def test_each_share_has_its_own_denominator(report):
    text = words(report(looks_result([("cup", 1, 2), ("cup", 3, 6)], lost=[(8, 10)])))
    assert "cup 2 4.00 40.0% 50.0% 50.0% 8.00 2.00 1.00" in text
    assert "Unobserved: gaze lost 2.00 20.0% 1 2.00" in text


def test_a_target_never_seen_has_no_share_of_time_in_view(report):
    assert "cat 0 0.00 0.0% 0.0% – 0.00 – –" in words(
        report(looks_result([("cup", 1, 2)], targets=["cup", "cat"]))
    )


def test_the_page_needs_no_other_file_and_pictures_every_look(report):
    page = report(looks_result([("cup", 1, 2), ("cup", 3.05, 3.15), ("face", 5, 6)]))
    assert re.findall(r'(?:src|href)="(.{15})', page) == ["data:image/jpeg"] * 3
    assert "<script" not in page


def test_drift_correction_is_shown(report):
    drift = {"times_s": [0, 10], "x_deg": [0, 3], "y_deg": [0, -4], "median_deg": 2.5}
    text = words(report(looks_result([], targets=["cup"], details={"drift": drift})))
    assert "2.5° at the median and 5.0° at most" in text
    assert "drift +4° 0 −4°" in text


def test_faces_too_small_for_eyes_and_mouth_are_counted_apart(report):
    parts = ["eyes_s", "mouth_s", "rest_s"]
    large = Look("face", 1, 2, "1", 0.9, dict(zip(parts, [0.5, 0.3, 0.2], strict=True)))
    small = Look("face", 3, 4, "1", 0.9, dict.fromkeys(parts, np.nan))
    assert "face 2 1 1 0.50 0.30 0.20" in words(report(looks_result([large, small])))
    assert "face 1 1 0 – – – Where a face is too small" in words(report(looks_result([small])))


def test_eye_contact_is_a_share_of_recorded_time_for_each_person(report):
    looks = [("eye_contact", 1, 2, "1"), ("eye_contact", 1, 4, "2")]
    text = words(report(contact_result(looks, people=("1", "2"), lost=[(5, 10)])))
    assert "person 1 10.0% of recorded time" in text
    assert "person 2 1 3.00 30.0% 60.0% 5.00" in text
    assert "not validated on children" in text
    assert "lookcoder review --blind" in text


def test_no_face_is_not_no_eye_contact(report):
    text = words(report(contact_result([], people=())))
    assert "No face was found" in text
    assert "in eye contact" not in text


def test_names_stay_text(report):
    name = '"><script>alert(1)</script>'
    looks, contact = (
        looks_result([(name, 1, 2)]),
        contact_result([("eye_contact", 1, 2, name)], people=[name]),
    )
    for result in (looks, contact):
        page = report(replace(result, run=replace(result.run, warnings=[name])))
        assert "<script" not in page
        assert name in words(page)


def test_the_overlay_keeps_each_frames_time_and_marks_the_gaze(tmp_path):
    times_s = np.concatenate([np.arange(10) / 60, 1 + np.arange(10) / 15])
    write_video(tmp_path / "scene.mp4", numbered_images(10, (320, 240)), np.arange(10) / 30)
    parts = VideoPart(tmp_path / "lost.mp4", times_s[:10]), VideoPart(tmp_path / "scene.mp4", times_s[10:])
    result = looks_result(
        [("кубик", 1, 1.2)], video=Video(parts, 320, 240), boxes={("кубик", "1"): (200, 20, 280, 100)}
    )
    write_overlay(result, tmp_path / "overlay.mp4")
    overlay = open_video(tmp_path / "overlay.mp4")
    pictures = [frame.rgb[:240].astype(int) for frame in overlay.frames()]
    assert overlay.times_s == pytest.approx(times_s, abs=1e-4)
    assert [number_in(picture) for picture in pictures[10:]] == list(range(10))
    assert pictures[0].max() < 20
    red = np.argwhere(pictures[11][..., 0] - pictures[11][..., 2] > 100)
    assert red.mean(axis=0) == pytest.approx([60, 240], abs=1.5)
