"""Inputs of the kinds that broke other tools. Each test names the public report."""

import json

import msgpack
import numpy as np
import pytest

from lookcoder.core.errors import InputError
from lookcoder.core.timeline import nearest
from lookcoder.devices.reader import read_recording
from lookcoder.devices.summary import summarise
from support import trackers
from support.trackers import Take, write_companion_gaze, write_lines, write_pldata
from support.videos import numbered_images, write_video


def gaze_records(times, xs=None):
    xs = xs or [0.5] * len(times)
    return [{"timestamp": t, "norm_pos": [x, 0.9], "confidence": 1.0} for t, x in zip(times, xs, strict=True)]


def core(folder, frames, times, xs=None):
    np.save(folder / "world_timestamps.npy", frames)
    write_pldata(folder / "gaze.pldata", gaze_records(times, xs))
    return folder


def test_gaze_finds_its_frame_when_the_rate_changes(tmp_path):
    """pupil-labs/pupil#1957"""
    frames = np.append(100 + np.arange(60) / 60, 101 + np.arange(30) / 15)
    recording = read_recording(core(tmp_path, frames, [102.0]))
    assert nearest(recording.video.times_s, recording.gaze.times_s).tolist() == [75]
    assert recording.video.times_s[75] == pytest.approx(2.0)
    assert not any("dropped" in problem for problem in recording.problems)


def test_unsorted_and_repeated_gaze_times(tmp_path):
    """pupil-labs/pupil#665"""
    recording = read_recording(
        core(tmp_path, [10.0, 10.03], [10.0, 10.008, 10.004, 10.008], [0.1, 0.3, 0.2, 0.3])
    )
    assert recording.gaze.xy_px[:, 0] / 1280 == pytest.approx([0.1, 0.2, 0.3])
    assert recording.gaze.times_s == pytest.approx([0, 0.004, 0.008])
    assert not len(recording.gaze.blinks_s)
    assert sum("gaze.pldata" in problem for problem in recording.problems) == 2


@pytest.mark.parametrize("starts", [(74701, 34), (34, 74701)])
def test_a_reset_clock_is_refused_by_name(tmp_path, starts):
    """pupil-labs/pupil#1203"""
    times = np.concatenate([start + np.arange(30) / 30 for start in starts])
    with pytest.raises(InputError, match=r"world_timestamps.npy: the clock jumps .* at frame 30 "):
        read_recording(core(tmp_path, times, times.tolist()))


def test_core_counts_y_from_the_bottom_and_tobii_from_the_top(tmp_path):
    """pupil-labs/pupil-tutorials#9"""
    video = write_video(tmp_path / "video.mp4", numbered_images(2, (1280, 720)), [0, 1 / 30])
    take = Take(np.array([0, 1 / 30]), np.array([0.0]), np.array([[0.25, 0.9]]), video)
    for name in ("tobii-glasses-2", "tobii-glasses-3"):
        assert read_recording(trackers.save(name, tmp_path / name, take)).gaze.xy_px.tolist() == [[320, 648]]
    take.put_video(core(tmp_path, [0, 1 / 30], [0.0], [0.25]) / "world.mp4")
    assert read_recording(tmp_path).gaze.xy_px[0] == pytest.approx([320, 72])


def test_late_gaze_keeps_its_time_and_the_gap_is_named(tmp_path):
    """pupil-labs/pupil#1739"""
    recording = read_recording(core(tmp_path, 50 + np.arange(300) / 30, (56 + np.arange(480) / 120).tolist()))
    assert (recording.gaze.times_s[0], recording.video.duration_s) == pytest.approx((6, 10))
    assert "No gaze was recorded in 0.00–6.00 s." in recording.problems


def test_empty_gaze_is_named_unless_an_active_mapper_has_some(tmp_path):
    """pupil-labs/pupil#1739"""
    assert any(
        "no gaze data" in problem for problem in read_recording(core(tmp_path, [1, 1.03], [])).problems
    )
    mappers = [["a1", "Zoë's mapper", *[0] * 6, True], ["b2", "Off", *[0] * 6, False]]
    mappings = tmp_path / "offline_data" / "gaze-mappings"
    write_pldata(mappings / "Zos_mapper-a1.pldata", gaze_records([1.0, 1.01]))
    write_pldata(mappings / "Off-b2.pldata", gaze_records([1.02]))
    (mappings.parent / "gaze_mappers.msgpack").write_bytes(msgpack.packb({"version": 1, "data": mappers}))
    recording = read_recording(tmp_path)
    assert len(recording.gaze.times_s) == 2
    assert any("post-hoc mapper 'Zoë's mapper'" in problem for problem in recording.problems)


