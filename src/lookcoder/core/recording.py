"""An eye-tracker recording, whatever device made it. Times are seconds from the first scene frame."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from lookcoder.core.arrays import Bools, Floats
from lookcoder.core.video import Video


@dataclass(frozen=True, eq=False)
class Gaze:
    """Gaze samples in strictly rising time order."""

    times_s: Floats
    xy_px: Floats
    """Shape (n, 2), in the upright scene frame from its top left. NaN where the sample is lost."""
    blinks_s: Floats = field(default_factory=lambda: np.empty((0, 2)))
    """The spans that the device marks as blinks."""

    def __post_init__(self) -> None:
        if self.xy_px.shape != (len(self.times_s), 2):
            raise ValueError(f"xy_px has shape {self.xy_px.shape}, not ({len(self.times_s)}, 2)")
        if not (np.diff(self.times_s) > 0).all():
            raise ValueError("times_s must rise strictly")

    @property
    def valid(self) -> Bools:
        return np.asarray(np.isfinite(self.xy_px).all(axis=1))


@dataclass(frozen=True)
class Camera:
    """The scene camera's scale. The barrel distortion of these lenses keeps it nearly even over the frame."""

    px_per_degree: float

    @classmethod
    def from_focal_length(cls, focal_px: float) -> "Camera":
        return cls(math.radians(focal_px))

    @classmethod
    def from_field_of_view(cls, width_px: int, width_deg: float) -> "Camera":
        return cls(width_px / width_deg)


@dataclass(frozen=True)
class Event:
    """A marker from the device."""

    name: str
    time_s: float
    duration_s: float = 0.0


@dataclass(frozen=True, eq=False)
class Recording:
    path: Path
    format: str
    video: Video
    gaze: Gaze
    camera: Camera
    events: tuple[Event, ...] = ()
    problems: tuple[str, ...] = ()
    """What is wrong or was assumed, in sentences for the user."""
    files: tuple[Path, ...] = ()
    """The files that were read, apart from the video."""
    read_with: dict[str, Any] = field(default_factory=lambda: {"gaze": None, "columns": None})
    """The gaze table's path and its description, as JSON holds them, by which to read the recording again."""
