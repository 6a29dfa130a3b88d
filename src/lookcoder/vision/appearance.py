"""What things look like, as DINOv2 features: for telling people apart and for objects taught by example."""

from functools import cached_property
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Floats, Image
from lookcoder.vision.inference import Network, convert, save
from lookcoder.vision.pretrained import licence_of, load_pretrained, pretrained_folder
from lookcoder.vision.store import StoredModel, stored_model

NAME, VARIANT = "facebook/dinov2-small", "openvino-1"
PATCH_PX = 14
_MEAN, _STD = 255 * np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)


def appearance_model() -> StoredModel:
    return stored_model(NAME, VARIANT, _prepare)


class Appearance:
    def __init__(self) -> None:
        self._model = appearance_model()
        self.record = self._model.record

    @cached_property
    def _network(self) -> Network:
        return Network(self._model.folder / "model.xml", exact=False)

    def features(self, image: Image) -> tuple[Floats, Floats]:
        """Return unit vectors for a whole RGB image, shape (384,), and its patches, (rows, columns, 384).

        The image's sides must be multiples of `PATCH_PX`; the time taken grows with its area.
        """
        tokens = self._network(((image - _MEAN) / _STD).transpose(2, 0, 1)[None].copy())[0][0]
        tokens = tokens / np.linalg.norm(tokens, axis=-1, keepdims=True)
        return tokens[0], tokens[1:].reshape(image.shape[0] // PATCH_PX, image.shape[1] // PATCH_PX, -1)


def _prepare(folder: Path) -> str:
    source = pretrained_folder(NAME)
    model = load_pretrained("AutoModel", source)
    import torch

    class Tokens(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, pixels: torch.Tensor) -> torch.Tensor:
            tokens: torch.Tensor = self.model(pixel_values=pixels).last_hidden_state
            return tokens

    save(convert(Tokens(), torch.zeros(1, 3, 224, 224), [1, 3, -1, -1]), folder / "model.xml")
    return licence_of(source)
