"""Precision and recall of the chosen person's face, in composed videos of people who cross, leave and return.

    python -m benchmarks.contact_people [--videos 12] [--seed 100] [--keep FOLDER]

The people are portraits that the face projection never saw, and moving clips. Each in turn is chosen by a
photograph: for a portrait, the one with the other expression. True boxes are YuNet's, in the source
pictures. A face that is between 30% and 80% visible counts neither for nor against. The videos come in
four kinds: plain; grey; with faces of half the size; and with portraits alone, which look most alike.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from skimage import data as photographs

from benchmarks.common import DATA, print_table
from lookcoder.core import boxes
from lookcoder.core.arrays import Floats, Image
from lookcoder.core.encoding import write_video
from lookcoder.core.errors import InputError
from lookcoder.core.images import cut, read_image, to_jpeg
from lookcoder.core.video import open_video
from lookcoder.jobs.contact import find_eye_contact
from lookcoder.vision.faces import FaceDetector, face_detector
from training.face_projection import held_out

SIZE, FPS, FRAMES, CARD_PX = (960, 540), 25, 350, 256
CLIPS = ["WolfgangLanger_Pexels.mp4", "center_left_center.mp4", "lp-d0.mp4", "maxine.mp4"]
KINDS = ["plain", "grey", "small", "portraits"]
X, Y = np.meshgrid(*[np.linspace(-1, 1, CARD_PX)] * 2)
OVAL = np.float32((12 * (1 - np.hypot(X / 0.8, Y))).clip(0, 1))


@dataclass
class Actor:
    cards: list[tuple[Image, Floats]]
    """Pictures of the head, each with its face's box."""
    photo: Image


def card(image: Image, box: Floats) -> tuple[Image, Floats]:
    window = boxes.around(boxes.centres(box), 1.7 * boxes.sizes(box).max())
    picture, back = cut(image, window, (CARD_PX, CARD_PX))
    return picture, (box - np.tile(window[:2], 2)) / back[0, 0]


def largest_box(image: Image, detector: FaceDetector) -> Floats | None:
    found = detector.detect(image).boxes
    return found[boxes.areas(found).argmax()] if len(found) else None


def from_portraits(paths: list[Path], detector: FaceDetector) -> Actor:
    shown, photo = map(read_image, paths)
    return Actor([card(shown, largest_box(shown, detector))], photo)


def from_clip(path: Path, detector: FaceDetector, rng: np.random.Generator) -> Actor:
    """Every third frame of a stretch, played forth and back. The photograph is the clip's first frame."""
    video = open_video(path)
    start = int(rng.integers(max(len(video.times_s) - 200, 1)))
    images = (frame.rgb for frame in video.frames(start, start + 200) if frame.index % 3 == 0)
    cards = [card(image, box) for image in images if (box := largest_box(image, detector)) is not None]
    return Actor([shown for shown in cards + cards[::-1] for _ in range(3)], next(video.frames()).rgb)


def route(rng: np.random.Generator, scale: float) -> Floats:
    """Return x, y, the card's size and its turn in each frame: a wander with one or two exits."""
    stops = np.linspace(0, FRAMES, 8) + rng.uniform(-12, 12, 8)
    x, y = rng.uniform(0.12, 0.88, 8) * SIZE[0], rng.uniform(0.35, 0.65, 8) * SIZE[1]
    x[rng.choice(7, 2)] = rng.choice([-0.5, 1.5], 2) * SIZE[0]
    size = scale * rng.uniform(150, 300) * rng.uniform(0.75, 1.25, 8)
    return np.column_stack([np.interp(range(FRAMES), stops, v) for v in (x, y, size, rng.normal(0, 8, 8))])


