"""What must hold for every format, tried on one recording that is saved in each."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from lookcoder.core.errors import InputError
from lookcoder.devices.columns import GazeColumns
from lookcoder.devices.reader import list_recordings, read_recording
from support import trackers
from support.simulate import simulate_recording
from support.videos import numbered_images, write_video

every_format = pytest.mark.parametrize("name", trackers.WRITERS)


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    take = trackers.wandering(3, rate_hz=100)
    video = tmp_path_factory.mktemp("take") / "video.mp4"
    return replace(take, video=write_video(video, numbered_images(len(take.frames_s)), take.frames_s))


def assert_matches(recording, take):
    # SMI's frame numbers are all that ties its clock to the video.
    slack_s = 1 / 60 if recording.format == "smi" else 2e-5
    np.testing.assert_allclose(recording.video.times_s, take.frames_s, atol=2e-5)
    np.testing.assert_allclose(recording.gaze.times_s, take.times_s, atol=slack_s)
    np.testing.assert_allclose(recording.gaze.xy_px, take.xy * take.size, atol=0.01)


@every_format
def test_a_folder_gives_the_same_frames_gaze_and_events(name, take, tmp_path):
    recording = read_recording(trackers.save(name, tmp_path, take))
    assert recording.format == name.split()[0]
    assert_matches(recording, take)
    assert len(recording.video.files) == 1
    if name not in ("smi", "gaze-table"):
        assert [(e.name, e.time_s) for e in recording.events] == [("cue", pytest.approx(0.5, abs=1e-5))]


@every_format
def test_any_of_its_files_or_a_folder_above_leads_to_it(name, take, tmp_path):
    folder = trackers.save(name, tmp_path / "Zoë [visit 1]" / "000", take)
    (folder / "notes.csv").write_text("who,what\nAnn,fussy\n")
    (folder / "._gaze.csv").write_bytes(b"\0\5\26\7")
    recording = read_recording(tmp_path)
    for path in (tmp_path, recording.video.files[0], recording.files[0]):
        assert_matches(read_recording(path), take)
    assert list_recordings(tmp_path) == [folder]


@every_format
def test_it_can_be_read_again_from_what_a_result_stores(name, take, tmp_path):
    first = read_recording(trackers.save(name, tmp_path, take), columns=GazeColumns(field_of_view_deg=40))
    stored = json.loads(json.dumps(first.read_with))
    again = read_recording(first.path, stored["gaze"], GazeColumns(**stored["columns"]))
    assert_matches(again, take)
    assert again.camera.px_per_degree == 4


@every_format
def test_gaze_is_read_without_the_video(name, take, tmp_path):
    recording = read_recording(trackers.save(name, tmp_path, replace(take, video=None)))
    assert (len(recording.gaze.times_s), recording.gaze.valid.sum()) == (300, 270)
    assert not recording.video.files
    assert any("video" in problem for problem in recording.problems)


@every_format
@pytest.mark.parametrize("place", [0, 150, 299])
@pytest.mark.parametrize("stray_s", [-500.0, 900.0])
def test_a_stray_gaze_time_anywhere_shifts_nothing(name, place, stray_s, take, tmp_path):
    times = take.times_s.copy()
    times[place] = stray_s
    recording = read_recording(trackers.save(name, tmp_path, replace(take, times_s=times)))
    assert_matches(recording, replace(take, times_s=np.delete(times, place), xy=np.delete(take.xy, place, 0)))
    assert any("stray" in problem for problem in recording.problems)


@every_format
@pytest.mark.parametrize("damage", ["empty", "cut", "garbled"])
def test_a_damaged_file_is_reported_and_never_crashes(name, damage, take, tmp_path):
    folder = trackers.save(name, tmp_path / "whole", take)
    clean = read_recording(folder)
    files = [
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(f"ps{n}" in path.name for n in "3456789")
    ]
    for number, file in enumerate(files):
        copy = shutil.copytree(folder, tmp_path / str(number))
        content = file.read_bytes()
        noise = np.random.default_rng(0).bytes(len(content))
        broken = {"empty": b"", "cut": content[: len(content) // 2 + 1], "garbled": noise}[damage]
        (copy / file.relative_to(folder)).write_bytes(broken)
        try:
            recording = read_recording(copy)
        except InputError as error:
            assert str(copy) in str(error)
            continue
        if len(recording.gaze.times_s) < 300 or len(recording.video.times_s) != 90:
            assert set(recording.problems) - set(clean.problems), file.name


def test_one_simulated_recording_gives_the_same_looks_in_every_format(tmp_path):
    from lookcoder.jobs.looks import find_looks

    simulate_recording(tmp_path / "source", (("cup", 1.0), ("face", 1.0)))
    source = read_recording(tmp_path / "source")
    size = source.video.width, source.video.height
    take = trackers.Take(
        source.video.times_s, source.gaze.times_s, source.gaze.xy_px / size, source.video.files[0], size
    )
    columns = GazeColumns(field_of_view_deg=size[0] / source.camera.px_per_degree)
    expected = find_looks(source, "cup,face", tmp_path / "out").looks
    assert [look.target for look in expected] == ["cup", "face"]
    for name in trackers.WRITERS:
        recording = read_recording(trackers.save(name, tmp_path / name, take), columns=columns)
        looks = find_looks(recording, "cup,face").looks
        assert [look.target for look in looks] == ["cup", "face"], name
        for look, wanted in zip(looks, expected, strict=True):
            assert (look.onset_s, look.offset_s) == pytest.approx(
                (wanted.onset_s, wanted.offset_s), abs=0.034
            ), name
