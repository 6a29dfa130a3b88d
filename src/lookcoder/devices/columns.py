"""What a user can say about a gaze table. Whatever is left unsaid comes from its headers."""

from dataclasses import dataclass
from typing import Literal

TimeUnit = Literal["s", "ms", "us", "ns"]
GazeUnit = Literal["px", "fraction"]
YDirection = Literal["down", "up"]

NARROWEST_DEG, WIDEST_DEG = 5, 220
"""The believable widths of a scene camera's view."""


@dataclass(frozen=True)
class GazeColumns:
    time: str | None = None
    x: str | None = None
    y: str | None = None
    validity: str | None = None
    """A column of confidence from 0 to 1, or of words such as 'valid' and 'false'."""
    time_unit: TimeUnit | None = None
    unit: GazeUnit | None = None
    y_direction: YDirection | None = None
    """The way in which y grows."""
    start_s: float | None = None
    """The table's time, in seconds, at the video's first frame."""
    field_of_view_deg: float | None = None
    """The width of the scene camera's view. It overrides any intrinsics."""
    recording: str | None = None
    """Which recording, where a file or folder holds several."""
