import json
import subprocess
import sys

import numpy as np
import pytest

from lookcoder.devices.reader import list_recordings, read_recording
from lookcoder.devices.summary import summarise

COUNTS = {
    "neon-phone": {"format": "neon", "frames": 812, "video_found": True},
    "player-export-monitor": {"format": "pupil-player-export", "frames": 58, "video_found": True},
    "core-screen": {"format": "pupil-core", "gaze_samples": 790, "frames": 205, "video_found": True},
    "core-no-video": {"gaze_samples": 625, "valid_gaze_samples": 625 - 341, "video_found": False},
    "core-binocular": {"gaze_samples_per_s": pytest.approx(400, abs=2)},
    "player-exports/old-2d": {"format": "pupil-player-export", "gaze_samples": 1010},
    "player-exports/old-3d": {"format": "pupil-player-export", "gaze_samples": 2488},
    "player-exports/tutorial": {"format": "pupil-player-export", "gaze_samples": 2054},
    "neon-no-video": {"format": "neon", "gaze_samples": 17255},
    "neon-cloud": {"format": "neon-cloud", "gaze_samples": 6644},
    "invisible-cloud": {"format": "invisible-cloud", "gaze_samples": 3385},
    "tobii-g2": {"format": "tobii-glasses-2", "gaze_samples": 965},
    "tobii-g2-card": {"gaze_samples": 1424, "valid_gaze_samples": 1424 - 93},
    "tobii-g3": {"format": "tobii-glasses-3", "gaze_samples": 6547, "valid_gaze_samples": 6547 - 412},
    "table-museum": {"gaze_samples": 100, "video_found": True},
    "table-smi": {"format": "smi", "gaze_samples": 3269},
}


@pytest.fixture
def recordings(shared_data):
    return shared_data / "recordings"


@pytest.mark.parametrize("name", COUNTS)
def test_counts(recordings, name):
    summary = summarise(read_recording(recordings / name))
    assert {field: summary[field] for field in COUNTS[name]} == COUNTS[name]


def test_each_is_found_once(recordings):
    assert len(list_recordings(recordings)) == len(COUNTS)


@pytest.mark.parametrize(
    ("name", "focal_px"), [("neon-phone", 888), ("tobii-g2-card", 1137), ("core-screen", 794)]
)
def test_degrees_come_from_the_intrinsics(recordings, name, focal_px):
    camera = read_recording(recordings / name).camera
    assert np.degrees(camera.px_per_degree) == pytest.approx(focal_px, abs=3)


@pytest.mark.parametrize("name", ["neon-phone", "neon-no-video"])
def test_neon_agrees_with_its_makers_reader(recordings, name):
    theirs = pytest.importorskip("pupil_labs.neon_recording").open(recordings / name)
    ours = read_recording(recordings / name).gaze
    first_ns = np.fromfile(recordings / name / "Neon Scene Camera v1 ps1.time", "<i8")[0]
    np.testing.assert_allclose(ours.times_s, (theirs.gaze.time - first_ns) / 1e9, atol=1e-9)
    np.testing.assert_allclose(ours.xy_px, theirs.gaze.point)


def test_gaze_lies_on_the_circle_that_player_drew(recordings):
    recording = read_recording(recordings / "player-export-monitor")
    misses = []
    for frame in recording.video.frames(5, 50):
        red, green, blue = frame.rgb[::2, ::2].astype(int).transpose(2, 0, 1)
        rows, columns = np.nonzero((red - green > 110) & (red - blue > 90))
        gaze = recording.gaze.xy_px[np.abs(recording.gaze.times_s - frame.time_s).argmin()]
        misses.append(np.hypot(2 * columns - gaze[0], 2 * rows - gaze[1]).min(initial=np.inf))
    assert np.median(misses) < 5


def test_inspect_names_missing_parts_and_loads_nothing_heavy(recordings):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "lookcoder",
        "inspect",
        recordings / "neon-phone",
        "--json",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    problems = " ".join(json.loads(done.stdout)["problems"])
    assert "ps2.mp4 is missing" in problems and "ps3.mp4 is missing" in problems
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert not loaded & {"pandas", "scipy", "cv2", "openvino", "torch", "matplotlib", "openpyxl"}
