"""The scan of a video: finding, following and scoring every face.

Ten frames a second are examined. Wherever anything differs between two of them (the score, the eyelids,
who is there, or where), so is the frame halfway, and so on. Changes are thus timed to the frame, and only
steady stretches are left to interpolation.
"""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import cycle, islice, pairwise

import numpy as np

from lookcoder.contact.iris import OPEN
from lookcoder.contact.measuring import Measured, Networks, as_arrays, thumbnail
from lookcoder.core import boxes
from lookcoder.core.arrays import Arrays, Floats, Image
from lookcoder.core.images import cut
from lookcoder.core.tracks import pack_jpegs
from lookcoder.core.video import Frame
from lookcoder.vision.face_appearance import DIMENSIONS, FaceAppearance
from lookcoder.vision.faces import LYING, Faces, confirmed, distinct, lying_faces, tiles, zoom_on

VERSION = 5
"""Stored scans are reused until this changes."""
_STEP_S = 0.105
_BLOCK_S, _MOST_BLOCK_FRAMES = 0.4, 18
"""The whole frame is searched once in a block, whose frames are held so that a face can be followed back."""
_TILES_IN_BLOCK, _FAINT, _PLAIN = 3, 0.65, 0.7
_REMEMBERED_S, _DESCRIBED_EVERY_S, _PICTURED_EVERY_S = 1.0, 1.1, 0.5
_SAME_IOU, _STEADY_IOU, _SAME_SKETCH, _STEADY_SCORE = 0.25, 0.6, 0.3, 0.15


@dataclass(eq=False)
class _Track:
    """A face whose every step was small. It is stored in pieces, each with one appearance."""

    piece: int = -1
    described_s: float = -math.inf
    pictured_s: float = -math.inf
    pictured_score: float = math.nan


@dataclass(eq=False)
class _Sighting:
    face: Measured
    sketch: Floats
    """A few pixels of the face, enough to notice a cut or somebody passing in front."""
    track: _Track = field(default_factory=_Track)


@dataclass(eq=False)
class _View:
    """An examined frame."""

    frame: Frame
    sightings: list[_Sighting] = field(default_factory=list)
    tried: list[Floats] = field(default_factory=list)

    @property
    def faces(self) -> list[Measured]:
        return [sighting.face for sighting in self.sightings]

    @property
    def boxes(self) -> Floats:
        return np.array([face.box for face in self.faces]).reshape(-1, 4)


def follow_faces(
    networks: Networks, appearance: FaceAppearance, frames: Iterator[Frame], chunk: range
) -> Arrays:
    """Scan one chunk. Pieces of track are named by numbers that are unique in the whole video."""
    finder, log = _Finder(networks), _Log(appearance, first_piece=chunk.start << 16)
    last: _View | None = None
    for block in _one_ahead(_blocks(frames)):
        if last is None or block[0].index != last.frame.index + 1:
            last = finder.first_view(block[0])
            log.add([last])
            del block[0]
        if block:
            last = _follow(last, finder.views(last, block), log)
        block.clear()  # frees its frames before the next are decoded
    return log.arrays()


def _follow(last: _View, views: list[_View], log: "_Log") -> _View:
    for before, after in pairwise([last, *views]):
        for earlier, later in _pairs(before, after):
            later.track = earlier.track
    log.add(views)
    return views[-1]


def _blocks(frames: Iterator[Frame]) -> Iterator[list[Frame]]:
    """Group consecutive frames. A lost frame ends a block."""
    block: list[Frame] = []
    for frame in frames:
        if block and (
            frame.index != block[-1].index + 1
            or frame.time_s - block[0].time_s > _BLOCK_S - 1e-3
            or len(block) == _MOST_BLOCK_FRAMES
        ):
            yield block
            block = []
        block.append(frame)
    if block:
        yield block


def _one_ahead(blocks: Iterator[list[Frame]]) -> Iterator[list[Frame]]:
    """Decode the next block meanwhile, so that a lone chunk still keeps two cores busy."""
    with ThreadPoolExecutor(1) as decoder:
        coming = decoder.submit(next, blocks, None)
        while block := coming.result():
            coming = decoder.submit(next, blocks, None)
            yield block


