"""Our simulated recordings: COCO photographs and portraits, moving and occluded, with real tracker noise.

Seeds under 100 were used for tuning and take the even-numbered photographs; the others take the odd ones.
"""

from dataclasses import replace
from functools import cache

import numpy as np
from scipy.ndimage import median_filter

from benchmarks.common import DATA, WORK
from lookcoder.core import boxes
from lookcoder.core.images import read_image, resize
from lookcoder.devices.reader import read_recording
from lookcoder.simulation.recording import Rig, simulate_recording
from lookcoder.simulation.scene import Panel, Scene
from lookcoder.simulation.wearer import random_visits
from lookcoder.vision.detector import Detector
from lookcoder.vision.faces import face_detector

# What things stand or lie on, and people, whose faces are the target instead.
_SETTINGS = {"person", "dining table", "bed", "couch", "chair", "bench"}
_detector = cache(Detector)


def coco_panels():
    """Yield each COCO photograph with all its labelled things."""
    # The label files number COCO's 80 classes without the gaps that DETR's list has.
    names = [label for label in _detector().labels if label != "N/A"]
    for path in sorted((DATA / "photos" / "coco").glob("*.jpg")):
        image = read_image(path)
        scale = min(1.0, 660 / image.shape[1], 520 / image.shape[0])
        image = resize(image, (int(image.shape[1] * scale), int(image.shape[0] * scale)))
        rows = np.loadtxt(path.with_suffix(".txt"), ndmin=2)
        found = boxes.around(rows[:, 1:3], rows[:, 3:5]) * np.tile(image.shape[1::-1], 2)
        yield Panel([image], [(names[int(row[0])], box) for row, box in zip(rows, found, strict=True)])


def portrait_panel(path, rng):
    """Return a portrait with a face 5 to 10 degrees wide. YuNet, not the default detector, draws its box."""
    image = read_image(path)
    box = face_detector(str(DATA / "models" / "yunet_n_640_640.onnx")).detect(image).boxes[0]
    scale = rng.uniform(70, 140) / boxes.sizes(box)[0]
    image = resize(image, (int(image.shape[1] * scale), int(image.shape[0] * scale)))
    return Panel([image], [("face", box * scale)], sway_px=rng.uniform(10, 50))


def real_noise_deg(rng):
    """Return what is left of a real Neon recording's gaze when its fixations and saccades are taken away."""
    recording = read_recording(DATA / "recordings" / "neon-no-video")
    gaze = recording.gaze.xy_px[recording.gaze.valid] / recording.camera.px_per_degree
    noise = gaze - median_filter(gaze, (21, 1))
    return np.roll(noise, rng.integers(len(noise)), axis=0) * rng.uniform(1, 2)


def lookable(panel, recognised):
    """Say for each thing whether it is over 4 degrees across and not mostly covered.

    COCO also labels things that nobody could name from the picture. With `recognised`, only those count that
    the detector finds in the still photograph.
    """
    names, found = np.array([name for name, _ in panel.things]), np.array([box for _, box in panel.things])
    covered = boxes.share_inside(found[:, None], found[None]) * (
        boxes.areas(found)[:, None] > boxes.areas(found)
    )
    fit = (
        ~np.isin(names, list(_SETTINGS))
        & (boxes.sizes(found).min(axis=1) >= 56)
        & (covered.sum(axis=1) < 0.5)
    )
    if recognised and fit.any():
        image, detector = panel.views[0], _detector()
        seen = detector.detect(image, np.array([0, 0, *image.shape[1::-1]]))
        same = (np.array(detector.labels)[seen.labels] == names[:, None]) & (seen.scores > 0.9)
        fit &= (same & (boxes.iou(found[:, None], seen.boxes[None]) > 0.5)).any(axis=1)
    return fit


@cache
def _photos(half, recognised):
    return [
        (panel, fit) for panel in list(coco_panels())[half::2] if (fit := lookable(panel, recognised)).any()
    ]


def _scene(kind, half, rng):
    """Return panels, and for each which of its things are looked at."""
    photos = _photos(half, kind != "obscure")
    photos = [photos[i] for i in rng.choice(len(photos), 4 if kind == "taught" else 5, replace=False)]
    if kind == "taught":
        from benchmarks import toys

        # Seven objects stand in front of the photographs. Five are targets; the others are there to mislead.
        names = rng.permutation(toys.NAMES)[:7].tolist()
        return [(panel, np.zeros_like(fit)) for panel, fit in photos] + [
            (replace(toys.toy_panel(name, rng), in_front_of=i % 4), np.array([i < 5]))
            for i, name in enumerate(names)
        ]
    chosen = []
    for number, (panel, fit) in enumerate(photos):
        names = np.array([name for name, _ in panel.things])
        sway_px = rng.uniform(30, 70) if number < 2 else 0
        chosen.append((replace(panel, sway_px=sway_px), fit & (names == rng.choice(names[fit]))))
    portraits = sorted((DATA / "portraits" / "images").glob("*_08.jpg"))[half::2]
    chosen.append((portrait_panel(portraits[rng.integers(len(portraits))], rng), np.array([True])))
    return [chosen[i] for i in rng.permutation(len(chosen))]


def simulated(kind, seed, duration_s=45.0, **rig):
    """Return the folder of a recording, making it the first time."""
    folder = WORK / "simulated" / "-".join(map(str, [kind, seed, *np.ravel(list(rig.values()))]))
    if (folder / "targets.txt").exists():
        return folder
    rng = np.random.default_rng(seed)
    panels, fits = zip(*_scene(kind, int(seed >= 100), rng), strict=True)
    scene, choices = Scene(panels, rng, occluders=3), np.flatnonzero(np.concatenate(fits))
    visits = random_visits(scene, choices, duration_s, rng, avoid_faces=kind == "avoidant")
    dropout_s = rng.uniform(5, duration_s - 8)
    settings = {
        "fps": (30, 25, 30, 60)[seed % 4],
        "drift_deg": rng.uniform(2, 4) if kind in ("drift", "avoidant") else rng.uniform(0, 0.8),
        "noise_deg": real_noise_deg(rng),
        "dropouts_s": [(dropout_s, dropout_s + rng.uniform(1, 3))] if seed % 2 else [],
    }
    simulate_recording(
        folder, scene, visits, sorted({scene.names[i] for i in choices}), Rig(**settings | rig)
    )
    return folder
