"""A wall of photographs, some of them moving, as a head-mounted camera sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import cast

import cv2
import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats, Image

PX_PER_DEGREE = 14.0
"""Of the wall, and of a frame 1280 pixels wide."""
_CELL = np.array([700, 540])
_BORDER = 700


@dataclass(frozen=True, eq=False)
class Panel:
    """A photograph, or a cut-out if it has a fourth channel. Several views are shown in turn, to and fro."""

    views: Sequence[Image]
    things: Sequence[tuple[str, Floats]] = ()
    """The name and box of everything in it."""
    sway_px: float = 0.0
    """How far it moves on its own, as if held in a hand."""
    in_front_of: int | None = None
    """The number of an earlier panel whose place on the wall it shares."""


@dataclass(eq=False)
class Scene:
    panels: Sequence[Panel]
    rng: np.random.Generator
    occluders: int = 0
    """How many hand-sized blobs wander over the wall."""
    names: list[str] = field(init=False)

    def __post_init__(self) -> None:
        places = [
            i if panel.in_front_of is None else panel.in_front_of for i, panel in enumerate(self.panels)
        ]
        columns = int(np.ceil(np.sqrt(max(places) + 1)))
        cells = np.array(list(product(range(columns), repeat=2)))[places, ::-1]
        spare = np.array([_CELL - panel.views[0].shape[1::-1] for panel in self.panels]).clip(min=0)
        self._corners = (_BORDER + cells * _CELL + self.rng.uniform(0, 1, spare.shape) * spare).round()
        self._uncover(_BORDER + cells * _CELL, spare)
        self.bounds = np.array([_BORDER, _BORDER, *(_BORDER + (cells.max(axis=0) + 1) * _CELL)], float)
        self._phases = self.rng.uniform(0, 2 * np.pi, (len(self.panels) + self.occluders, 2))
        self._rates = self.rng.uniform(0.6, 1.6, self._phases.shape)
        self.names = [name for panel in self.panels for name, _ in panel.things]
        self._owner = np.array([i for i, panel in enumerate(self.panels) for _ in panel.things], int)
        self._boxes = np.array([box for panel in self.panels for _, box in panel.things], float).reshape(
            -1, 4
        )
        self._wall = self._plaster(*(self.bounds[2:] + _BORDER).astype(int))
        for panel, corner in zip(self.panels, self._corners, strict=True):
            if not _moves(panel):
                _paste(self._wall, panel.views[0], np.column_stack([np.eye(2), corner]))
        self._hand: Image = np.zeros((120, 190, 4), np.uint8)
        cv2.ellipse(self._hand, ((95, 60), (180, 90), 15), (205, 150, 125, 255), -1)

    def boxes_at(self, time_s: float | Floats) -> Floats:
        """Return every thing's box on the wall: shape (things, 4), or (times, things, 4)."""
        return np.asarray(self._boxes + np.tile(self._corners_at(time_s)[..., self._owner, :], 2))

    def view(self, time_s: float, camera: Floats, size: tuple[int, int]) -> Image:
        """Return what a camera sees, given as the 2 x 3 matrix from the wall to its frame."""
        frame = cast(Image, cv2.warpAffine(self._wall, camera, size, borderMode=cv2.BORDER_REPLICATE))
        layers = [
            (panel.views[_to_and_fro(time_s, len(panel.views))], corner)
            for panel, corner in zip(self.panels, self._corners_at(time_s), strict=True)
            if _moves(panel)
        ]
        wander = np.sin(0.25 * self._rates * time_s + self._phases)[len(self.panels) :]
        layers += [
            (self._hand, boxes.centres(self.bounds) + w * boxes.sizes(self.bounds) / 2) for w in wander
        ]
        for image, corner in layers:
            _paste(frame, image, np.column_stack([camera[:, :2], camera @ [*corner, 1]]))
        return frame

    def _uncover(self, origins: Floats, spare: Floats) -> None:
        """Move each panel that stands in front until it hides no other that does."""
        front = [i for i, panel in enumerate(self.panels) if panel.in_front_of is not None]
        sizes = np.array([panel.views[0].shape[1::-1] for panel in self.panels])
        for count, index in enumerate(front[1:], 1):
            found = np.hstack([self._corners, self._corners + sizes])
            if (boxes.iou(found[index], found[front[:count]]) > 0).any():
                tries = (origins[index] + self.rng.uniform(0, 1, (50, 2)) * spare[index]).round()
                overlap = boxes.iou(np.hstack([tries, tries + sizes[index]])[:, None], found[front[:count]])
                self._corners[index] = tries[overlap.max(axis=1).argmin()]

    def _corners_at(self, time_s: float | Floats) -> Floats:
        wave = np.sin(self._rates * np.asarray(time_s)[..., None, None] + self._phases)[
            ..., : len(self.panels), :
        ]
        return np.asarray(self._corners + wave * np.array([panel.sway_px for panel in self.panels])[:, None])

    def _plaster(self, width: int, height: int) -> Image:
        blotches = (
            self.rng.normal(0, 7, (height // 40, width // 40, 1))
            + self.rng.uniform(95, 175)
            + self.rng.normal(0, 9, 3)
        )
        return cast(
            Image,
            cv2.resize(
                blotches.clip(0, 255).astype(np.uint8), (width, height), interpolation=cv2.INTER_CUBIC
            ),
        )


def _moves(panel: Panel) -> bool:
    return panel.sway_px > 0 or len(panel.views) > 1


def _to_and_fro(time_s: float, count: int) -> int:
    return round((count - 1) * abs(time_s / 4 % 2 - 1))


def _paste(canvas: Image, image: Image, matrix: Floats) -> None:
    height, width = image.shape[:2]
    corners = np.array([[0, 0, 1], [width, 0, 1], [0, height, 1], [width, height, 1]]) @ matrix.T
    x1, y1 = np.floor(corners.min(axis=0)).clip(min=0).astype(int)
    x2, y2 = np.minimum(np.ceil(corners.max(axis=0)), canvas.shape[1::-1]).astype(int)
    if x1 < x2 and y1 < y2:
        rgba = image if image.shape[2] == 4 else cv2.cvtColor(image, cv2.COLOR_RGB2RGBA)
        layer = cv2.warpAffine(rgba, matrix - [[0, 0, x1], [0, 0, y1]], (x2 - x1, y2 - y1))
        solid = cv2.inRange(cv2.extractChannel(layer, 3), np.array(200), np.array(255))
        cv2.copyTo(cv2.cvtColor(layer, cv2.COLOR_RGBA2RGB), solid, canvas[y1:y2, x1:x2])
