"""Whole runs with the real detector, landmarks and appearance. A stand-in scorer knows the truth."""

import av
import numpy as np
import pandas as pd
import pytest

from lookcoder import InputError, find_eye_contact, read_coding
from lookcoder.coding.convert import convert_coding
from lookcoder.core.images import to_jpeg
from lookcoder.core.video import open_video
from lookcoder.vision.faces import MediaPipeFaces
from support.faces import LEFT, RIGHT, WIDTH, BarScorer, film, scene


@pytest.fixture
def scorer(monkeypatch):
    stand_in = BarScorer()
    monkeypatch.setattr("lookcoder.jobs.contact.load_scorer", lambda model: stand_in)
    return stand_in


def spans(looks):
    return [(look.instance, round(look.onset_s, 3), round(look.offset_s, 3)) for look in looks]


def looking(frames, count):
    return (scene(LEFT, contact=[LEFT] * (frame in frames)) for frame in range(count))


def test_variable_frame_rate_is_timed_by_timestamps_in_every_export(scorer, tmp_path):
    times_s = np.r_[np.arange(60) / 60, 1 + np.arange(30) / 15]
    find_eye_contact(film(tmp_path / "phone.mp4", looking(range(75, 81), 90), times_s), tmp_path / "out")
    exports = [tmp_path / f"looks{ending}" for ending in (".eaf", ".boris", ".opf", "_events.tsv")]
    for export in exports:
        convert_coding(tmp_path / "out" / "looks.csv", export)
    for path in [tmp_path / "out" / "looks.csv", *exports]:
        assert [span[1:] for span in spans(read_coding(path).looks)] == [(2.0, 2.4)], path
    frames = pd.read_csv(tmp_path / "out" / "frames.csv")
    assert frames.query("state == 'look'")["frame"].tolist() == list(range(75, 81))


class FickleDetector(MediaPipeFaces):
    """Swaps its order at every call, and misses the left face in frames whose last row is white."""

    calls = 0

    def detect(self, image, window=None):
        found, self.calls = super().detect(image, window), self.calls + 1
        found = found[(found.boxes[:, 0] > WIDTH / 2) | (image[-2].mean() < 200)]
        return found[np.argsort(found.boxes[:, 0] * (-1) ** self.calls)]


@pytest.mark.parametrize("missed", [(40, 41), (42, 43)])
def test_identity_is_not_the_order_of_detection(scorer, monkeypatch, tmp_path, missed):
    monkeypatch.setattr("lookcoder.vision.faces.face_detector", lambda name: FickleDetector())
    images = [scene(LEFT, RIGHT, contact=[LEFT]) for _ in range(90)]
    for frame in missed:
        images[frame][-6:] = 255
    result = find_eye_contact(film(tmp_path / "twins.mp4", images))
    on_left = (result.faces["x2_px"] < WIDTH / 2).groupby(result.faces["person"]).mean()
    assert sorted(on_left) == [0, 1]
    assert spans(result.looks) == [(on_left.idxmax(), 0, 3)]


def test_nobody_is_guessed_and_choosing_reruns_no_network(scorer, tmp_path):
    images = (scene(LEFT, RIGHT, contact=[LEFT if frame < 12 else RIGHT]) for frame in range(30))
    video, out = film(tmp_path / "two.mp4", images), tmp_path / "out"
    both, calls = find_eye_contact(video, out), scorer.calls
    parent, child = (look.instance for look in both.looks)
    assert spans(both.looks) == [(parent, 0, 0.4), (child, 0.4, 1)]
    assert set(both.frames["reason"]) == {"no person chosen"}

    chosen = find_eye_contact(video, out, person=child)
    assert spans(chosen.looks) == [(child, 0.4, 1)]
    assert chosen.frames["state"].tolist() == ["away"] * 12 + ["look"] * 18
    assert find_eye_contact(video, out, threshold=0.95).looks == ()
    assert scorer.calls == calls
    with pytest.raises(InputError, match=r"no person 3\. It shows 2 people"):
        find_eye_contact(video, out, person=3)


def test_a_person_who_returns_is_the_same_and_their_absence_is_unobserved(scorer, tmp_path):
    images = [scene(LEFT)] * 14 + [scene()] * 23 + [scene(RIGHT, contact=[RIGHT])] * 13
    (tmp_path / "ada.jpg").write_bytes(to_jpeg(scene(LEFT)))
    result = find_eye_contact(film(tmp_path / "v.mp4", images), people={"Ada": tmp_path / "ada.jpg"})
    assert spans(result.looks) == [("Ada", 1.233, 1.667)]
    assert result.frames["reason"].tolist() == [""] * 14 + ["face not seen"] * 23 + [""] * 13
    assert result.frames["state"].tolist() == ["away"] * 14 + ["unobserved"] * 23 + ["look"] * 13


