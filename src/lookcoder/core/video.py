"""Scene video: one clock over one or more files, decoded as a stream."""

import math
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count, pairwise
from pathlib import Path
from typing import cast

import av
import av.container
import numpy as np
from av.video.reformatter import VideoReformatter

from lookcoder.core.arrays import Bools, Floats, Image, Ints
from lookcoder.core.errors import InputError
from lookcoder.core.timeline import frame_ends, frame_interval

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".mov", ".m4v", ".mkv", ".avi", ".webm", ".mts", ".mpg", ".wmv", ".h264", ".mjpeg"}
)
_LUMA_FIRST = frozenset({"yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "nv12", "gray"})


class Frame:
    """A decoded frame. Its pictures are upright, and are converted only when asked for."""

    def __init__(
        self, index: int, time_s: float, raw: av.VideoFrame | None, reformatter: VideoReformatter
    ) -> None:
        self.index = index
        self.time_s = time_s
        self._decoded = raw
        self._reformatter = reformatter

    @property
    def _raw(self) -> av.VideoFrame:
        assert self._decoded is not None, "this frame was not wanted"
        return self._decoded

    @cached_property
    def rgb(self) -> Image:
        return self._upright(self._converted("rgb24"))

    @cached_property
    def luma(self) -> Image:
        """Brightness alone, which for most video is a view of the decoder's memory and costs nothing."""
        if self._raw.format.name not in _LUMA_FIRST:
            return self._upright(self._converted("gray"))
        plane = self._raw.planes[0]
        rows = np.frombuffer(cast(bytes, plane), np.uint8).reshape(-1, plane.line_size)
        return self._upright(rows[: plane.height, : plane.width])

    def _converted(self, pixel_format: str) -> Image:
        return cast(Image, self._reformatter.reformat(self._raw, format=pixel_format, threads=1).to_ndarray())

    def _upright(self, image: Image) -> Image:
        turns = _quarter_turns(self._raw)
        if not turns:
            return image
        import cv2  # not at the top, to keep `inspect` quick

        codes = (cv2.ROTATE_90_COUNTERCLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_CLOCKWISE)
        return cast(Image, cv2.rotate(image, codes[turns - 1]))


@dataclass(frozen=True, eq=False)
class VideoPart:
    """One video file, which may be missing, and its frames' times on the recording's clock."""

    path: Path
    times_s: Floats
    skip_frames: int = 0
    """How many frames at the start of the file have no time and are left out."""

    @cached_property
    def packets(self) -> "Packets | None":
        """The file's frames, or None if it cannot be opened."""
        try:
            return read_packets(self.path)
        except InputError:
            return None

    def decode(
        self, start: int, stop: int, threads: int, wanted: Bools | None
    ) -> Iterator[tuple[int, av.VideoFrame | None]]:
        """Yield the part's frames in a range, with their numbers. Damaged frames are left out."""
        packets = self.packets
        start, stop = start + self.skip_frames, stop + self.skip_frames
        if packets is None or start >= len(packets.pts):
            return
        with _opened(self.path) as (container, stream):
            stream.thread_type = "AUTO"
            stream.thread_count = threads
            if key := packets.key_before(start):
                container.seek(int(packets.seek_to[key]), stream=stream)
            needless = np.zeros(len(packets.pts), bool)
            if wanted is not None and threads == 1 and not packets.untimed:
                last = min(stop, len(needless)) - 1
                needless[start:last] = ~wanted[start - self.skip_frames : last - self.skip_frames]
            in_order, following = count(), start
            for frame in _decoded(container, stream, set(packets.pts[needless].tolist())):
                number = next(in_order) if packets.untimed else int(packets.pts.searchsorted(frame.pts or 0))
                if start <= number < stop and not frame.is_corrupt:
                    if needless[following:number].all():  # else damage lies between
                        yield from (
                            (skipped - self.skip_frames, None) for skipped in range(following, number)
                        )
                    yield number - self.skip_frames, frame
                    following = number + 1
                if number >= stop - 1:
                    return


@dataclass(frozen=True, eq=False)
class Video:
    """Frames are numbered through all parts, whether or not their files are there."""

    parts: tuple[VideoPart, ...]
    width: int
    height: int

    @cached_property
    def times_s(self) -> Floats:
        return np.concatenate([np.empty(0), *(part.times_s for part in self.parts)])

    @cached_property
    def ends_s(self) -> Floats:
        return frame_ends(self.times_s)

    @property
    def duration_s(self) -> float:
        return float(self.ends_s[-1]) if len(self.ends_s) else 0.0

    @property
    def gaps_s(self) -> Floats:
        """The spans between frames in which nothing was recorded."""
        between = np.column_stack([self.ends_s[:-1], self.times_s[1:]])
        return np.asarray(between[between[:, 0] < between[:, 1]])

    @property
    def files(self) -> list[Path]:
        """The video files that exist."""
        return [part.path for part in self.parts if part.path.is_file()]

    def numbered_parts(self) -> Iterator[tuple[int, VideoPart]]:
        """Yield each part with the number of its first frame."""
        first = 0
        for part in self.parts:
            yield first, part
            first += len(part.times_s)

    def frames(
        self, start: int = 0, stop: int | None = None, *, threads: int = 0, wanted: Bools | None = None
    ) -> Iterator[Frame]:
        """Yield the frames in a range that can be decoded. `threads=0` decodes on every core.

        `wanted` marks, among all the video's frames, the only ones whose pictures will be asked for.
        """
        stop = len(self.times_s) if stop is None else stop
        reformatter = VideoReformatter()
        for first, part in self.numbered_parts():
            low, high = max(start - first, 0), min(stop - first, len(part.times_s))
            if low < high:
                for number, raw in part.decode(
                    low, high, threads, None if wanted is None else wanted[first:]
                ):
                    yield Frame(first + number, float(part.times_s[number]), raw, reformatter)

    def chunks(self, min_s: float) -> list[range]:
        """Split the readable parts at key frames, into ranges that can be decoded independently."""
        chunks = []
        for first, part in self.numbered_parts():
            if part.packets is None or not len(part.times_s):
                continue
            times, starts = part.times_s, [0]
            for key in (part.packets.keys - part.skip_frames).tolist():
                if 0 < key < len(times) and times[starts[-1]] + min_s <= times[key] <= times[-1] - min_s / 2:
                    starts.append(key)
            chunks += [range(first + a, first + b) for a, b in pairwise([*starts, len(times)])]
        return chunks


@dataclass(frozen=True, eq=False)
class Packets:
    """What a file says of its frames without decoding them, in the order in which they are shown."""

    pts: Ints
    seek_to: Ints
    keys: Ints
    """The numbers of the frames at which decoding can start."""
    tick_s: float
    untimed: bool
    """The file has no timestamps, so `pts` only counts its frames."""
    cut_frames: int
    """How many more frames the header promises than the file holds."""

    def key_before(self, number: int) -> int:
        return int(self.keys[self.keys <= number].max(initial=0))


def read_packets(path: Path) -> Packets:
    """List a video file's frames. That reads the whole file, so the last few lists are remembered."""
    stat = path.stat() if path.is_file() else None
    return _read_packets(path, stat and (stat.st_ino, stat.st_size, stat.st_mtime_ns))


@lru_cache(maxsize=16)
def _read_packets(path: Path, _version: object) -> Packets:
    with _opened(path) as (container, stream):
        found = [(p.pts, p.dts, p.is_keyframe, p.is_discard) for p in _demuxed(container, stream) if p.size]
        shown = [packet for packet in found if not packet[3]]
        if not shown:
            raise InputError(f"{path}: the video holds no frames. Copy it from the device again.")
        # An AVI header also counts the empty packets that stand for dropped frames.
        cut = 0 if container.format.name == "avi" else max(stream.frames - len(found), 0)
        if any(pts is None for pts, *_ in shown):
            numbers = np.arange(len(shown))
            return Packets(numbers, numbers, numbers[:1], 1 / float(stream.guessed_rate or 30), True, cut)
        rows = np.array([(pts, pts if dts is None else dts, key) for pts, dts, key, _ in shown])
        rows = rows[np.argsort(rows[:, 0], kind="stable")]
        # Transport streams seek by decoding time, other containers by showing time.
        seek_to = rows[:, 1 if container.format.name.startswith("mpeg") else 0]
        return Packets(
            rows[:, 0], seek_to, np.flatnonzero(rows[:, 2]), float(stream.time_base or 0), False, cut
        )


def frame_size(path: Path) -> tuple[int, int]:
    """Return the width and height of a video's upright frames."""
    with _opened(path) as (container, stream):
        for frame in _decoded(container, stream):
            return (frame.height, frame.width) if _quarter_turns(frame) % 2 else (frame.width, frame.height)
    raise InputError(f"{path}: none of its frames can be decoded. Copy it from the device again.")


def count_frames(path: Path) -> int:
    """Return how many frames a file holds. An MP4's index tells that without a pass over the file."""
    with _opened(path) as (container, stream):
        if "mp4" in container.format.name and stream.frames:
            size = path.stat().st_size
            return sum(e.pos + e.size <= size and not e.is_discard for e in stream.index_entries)
    return len(read_packets(path).pts)


def first_frame_decodes(path: Path) -> bool:
    """Say whether a video's first packet gives a picture. A file that does not open is not at fault here."""
    with suppress(InputError), _opened(path) as (container, stream):
        first = next(_demuxed(container, stream), None)
        try:
            return first is None or bool(first.decode() or stream.decode(None))
        except av.FFmpegError:
            return False
    return True


def open_video(path: Path) -> Video:
    """Return a plain video file, timed by its own timestamps from its first frame."""
    packets = read_packets(path)
    times = (packets.pts - packets.pts[0]) * packets.tick_s
    # The frames that were cut off keep their place, so that they are reported as lost.
    lost = times[-1] + frame_interval(times) * np.arange(1, packets.cut_frames + 1)
    part = VideoPart(path, np.concatenate([times, lost]))
    vars(part)["packets"] = packets  # fills the cached property, to spare a second pass over the file
    return Video((part,), *frame_size(path))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[av.container.InputContainer, av.VideoStream]]:
    if not path.is_file():
        raise InputError(f"{path}: there is no such video file. Check the path.")
    try:
        # A playlist disguised as a video must not be able to open a connection.
        options = {"protocol_whitelist": "file"}
        container = av.open(str(path.absolute()), "r", container_options=options, metadata_errors="replace")
    except av.FFmpegError as error:
        cause = "it is cut short or is no video" if path.stat().st_size else "the file is empty"
        raise InputError(f"{path}: cannot open the video; {cause}. Copy it from the device again.") from error
    with container:
        # FFmpeg would gladly render a text file as a video.
        if not container.streams.video or container.format.name == "tty":
            raise InputError(f"{path}: the file has no video in it. Give a video file, such as an MP4.")
        yield container, container.streams.video[0]


def _demuxed(
    container: av.container.InputContainer, stream: av.VideoStream
) -> Iterator["av.Packet[av.VideoStream]"]:
    try:
        yield from container.demux(stream)
    except av.FFmpegError:
        return  # the rest is unreadable; its frames count as lost


def _decoded(
    container: av.container.InputContainer, stream: av.VideoStream, needless: Container[int | None] = ()
) -> Iterator[av.VideoFrame]:
    """Yield the frames, but for those with a needless timestamp on which no other frame depends."""
    for packet in _demuxed(container, stream):
        if packet.pts in needless and stream.codec.intra_only:
            continue
        if stream.codec.name == "h264":  # in HEVC, a higher layer may depend on a "non-reference" frame
            stream.codec_context.skip_frame = "NONREF" if packet.pts in needless else "DEFAULT"
        try:
            yield from packet.decode()
        except av.FFmpegError:
            continue  # this frame counts as lost


def _quarter_turns(frame: av.VideoFrame) -> int:
    return math.floor(frame.rotation / 90 + 0.5) % 4