def compose(actors: list[Actor], path: Path, kind: str, rng: np.random.Generator) -> Floats:
    """Write a video, and return each actor's box and visible share in each frame."""
    room = [photographs.coffee, photographs.rocket, photographs.chelsea][rng.integers(3)]()
    room = cv2.resize(room, SIZE)
    routes, truth = (
        [route(rng, 0.5 if kind == "small" else 1) for _ in actors],
        np.zeros((len(actors), FRAMES, 5)),
    )

    def picture(frame: int) -> Image:
        canvas, owner = room.copy(), np.full(SIZE[::-1], -1, np.int8)
        for number, actor in enumerate(actors):
            (image, box), (x, y, size, turn) = actor.cards[frame % len(actor.cards)], routes[number][frame]
            matrix = cv2.getRotationMatrix2D((CARD_PX / 2, CARD_PX / 2), turn, size / CARD_PX)
            matrix[:, 2] += np.array([x, y]) - CARD_PX / 2 + 6 * np.sin(frame * np.array([0.31, 0.23]))
            alpha = cv2.warpAffine(OVAL, matrix, SIZE)
            canvas = cv2.blendLinear(cv2.warpAffine(image, matrix, SIZE), canvas, alpha, 1 - alpha)
            owner[alpha > 0.5] = number
            centre = matrix @ [*boxes.centres(box), 1]
            truth[number, frame, :4] = boxes.around(centre, boxes.sizes(box) * size / CARD_PX)
        for number, row in enumerate(truth[:, frame]):
            x1, y1, x2, y2 = row[:4].clip(min=0).astype(int)
            row[4] = (owner[y1:y2, x1:x2] == number).sum() / boxes.areas(row[:4])
        if kind == "grey":
            canvas = cv2.cvtColor(cv2.cvtColor(canvas, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        return cv2.convertScaleAbs(canvas, alpha=0.85 + 0.15 * np.sin(frame / 40))

    write_video(path, map(picture, range(FRAMES)), np.arange(FRAMES) / FPS, key_every=2 * FPS)
    return truth


def make_video(folder: Path, kind: str, seed: int) -> None:
    rng, detector = np.random.default_rng(seed), face_detector(str(DATA / "models/yunet_n_640_640.onnx"))
    labels = pd.read_csv(DATA / "portraits/labels.csv")
    portraits = labels[held_out(labels)].groupby("subject")["file"].agg(list).tolist()
    count, clips = 2 + seed % 3, int(rng.integers(3)) * (kind != "portraits")
    actors = [from_clip(DATA / "videos" / name, detector, rng) for name in rng.permutation(CLIPS)[:clips]]
    for files in rng.permutation(portraits)[: count - clips]:
        actors.append(
            from_portraits([DATA / "portraits/images" / f for f in rng.permutation(files)], detector)
        )
    actors = [actors[number] for number in rng.permutation(count)]
    folder.mkdir(parents=True, exist_ok=True)
    for number, actor in enumerate(actors):
        (folder / f"{number}.jpg").write_bytes(to_jpeg(actor.photo, 92))
    np.save(folder / "truth.npy", compose(actors, folder / "video.mp4", kind, rng))


def tally(folder: Path) -> Counter[str]:
    counts: Counter[str] = Counter(videos=1)
    for number, truth in enumerate(np.load(folder / "truth.npy")):
        visible = truth[:, 4] >= 0.8
        counts.update(people=1, visible=int(visible.sum()))
        try:
            result = find_eye_contact(folder / "video.mp4", folder / "out", person=folder / f"{number}.jpg")
        except InputError:
            counts.update(unrecognised=1)
            continue
        own = result.faces[result.faces["person"] == result.run.parameters["person"]]
        frames, found = own["frame"].to_numpy(), own[["x1_px", "y1_px", "x2_px", "y2_px"]].to_numpy()
        right = visible[frames] & (boxes.iou(found, truth[frames, :4]) >= 0.5)
        partly = ~visible[frames] & (truth[frames, 4] >= 0.3)
        excused = partly & (boxes.share_inside(found, truth[frames, :4]) > 0.5)
        counts.update(right=int(right.sum()), wrong=int((~right & ~excused).sum()))
        counts["found"] = len(result.run.details["people"])
    return counts


def cells(counts: Counter[str]) -> list[object]:
    precision, recall = (
        counts["right"] / max(counts["right"] + counts["wrong"], 1),
        counts["right"] / counts["visible"],
    )
    tallies = [counts[name] for name in ("videos", "people", "found", "unrecognised", "visible")]
    return [*tallies, f"{precision:.3f}", f"{recall:.3f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--videos", type=int, default=12)
    parser.add_argument("--seed", type=int, default=100, help="seeds below 100 were used in development")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep, and reuse, videos and results")
    options, by_kind = parser.parse_args(), defaultdict(Counter)
    with tempfile.TemporaryDirectory() as temporary:
        for seed in range(options.seed, options.seed + options.videos):
            folder, kind = (options.keep or Path(temporary)) / str(seed), KINDS[seed % len(KINDS)]
            if not (folder / "truth.npy").exists():
                make_video(folder, kind, seed)
            by_kind[kind] += tally(folder)
    by_kind["all"] = sum(by_kind.values(), Counter())
    header = ["Faces", "Videos", "People", "Found", "Not recognised", "Faces in view", "Precision", "Recall"]
    print_table(header, ([kind, *cells(counts)] for kind, counts in by_kind.items()))


if __name__ == "__main__":
    main()
