"""The model store: each model is downloaded and prepared once, checked at every use, and offline after."""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from lookcoder.core.errors import InputError, first_line
from lookcoder.core.files import sha256
from lookcoder.core.progress import task
from lookcoder.vision.privacy import silence_telemetry

_MANIFEST = "manifest.json"


@dataclass(frozen=True)
class StoredModel:
    folder: Path
    record: dict[str, str]
    """Its `name`, `licence` and `sha256`, as `run.json` lists them."""


def store_folder() -> Path:
    return Path(os.environ.get("LOOKCODER_MODELS") or user_cache_path("lookcoder") / "models")


def model_folder(name: str, variant: str) -> Path:
    return store_folder() / re.sub(r"[^\w.]+", "-", f"{name}-{variant}")[-120:]


def is_stored(name: str, variant: str) -> bool:
    return (model_folder(name, variant) / _MANIFEST).exists()


def stored_model(name: str, variant: str, prepare: Callable[[Path], str]) -> StoredModel:
    """Return a model from the store, first preparing it if it is absent or damaged.

    `prepare` fills an empty folder and returns the licence. `variant` must change whenever it does.
    """
    folder = model_folder(name, variant)
    if model := _intact(folder):
        return model
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if model := _intact(folder):  # another process was preparing it
            return model
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        with task(f"Preparing {name}, once only"):
            record = {"name": name, "licence": prepare(folder), "sha256": _digest(folder)}
        (folder / _MANIFEST).write_text(json.dumps(record), encoding="utf-8")
        return StoredModel(folder, record)


def download(repository: str, *patterns: str) -> Path:
    """Fetch files of a Hugging Face repository into its cache, and return their folder."""
    silence_telemetry()
    from huggingface_hub import snapshot_download

    try:
        with task(f"Downloading {repository}", 1) as advance:
            bar = _bar_that_calls(advance)
            return Path(snapshot_download(repository, allow_patterns=list(patterns), tqdm_class=bar))
    except Exception as error:  # the hub passes on the errors of whichever HTTP library it uses
        raise InputError(
            f"{repository}: cannot download this model ({first_line(error)}). Check the "
            "name and the connection, or run `lookcoder models --fetch` on a connected machine and copy "
            f"its model store to {store_folder()}."
        ) from error


def _bar_that_calls(advance: Callable[[float], None]) -> Any:
    """Return a class of tqdm bars that draw nothing, and pass on the share of the bytes that have come."""
    from tqdm import tqdm

    shown = 0.0

    class Bar(tqdm):  # type: ignore[misc]
        def display(self, *_: object, **__: object) -> None:
            nonlocal shown
            if self.unit == "B" and self.total:
                advance(self.n / self.total - shown)
                shown = self.n / self.total

        def close(self) -> None:
            """The hub leaves closing to the garbage collector, by when our task has ended."""

    return Bar


def _intact(folder: Path) -> StoredModel | None:
    try:
        record = json.loads((folder / _MANIFEST).read_bytes())
    except (OSError, ValueError):
        return None
    return StoredModel(folder, record) if record["sha256"] == _digest(folder) else None


def _digest(folder: Path) -> str:
    files = sorted(path for path in folder.glob("[!.]*") if path.name != _MANIFEST)
    return hashlib.sha256("".join(map(sha256, files)).encode()).hexdigest()
