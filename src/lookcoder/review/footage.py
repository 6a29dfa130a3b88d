"""Frames for the page, by number.

The page never plays a video file. It shows the very frames that the pipeline decoded, so they are exact
whatever the codec, the frame rate or the number of parts.
"""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from lookcoder.core.arrays import Image
from lookcoder.core.files import fingerprint
from lookcoder.core.images import resize, to_jpeg
from lookcoder.core.results import MACHINE, Result
from lookcoder.core.video import Frame, VideoPart
from lookcoder.core.video_index import INDEX, load_index

_LONGEST_SIDE_PX = 1920
_READ_ON_FRAMES = 60
"""Decoding on through this many frames is quicker than starting again at a key frame."""
_DECODERS = 2  # one plays while the other fetches the next look


@dataclass
class _Decoder:
    position: int
    frames: Iterator[Frame]
    held: list[Frame] = field(default_factory=list)
    """A frame that came in place of a lost one."""

    def read(self, start: int, stop: int) -> Iterator[Frame]:
        while self.position < stop:
            frame = self.held.pop() if self.held else next(self.frames, None)
            if frame is None or frame.index >= stop:
                self.held, self.position = [frame] if frame else [], stop
                return
            self.position = frame.index + 1
            if frame.index >= start:
                yield frame


class Footage:
    def __init__(self, result: Result, folder: Path) -> None:
        self._video, self._inputs = result.video, result.run.inputs
        load_index(self._video, folder / MACHINE / INDEX)
        self._decoders: list[_Decoder] = []
        self._lock = threading.Lock()

    @property
    def problems(self) -> list[str]:
        """Name the files that were there when the recording was coded, and are no longer."""
        return [
            f"{part.path} has moved or changed, so it cannot be shown. Put it back, or code the recording "
            "again from where it is now: corrections are kept."
            for part in self._video.parts
            if str(part.path) in self._inputs and part not in self._coded_parts
        ]

    def jpegs(self, start: int, stop: int) -> list[bytes]:
        """Return a range of frames. A lost one is empty."""
        found = {}
        with self._lock:
            for frame in self._read(start, stop):
                scale = _LONGEST_SIDE_PX / max(frame.rgb.shape)
                size = round(frame.rgb.shape[1] * scale), round(frame.rgb.shape[0] * scale)
                found[frame.index] = to_jpeg(resize(frame.rgb, size) if scale < 1 else frame.rgb, 85)
        return [found.get(index, b"") for index in range(start, stop)]

    def picture(self, index: int) -> Image | None:
        """Return one frame at its full size."""
        with self._lock:
            return next((frame.rgb for frame in self._read(index, index + 1)), None)

    def _read(self, start: int, stop: int) -> Iterator[Frame]:
        near = [d for d in self._decoders if 0 <= start - d.position <= _READ_ON_FRAMES]
        decoder = max(near, key=lambda d: d.position) if near else _Decoder(start, self._frames_from(start))
        self._decoders = [decoder, *(d for d in self._decoders if d is not decoder)][:_DECODERS]
        return decoder.read(start, stop)

    def _frames_from(self, start: int) -> Iterator[Frame]:
        for first, part in self._video.numbered_parts():
            if part in self._coded_parts:
                yield from self._video.frames(max(start, first), first + len(part.times_s))

    @cached_property
    def _coded_parts(self) -> list[VideoPart]:
        """Only the files that were coded are shown, whatever else now lies at the paths in run.json."""
        return [
            part
            for part in self._video.parts
            if part.path.is_file() and fingerprint(part.path) == self._inputs.get(str(part.path))
        ]
