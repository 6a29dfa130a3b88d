"""What a reader finds in a coder's file, before tiers are chosen and labels become targets."""

import math
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath

UNLABELLED = "unlabelled"
CODED, UNCODABLE = "coded", ("uncodable", "unobserved")
"""Labels that say which time was coded, not what was looked at."""


@dataclass(frozen=True)
class Annotation:
    """An interval in the time of the coded video, with the tool's offset and end convention applied."""

    tier: str
    label: str
    onset_s: float
    offset_s: float
    target: str = ""
    """Where the file leaves no doubt what it is. Otherwise it follows from the tier and the label."""
    instance: str = ""
    confidence: float = math.nan
    observation: str = ""
    aliases: tuple[str, ...] = ()
    """Further names by which a user can map it, such as a modifier or `code:value`."""
    extra: dict[str, float | str] = field(default_factory=dict)


@dataclass(frozen=True)
class Media:
    path: Path
    duration_s: float = math.nan


@dataclass(eq=False)
class Annotated:
    """One file's annotations."""

    path: Path
    annotations: list[Annotation] = field(default_factory=list)
    tiers: list[str] = field(default_factory=list)
    """Those that the file declares, which may be empty."""
    media: dict[str, list[Media]] = field(default_factory=dict)
    """The videos of each observation, in the order in which they were played."""
    problems: list[str] = field(default_factory=list)
    problems_in: dict[str, list[str]] = field(default_factory=dict)
    """Those that concern one observation alone."""

    def shift(self, by_s: float) -> None:
        self.annotations = [
            replace(a, onset_s=a.onset_s + by_s, offset_s=a.offset_s + by_s) for a in self.annotations
        ]

    def warn(self, message: str, observation: str | None = None) -> None:
        problems = self.problems if observation is None else self.problems_in.setdefault(observation, [])
        problems.append(f"{self.path.name}: {message}")


def media_path(name: str, beside: Path) -> Path:
    """Return the path of a video that a file names. A copy beside that file comes first, as folders move."""
    stated = PureWindowsPath(name)  # takes either kind of slash
    near = beside.parent / stated.name[:255]
    if near.is_file():
        return near
    return Path(stated.as_posix()) if stated.anchor else beside.parent / stated.as_posix()