def _pairs(before: _View, after: _View) -> list[tuple[_Sighting, _Sighting]]:
    """Return the sightings in two views that are plainly of the same face."""
    overlap = boxes.iou(before.boxes[:, None], after.boxes[None])
    pairs = []
    for i, j in np.argwhere(overlap > _SAME_IOU):
        a, b = before.sightings[i], after.sightings[j]
        alike = np.abs(a.sketch - b.sketch).mean() < _SAME_SKETCH * (a.sketch.std() + b.sketch.std()) / 2
        if alike and overlap[i].argmax() == j and overlap[:, j].argmax() == i:
            pairs.append((a, b))
    return pairs


def _is_steady(before: _View, after: _View) -> bool:
    pairs = [(a.face, b.face) for a, b in _pairs(before, after)]
    return len(pairs) == len(before.sightings) == len(after.sightings) and all(
        boxes.iou(a.box, b.box) > _STEADY_IOU
        and np.isclose(a.score, b.score, rtol=0, atol=_STEADY_SCORE, equal_nan=True)
        and (max(a.score, b.score) < _STEADY_SCORE or (a.eye_opening < OPEN) == (b.eye_opening < OPEN))
        for a, b in pairs
    )


class _Finder:
    """Decides which frames to examine, and where in them to look."""

    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        self._tiles: Iterator[Floats] = iter(())
        self._last_seen: list[tuple[float, Measured]] = []
        self._turns = cycle(LYING)

    def first_view(self, frame: Frame) -> _View:
        view, windows = _View(frame), tiles(frame.rgb)
        self._tiles = cycle(windows)
        self._search(view, windows, LYING)
        self._remember(view)
        return view

    def views(self, last: _View, block: list[Frame]) -> list[_View]:
        """Return the examined frames of a block that follows `last`. They include its last frame."""
        sampled = [last]
        for frame, following in zip(block, [*block[1:], None], strict=True):
            if following is None or following.time_s - sampled[-1].frame.time_s > _STEP_S:
                view = _View(frame)
                self._look_at(view, [face for _, face in self._last_seen])
                if following is None:
                    self._search(view, list(islice(self._tiles, _TILES_IN_BLOCK)), [next(self._turns)])
                elif not view.sightings:
                    self._search(view)
                self._remember(view)
                sampled.append(view)
        for later, earlier in pairwise(reversed(sampled[1:])):
            self._look_at(earlier, later.faces)
        by_index = {frame.index: frame for frame in block}
        return [view for a, b in pairwise(sampled) for view in (*self._between(a, b, by_index), b)]

    def _between(self, before: _View, after: _View, frames: dict[int, Frame]) -> list[_View]:
        if after.frame.index - before.frame.index == 1 or _is_steady(before, after):
            return []
        middle = _View(frames[(before.frame.index + after.frame.index) // 2])
        self._look_at(middle, before.faces + after.faces)
        return [*self._between(before, middle, frames), middle, *self._between(middle, after, frames)]

    def _look_at(self, view: _View, expected: list[Measured]) -> None:
        """Zoom in on each place where a face is expected and none has been found yet."""
        for face in expected:
            if not (boxes.iou(np.array([*view.boxes, *view.tried]).reshape(-1, 4), face.box) > 0.4).any():
                view.tried.append(face.box)
                self._add(view, zoom_on(view.frame.rgb, self._networks.detector, face.box, face.points))

    def _search(self, view: _View, windows: Sequence[Floats] = (), turns: Sequence[int] = ()) -> None:
        """Search the whole frame and some windows. If nobody is plainly there, try it turned too."""
        image, detector = view.frame.rgb, self._networks.detector
        found = distinct(*(detector.detect(image, window) for window in [None, *windows]))
        self._add(view, confirmed(image, detector, _new_in(view, found)))
        if turns and not any(face.sureness >= _PLAIN for face in view.faces):
            self._add(view, confirmed(image, detector, _new_in(view, lying_faces(image, detector, turns))))

    def _add(self, view: _View, faces: Faces) -> None:
        image = view.frame.rgb
        for face in self._networks.measure(view.frame.index, image, _new_in(view, faces)):
            # Most faint finds without landmarks are face-like patches, whose flicker would be timed too.
            if face.sureness >= _FAINT or np.isfinite(face.pose_deg[0]):
                view.sightings.append(_Sighting(face, _sketch(image, face.box)))

    def _remember(self, view: _View) -> None:
        now_s = view.frame.time_s
        missing = [
            (time_s, face)
            for time_s, face in self._last_seen
            if now_s - time_s < _REMEMBERED_S and not (boxes.iou(view.boxes, face.box) > _SAME_IOU).any()
        ]
        self._last_seen = [(now_s, face) for face in view.faces] + missing


def _new_in(view: _View, faces: Faces) -> Faces:
    a, b = faces.boxes[:, None], view.boxes[None]
    shared = np.maximum(boxes.share_inside(a, b), boxes.share_inside(b, a))
    return faces[np.flatnonzero(shared.max(axis=1, initial=0) <= 0.55)]


def _sketch(image: Image, box: Floats) -> Floats:
    """Return 6 x 6 colours, less their mean, which the camera's exposure moves."""
    patch = cut(image, boxes.around(boxes.centres(box), 1.2 * boxes.sizes(box)), (48, 48))[0]
    cells = patch.reshape(6, 8, 6, 8, 3).mean(axis=(1, 3))
    return np.asarray(cells - cells.mean())


class _Log:
    """Keeps what is stored of a chunk, so that its frames can go."""

    def __init__(self, appearance: FaceAppearance, first_piece: int) -> None:
        self._appearance = appearance
        self._first_piece = first_piece
        self._examined: list[int] = []
        self._faces: list[tuple[Measured, int]] = []
        self._pieces: list[tuple[int, Floats]] = []
        self._pictures: list[tuple[int, int, bytes]] = []

    def add(self, views: list[_View]) -> None:
        self._examined += [view.frame.index for view in views]
        seen: dict[_Track, list[tuple[_View, Measured]]] = {}
        for view in views:
            for sighting in view.sightings:
                seen.setdefault(sighting.track, []).append((view, sighting.face))
        for track, sightings in seen.items():
            if sightings[0][0].frame.time_s - track.described_s > _DESCRIBED_EVERY_S:
                self._start_piece(track, *max(sightings, key=lambda pair: _clearness(*pair)))
            for view, face in sightings:
                self._faces.append((face, track.piece))
                self._picture(track, view.frame, face)

    def _start_piece(self, track: _Track, view: _View, face: Measured) -> None:
        self._pieces.append((track.piece, self._appearance.describe(view.frame.rgb, face.box, face.points)))
        # A face is often half hidden when it is first seen, so it is described again in the next block.
        if track.piece >= 0:
            track.described_s = view.frame.time_s
        track.piece = self._first_piece + len(self._pieces) - 1

    def _picture(self, track: _Track, frame: Frame, face: Measured) -> None:
        waited = frame.time_s - track.pictured_s > _PICTURED_EVERY_S
        if waited or abs(face.score - track.pictured_score) > 2 * _STEADY_SCORE:
            track.pictured_s, track.pictured_score = frame.time_s, face.score
            self._pictures.append((frame.index, track.piece, thumbnail(frame.rgb, face.box)))

    def arrays(self) -> Arrays:
        return {
            "examined": np.array(self._examined, np.int32),
            **as_arrays([face for face, _ in self._faces]),
            "piece": np.array([piece for _, piece in self._faces], np.int64),
            "pieces": self._first_piece + np.arange(len(self._pieces), dtype=np.int64),
            "follows": np.array([follows for follows, _ in self._pieces], np.int64),
            "appearance": np.array([look for _, look in self._pieces], np.float32).reshape(-1, DIMENSIONS),
            "picture_frame": np.array([frame for frame, _, _ in self._pictures], np.int32),
            "picture_piece": np.array([piece for _, piece, _ in self._pictures], np.int64),
            **pack_jpegs([jpeg for _, _, jpeg in self._pictures]),
        }


def _clearness(view: _View, face: Measured) -> float:
    """Prefer a view of a sure face, from the front, with no other head in the way."""
    head = boxes.around(boxes.centres(face.box), 1.6 * boxes.sizes(face.box))
    turn_deg = np.nan_to_num(np.hypot(*face.pose_deg[:2]), nan=60)
    return float(face.sureness - turn_deg / 100 - boxes.share_inside(view.boxes, head).sum())
