"""Fitting any of the classifiers to some of the examples."""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from lookcoder.contact.learning.examples import Examples
from lookcoder.contact.learning.sampling import augment, resample
from lookcoder.contact.models import CROPS, METHODS
from lookcoder.contact.saved import ARRAYS, WEIGHTS, read_card, save_network
from lookcoder.core.arrays import Arrays, Floats, Image, Ints
from lookcoder.core.errors import InputError
from lookcoder.core.files import cache_key, sha256
from lookcoder.core.progress import task

if TYPE_CHECKING:
    from torch import nn

_FULL_WIDTH_FRAMES, _LEAST_WIDTH = 100_000, 0.25
"""The paper advises 100,000 frames for training its network from scratch."""
_LEAST_METHOD_ROWS, _MOST_METHOD_ROWS = 200, 30_000
"""The SVM's time grows with the square of its rows."""
_PREDICTED_TOGETHER = 32


@dataclass(frozen=True)
class Recipe:
    classifier: str
    start: Path | None = None
    """The saved network to fine-tune."""
    steps: int | None = None
    width: float | None = None
    seed: int = 0

    def key(self, examples: Examples, rows: Ints) -> str:
        """Return a name that changes with anything that would change the fit to these rows."""
        start = self.start and sha256(self.start / WEIGHTS)
        return f"{self.classifier}-{cache_key(asdict(self) | {'start': start}, examples.key, rows)}"


class Fitted(Protocol):
    training: dict[str, Any]
    """How it was fitted, for the card."""

    def predict(self, rows: Ints) -> Floats: ...
    def insides(self, row: int) -> Arrays: ...
    def save(self, folder: Path) -> None: ...


def fit(recipe: Recipe, examples: Examples, rows: Ints, store: Path, description: str) -> Fitted:
    """Fit to those of the rows that have the classifier's crop. Only these are resampled and augmented."""
    rows = rows[examples.has(CROPS[recipe.classifier])[rows]]
    if len(set(examples.contact[rows])) < 2:
        raise InputError(
            f"{description}: of the {len(rows)} frames to learn from in which the face was found, "
            f"{examples.contact[rows].sum()} are coded as eye contact. Both kinds are needed: check the "
            "coding, or add participants."
        )
    if recipe.classifier in METHODS:
        with task(description):
            return _FittedMethod(recipe, examples, rows)
    return _FittedNetwork(
        recipe, examples, rows, store / f"{recipe.key(examples, rows)}.safetensors", description
    )


def scores_of(fitted: Fitted, recipe: Recipe, examples: Examples, rows: Ints) -> Floats:
    """Score the rows as they are. A face or landmarks that were not found give NaN, which is a miss."""
    usable, scores = examples.has(CROPS[recipe.classifier])[rows], np.full(len(rows), np.nan)
    scores[usable] = fitted.predict(rows[usable])
    return scores


class _FittedMethod:
    def __init__(self, recipe: Recipe, examples: Examples, rows: Ints) -> None:
        self._method, self._pose_deg = METHODS[recipe.classifier], examples.pose_deg
        self._picture = partial(examples.picture, CROPS[recipe.classifier])
        rng = np.random.default_rng(recipe.seed)
        count = int(np.clip(2 * len(rows), _LEAST_METHOD_ROWS, _MOST_METHOD_ROWS))
        drawn, features, poses = resample(rows, examples.contact, count, rng), [], []
        for row in drawn:
            patches, pose_deg = augment(self._picture(row), examples.pose_deg[row], rng)
            features.append(self._method.features(patches))
            poses.append(pose_deg)
        self._model = self._method.fit(
            np.array(features), np.array(poses), examples.contact[drawn], recipe.seed
        )
        self.training = {"seed": recipe.seed, "resampled_frames": count}

    def predict(self, rows: Ints) -> Floats:
        features = (self._method.features(self._picture(row)) for row in rows)
        return np.array(list(map(partial(self._method.predict, self._model), features, self._pose_deg[rows])))

    def insides(self, row: int) -> Arrays:
        return {}

    def save(self, folder: Path) -> None:
        np.savez_compressed(folder / ARRAYS, allow_pickle=False, **self._model)


class _FittedNetwork:
    def __init__(
        self, recipe: Recipe, examples: Examples, rows: Ints, checkpoint: Path, description: str
    ) -> None:
        from lookcoder.contact.learning import loop

        self._picture = partial(examples.picture, CROPS[recipe.classifier])
        self._size = self._picture(rows[0]).shape[:2]
        width = _width(recipe, len(examples.contact))
        self._network = _network(recipe, width)
        schedule = loop.scaled_schedule(len(rows), recipe.seed, recipe.start is not None, recipe.steps)
        pose_deg = examples.pose_deg if recipe.classifier == "picnn" else None
        with task(description, schedule.steps) as advance:
            lessons = loop.Lessons(self._picture, examples.contact, pose_deg, rows)
            loop.train_network(self._network, lessons, schedule, checkpoint, advance)
        checkpoint.unlink(missing_ok=True)
        self.training = asdict(schedule) | {"width": width, "device": loop.best_device().type}

    def _batches(self, rows: Ints) -> Iterator[list[Image]]:
        for start in range(0, len(rows), _PREDICTED_TOGETHER):
            yield [self._picture(row) for row in rows[start : start + _PREDICTED_TOGETHER]]

    def predict(self, rows: Ints) -> Floats:
        from lookcoder.contact.learning.loop import predict

        return predict(self._network, self._batches(rows))

    def insides(self, row: int) -> Arrays:
        from lookcoder.contact.learning.loop import first_layers

        return {"input": self._picture(row), **first_layers(self._network, self._picture(row))}

    def save(self, folder: Path) -> None:
        save_network(self._network, self._size, folder)


def _width(recipe: Recipe, frames: int) -> float:
    if recipe.start is not None:
        return float(read_card(recipe.start).training.get("width", 1))
    return recipe.width or round(float(np.clip(math.sqrt(frames / _FULL_WIDTH_FRAMES), _LEAST_WIDTH, 1)), 2)


def _network(recipe: Recipe, width: float) -> "nn.Module":
    import torch
    from safetensors import SafetensorError
    from safetensors.torch import load_file

    from lookcoder.contact.gazenet import GazeNet
    from lookcoder.contact.picnn import PiCNN

    with torch.random.fork_rng():
        torch.manual_seed(recipe.seed)
        name = recipe.classifier
        network = GazeNet() if name == "gazenet" else PiCNN(pose=name == "picnn", width=width)
    if recipe.start is not None:
        try:
            network.load_state_dict(load_file(recipe.start / WEIGHTS))
        except (SafetensorError, RuntimeError) as error:
            raise InputError(
                f"{recipe.start}: {WEIGHTS} is damaged, or no {name}. Copy the model again."
            ) from error
    return network
