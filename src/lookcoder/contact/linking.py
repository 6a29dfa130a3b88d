"""From a stored scan to people: who each face is, and where they are in every frame. No network runs here."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Arrays, Floats, Ints
from lookcoder.core.video import Video
from lookcoder.vision.face_appearance import DIMENSIONS, unit
from lookcoder.vision.people import CLEAR_S, NOBODY, PLAINLY_SAME, SAME, FaceTrack, tell_apart

_MEASURES = ("box", "points", "score", "pose_deg", "eye_opening")
_SAME_IF_FOLLOWED, _SAME_IF_TOUCHING = 0.2, 0.4
_LONGEST_ABSENCE_S, _TOUCHING_IOU = 0.25, 0.25
_FRONTAL_DEG, _SURE, _VERY_SURE = 35, 0.65, 0.78
_MOST_HIDDEN, _HEAD_PER_FACE, _POOR_VIEW_WORTH, _DOUBTFUL_VIEW_WORTH = 0.05, 1.6, 0.3, 0.05


@dataclass(frozen=True, eq=False)
class People:
    faces: Arrays
    """A row for each person in each frame where they are seen, sorted by frame: `frame`, `person` (from 0),
    `measured` (not interpolated), and `box`, `points`, `score`, `pose_deg` and `eye_opening`."""
    appearances: Floats
    """A unit vector for each person."""
    picture_person: Ints
    """Whose face each of the scan's pictures is."""


def link_people(scan: Arrays, video: Video, most: int | None = None) -> People:
    """Join the pieces of track in a scan into people, leaving out face-like patches."""
    piece = scan["pieces"].searchsorted(scan["piece"])
    by_piece = np.lexsort((scan["frame"], piece))
    rows_of_piece = _groups(piece, by_piece, len(scan["pieces"]))
    clearness = _clearness(scan, video)
    pieces = [
        _piece(scan["frame"][rows], clearness[rows], appearance, video)
        for rows, appearance in zip(rows_of_piece, scan["appearance"], strict=True)
    ]
    track_of_piece = _chained(scan, rows_of_piece, pieces)
    chains = _groups(track_of_piece, np.argsort(track_of_piece, kind="stable"))
    tracks = [_joined([pieces[number] for number in chain]) for chain in chains]
    person_of_piece = tell_apart(tracks, most)[track_of_piece]

    totals = np.zeros((person_of_piece.max(initial=NOBODY) + 1, DIMENSIONS))
    for number in np.flatnonzero(person_of_piece != NOBODY):
        totals[person_of_piece[number]] += pieces[number].appearances[0]
    pictured = person_of_piece[scan["pieces"].searchsorted(scan["picture_piece"])]
    return People(_in_every_frame(scan, person_of_piece[piece]), unit(totals), pictured)


def _groups(labels: Ints, order: Ints, count: int = 0) -> list[Ints]:
    return np.split(order, np.bincount(labels, minlength=count).cumsum())[:-1]


def _clearness(scan: Arrays, video: Video) -> Floats:
    """Return how far each sighting counts as a clear view. One counts for a little if it is faint, from
    the side, cut off by the picture's edge, or has another head in the way."""
    turn_deg = np.hypot(scan["pose_deg"][:, 0], scan["pose_deg"][:, 1])
    sure = scan["sureness"] >= np.where(np.isfinite(turn_deg), _SURE, _VERY_SURE)
    clear = (turn_deg < _FRONTAL_DEG) & (scan["sureness"] >= _VERY_SURE)
    clear &= boxes.share_inside(scan["box"], np.array([0.0, 0, video.width, video.height])) > 1 - _MOST_HIDDEN
    heads = boxes.around(boxes.centres(scan["box"]), _HEAD_PER_FACE * boxes.sizes(scan["box"]))
    order = np.argsort(scan["frame"], kind="stable")
    for step in range(1, np.bincount(scan["frame"]).max(initial=0)):
        for own, other in permutations([order[step:], order[:-step]]):
            hidden = boxes.share_inside(scan["box"][own], heads[other]) > _MOST_HIDDEN
            clear[own[hidden & (scan["frame"][own] == scan["frame"][other])]] = False
    return np.asarray(sure * np.where(clear, 1, _POOR_VIEW_WORTH))


