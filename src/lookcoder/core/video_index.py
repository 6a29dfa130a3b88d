"""A result's copy of its video's list of frames. Making that list reads every file from end to end."""

from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np

from lookcoder.core.chunks import stored_arrays
from lookcoder.core.video import Packets, Video

INDEX = "video-index.npz"


def save_index(video: Video, path: Path) -> None:
    listed = {number: part.packets for number, part in enumerate(video.parts) if part.packets}
    arrays = {f"{n}.{name}": value for n, packets in listed.items() for name, value in vars(packets).items()}
    np.savez(path, allow_pickle=False, **arrays)


def load_index(video: Video, path: Path) -> None:
    """Spare a video that pass over its files, which must be those that the index was made from."""
    arrays = {name: array if array.ndim else array.item() for name, array in stored_arrays(path).items()}
    for number, part in enumerate(video.parts):
        if f"{number}.pts" in arrays:
            stored: list[Any] = [arrays[f"{number}.{field.name}"] for field in fields(Packets)]
            vars(part)["packets"] = Packets(*stored)  # fills the cached property