def test_an_unfinished_file_is_read_up_to_its_last_whole_record(tmp_path, cli):
    """pupil-labs/pupil#1634"""
    for name in ("cut", "ruined", "whole"):
        (tmp_path / name).mkdir()
        core(tmp_path / name, [0, 0.1], (np.arange(10) / 100).tolist())
    gaze = tmp_path / "cut" / "gaze.pldata"
    gaze.write_bytes(gaze.read_bytes()[:-5])
    (tmp_path / "ruined" / "world_timestamps.npy").write_bytes(b"\x93NUM")
    cut, ruined, whole = json.loads(cli("inspect", tmp_path, "--json", status=1).stdout)["recordings"]
    assert (cut["gaze_samples"], whole["gaze_samples"]) == (9, 10)
    assert any("cut short" in problem for problem in cut["problems"])
    assert "world_timestamps.npy" in ruined["error"]


def test_dense_gaze_replaces_the_parts(tmp_path):
    """pupil-labs/pupil#2204"""
    (tmp_path / "info.json").write_text('{"data_format_version": "1.4"}')
    for part in (1, 2):
        write_companion_gaze(tmp_path, f" ps{part}", part - 1 + np.arange(66) / 66, np.ones((66, 2)))
    write_companion_gaze(tmp_path, "_200hz", np.arange(400) / 200, np.ones((400, 2)), np.arange(400) < 300)
    summary = summarise(read_recording(tmp_path))
    assert (summary["format"], summary["gaze_samples"], summary["valid_gaze_samples"]) == (
        "invisible",
        400,
        300,
    )


def test_neon_is_timed_from_its_first_frame_whatever_lies_beside_it(tmp_path):
    """pupil-labs/pupil#2329"""
    (tmp_path / "info.json").write_text(
        json.dumps({"data_format_version": "2.5", "start_time": trackers.UNIX_NS})
    )
    write_lines(tmp_path / "notes.csv", ["time,x,y", "1,2,3"])
    (tmp_path / "blinks ps1.raw").touch()
    (tmp_path / "blinks ps1.time").touch()
    trackers.to_ns(1.5 + np.arange(60) / 30).tofile(tmp_path / "Neon Scene Camera v1 ps1.time")
    write_companion_gaze(tmp_path, " ps1", [2.5], [[800, 600]])
    recording = read_recording(tmp_path)
    assert recording.format == "neon"
    assert nearest(recording.video.times_s, recording.gaze.times_s).tolist() == [30]
    assert recording.gaze.times_s == pytest.approx([1.0], abs=1e-9)
    assert (recording.gaze.xy_px.tolist(), len(recording.gaze.blinks_s)) == ([[800, 600]], 0)


def test_glasses_3_samples_may_lack_an_eye_or_everything(tmp_path):
    """uxifiit/GazeToolkit#36"""
    one_eye = {"gaze2d": [0.3979, 0.86], "eyeright": {}}
    samples = {0.006751: one_eye | {"eyeleft": {}}, 0.026751: one_eye, 0.046751: {}}
    lines = (json.dumps({"type": "gaze", "timestamp": time, "data": data}) for time, data in samples.items())
    gaze = read_recording(write_lines(tmp_path / "gazedata.gz", lines).parent).gaze
    np.testing.assert_allclose(gaze.xy_px, [[763.968, 928.8]] * 2 + [[np.nan] * 2])
    assert gaze.times_s[0] == pytest.approx(0.006751)


def test_glasses_2_needs_no_sample_numbers(tmp_path):
    """dcnieho/GlassesViewer#3"""
    lines = [
        {"ts": 5000000, "s": 0, "vts": 0},
        {"ts": 5400000, "s": 0, "gp": [0.5, 0.25]},
        {"ts": 5420000, "s": 1, "gp": [0, 0]},
    ]
    write_lines(tmp_path / "segments" / "1" / "livedata.json.gz", map(json.dumps, lines))
    gaze = read_recording(tmp_path).gaze
    np.testing.assert_allclose(gaze.xy_px, [[960, 270], [np.nan, np.nan]])
    assert gaze.times_s == pytest.approx([0.4, 0.42])


def test_pro_lab_with_decimal_commas_and_motion_rows(tmp_path):
    """TadasBaltrusaitis/OpenFace#2"""
    header = "Recording timestamp [ms]\tSensor\tGaze point X [MCS px]\tGaze point Y [MCS px]"
    lines = [header, "1500\tEye Tracker\t960,5\t540", "1505\tGyroscope\t\t"]
    gaze = read_recording(write_lines(tmp_path / "export.tsv", lines, "utf-8-sig")).gaze
    assert (gaze.times_s.tolist(), gaze.xy_px.tolist()) == ([1.5], [[960.5, 540]])
