"""A second pass over the video, for objects that were taught by example."""

from collections.abc import Iterator
from itertools import cycle

from lookcoder.core.arrays import Arrays
from lookcoder.core.video import Frame
from lookcoder.looks.schedule import Schedule
from lookcoder.vision.examples import ExampleFinder
from lookcoder.vision.sightings import Sightings, as_arrays

VERSION = 1
"""Raise it with any change to what the scan stores, so that older output is not reused."""
TAUGHT = "taught_"
_WINDOWS_DEG = (34.0, 24.0, 50.0)
_LEAST_SHARE = 0.12
"""Of the window's side: smaller objects cover too few patches to be found reliably."""


def label_of(name: str) -> str:
    """Return the label of a taught object's tracks, which no detector's class can have."""
    return f"example:{name}"


class TaughtScan:
    def __init__(self, schedule: Schedule, px_per_degree: float, finder: ExampleFinder) -> None:
        self._schedule, self._px_per_degree = schedule, px_per_degree
        self._finder = finder

    def __call__(self, frames: Iterator[Frame], chunk: range) -> Arrays:
        views = []
        widths_deg = cycle(_WINDOWS_DEG)
        for frame in frames:
            if frame.index in self._schedule.windows:
                focus, side_px = self._schedule.focus_px[frame.index], next(widths_deg) * self._px_per_degree
                window, found, outlines = self._finder.find(frame.rgb, focus, side_px)
                least_px = _LEAST_SHARE * (window[2] - window[0])
                views.append(Sightings.of_view(frame.index, frame.rgb, window, least_px, found, outlines))
        return as_arrays(views, TAUGHT)
