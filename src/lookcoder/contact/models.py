"""The kinds of eye-contact model, and finding the scorer that `--model` names."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from lookcoder.contact import gaze_locking, peec
from lookcoder.contact.crops import eye_patches, whole_face
from lookcoder.contact.default import WEIGHTS_FOLDER, face_band
from lookcoder.contact.iris import IrisScorer
from lookcoder.contact.saved import ARRAYS, NetworkScorer, model_record, read_card
from lookcoder.contact.scorer import Face, Scorer
from lookcoder.core.arrays import Arrays, Bools, Floats, Image
from lookcoder.core.chunks import stored_arrays
from lookcoder.core.errors import InputError, did_you_mean


class Method(Protocol):
    """A classifier of `eye_patches` that is no network."""

    def features(self, patches: Image) -> Floats: ...
    def fit(self, rows: Floats, pose_deg: Floats, contact: Bools, seed: int) -> Arrays: ...
    def predict(self, model: Arrays, row: Floats, pose_deg: Floats) -> float: ...


NETWORKS = {"gazenet": face_band, "picnn": whole_face, "alexnet": whole_face}
METHODS: dict[str, Method] = {"peec": peec, "gazelocking": gaze_locking}
CROPS: dict[str, Callable[[Face], Image | None]] = {**NETWORKS, **dict.fromkeys(METHODS, eye_patches)}
"""What each classifier sees, by its name."""


def classifier_named(name: str) -> str:
    """Return a classifier's name as `CROPS` spells it: 'Gaze Locking' is 'gazelocking'."""
    spelt = "".join(filter(str.isalnum, name.lower()))
    if spelt not in CROPS:
        raise InputError(
            f"{name!r} is no classifier.{did_you_mean(spelt, CROPS)} Choose from {', '.join(CROPS)}."
        )
    return spelt


def load_scorer(model: str | Path | None = None) -> Scorer:
    """Return the default scorer, 'iris', or the model in a folder."""
    if model in (None, "default"):
        return NetworkScorer(WEIGHTS_FOLDER, face_band)
    if model == "iris":
        return IrisScorer()
    folder = Path(str(model))
    if not folder.exists():
        raise InputError(
            f"{model}: there is no such model. Give 'iris', or a folder that `lookcoder train` wrote."
        )
    classifier = classifier_named(read_card(folder).classifier)
    if classifier in NETWORKS:
        return NetworkScorer(folder, NETWORKS[classifier])
    return _MethodScorer(folder, METHODS[classifier])


class _MethodScorer:
    def __init__(self, folder: Path, method: Method) -> None:
        self.record = model_record(folder, ARRAYS)
        self.threshold = read_card(folder).threshold
        self._method = method
        self._model = stored_arrays(folder / ARRAYS)
        if not self._model:
            raise InputError(f"{folder}: {ARRAYS} is damaged. Copy the model's folder again.")

    def score(self, face: Face) -> float:
        patches = eye_patches(face)
        if patches is None:
            return math.nan
        return self._method.predict(self._model, self._method.features(patches), face.pose_deg)
