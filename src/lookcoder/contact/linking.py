"""From a stored scan to people: who each face is, and where they are in every frame. No network runs here."""

from dataclasses import dataclass

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Arrays, Bools, Floats, Ints
from lookcoder.core.video import Video
from lookcoder.vision.face_appearance import DIMENSIONS, unit
from lookcoder.vision.people import NOBODY, SAME, FaceTrack, tell_apart

_MEASURES = ("box", "points", "score", "pose_deg", "eye_opening")
_SAME_IF_FOLLOWED, _SAME_IF_TOUCHING = 0.2, 0.4
_LONGEST_JUMP_S, _LONGEST_ABSENCE_S, _FURTHEST_JUMP_WIDTHS = 0.07, 0.7, 1.0
_FRONTAL_DEG, _SURE, _SURE_WITHOUT_LANDMARKS = 35, 0.65, 0.8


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
    track_of_piece = _chained(scan, rows_of_piece, video)
    tracks = [
        _track(scan, np.concatenate([rows_of_piece[p] for p in pieces]), scan["appearance"][pieces], video)
        for pieces in _groups(track_of_piece, np.argsort(track_of_piece, kind="stable"))
    ]
    real = [index for index, track in enumerate(tracks) if track is not None]
    person_of_track = np.full(len(tracks), NOBODY)
    person_of_track[real] = tell_apart([track for track in tracks if track is not None], most)
    person_of_piece = person_of_track[track_of_piece]

    known = person_of_piece != NOBODY
    totals = np.zeros((person_of_piece.max(initial=NOBODY) + 1, DIMENSIONS))
    np.add.at(totals, person_of_piece[known], scan["appearance"][known])
    pictured = person_of_piece[scan["pieces"].searchsorted(scan["picture_piece"])]
    return People(_in_every_frame(scan, person_of_piece[piece]), unit(totals), pictured)


def _groups(labels: Ints, order: Ints, count: int = 0) -> list[Ints]:
    return np.split(order, np.bincount(labels, minlength=count).cumsum())[:-1]


def _chained(scan: Arrays, rows: list[Ints], video: Video) -> Ints:
    """Return each piece's track. The weaker the continuity between two, the more alike they must look."""
    first, last = (np.array([own[end] for own in rows], int) for end in (0, -1))
    start_s, stop_s = video.times_s[scan["frame"][first]], video.ends_s[scan["frame"][last]]
    by_stop = np.argsort(stop_s, kind="stable")
    lows, highs = (stop_s[by_stop].searchsorted(start_s + s) for s in (-_LONGEST_ABSENCE_S, 1e-6))
    followed = np.isin(scan["pieces"], scan["follows"])
    tracks, continued = np.arange(len(rows)), np.zeros(len(rows), bool)
    for piece in np.argsort(start_s, kind="stable"):
        earlier = by_stop[lows[piece] : highs[piece]]
        box, ends = scan["box"][first[piece]], scan["box"][last[earlier]]
        jump = np.linalg.norm(boxes.centres(ends) - boxes.centres(box), axis=1) / boxes.sizes(box)[0]
        touching = (start_s[piece] - stop_s[earlier] < _LONGEST_JUMP_S) & (boxes.iou(ends, box) > 0.4)
        needed = np.select(
            [
                scan["pieces"][earlier] == scan["follows"][piece],
                continued[earlier] | followed[earlier] | (scan["follows"][piece] >= 0),
                touching,
                jump < _FURTHEST_JUMP_WIDTHS,
            ],
            [_SAME_IF_FOLLOWED, np.inf, _SAME_IF_TOUCHING, SAME],
            np.inf,
        )
        spare = scan["appearance"][earlier] @ scan["appearance"][piece] - needed
        if (spare >= 0).any():
            best = earlier[spare.argmax()]
            tracks[piece], continued[best] = tracks[best], True
    return np.unique(tracks, return_inverse=True)[1]


def _track(scan: Arrays, rows: Ints, appearances: Floats, video: Video) -> FaceTrack | None:
    """Return None for a face-like patch: neither the detector nor the landmarks ever vouch for it."""
    frames, sureness, pose = scan["frame"][rows], scan["sureness"][rows], scan["pose_deg"][rows]
    fitted: Bools = np.isfinite(pose[:, 0])
    if not (sureness >= np.where(fitted, _SURE, _SURE_WITHOUT_LANDMARKS)).any():
        return None
    start_s, stop_s = float(video.times_s[frames.min()]), float(video.ends_s[frames.max()])
    clear = (sureness >= _SURE) & (np.hypot(pose[:, 0], pose[:, 1]) < _FRONTAL_DEG)
    return FaceTrack(start_s, stop_s, appearances, float(clear.mean()) * (stop_s - start_s))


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