def _chained(scan: Arrays, rows: list[Ints], pieces: list[FaceTrack]) -> Ints:
    """Return each piece's track. The weaker the continuity between two, the more alike they must look.

    The surest links are made first, and the rest are judged by all that is then linked on each side. So a
    half-hidden face, which resembles everybody, cannot lead from one person to another.
    """
    tracks, continued, continuing = np.arange(len(rows)), set(), set()
    totals = np.array([piece.appearances[0] for piece in pieces], float)
    clear_s = np.array([piece.clear_s for piece in pieces])
    track_s = clear_s.copy()
    for followed, likeness, earlier, later in sorted(_links(scan, rows, pieces), reverse=True):
        ends = tracks[[earlier, later]]
        # Two clear views can be compared without help from continuity, and may lie either side of a cut.
        if followed:
            needed = SAME if clear_s[[earlier, later]].min() >= CLEAR_S else _SAME_IF_FOLLOWED
        else:
            likeness = float(unit(totals[ends[0]]) @ unit(totals[ends[1]]))
            needed = PLAINLY_SAME if track_s[ends].min() >= CLEAR_S else _SAME_IF_TOUCHING
        if likeness >= needed and earlier not in continued and later not in continuing:
            continued.add(earlier)
            continuing.add(later)
            tracks[tracks == ends[1]] = ends[0]
            totals[ends[0]], track_s[ends[0]] = totals[ends].sum(axis=0), track_s[ends].sum()
    return np.unique(tracks, return_inverse=True)[1]


def _links(scan: Arrays, rows: list[Ints], pieces: list[FaceTrack]) -> Iterator[tuple[bool, float, int, int]]:
    """Yield each pair of pieces where the later starts about when and where the earlier ends, after whether
    the face was followed from one to the other, and their likeness."""
    start_s, stop_s = np.array([(piece.start_s, piece.stop_s) for piece in pieces]).reshape(-1, 2).T
    last_box = scan["box"][[own[-1] for own in rows]]
    by_stop, starts = np.argsort(stop_s, kind="stable"), np.append(-np.inf, np.sort(start_s))
    # No link jumps over the start of another piece, which may be of the same face and would seem a rival.
    since_s = np.maximum(start_s - _LONGEST_ABSENCE_S, starts[starts.searchsorted(start_s) - 1])
    lows, highs = (stop_s[by_stop].searchsorted(time_s + 1e-6) for time_s in (since_s, start_s))
    for later, (low, high) in enumerate(zip(lows, highs, strict=True)):
        for earlier in by_stop[low:high].tolist():
            followed = bool(scan["pieces"][earlier] == scan["follows"][later])
            if followed or boxes.iou(last_box[earlier], scan["box"][rows[later][0]]) > _TOUCHING_IOU:
                yield followed, float(scan["appearance"][earlier] @ scan["appearance"][later]), earlier, later


def _joined(pieces: list[FaceTrack]) -> FaceTrack:
    clear_s = sum(piece.clear_s for piece in pieces)
    return FaceTrack(
        min(piece.start_s for piece in pieces),
        max(piece.stop_s for piece in pieces),
        np.concatenate([piece.appearances for piece in pieces]),
        clear_s,
        doubtful=not clear_s,
    )


def _piece(frames: Ints, clearness: Floats, appearance: Floats, video: Video) -> FaceTrack:
    start_s, stop_s = float(video.times_s[frames[0]]), float(video.ends_s[frames[-1]])
    clear_s = float(clearness.mean()) * (stop_s - start_s)
    weight = clear_s + _DOUBTFUL_VIEW_WORTH * (stop_s - start_s) + 1e-6
    return FaceTrack(start_s, stop_s, weight * appearance[None], clear_s)


def _in_every_frame(scan: Arrays, person: Ints) -> Arrays:
    """Add the frames that the scan skipped because a face was the same before and after."""
    rows = np.lexsort((scan["frame"], person))
    rows = rows[person[rows] != NOBODY]
    frame, following = scan["frame"][rows], np.roll(rows, -1)
    examined = scan["examined"].searchsorted(frame)
    decoded = scan["decoded"].searchsorted(frame)
    length = np.roll(frame, -1) - frame
    bridged = (person[following] == person[rows]) & (np.roll(examined, -1) == examined + 1)
    length = np.where(bridged & (np.roll(decoded, -1) - decoded == length), length, 1)

    step = np.arange(length.sum()) - np.repeat(length.cumsum() - length, length)
    share, before = step / np.repeat(length, length), np.repeat(rows, length)
    after = np.where(step > 0, np.repeat(following, length), before)
    faces = {"frame": scan["frame"][before] + step, "person": person[before], "measured": step == 0}
    for name in _MEASURES:
        a, b = scan[name][before], scan[name][after]
        faces[name] = a + ((b - a).T * share.astype(np.float32)).T
    order = np.lexsort((faces["person"], faces["frame"]))
    return {name: values[order] for name, values in faces.items()}
