"""Loading Hugging Face models into torch, which only preparation and GPUs need."""

import re
from pathlib import Path
from typing import Any

from lookcoder.core.errors import InputError, first_line
from lookcoder.vision.privacy import silence_telemetry
from lookcoder.vision.store import download


def pretrained_folder(name: str) -> Path:
    """Return the folder that `name` is, or download the model of that name. Pickled weights are left out."""
    return Path(name) if Path(name).is_dir() else download(name, "*.json", "*.safetensors", "README.md")


def licence_of(folder: Path) -> str:
    card = folder / "README.md"
    stated = re.search(r"^license: *(\S+)", card.read_text(encoding="utf-8"), re.M) if card.exists() else None
    return stated[1] if stated else "unknown"


def load_pretrained(auto_class: str, folder: Path, **options: Any) -> Any:
    """Load a model through one of transformers' auto classes, without pickle, remote code or connection."""
    silence_telemetry()
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model = getattr(transformers, auto_class).from_pretrained(
            folder, use_safetensors=True, local_files_only=True, trust_remote_code=False, **options
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"{folder}: cannot load this model ({first_line(error)}). "
            "Give a transformers model of the right kind, with safetensors weights."
        ) from error
    return model.eval()
