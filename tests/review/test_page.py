"""Checking and correcting in a real browser, on results built by hand."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from lookcoder.core.video import Video, VideoPart, open_video
from lookcoder.jobs.publish import read_result
from lookcoder.review.server import serve_review
from support.results import contact_result, looks_result, write_result
from support.videos import number_in, numbered_images, write_video

LOOKS = [("cup", 1, 2, "1", 0.9), ("face", 3, 4, "1", 0.5), ("cup", 5, 6, "1", 0.7)]
MARKUP = "<img src=x onerror=alert(1)>"


def coded(folder):
    return [(x.target, round(x.onset_s, 3), round(x.offset_s, 3)) for x in read_result(folder).looks]


@pytest.fixture
def review(tmp_path, running, open_tab):
    def start(result):
        folder = write_result(result, tmp_path / "result")
        return open_tab(running(serve_review(folder, reviewer="Ana"))), folder

    return start


def test_the_queue_starts_with_the_least_certain_and_includes_likely_misses(review, video):
    miss = {"target": "face", "instance": "1", "onset_s": 8.0, "offset_s": 8.5, "confidence": 0.4}
    tab, folder = review(looks_result(LOOKS, video=video, details={"near_misses": [miss]}))
    assert tab.frame == 30
    tab.press("d")
    assert (tab.frame, tab.status) == (80, "✓ Deleted: face at 0:03.00")
    assert "Likely miss" in tab.text("#side")
    tab.press("a", "a", "a")  # faster than the server answers
    assert "Every look is checked" in tab.status
    assert coded(folder) == [("cup", 1, 2), ("cup", 5, 6), ("face", 8, 8.5)]
    assert [x.extra["review"] for x in read_result(folder).looks] == ["accept", "accept", "add"]


def test_each_key_makes_its_edit_and_undo_takes_them_back(review, video):
    tab, folder = review(looks_result(LOOKS, video=video))
    first, last = ("cup", 1, 2), ("cup", 5, 6)
    steps = [
        (["ArrowRight", "ArrowRight", "i"], [first, ("face", 3.2, 4), last]),
        (["Shift+ArrowRight", "o"], [first, ("face", 3.2, 4.3), last]),
        (["ArrowLeft", "ArrowLeft", "s"], [first, ("face", 3.2, 4), ("face", 4, 4.3), last]),
        (["1"], [first, ("face", 3.2, 4), ("cup", 4, 4.3), last]),
        (["m"], [first, ("face", 3.2, 4), ("cup", 4, 6)]),
    ]
    for keys, expected in steps:
        tab.press(*keys)
        assert coded(folder) == expected, keys
    tab.drag_in_timeline(0.705, 0.795)
    tab.press("n")
    assert coded(folder)[-1] == ("cup", 7, 8)
    tab.drag_in_timeline(0.8, 0.895)  # the end of the selected look
    assert coded(folder)[-1] == ("cup", 7, 9)
    tab.press("l")
    tab.type("Relabel as", "FA")
    assert coded(folder)[-1] == ("face", 7, 9)
    tab.reload()
    tab.press(*"z" * 8)
    assert coded(folder) == [look[:3] for look in LOOKS]
    tab.press("z")
    assert tab.status == "There is nothing to undo."


def test_playing_stops_just_after_the_look(review, video):
    tab, _ = review(looks_result(LOOKS, video=video))
    tab.press("r")
    tab.page.wait_for_selector("#readout[data-frame='44']")
    tab.press("e", "e")
    assert number_in(tab.picture()) == 39


def variable_rate(folder):
    times_s = np.concatenate([np.arange(60) / 60, 1 + np.arange(30) / 15])
    return open_video(write_video(folder / "scene.mp4", numbered_images(90), times_s))


def several_parts(folder):
    """H.264, a lost file, MJPEG and HEVC, timed by the device and not by the files."""
    parts = []
    for number, (name, codec) in enumerate(
        [("a.mp4", "libx264"), ("", ""), ("c.avi", "mjpeg"), ("d.mp4", "libx265")]
    ):
        if name:
            write_video(
                folder / name, numbered_images(40, first=40 * number), np.arange(40) / 30, codec=codec
            )
        parts.append(VideoPart(folder / (name or "lost.mp4"), 3 * number + np.arange(40) / 20))
    return Video(tuple(parts), 160, 120)


@pytest.mark.parametrize(
    ("make_video", "onsets"),
    [
        (variable_rate, {2.0: 75, 0.5: 30, 1.2: 63}),
        (several_parts, {10.85: 157, 1.85: 37, 6.0: 80, 7.55: 111}),
    ],
)
def test_the_frame_at_an_onset_is_the_right_one(review, tmp_path, make_video, onsets):
    looks = [("cup", onset_s, onset_s + 0.1, "1", n / 10) for n, onset_s in enumerate(onsets)]
    tab, _ = review(looks_result(looks, video=make_video(tmp_path), boxes={("cup", "1"): (0, 0, 30, 20)}))
    for frame in onsets.values():
        assert number_in(tab.picture()) == tab.frame == frame
        tab.press("ArrowLeft", "ArrowRight", "ArrowRight")
        assert number_in(tab.picture()) == frame + 1
        tab.press("ArrowDown")


def test_a_second_tab_cannot_overwrite_the_first(review, open_tab, video):
    first, folder = review(looks_result(LOOKS, video=video))
    second = open_tab(first.page.url)
    first.press("d")
    second.press("a")
    assert second.status.startswith("Not saved")
    assert coded(folder) == [("cup", 1, 2), ("cup", 5, 6)]
    second.press("ArrowDown", "d")
    assert coded(folder) == [("cup", 1, 2)]


def test_labels_stay_text(tmp_path, open_tab, video):
    result = looks_result(
        [(MARKUP, 1, 2)], video=video, details={"events": [{"name": MARKUP, "time_s": 1, "duration_s": 0}]}
    )
    folder = write_result(replace(result, run=replace(result.run, warnings=[MARKUP])), tmp_path / "result")
    with serve_review(folder, reviewer=MARKUP) as address:
        tab = open_tab(address)
        tab.press("l")
        tab.type("Relabel as", f"={MARKUP}")
        for panel in ("Queue", "Names", "Notes"):
            tab.click(panel)
            assert MARKUP in tab.text("#side")
            assert tab.page.locator("[onerror]").count() == 0
    assert pd.read_csv(folder / "looks.csv")["target"].tolist() == [f"'={MARKUP}"]
    assert "<img src=x" not in (folder / "report.html").read_text(encoding="utf-8")


def test_people_are_named_merged_and_chosen(tmp_path, open_tab, video):
    looks = [("eye_contact", 1, 2, "1"), ("eye_contact", 3, 4, "2"), ("eye_contact", 5, 6, "3")]
    folder = write_result(contact_result(looks, people=("1", "2", "3"), video=video), tmp_path / "result")
    with serve_review(folder) as address:
        tab = open_tab(address)
        tab.type("Name for person 1", "7")
        assert "needs a letter" in tab.status
        tab.type("Name for person 1", "child")
        tab.page.get_by_label("Merge person 3 into").select_option("child")
        tab.settle()
        tab.page.locator(".person", has=tab.page.get_by_label("Name for child")).get_by_text("Choose").click()
        tab.settle()
        tab.click("Queue")
        assert "2 to check" in tab.text("#side")
    table, frames = pd.read_csv(folder / "looks.csv"), pd.read_csv(folder / "frames.csv")
    assert table[["instance", "onset_s"]].to_numpy().tolist() == [["child", 1], ["child", 5]]
    assert frames.index[frames["state"] == "look"].tolist() == [*range(10, 20), *range(50, 60)]


def test_a_page_without_its_server_says_so(tmp_path, open_tab, video):
    with serve_review(write_result(looks_result(LOOKS, video=video), tmp_path / "result")) as address:
        tab = open_tab(address)
    tab.press("d")
    assert "not answering" in tab.status
