"""The ways in which real folders and tables differ from the plainest."""

import gzip
import json
from dataclasses import replace

import numpy as np
import pytest

from lookcoder.core.errors import InputError
from lookcoder.devices.columns import GazeColumns
from lookcoder.devices.reader import read_recording
from support import trackers
from support.trackers import write_lines, write_pldata
from support.videos import number_in, numbered_images, write_video

TAKE = trackers.wandering(2, rate_hz=50)


@pytest.fixture
def video(tmp_path):
    return write_video(tmp_path / "clip.mp4", numbered_images(60), TAKE.frames_s)


def table(folder, header, row, count=50):
    return write_lines(folder / "eyes.csv", [header, *(row(n) for n in range(count))])


def test_core_parts_keep_the_gap_between_them(tmp_path):
    trackers.save("pupil-core", tmp_path, TAKE)
    later = np.load(tmp_path / "world_timestamps.npy") + 5
    np.save(tmp_path / "world_001_timestamps.npy", later)
    write_video(tmp_path / "world_001.mp4", numbered_images(60, first=60), TAKE.frames_s)
    recording = read_recording(tmp_path)
    frame = next(recording.video.frames())
    assert (frame.index, frame.time_s, number_in(frame.rgb)) == (60, pytest.approx(5), 60)
    assert "No video was recorded in 2.00–5.00 s." in recording.problems


def test_players_annotations_replace_the_recorded_ones(tmp_path):
    trackers.save("pupil-core", tmp_path, TAKE)
    write_pldata(
        tmp_path / "annotation_player.pldata", [{"label": "edited", "timestamp": 1, "duration": None}]
    )
    assert [event.name for event in read_recording(tmp_path).events] == ["edited"]


def test_core_after_an_unclean_stop_is_timed_by_its_video(tmp_path):
    trackers.save("pupil-core", tmp_path, TAKE)
    clock = tmp_path / "world_timestamps.npy"
    info = {"recording_software_name": "Pupil Capture", "recording_software_version": "3.5.1"}
    (tmp_path / "info.player.json").write_text(
        json.dumps(info | {"start_time_synced_s": np.load(clock)[0] - 0.2})
    )
    write_video(tmp_path / "world.mp4", numbered_images(60), TAKE.frames_s + 0.2)
    clock.unlink()
    assert read_recording(tmp_path).gaze.times_s == pytest.approx(TAKE.times_s, abs=1e-3)


@pytest.mark.parametrize("place", ["", "exports/000"])
def test_an_export_stands_in_for_missing_gaze(tmp_path, place):
    (trackers.save("pupil-core", tmp_path, TAKE) / "gaze.pldata").unlink()
    trackers.save("pupil-player-export", tmp_path / place, TAKE)
    recording = read_recording(tmp_path)
    assert recording.gaze.times_s == pytest.approx(TAKE.times_s)
    assert any("gaze_positions.csv is used" in problem for problem in recording.problems)


def test_a_pickle_is_never_loaded(tmp_path):
    (tmp_path / "pupil_data").write_bytes(b"\x80\x02}q\x00.")
    with pytest.raises(InputError, match="pickle"):
        read_recording(tmp_path)


@pytest.mark.parametrize("layout", ["plain", "typed", "typed without its description"])
def test_neon_blinks_lose_their_gaze(tmp_path, layout):
    trackers.save("neon", tmp_path, TAKE)
    fields = [("event_type", "<i4")] * (layout != "plain") + [
        (f"{e}_timestamp_ns", "<i8") for e in ("start", "end")
    ]
    np.array([(4, *trackers.to_ns([0.2, 0.3]))[-len(fields) :]], fields).tofile(tmp_path / "blinks ps1.raw")
    if layout == "typed":
        (tmp_path / "blinks.dtype").write_text(str(fields))
    gaze = read_recording(tmp_path).gaze
    assert gaze.blinks_s.tolist() == [pytest.approx([0.2, 0.3])]
    assert gaze.valid.sum() == TAKE.seen.sum() - 5