def test_the_briefest_look_is_found_wherever_it_falls(scorer, tmp_path):
    onsets = [4, 20, 36, 52]
    frames = {onset + step for onset in onsets for step in range(3)}
    result = find_eye_contact(film(tmp_path / "v.mp4", looking(frames, 60)))
    assert spans(result.looks) == [("1", round(n / 30, 3), round((n + 3) / 30, 3)) for n in onsets]


def test_a_video_without_a_face_says_so(scorer, tmp_path):
    result = find_eye_contact(film(tmp_path / "v.mp4", [scene()] * 10), tmp_path / "out")
    assert result.looks == ()
    assert set(result.frames["reason"]) == {"face not seen"}
    assert "No face was found" in (tmp_path / "out" / "report.html").read_text("utf-8")


def test_a_video_cut_short_gives_what_decodes_and_names_the_rest(scorer, tmp_path):
    video = film(tmp_path / "v.mp4", looking(range(60), 60), key_every=10, options={"movflags": "faststart"})
    video.write_bytes(video.read_bytes()[: video.stat().st_size // 2])
    result = find_eye_contact(video)
    lost = result.frames.query("reason == 'video lost'")["time_s"]
    assert 20 < len(lost) < 45
    assert spans(result.looks) == [("1", 0, round(lost.min(), 3))]
    assert f"{lost.min():.2f}–2.00 s" in result.run.warnings[0]


def test_sideways_hevc_is_coded_upright(scorer, tmp_path):
    stored = film(tmp_path / "stored.mp4", map(np.rot90, looking(range(6, 12), 15)), codec="libx265")
    with av.open(stored) as source, av.open(tmp_path / "phone.mov", "w") as marked:
        stream = marked.add_stream_from_template(source.streams.video[0])
        stream.set_display_rotation(-90)
        for packet in source.demux():
            if packet.size:
                packet.stream = stream
                marked.mux(packet)
    result = find_eye_contact(tmp_path / "phone.mov")
    assert spans(result.looks) == [("1", 0.2, 0.4)]
    assert result.faces["x1_px"].between(40, 70).all()
    assert result.faces["roll_deg"].abs().max() < 10


@pytest.mark.parametrize(("turns", "roll_deg"), [(1, 90), (2, 180)])
def test_a_camera_worn_sideways_or_upside_down_still_finds_the_face(scorer, tmp_path, turns, roll_deg):
    result = find_eye_contact(film(tmp_path / "v.mp4", [np.rot90(scene(LEFT), turns)] * 15))
    assert result.faces["roll_deg"].abs().tolist() == pytest.approx([roll_deg] * 15, abs=12)


def test_the_result_does_not_depend_on_the_number_of_cores(scorer, monkeypatch, tmp_path):
    monkeypatch.setattr("lookcoder.core.chunks.CHUNK_S", 0.5)
    video = open_video(film(tmp_path / "v.mp4", looking(range(10, 35), 45), key_every=15))
    several = find_eye_contact(video)
    monkeypatch.setattr("lookcoder.core.chunks.worker_count", lambda: 1)
    pd.testing.assert_frame_equal(find_eye_contact(video).faces, several.faces)
    assert spans(several.looks) == [("1", 0.333, 1.167)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"threshold": 50}, "between 0 and 1"),
        ({"most_people": 0}, "1 or more"),
        ({"person": "child"}, "no person's number, name or photograph"),
        ({"person": "absent.jpg"}, "no such picture"),
        ({"model": "absent"}, "no such model"),
        ({"face_detector": "best"}, "no such face detector"),
    ],
)
def test_unusable_options_are_explained_and_leave_nothing(tmp_path, options, message):
    video = film(tmp_path / "v.mp4", [scene()])
    with pytest.raises(InputError, match=message):
        find_eye_contact(video, tmp_path / "out", **options)
    assert list(tmp_path.iterdir()) == [video]


def test_the_command_prints_the_share_of_recorded_time(cli, tmp_path):
    video = film(tmp_path / "v.mp4", [scene(LEFT)] * 15 + [scene()] * 45)
    done = cli("contact", video, "--out", tmp_path / "out", "--threshold", 1e-9)
    assert "25.0%" in done.stdout
    header = (tmp_path / "out" / "faces.csv").read_text("utf-8")
    assert header.startswith(
        "frame,time_s,file,person,x1_px,y1_px,x2_px,y2_px,score,yaw_deg,pitch_deg,roll_deg"
    )
