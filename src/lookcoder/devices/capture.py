"""What a reader finds in a device's files, still on the device's clock and in its units."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.errors import InputError
from lookcoder.core.recording import Event
from lookcoder.core.timeline import within
from lookcoder.core.video import VIDEO_SUFFIXES

MIN_CONFIDENCE = 0.6
"""Pupil Player's own cut."""


@dataclass(frozen=True)
class Device:
    """The usual scene camera, for recordings without video or intrinsics."""

    width: int
    height: int
    width_deg: float

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height


CORE = Device(1280, 720, 92)  # the scale of the intrinsics that Pupil ships for its wide lens
NEON = Device(1600, 1200, 103)
INVISIBLE = Device(1088, 1080, 82)
GLASSES_2 = Device(1920, 1080, 82)
GLASSES_3 = Device(1920, 1080, 95)
SMI = Device(1280, 960, 60)
UNKNOWN = Device(1280, 720, 90)


@dataclass(frozen=True, eq=False)
class Scene:
    """One video file, which may be missing."""

    path: Path
    times_s: Floats | None = None
    """The device's frame times, or None where the video's own timestamps count."""
    clock: Path | None = None
    """The file that `times_s` came from."""
    start_s: float = 0.0
    """The device's time at the video's own time zero, where `times_s` is None."""
    skip_frames: int = 0


@dataclass(frozen=True, eq=False)
class Samples:
    """Gaze from one file, in the file's order."""

    path: Path
    times_s: Floats
    xy: Floats
    """NaN where the sample is lost."""
    in_pixels: bool
    """Otherwise in fractions of the frame."""
    y_up: bool = False


@dataclass(eq=False)
class Capture:
    format: str
    device: Device
    scenes: list[Scene] = field(default_factory=list)
    gaze: list[Samples] = field(default_factory=list)
    blinks_s: Floats = field(default_factory=lambda: np.empty((0, 2)))
    events: list[Event] = field(default_factory=list)
    focal_px: dict[tuple[int, int], float] = field(default_factory=dict)
    """The focal length at each calibrated frame size."""
    gaze_frame: tuple[int, int] | None = None
    """The frame size that gaze in pixels refers to, where the files or the device fix it."""
    frame_numbers: Floats | None = None
    """The frame of each row of a gaze table, where it says."""
    zero_s: float | None = None
    """The time of the first frame, where that is known without frame times."""
    problems: list[str] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)

    def lose_gaze_in_blinks(self) -> None:
        """For devices that go on reporting a position while the eyes are shut."""
        for samples in self.gaze:
            samples.xy[within(samples.times_s, self.blinks_s)] = np.nan

    @contextmanager
    def optional(self, path: Path, what: str) -> Iterator[None]:
        """Read a file that the recording can do without: damage becomes a problem, not an error."""
        try:
            yield
        except FileNotFoundError:
            return
        except (InputError, ValueError, KeyError, IndexError, TypeError, AttributeError, SyntaxError):
            if path.is_file():
                self.problems.append(f"{path.name} is damaged, so its {what} are left out.")
        else:
            self.files.append(path)


def is_hidden(name: str) -> bool:
    """That includes what macOS leaves on cards and in archives: '._' files and a '__MACOSX' folder."""
    return name.startswith((".", "__MACOSX"))


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    """Return matching entries in name order, without hidden ones."""
    return sorted(path for path in folder.glob(pattern) if not is_hidden(path.name))


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


def videos_in(folder: Path, pattern: str = "*") -> list[Path]:
    return [path for path in files_in(folder, pattern) if is_video(path)]
