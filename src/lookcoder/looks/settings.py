"""Everything that can be set for coding looks."""

import json
import math
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, Literal, get_args

from lookcoder.core.errors import InputError

Method = Literal["fixation", "cluster", "runlength"]
METHODS: tuple[str, ...] = get_args(Method)
_FORMAT_VERSION = 1


@dataclass(frozen=True)
class LookSettings:
    """Only the first four decide what the networks see; changing any other reruns none of them."""

    detector: str = "facebook/detr-resnet-50"
    face_detector: str = "mediapipe"
    device: str = "cpu"
    detect_every_s: float = 1.0
    """The longest wait for the next detection. A large gaze shift brings one sooner."""
    method: str = "fixation"
    min_score: float = 0.5
    """How sure the detector must be, over a track's views, that the thing is there. From the looks paper."""
    min_look_s: float = 0.1
    max_gap_s: float = 0.5
    """Lost gaze up to this long is a blink, and does not split a look."""
    margin_deg: float = 1.2
    """`fixation`: how far outside an object the gaze is as likely on it as not."""
    tracker_error_deg: float = 1.0
    """Eyes and mouth are told apart only where they are at least twice this far apart."""
    correct_drift: bool = True
    epsilon_px: float = 25.0
    """`cluster`: DBSCAN's radius, for a frame 1280 pixels wide. From the looks paper, like those below."""
    min_points: int = 10
    """`cluster`: DBSCAN's least neighbourhood, for 60 frames a second."""
    entry_s: float = 1 / 60
    """`runlength`: a look starts after this long inside a box."""
    exit_s: float = 57 / 60
    """`runlength`: and ends after this long outside it."""

    def __post_init__(self) -> None:
        problems = []
        for field in fields(self):
            value = getattr(self, field.name)
            kind: Any = type(field.default)
            if not isinstance(value, (int, float) if kind is float else kind):
                problems.append(f"{field.name} is {value!r}, but must be like {field.default!r}.")
            elif kind in (int, float) and not 0 <= value < math.inf:
                problems.append(f"{field.name} is {value}, but must be a number from 0 up.")
            elif field.name in ("detect_every_s", "epsilon_px", "min_points") and not value:
                problems.append(f"{field.name} must be above 0.")
            elif field.name == "min_score" and value > 1:
                problems.append(f"min_score is {value}, but must be from 0 to 1.")
        if self.method not in METHODS:
            problems.append(f"There is no method {self.method!r}. Choose one of {', '.join(METHODS)}.")
        if problems:
            raise InputError(" ".join(problems))


def read_settings(path: Path) -> tuple[LookSettings, list[str]]:
    """Return the settings that `tune` wrote, and the fingerprints of the videos they were fitted on."""
    try:
        stored = json.loads(path.read_bytes())
        if stored.get("format_version", 1) > _FORMAT_VERSION:
            raise InputError(
                f"{path}: a newer lookcoder wrote these settings. Upgrade lookcoder to use them."
            )
        return LookSettings(**stored["settings"]), stored.get("fitted_on", [])
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(
            f"{path}: cannot read settings ({error}). Give the settings.json that `tune` wrote."
        ) from error


def write_settings(path: Path, settings: LookSettings, fitted_on: list[str]) -> None:
    stored = {"format_version": _FORMAT_VERSION, "settings": asdict(settings), "fitted_on": fitted_on}
    path.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")
