"""Speed and memory of `lookcoder looks`, as a whole process with the models cached.

    python -m benchmarks.looks_speed          beside decoding alone and the paper's way
    python -m benchmarks.looks_speed --long   from 5 to 50 minutes, with each method

The paper's way is a full-size FP32 detector in torch on every frame, timed on a sample of frames and without
its start-up.
"""

import sys
import tempfile
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd

import lookcoder
from benchmarks import toys
from benchmarks.common import (
    DATA,
    SPEED_HEADER,
    WORK,
    decoding,
    looped,
    print_table,
    speed_cells,
    timed,
    whole_process,
)
from benchmarks.simulated import simulated
from lookcoder.core.encoding import write_video
from lookcoder.core.images import resize
from lookcoder.core.timeline import frame_interval
from lookcoder.core.video import open_video
from lookcoder.looks.settings import METHODS
from lookcoder.vision.detector import Detector

BASELINE_FRAMES = 5


def repeated(source, video_path, folder, duration_s):
    """Loop a recording's video and gaze. Return the video, and the arguments by which `looks` reads both."""
    recording, once_s = lookcoder.read_recording(source), open_video(video_path).duration_s
    video = looped(video_path, folder / "scene.mp4", duration_s)
    gaze, loops = recording.gaze, round(video.duration_s / once_s)
    inside = (gaze.times_s >= 0) & (gaze.times_s < once_s)
    times_s = (gaze.times_s[inside] + once_s * np.arange(loops)[:, None]).ravel()
    x, y = np.tile(gaze.xy_px[inside], (loops, 1)).round(1).T
    pd.DataFrame({"time_s": times_s.round(5), "x_px": x, "y_px": y}).to_csv(folder / "gaze.csv", index=False)
    field_of_view = video.width / recording.camera.px_per_degree
    return video, [folder / "scene.mp4", "--gaze", folder / "gaze.csv", "--field-of-view", field_of_view]


def as_mjpeg(source):
    path, video = WORK / f"{source.name}-mjpeg.mp4", open_video(source / "world.mp4")
    if not path.exists():
        write_video(path, (frame.rgb for frame in video.frames()), video.times_s, codec="mjpeg")
    return path


def papers_way(video):
    network = Detector(device="cpu:0").network
    size = round(800 * video.width / video.height), 800  # as the detector was trained
    size = size if size[0] <= 1333 else (1333, round(1333 * video.height / video.width))
    first, *others = (resize(frame.rgb, size)[None] for frame in islice(video.frames(), BASELINE_FRAMES + 1))
    network(first)
    return timed(lambda: [network(image) for image in others], len(others) * frame_interval(video.times_s))


def speed_rows(folder):
    public, ours = DATA / "simulated" / "clean-1", simulated("clean", 103)
    phone, taught = DATA / "recordings" / "neon-phone", simulated("taught", 123)
    neon_size = simulated("clean", 100, size=(1600, 1200))
    names = (taught / "targets.txt").read_text().strip().split(",")
    examples = [f"--example={name}={toys.teaching_picture(name)}" for name in names]
    cases = {
        "720p60, public simulation": lambda: (open_video(public / "world.mp4"), [public]),
        "720p60, our simulation": lambda: (open_video(ours / "world.mp4"), [ours]),
        "720p60, MJPEG": lambda: repeated(ours, as_mjpeg(ours), folder, 45),
        "720p60, five taught objects": lambda: (open_video(taught / "world.mp4"), [taught, *examples]),
        "1600×1200, our simulation": lambda: (open_video(neon_size / "world.mp4"), [neon_size]),
        "1600×1200, real Neon looped": lambda: repeated(
            phone, lookcoder.read_recording(phone).video.files[0], folder, 60
        ),
    }
    for number, (name, make) in enumerate(cases.items()):
        video, arguments = make()
        used = whole_process("looks", *arguments, "--out", folder / str(number))
        yield name, "`looks`", *speed_cells(video.duration_s, *used)
        yield "", "decoding alone", *speed_cells(*decoding(video))
        if "public" in name or "real" in name:
            yield "", "the paper's way", *speed_cells(*papers_way(video))


def long_rows(folder):
    source = DATA / "simulated" / "clean-1"
    targets = (source / "targets.txt").read_text().strip()
    for minutes in (5, 50):
        video, arguments = repeated(source, source / "world.mp4", folder, 60 * minutes)
        runs = {"first run": METHODS[0]} | {f"again, `{method}`": method for method in METHODS}
        for name, method in runs.items():
            used = whole_process(
                "looks", *arguments, "--targets", targets, "--method", method, "--out", folder / str(minutes)
            )
            yield f"{minutes} minutes", name, *speed_cells(video.duration_s, *used)


if __name__ == "__main__":
    lookcoder.fetch_models()
    with tempfile.TemporaryDirectory() as temporary:
        rows = long_rows if "--long" in sys.argv else speed_rows
        print_table(["Recording", "Run", *SPEED_HEADER], rows(Path(temporary)))
