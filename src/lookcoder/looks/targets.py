"""What to look for, checked before any frame is decoded, and the networks that find it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats, Image
from lookcoder.core.errors import InputError
from lookcoder.core.images import read_image
from lookcoder.core.looks import FACE
from lookcoder.looks.settings import LookSettings
from lookcoder.looks.taught import label_of
from lookcoder.vision.classes import PAPER_TARGETS, resolve_targets, split_names
from lookcoder.vision.detector import Detector
from lookcoder.vision.face_appearance import FaceAppearance
from lookcoder.vision.faces import FaceDetector, face_detector, faces_in_picture
from lookcoder.vision.teaching import Lesson, learn

_SURE_FACE, _SURE_HOLDER = 0.6, 0.8
_LEAST_FACE = 0.06
"""Of the picture's shorter side."""


@dataclass(frozen=True, eq=False)
class Targets:
    names: list[str]
    """All of them, as they were asked for."""
    by_label: dict[str, str]
    """The names of the classes and taught objects, by the label of their tracks."""
    objects: dict[str, Lesson]
    people: dict[str, Floats]
    """The appearances in each named person's photographs."""
    detector: Detector
    faces: FaceDetector
    appearance: FaceAppearance
    warnings: list[str]


def read_targets(
    targets: str | Iterable[str] | None, examples: Mapping[str, Sequence[Path]], settings: LookSettings
) -> Targets:
    """Every example is a target. With neither targets nor examples, the looks paper's seven are used."""
    asked = split_names(targets if targets is not None else () if examples else PAPER_TARGETS)
    if not asked and not examples:
        raise InputError('There is no target. Name some, as in --targets "cup,face".')
    pictures = {name: [read_image(path) for path in paths] for name, paths in examples.items()}
    taught = {name.casefold() for name in examples}
    if FACE in taught:
        raise InputError(f"An example cannot be called {FACE!r}. Give it the person's name or role.")
    classes = [name for name in asked if name.casefold() not in taught]
    detector, faces = Detector(settings.detector, settings.device), face_detector(settings.face_detector)
    by_label = resolve_targets(classes, [*detector.labels, FACE])

    appearance, objects, people = FaceAppearance(), {}, {}
    for name, paths in examples.items():
        portraits = [_shows_a_person(image, faces, detector) for image in pictures[name]]
        if not portraits or any(portraits) != all(portraits):
            raise InputError(
                f"The example {name!r} needs pictures that all show one person's face, or all one object. "
                + " ".join(
                    f"{p} shows {'a' if yes else 'no'} person."
                    for p, yes in zip(paths, portraits, strict=True)
                )
            )
        if all(portraits):
            people[name] = np.array([appearance.describe_photo(path, faces) for path in paths])
        else:
            objects[name], by_label[label_of(name)] = learn(pictures[name], appearance.backbone), name
    warnings = [
        f"The examples {one!r} and {other!r} look too alike to be told apart reliably. Teach them as one "
        "target, or add pictures that show how they differ."
        for one, other in combinations(objects, 2)
        if objects[one].is_like(objects[other])
    ]
    return Targets([*classes, *examples], by_label, objects, people, detector, faces, appearance, warnings)


def _shows_a_person(image: Image, faces: FaceDetector, detector: Detector) -> bool:
    """Toys, screens and posters have faces too, so the smallest thing round it must be a central person."""
    seen = faces_in_picture(image, faces)
    seen = seen[
        (seen.scores > _SURE_FACE) & (boxes.sizes(seen.boxes)[:, 0] > _LEAST_FACE * min(image.shape[:2]))
    ]
    if not len(seen) or "person" not in detector.labels:
        return bool(len(seen))
    found = detector.detect(image, np.array([0, 0, *image.shape[1::-1]]))
    holders = np.flatnonzero(
        (found.scores > _SURE_HOLDER) & (boxes.share_inside(seen.boxes[0], found.boxes) > 0.7)
    )
    smallest = holders[np.argsort(boxes.areas(found.boxes[holders]))[:1]]
    central = smallest[boxes.signed_distance(np.divide(image.shape[1::-1], 2), found.boxes[smallest]) < 0]
    return detector.labels.index("person") in found.labels[central]
