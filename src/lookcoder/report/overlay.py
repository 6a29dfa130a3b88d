"""The scene video with gaze, outlines and looks drawn in."""

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import PIL.Image
import PIL.ImageDraw
import PIL.ImageFont

from lookcoder.core.arrays import Image
from lookcoder.core.corrections import scores_of
from lookcoder.core.encoding import write_video
from lookcoder.core.errors import InputError
from lookcoder.core.images import resize
from lookcoder.core.progress import task
from lookcoder.core.results import UNOBSERVED, Result
from lookcoder.report.html import clock, number
from lookcoder.report.lanes import lanes_of

_LONGEST_SIDE_PX = 1280
_CAPTION_PX = 32
_FONT = "matplotlib/mpl-data/fonts/ttf/DejaVuSans.ttf"  # Pillow's own lacks most names' letters


def write_overlay(result: Result, path: Path) -> None:
    """Write an MP4 in which every frame keeps its time. The caption is below the picture, not on it."""
    if not result.run.video:
        raise InputError(
            f"{result.run.source}: a folder of images has no video to draw on. Leave out --overlay."
        )
    painter = _Painter(result)
    write_video(path, (painter.paint(index, picture) for index, picture in _pictures(result)), result.times_s)


def _pictures(result: Result) -> Iterator[tuple[int, Image | None]]:
    """Yield every frame's number and picture, which is None where the video is lost."""
    decoded = result.video.frames()
    frame = next(decoded, None)
    with task("Drawing the overlay", len(result.frames)) as advance:
        for index in range(len(result.frames)):
            while frame and frame.index < index:
                frame = next(decoded, None)
            yield index, frame.rgb if frame and frame.index == index else None
            advance(1)


class _Painter:
    def __init__(self, result: Result) -> None:
        width, height = result.run.video["width"], result.run.video["height"]
        self._scale = min(1.0, _LONGEST_SIDE_PX / max(width, height))
        self.size = (round(width * self._scale / 2) * 2, round(height * self._scale / 2) * 2)
        self._times_s = result.times_s
        self._tracks = result.tracks
        self._lanes = {lane.label: lane for lane in lanes_of(result)}
        self._looking = {label: lane.looking(self._times_s) for label, lane in self._lanes.items()}
        self._scores = {} if result.faces is None else {x: scores_of(result, x[1]) for x in self._lanes}
        self._reasons = result.frames["reason"].where(result.frames["state"] == UNOBSERVED, "").tolist()
        self._gazes = [
            (result.frames[[f"{name}_x_px", f"{name}_y_px"]].to_numpy(float) * self._scale, radius, colour)
            for name, radius, colour in (("gaze", 4, "white"), ("corrected", 14, "#ff3b30"))
            if f"{name}_x_px" in result.frames
        ]
        self._font = PIL.ImageFont.truetype(str(distribution("matplotlib").locate_file(_FONT)), 15)

    def paint(self, index: int, picture: Image | None) -> Image:
        canvas = PIL.Image.new("RGB", (self.size[0], self.size[1] + _CAPTION_PX))
        draw = PIL.ImageDraw.Draw(canvas)
        if picture is not None:
            canvas.paste(PIL.Image.fromarray(resize(picture, self.size)))
            self._outline(draw, index)
            for points, radius, colour in self._gazes:
                if np.isfinite(points[index]).all():
                    draw.circle(points[index].tolist(), radius, outline=colour, width=3)
        looks = ", ".join(lane.name for label, lane in self._lanes.items() if self._looking[label][index])
        state = f"{'eye contact' if self._scores else 'look'}: {looks}" if looks else self._reasons[index]
        draw.rectangle((0, self.size[1], *canvas.size), fill="black")
        when, top = f"{clock(self._times_s[index], 2)}   frame {index}", self.size[1] + 7
        draw.text((10, top), state, font=self._font)
        if self._font.getlength(state + when) + 30 < self.size[0]:
            draw.text((self.size[0] - 10, top), when, font=self._font, anchor="ra")
        return np.asarray(canvas)

    def _outline(self, draw: PIL.ImageDraw.ImageDraw, index: int) -> None:
        for row in self._tracks.rows_in(index):
            track = self._tracks.track[row]
            lane = self._lanes.get((self._tracks.targets[track], self._tracks.instances[track]))
            if lane is None:
                continue
            corners = self._tracks.polygon_px(row) * self._scale
            width = 5 if self._looking[lane.label][index] else 1
            draw.line([*corners.ravel().tolist(), *corners[0].tolist()], lane.colour, width, "curve")
            x, y = corners.min(axis=0).tolist()
            name = f"{lane.name}: {number(self._scores[lane.label][index])}" if self._scores else lane.name
            draw.text((max(x, 2), max(y - 22, 0)), name, font=self._font, stroke_width=2, stroke_fill="black")