def test_clouds_video_is_placed_without_its_frame_times(tmp_path, video):
    folder = trackers.save(
        "neon-cloud", tmp_path / "p1", replace(TAKE, times_s=TAKE.times_s + 1.5, video=video)
    )
    (folder / "world_timestamps.csv").unlink()
    assert read_recording(folder).gaze.times_s[0] == pytest.approx(1.5, abs=1e-5)


def test_glasses_3_intrinsics(tmp_path):
    trackers.save("tobii-glasses-3", tmp_path, TAKE)
    lens = {"focal-length": [912.0, 911.0], "resolution": [1920, 1080]}
    (tmp_path / "recording.g3").write_text(json.dumps({"scenecamera": {"camera-calibration": lens}}))
    assert np.degrees(read_recording(tmp_path).camera.px_per_degree) == pytest.approx(912)


@pytest.mark.parametrize("device", ["neon", "invisible"])
def test_a_folder_that_player_converted_is_read_as_cores(tmp_path, device):
    (trackers.save("pupil-core", tmp_path, TAKE) / f"info.{device}.json").write_text("{}")
    trackers.write_companion_gaze(tmp_path, " ps1", [0.0], [[1, 1]])
    recording = read_recording(tmp_path)
    assert (recording.format, len(recording.gaze.times_s)) == (f"{device}-player", 100)
    assert recording.video.width == {"neon": 1600, "invisible": 1088}[device]


def test_neon_players_export_prefers_the_video_without_overlays(tmp_path, video):
    export = tmp_path / "export"
    rows = [f"r,{ns},800,600" for ns in trackers.to_ns(TAKE.times_s + 1)]
    write_lines(export / "gaze.csv", ["recording id,timestamp [ns],gaze x [px],gaze y [px]", *rows])
    for stem, start_s in (("world", 0.0), ("scene", 0.5)):
        write_lines(
            export / f"{stem}_timestamps.csv", ["timestamp [ns]", *trackers.to_ns(TAKE.frames_s + start_s)]
        )
        replace(TAKE, video=video).put_video(export / f"{stem}.mp4")
    (export / "calibration.json").write_text(
        '{"scene_camera_matrix": [[888, 0, 800], [0, 888, 600], [0, 0, 1]]}'
    )
    recording = read_recording(export)
    assert (recording.format, recording.video.files[0].name) == ("neon-player-export", "scene.mp4")
    assert (recording.gaze.times_s[0], *recording.gaze.xy_px[0]) == pytest.approx((0.5, 80, 60), abs=1e-5)
    assert np.degrees(recording.camera.px_per_degree) == pytest.approx(88.8)


def test_glasses_2_segments_each_have_their_own_offset(tmp_path, video):
    for segment, start_s in ((1, 85), (2, 90), (10, 100)):
        trackers.glasses_2(tmp_path, replace(TAKE, video=video), segment, start_s * 10**6)
    recording = read_recording(tmp_path)
    assert recording.video.times_s[::60] == pytest.approx([0, 5, 15])
    assert recording.gaze.times_s[::100] == pytest.approx([0, 5, 15])


@pytest.mark.parametrize("name", ["tobii-glasses-2", "tobii-glasses-3"])
def test_tobii_streams_that_were_unpacked_and_renamed(tmp_path, name):
    for path in list(trackers.save(name, tmp_path, TAKE).rglob("*.gz")):
        path.with_name(f"p1_{path.stem}").write_bytes(gzip.decompress(path.read_bytes()))
        path.unlink()
    assert read_recording(tmp_path).gaze.valid.tolist() == TAKE.seen.tolist()


