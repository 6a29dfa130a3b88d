"""Fit the projection that tells people apart by their DINOv2 features.

    python -m training.face_projection PORTRAITS

PORTRAITS holds the Face Research Lab London Set (DeBruine and Jones 2017, CC BY 4.0) as `images/` and
`labels.csv`. Each portrait is turned, relit, greyed, blurred and partly hidden. The directions in which
that moves the features are shrunk, and the strongest of what is left are kept. Every third person is left
out, for `benchmarks/contact_people.py`.
"""

import sys
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from skimage import data

from lookcoder.core.arrays import Floats, Image
from lookcoder.core.images import read_image
from lookcoder.vision.face_appearance import (
    DIMENSIONS,
    GREY,
    HEAD_PX,
    PROJECTION,
    FaceAppearance,
    head_picture,
)
from lookcoder.vision.faces import face_detector, faces_in_picture

VARIANTS, SHRUNK_DIRECTIONS = 26, 200
X, Y = np.meshgrid(*[np.linspace(-1, 1, HEAD_PX)] * 2)


def held_out(labels: pd.DataFrame) -> pd.Series:
    return labels["subject"].isin(sorted(set(labels["subject"]))[::3])


def turned(head: Image, rng: np.random.Generator) -> Floats:
    """Shift each pixel by its depth on an egg with a nose, as a turn of the head would."""
    depth = np.sqrt((1 - (X / 0.7) ** 2 - (Y / 0.95) ** 2).clip(0)) - 0.7
    depth += 0.3 * np.exp(-(X**2 + (Y - 0.2) ** 2) / 0.03)
    turn, scale, shift = rng.normal(0, [0.13, 0.09]), rng.normal(1, 0.06, 2), rng.normal(0, 0.04, 2)
    roll = rng.normal(0, 0.06)
    x = rng.choice([-1, 1]) * (X * scale[0] + roll * Y + shift[0] + turn[0] * depth)
    y = Y * scale[1] - roll * X + shift[1] + turn[1] * depth
    maps = (((axis + 1) * (HEAD_PX - 1) / 2).astype(np.float32) for axis in (x, y))
    return cv2.remap(head, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)


def cluttered(head: Floats, scenes: list[Image], rng: np.random.Generator) -> Floats:
    """Replace the studio wall, and sometimes cover part of the head or cut it off."""

    def scenery() -> Image:
        top, left = rng.integers(0, 180, 2)
        scene = scenes[rng.integers(len(scenes))]
        return scene[top : top + HEAD_PX, left : left + HEAD_PX, rng.permutation(3)]

    if rng.random() < 0.7:
        wall = np.abs(head - head[:4, :4].mean(axis=(0, 1))).max(axis=2) < 22
        wall = cv2.GaussianBlur(np.float32(wall & (np.hypot(X / 0.45, Y / 0.6) > 1)), (0, 0), 1)[..., None]
        head = head * (1 - wall) + scenery() * wall
    if rng.random() < 0.35:
        side = rng.uniform(0, 2 * np.pi)
        covered = np.hypot(X - np.cos(side), Y - np.sin(side)) < rng.uniform(0.5, 0.95)
        cover = scenery() if rng.random() < 0.5 else np.roll(head, rng.integers(30, 80, 2), (0, 1))
        head = np.where(covered[..., None], cover, head)
    if rng.random() < 0.2:
        outward = rng.choice([-1, 1]) * (X if rng.random() < 0.6 else Y)
        head = np.where(outward[..., None] > rng.uniform(0.15, 0.8), GREY, head)
    return head


def filmed(head: Floats, rng: np.random.Generator) -> Image:
    """Change the light, the colour, the resolution, the motion blur and the noise."""
    light = rng.normal(-0.1, 0.2) + rng.normal(0, 0.25) * X + rng.normal(0, 0.25) * Y
    head = (
        255 * (head / 255) ** np.exp(rng.normal(0, 0.2)) * np.exp(light[..., None] + rng.normal(0, 0.05, 3))
    )
    if rng.random() < 0.3:
        grey = head @ np.array([[0.299], [0.587], [0.114]])
        head = grey + (head - grey) * max(rng.uniform(-1, 0.7), 0)
    if rng.random() < 0.55:
        side = int(24 * 4 ** rng.random())
        head = cv2.resize(cv2.resize(head, (side, side), interpolation=cv2.INTER_AREA), (HEAD_PX, HEAD_PX))
    if rng.random() < 0.25:
        head = cv2.blur(head, rng.permutation([1, rng.integers(2, 8)]).tolist())
    return (head + rng.normal(0, rng.uniform(0, 4), head.shape)).clip(0, 255).astype(np.uint8)


def fit(features: Floats, subjects: list[str]) -> tuple[Floats, Floats]:
    within = features - pd.DataFrame(features).groupby(subjects).transform("mean").to_numpy()
    _, spread, directions = np.linalg.svd(within, full_matrices=False)
    shrink = 1 - spread[SHRUNK_DIRECTIONS] / spread[:SHRUNK_DIRECTIONS]
    nuisance = directions[:SHRUNK_DIRECTIONS]
    whitening = np.eye(features.shape[1]) - nuisance.T * shrink @ nuisance
    mean = features.mean(axis=0)
    kept = np.linalg.svd((features - mean) @ whitening, full_matrices=False)[2][:DIMENSIONS]
    return mean, whitening @ kept.T


def main(portraits: Path) -> None:
    labels = pd.read_csv(portraits / "labels.csv")
    detector, appearance, rng = face_detector(), FaceAppearance(), np.random.default_rng(0)
    scenes = [data.coffee(), data.rocket(), data.chelsea(), data.immunohistochemistry()]
    features, subjects = [], []
    for row in labels[~held_out(labels)].itertuples():
        image = read_image(portraits / "images" / row.file)
        faces = faces_in_picture(image, detector)
        head = head_picture(image, faces.boxes[0], faces.points[0])
        views = [filmed(cluttered(turned(head, rng), scenes, rng), rng) for _ in range(VARIANTS)]
        features += [appearance.bands(head)] * 3 + [appearance.bands(view) for view in views]
        subjects += [row.subject] * (3 + VARIANTS)
    mean, matrix = fit(np.array(features), subjects)
    np.savez(PROJECTION, mean=mean.astype(np.float16), matrix=matrix.astype(np.float16))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
