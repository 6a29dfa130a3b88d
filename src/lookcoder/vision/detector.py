"""The object detector: any transformers detector, through OpenVINO on the CPU or torch on a GPU."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats, Image, Ints
from lookcoder.core.files import cache_key, fingerprint
from lookcoder.core.images import resize
from lookcoder.vision.inference import Network
from lookcoder.vision.store import StoredModel, stored_model

DEFAULT_DETECTOR = "facebook/detr-resnet-50"
VARIANT = "openvino-1"
MIN_SCORE = 0.25
"""Weaker detections are not stored, so no threshold can be lower."""
# COCO's list of classes names these, but its pictures have no labels for them, so they are never found.
_UNLABELLED_IN_COCO = frozenset(
    {"street sign", "hat", "shoe", "eye glasses", "plate", "mirror", "window", "desk", "door", "blender"}
)


@dataclass(frozen=True, eq=False)
class Detections:
    boxes: Floats
    labels: Ints
    scores: Floats


class Detector:
    def __init__(self, name: str = DEFAULT_DETECTOR, device: str = "cpu") -> None:
        """`device` is 'cpu' for OpenVINO, or else a torch device such as 'cuda' ('cpu:0' for the CPU)."""
        self._device = device
        self._model = detector_model(name, device)
        self.record = self._model.record
        self._spec = json.loads((self._model.folder / "detector.json").read_bytes())
        untrained = _UNLABELLED_IN_COCO if _UNLABELLED_IN_COCO.issubset(self._spec["labels"]) else ()
        self.labels: list[str] = ["N/A" if label in untrained else label for label in self._spec["labels"]]
        self.size: tuple[int, int] = self._spec["width"], self._spec["height"]

    @cached_property
    def network(self) -> Callable[[Image], Sequence[Floats]]:
        if self._device == "cpu":
            return Network(self._model.folder / "model.xml", exact=False)
        from lookcoder.vision.detector_torch import torch_network

        return torch_network(self._model.folder, self._device)

    def detect(self, image: Image, window: Ints) -> Detections:
        """Return the objects in a window of an RGB image, in the image's pixels."""
        x1, y1, x2, y2 = window
        patch = resize(image[y1:y2, x1:x2], self.size)
        scores, shapes = (output[0] for output in self.network(patch[None]))
        queries, labels = np.nonzero(scores >= MIN_SCORE)
        found = boxes.around(shapes[queries, :2], shapes[queries, 2:]).clip(0, 1)
        found = found * np.tile([x2 - x1, y2 - y1], 2) + [x1, y1, x1, y1]
        return _without_duplicates(Detections(found, labels, scores[queries, labels]))


def detector_model(name: str, device: str = "cpu") -> StoredModel:
    def prepare(folder: Path) -> str:
        from lookcoder.vision.detector_torch import prepare_detector

        return prepare_detector(name, folder, convert_it=device == "cpu")

    variant = VARIANT if device == "cpu" else "torch-1"
    if Path(name).is_dir():
        files = sorted(filter(Path.is_file, Path(name).iterdir()))
        return stored_model(Path(name).resolve().name, cache_key(variant, *map(fingerprint, files)), prepare)
    return stored_model(name, variant, prepare)


def _without_duplicates(found: Detections) -> Detections:
    order = np.argsort(-found.scores, kind="stable")
    box, label = found.boxes[order], found.labels[order]
    same = (label[:, None] == label) & (boxes.iou(box[:, None], box[None]) > 0.6)
    kept = order[~np.tril(same, -1).any(axis=1)]
    return Detections(found.boxes[kept], found.labels[kept], found.scores[kept])