@pytest.mark.parametrize(("step", "unit"), [(20, "ms"), (20000, "us")])
def test_old_pro_lab_without_units_or_sensor(tmp_path, step, unit):
    header = (
        "Recording timestamp\tGaze point X\tGaze point Y\tGaze point X (MCSnorm)\tGaze point 3D X\tGyro X"
    )
    rows = [f"{n * step}\t900\t500\t0,4\t3\t\n{n * step + 1}\t\t\t\t\t0,2" for n in range(50)]
    recording = read_recording(write_lines(tmp_path / "export.tsv", [header, *rows]))
    assert recording.gaze.times_s == pytest.approx(np.arange(50) / 50)
    assert recording.gaze.xy_px.tolist() == [[900, 500]] * 50
    assert any(f"read as {unit}" in problem for problem in recording.problems)


def test_pro_lab_with_fixation_points_only(tmp_path):
    header = "Recording timestamp [ms]\tSensor\tFixation point X\tFixation point Y"
    rows = ["0\tEye Tracker\t962\t647", "5\tGyroscope\t962\t647", "20\tEye Tracker\t\t"]
    recording = read_recording(write_lines(tmp_path / "export.tsv", [header, *rows]).parent)
    np.testing.assert_equal(recording.gaze.xy_px, [[962, 647], [np.nan, np.nan]])
    assert any("fixation points only" in problem for problem in recording.problems)


def test_a_table_of_several_recordings_lists_them(tmp_path, cli):
    path = table(tmp_path, "Participant,time_s,x_px,y_px", lambda n: f"P{n // 30 + 1},{n % 30 / 50},5,{n}")
    found = json.loads(cli("inspect", path, "--json").stdout)["recordings"]
    assert [(each["name"], each["gaze_samples"]) for each in found] == [("P1", 30), ("P2", 20)]
    with pytest.raises(InputError, match="--recording-name"):
        read_recording(path)


def test_any_table_works_by_naming_its_columns(tmp_path, video, cli):
    path = table(tmp_path, "Zeit;links;oben;gut", lambda n: f"{7000 + n * 20};0,25;0,1;{n % 2}")
    assert "--gaze-x COLUMN" in cli("inspect", video, "--gaze", path, status=2).stderr
    columns = GazeColumns("zeit", "links", "oben", "gut", "ms", "fraction", "up", start_s=6.5)
    stored = json.loads(json.dumps(read_recording(video, path, columns).read_with))
    gaze = read_recording(video, stored["gaze"], GazeColumns(**stored["columns"])).gaze
    assert (gaze.times_s[0], *gaze.xy_px[1], gaze.valid.sum()) == pytest.approx((0.5, 40, 108, 25))
    options = (
        "--gaze-time zeit --gaze-x links --gaze-y oben --gaze-validity gut --y-direction up --video-start 7"
    )
    assert (
        "50 samples, 50 a second; 25 valid" in cli("inspect", video, "--gaze", path, *options.split()).stdout
    )


@pytest.mark.parametrize(
    ("header", "row", "remedy"),
    [
        ("time_s,x,y", lambda n: f"{n / 50},0.5,0.4", "--y-direction"),
        ("time_s,x,y", lambda n: f"{n / 50},-12.5,3", "--gaze-unit"),
        ("time,x_px,y_px", lambda n: f"{n},50,40", "--gaze-time-unit"),
        ("time_s,x_px,y_px", lambda n: f"{5000 + n / 50},50,40", "--video-start"),
        ("time_ns,x_px,y_px", lambda n: "1.76068E+18,50,40", "spreadsheet"),
        ("time_s,x_px,y_px", lambda n: f"{n / 50},{'oops' if n == 3 else 5},4", "row 5"),
    ],
)
def test_what_a_table_leaves_open_is_never_guessed(tmp_path, video, header, row, remedy):
    with pytest.raises(InputError, match=remedy):
        read_recording(video, table(tmp_path, header, row))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("absent", None, "no such file"),
        ("empty.mp4", b"", "empty"),
        ("text.mp4", b"hello", "no video"),
        ("empty.csv", b"", "empty"),
        ("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0", "not a table"),
        ("download.zip", b"PK", "Unpack"),
    ],
)
def test_a_wrong_file_gets_a_message(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_recording(tmp_path / name)
