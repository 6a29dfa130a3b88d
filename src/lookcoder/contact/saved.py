"""Saved eye-contact models. Each is a folder with a card, and nothing in it is a pickle.

A network has `weights.safetensors`, to train on from, and `network.xml` with `network.bin`, to run.
The other classifiers have `classifier.npz`.
"""

import hashlib
import math
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from lookcoder.contact.scorer import Face
from lookcoder.core.arrays import Floats, Image
from lookcoder.core.errors import InputError
from lookcoder.core.files import sha256
from lookcoder.vision.inference import Network, convert, save

if TYPE_CHECKING:
    import torch

CARD, WEIGHTS, NETWORK, ARRAYS = "card.json", "weights.safetensors", "network.xml", "classifier.npz"


class Card(BaseModel, frozen=True):
    """What a model is, what it learnt from and how well it did."""

    format_version: int = Field(default=1, le=1)
    name: str
    classifier: str
    threshold: float = Field(gt=0, lt=1)
    licence: str
    data: dict[str, Any] = {}
    training: dict[str, Any] = {}
    scores: dict[str, Any] = {}
    fitted_on: list[str] = []
    """Fingerprints of the videos that it learnt from, which are no test of it."""
    warnings: list[str] = Field(default=[], exclude=True)
    """What training noticed. They name files, so they are not saved."""


def read_card(folder: Path) -> Card:
    try:
        return Card.model_validate_json((folder / CARD).read_bytes())
    except (OSError, ValidationError) as error:
        raise InputError(
            f"{folder}: this is not an eye-contact model, as it has no {CARD} that this version can read. "
            "Give the folder that `lookcoder train` wrote."
        ) from error


def write_card(card: Card, folder: Path) -> None:
    (folder / CARD).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")


def model_record(folder: Path, *names: str) -> dict[str, str]:
    """Describe a model for `run.json`, by the files that its scores depend on."""
    card = read_card(folder)
    if missing := [name for name in names if not (folder / name).is_file()]:
        raise InputError(f"{folder}: the model lacks {', '.join(missing)}. Copy its whole folder again.")
    digest = hashlib.sha256("".join(sha256(folder / name) for name in names).encode()).hexdigest()
    return {"name": card.name, "licence": card.licence, "sha256": digest}


def save_network(module: "torch.nn.Module", crop_size: tuple[int, int], folder: Path) -> None:
    """Save a network that takes (n, 3, height, width) RGB from 0 to 255 and gives the logit in column 0."""
    import torch
    from safetensors.torch import save_file

    module = module.cpu().eval()
    save_file({name: value.contiguous() for name, value in module.state_dict().items()}, folder / WEIGHTS)
    save(convert(module, torch.zeros(1, 3, *crop_size)), folder / NETWORK)


class NetworkScorer:
    """Runs any saved network, the shipped one included, through OpenVINO."""

    def __init__(self, folder: Path, crop: Callable[[Face], Image]) -> None:
        self._folder = folder
        self._crop = crop
        self.record = model_record(folder, "network.bin", NETWORK)
        self.threshold = read_card(folder).threshold

    @cached_property
    def _network(self) -> Network:
        try:
            return Network(self._folder / NETWORK)
        except RuntimeError as error:
            raise InputError(f"{self._folder}: the network is damaged. Copy its folder again.") from error

    def outputs(self, crop: Image) -> Floats:
        """Return all of the network's outputs for one crop."""
        return self._network(np.ascontiguousarray(crop.transpose(2, 0, 1)[None], np.float32))[0].ravel()

    def score(self, face: Face) -> float:
        return 1 / (1 + math.exp(-max(float(self.outputs(self._crop(face))[0]), -50)))
