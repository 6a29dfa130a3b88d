"""Where each target was in each frame, and small pictures of it: what reports and the review page show."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lookcoder.core.arrays import Arrays, Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Tracks:
    """A row for each track in each frame where it is in view, sorted by frame."""

    frame: Ints
    track: Ints
    box_px: Floats
    targets: tuple[str, ...]
    """For each track, the target that its looks carry."""
    instances: tuple[str, ...]
    outline: Ints = field(default_factory=lambda: np.empty(0, np.int32))
    """For each row, an index into `outlines` or -1. Empty where there are no outlines at all."""
    outlines: Floats = field(default_factory=lambda: np.empty((0, 0, 2), np.float32))
    """Polygons, shape (n, corners, 2), as fractions of the box."""

    def rows_in(self, frame: int) -> range:
        # With bounds of another integer type, NumPy would convert the whole column for each search.
        return range(*self.frame.searchsorted(np.array([frame, frame + 1], self.frame.dtype)))

    def polygon_px(self, row: int) -> Floats:
        """Return a row's outline, or else the corners of its box."""
        box = self.box_px[row]
        outlined = len(self.outline) and self.outline[row] >= 0
        shape = self.outlines[self.outline[row]] if outlined else np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
        return np.asarray(box[:2] + shape * (box[2:] - box[:2]))

    def visible(self, target: str, frames: int, instance: str | None = None) -> Bools:
        """Say for each of the video's frames whether the target is in view."""
        labels = zip(self.targets, self.instances, strict=True)
        wanted = np.array([t == target and instance in (None, i) for t, i in labels], bool)
        return np.bincount(self.frame[wanted[self.track]], minlength=frames) > 0

    def save(self, path: Path) -> None:
        labels = {"targets": np.array(self.targets, str), "instances": np.array(self.instances, str)}
        np.savez(path, allow_pickle=False, **(vars(self) | labels))

    @classmethod
    def load(cls, path: Path) -> "Tracks":
        with np.load(path) as saved:
            labels: dict[str, Any] = {name: tuple(saved[name].tolist()) for name in ("targets", "instances")}
            return cls(**(dict(saved) | labels))


@dataclass(frozen=True, eq=False)
class Thumbnails:
    """JPEG pictures kept while the video was decoded, so that a report needs no second pass over it."""

    frame: Ints
    instance: NDArray[np.str_]
    """Whose face it is; empty for a picture of the scene round the gaze."""
    jpegs: list[bytes]

    def save(self, path: Path) -> None:
        np.savez(path, allow_pickle=False, frame=self.frame, instance=self.instance, **pack_jpegs(self.jpegs))

    @classmethod
    def load(cls, path: Path) -> "Thumbnails":
        with np.load(path) as saved:
            return cls(saved["frame"], saved["instance"], unpack_jpegs(dict(saved)))


def pack_jpegs(jpegs: list[bytes]) -> Arrays:
    """Return pictures as plain arrays, which can be concatenated with others of their kind."""
    return {
        "jpeg_bytes": np.frombuffer(b"".join(jpegs), np.uint8),
        "jpeg_sizes": np.array([len(jpeg) for jpeg in jpegs], np.int64),
    }


def unpack_jpegs(arrays: Arrays) -> list[bytes]:
    return [part.tobytes() for part in np.split(arrays["jpeg_bytes"], arrays["jpeg_sizes"].cumsum())[:-1]]
