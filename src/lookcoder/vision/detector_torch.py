"""The torch side of the object detector: running it on a GPU, and converting it for the CPU."""

import json
import logging
import re
import shutil
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

import numpy as np
import torch

from lookcoder.core.arrays import Floats, Image
from lookcoder.core.errors import InputError, first_line
from lookcoder.core.files import sha256
from lookcoder.core.images import resize
from lookcoder.core.progress import task
from lookcoder.vision.inference import convert, save
from lookcoder.vision.pretrained import licence_of, load_pretrained, pretrained_folder

WIDTH, HEIGHT = 640, 480
_CALIBRATION_PHOTOS = ("astronaut", "coffee", "chelsea", "rocket")


class Wrapped(torch.nn.Module):
    """Takes bytes as (1, height, width, 3); gives class probabilities and boxes as centre and size."""

    mean: torch.Tensor
    std: torch.Tensor

    def __init__(self, source: Path) -> None:
        super().__init__()
        self.model = load_pretrained("AutoModelForObjectDetection", source)
        described = source / "preprocessor_config.json"
        settings = json.loads(described.read_bytes()) if described.exists() else {}
        normalised = settings.get("do_normalize", True)
        mean = settings.get("image_mean", [0.485, 0.456, 0.406]) if normalised else [0.0] * 3
        std = settings.get("image_std", [0.229, 0.224, 0.225]) if normalised else [1.0] * 3
        self.register_buffer("mean", 255 * torch.tensor(mean).view(3, 1, 1))
        self.register_buffer("std", 255 * torch.tensor(std).view(3, 1, 1))
        fixed = settings["size"] if isinstance(settings.get("size"), dict) else {}
        self.size: tuple[int, int] = fixed.get("width", WIDTH), fixed.get("height", HEIGHT)
        names = self.model.config.id2label
        self.labels: list[str] = [names.get(i, "N/A") for i in range(max(names) + 1)]

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        output = self.model(pixel_values=(image.permute(0, 3, 1, 2).float() - self.mean) / self.std)
        # DETR and YOLOS have one more class, for "nothing"; their successors score each class on its own.
        has_nothing = output.logits.shape[-1] > len(self.labels)
        scores = output.logits.softmax(-1)[..., :-1] if has_nothing else output.logits.sigmoid()
        return scores, output.pred_boxes


def torch_network(folder: Path, device: str) -> Callable[[Image], Sequence[Floats]]:
    try:
        torch.empty(1, device=device)
    except (RuntimeError, AssertionError) as error:  # a build without CUDA fails an assertion
        cause = first_line(error)
        raise InputError(f"Cannot use the device {device!r} ({cause}). Leave out --device.") from error
    module = Wrapped(folder).to(device)
    one_at_a_time = threading.Lock()

    def run(image: Image) -> Sequence[Floats]:
        with one_at_a_time, torch.inference_mode():
            return [output.cpu().numpy() for output in module(torch.from_numpy(image).to(device))]

    return run


def prepare_detector(name: str, folder: Path, convert_it: bool) -> str:
    """Fill the store's folder for a detector, and return its licence."""
    source = pretrained_folder(name)
    with task("Loading the detector"):
        module = Wrapped(source)
    width, height = module.size
    weights = [sha256(path) for path in sorted(source.glob("*.safetensors"))]
    spec = {"labels": module.labels, "width": width, "height": height, "weights_sha256": weights}
    (folder / "detector.json").write_text(json.dumps(spec), encoding="utf-8")
    if convert_it:
        with task("Converting the detector"):
            model = convert(module, torch.zeros(1, height, width, 3, dtype=torch.uint8))
        save(_with_int8_backbone(model, module.size), folder / "model.xml")
    else:
        for path in [*source.glob("*config.json"), *source.glob("*.safetensors*")]:
            shutil.copyfile(path, folder / path.name)
    return licence_of(source)


def _with_int8_backbone(model: Any, size: tuple[int, int]) -> Any:
    """Quantise the convolutions only: the transformer loses accuracy in 8 bits and gains little speed."""
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)  # NNCF makes it look for CUDA
    import nncf

    names = [
        op.get_friendly_name() for op in model.get_ops() if op.get_type_name() not in ("Constant", "Result")
    ]
    others = [name for name in names if not re.search(r"backbone.*\.model\b", name)]
    if len(others) == len(names):
        return model
    nncf.set_log_level(logging.ERROR)
    images = list(_calibration_images(size))
    # NNCF draws its own bars on stdout, and warns of names that it means to change.
    with (
        task("Quantising the detector"),
        redirect_stdout(StringIO()),
        warnings.catch_warnings(action="ignore"),
    ):
        return nncf.quantize(
            model,
            nncf.Dataset(images),
            subset_size=len(images),
            ignored_scope=nncf.IgnoredScope(names=others, validate=False),
        )


def _calibration_images(size: tuple[int, int]) -> Iterator[Image]:
    """Views of photographs that scikit-image ships: the model must not depend on anyone's video."""
    from skimage import data

    for photo in [*(getattr(data, name)() for name in _CALIBRATION_PHOTOS), data.stereo_motorcycle()[0]]:
        height, width = photo.shape[:2]
        yield resize(photo, size)[None]
        yield resize(photo[height // 6 :, : 2 * width // 3][:, ::-1].copy(), size)[None]
        yield resize(np.pad(photo, ((height // 3,) * 2, (width // 3,) * 2, (0, 0)), "reflect"), size)[None]
