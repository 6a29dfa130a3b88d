"""Speed and memory of `lookcoder contact`, as a whole process, on 1080p30 with one face.

    python -m benchmarks.contact_speed [--minutes 1] [--keep FOLDER]

The videos are sample clips, enlarged and looped. One is held still; the other sways, jolts and is noisy, as
from a head-worn camera. Beside each stand decoding alone, and a ResNet-50 in torch on every frame's face:
the design of the paper's successor, timed without its start-up and with our own fast face detector.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import av
import cv2
import numpy as np

from benchmarks.common import DATA
from lookcoder.core.chunks import CHUNK_S, worker_count
from lookcoder.core.encoding import write_video
from lookcoder.core.images import cut
from lookcoder.core.video import open_video
from lookcoder.vision.face_appearance import FaceAppearance
from lookcoder.vision.faces import face_detector

SIZE, FPS, CLIP_S, BASELINE_FRAMES = (1920, 1080), 30, 10, 90
CLIPS = {"still": "WolfgangLanger_Pexels.mp4", "head-worn": "pexels-group.mp4"}


def images(kind):
    rng = np.random.default_rng(0)
    for frame in islice(open_video(DATA / "videos" / CLIPS[kind]).frames(150), CLIP_S * FPS):
        image = frame.rgb
        if kind == "head-worn":
            sway = 30 * np.sin(frame.index * np.array([0.13, 0.09])) + rng.normal(0, 2, 2)
            jolt = 120 * np.tanh(6 * np.sin(frame.index / 25))
            matrix = cv2.getRotationMatrix2D((640, 360), 4 * np.sin(frame.index / 11), 1.1)
            matrix[:, 2] += sway + np.array([jolt, 0])
            image = cv2.warpAffine(image, matrix, image.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
            image = cv2.add(image, rng.integers(0, 12, image.shape, np.uint8))
        yield cv2.resize(image, SIZE)


def clip(kind, folder):
    path = folder / f"{kind}.mp4"
    if not path.exists():
        frames = min(len(open_video(DATA / "videos" / CLIPS[kind]).times_s) - 150, CLIP_S * FPS)
        write_video(path, images(kind), np.arange(frames) / FPS)
    return path


def looped(source, path, duration_s):
    """Repeat a video's packets, which needs no encoding."""
    once_s = open_video(source).duration_s
    with av.open(path, "w") as out:
        for loop in range(max(round(duration_s / once_s), 1)):
            with av.open(source) as container:
                if not loop:
                    stream = out.add_stream_from_template(container.streams.video[0])
                for packet in filter(lambda packet: packet.size, container.demux(video=0)):
                    shift = round(loop * once_s / packet.time_base)
                    packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                    out.mux(packet)
    return open_video(path)


def whole_process(video, out):
    """Return the seconds filmed, the seconds taken, the CPU seconds and the peak memory in MB."""
    command = [sys.executable, "-m", "lookcoder", "contact", video.files[0], "--out", out]
    # A child's peak starts from its parent's size, so a small process stands between.
    starter = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    start_s, before = time.perf_counter(), os.times()
    peak_kb = int(subprocess.check_output([sys.executable, "-c", starter, *command]))
    cpu_s = sum(os.times()[2:4]) - sum(before[2:4])
    return video.duration_s, time.perf_counter() - start_s, cpu_s, f"{peak_kb / 1000:.0f}"


def timed(work, filmed_s):
    start_s, cpu_s = time.perf_counter(), time.process_time()
    work()
    return filmed_s, time.perf_counter() - start_s, time.process_time() - cpu_s, ""


def decoding(video):
    def decode(chunk):
        return sum(1 for _ in video.frames(chunk.start, chunk.stop, threads=1))

    with ThreadPoolExecutor(worker_count()) as pool:
        return timed(lambda: list(pool.map(decode, video.chunks(CHUNK_S))), video.duration_s)


def resnet_on_every_frame(video):
    import timm
    import torch

    network, detector = timm.create_model("resnet50", num_classes=1).eval(), face_detector()

    @torch.inference_mode()
    def score(frames):
        for frame in video.frames(0, frames):
            for box in detector.detect(frame.rgb).boxes[:1]:
                network(torch.from_numpy(cut(frame.rgb, box, (224, 224))[0]).permute(2, 0, 1)[None] / 255)

    score(3)
    return timed(lambda: score(BASELINE_FRAMES), BASELINE_FRAMES / FPS)


def print_row(kind, what, filmed_s, wall_s, cpu_s, peak_mb):
    figures = f"{filmed_s:.0f} | {filmed_s / wall_s:.1f} | {cpu_s / filmed_s:.3f} | {peak_mb}"
    print(f"| {kind} | {what} | {figures} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=1, help="60 shows the memory over an hour")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep, and reuse, the enlarged clips")
    options = parser.parse_args()
    face_detector(), FaceAppearance()  # a first run prepares them
    print("| Camera | Run | Video, s | Times real time | CPU s per video s | Peak MB |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for kind in CLIPS:
            source = clip(kind, options.keep or folder)
            for name, duration_s in {"short": 2 * CLIP_S, "long": 60 * options.minutes}.items():
                video = looped(source, folder / f"{kind}-{name}.mp4", duration_s)
                print_row(kind, "lookcoder contact", *whole_process(video, folder / f"{kind}-{name}"))
            short = open_video(folder / f"{kind}-short.mp4")
            print_row(kind, "decoding alone", *decoding(short))
            print_row(kind, "ResNet-50 on every face", *resnet_on_every_frame(short))


if __name__ == "__main__":
    main()
