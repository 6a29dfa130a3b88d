"""Speed and memory of `lookcoder contact`, as a whole process, on 1080p30 with one face.

    python -m benchmarks.contact_speed [--minutes 1]

The videos are sample clips, enlarged and looped. One is held still; the other sways, jolts and is noisy, as
from a head-worn camera. Beside each stand decoding alone, and a ResNet-50 in torch on every frame's face:
the design of the paper's successor, timed without its start-up and with our own fast face detector.
"""

import argparse
import tempfile
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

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


def clip(kind):
    path = WORK / f"contact-{kind}.mp4"
    if not path.exists():
        WORK.mkdir(parents=True, exist_ok=True)
        frames = min(len(open_video(DATA / "videos" / CLIPS[kind]).times_s) - 150, CLIP_S * FPS)
        write_video(path, images(kind), np.arange(frames) / FPS)
    return path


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


def rows(minutes, folder):
    for kind in CLIPS:
        short, long = (looped(clip(kind), folder / f"{n}.mp4", s) for n, s in enumerate([20, 60 * minutes]))
        for number, video in enumerate([short, long]):
            used = whole_process("contact", video.files[0], "--out", folder / f"{kind}-{number}")
            yield kind, "lookcoder contact", *speed_cells(video.duration_s, *used)
        yield kind, "decoding alone", *speed_cells(*decoding(short))
        yield kind, "ResNet-50 on every face", *speed_cells(*resnet_on_every_frame(short))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=1, help="60 shows the memory over an hour")
    minutes = parser.parse_args().minutes
    face_detector(), FaceAppearance()  # a first run prepares them
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Camera", "Run", *SPEED_HEADER], rows(minutes, Path(folder)))


if __name__ == "__main__":
    main()
