"""What a user can say about a coding file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

TimeUnit = Literal["s", "ms", "min", "frames"]


@dataclass(frozen=True)
class Selection:
    """Which annotations are looks, and how to read their times. Names match in any letter case."""

    tiers: tuple[str, ...] = ()
    """ELAN's tiers, BORIS's subjects, INTERACT's classes or Datavyu's columns. Empty takes all."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """Targets by label, by `tier:label` or by tier. If given, other labels are reported and left out."""
    observation: str | None = None
    """Which observation or data set, where a file holds several."""
    video: int | None = None
    """Which of several videos that were played in a row, from 1. Times then count from its start."""
    time_unit: TimeUnit | None = None
    fps: float | None = None
    offset_s: float = 0.0
    """Added to every time."""
