"""The pictures of a report, from the thumbnails that were kept while the video was decoded."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import PIL.Image

from lookcoder.core.arrays import Ints
from lookcoder.core.identities import spread_over
from lookcoder.core.looks import Look
from lookcoder.core.results import Result
from lookcoder.core.timeline import TINY_S

_NEARBY_S = 0.5
_FULL_SIZE_PICTURES = 600
_SMALL_PX = 72


@dataclass(frozen=True)
class Pictured:
    look: Look
    jpegs: list[bytes]
    nearby: bool
    """The look was too brief to have a picture of its own, so this one is from just beside it."""


def pictured(result: Result, looks: Sequence[Look], instance: str = "", most: int = 1) -> list[Pictured]:
    """Return up to `most` pictures of each look: fewer and smaller ones where the looks are many."""
    rows = _rows(result, instance)
    times_s = result.times_s[result.thumbnails.frame[rows]] + TINY_S
    most = max(1, min(most, 3 * _FULL_SIZE_PICTURES // max(len(result.looks), 1)))
    small = most * len(result.looks) > _FULL_SIZE_PICTURES
    found = []
    for look in looks:
        start, stop = times_s.searchsorted([look.onset_s, look.offset_s])
        if nearby := start == stop:
            start, stop = times_s.searchsorted([look.onset_s - _NEARBY_S, look.offset_s + _NEARBY_S])
        chosen = spread_over(rows[start:stop], 1 if nearby else most).tolist()
        jpegs = [result.thumbnails.jpegs[row] for row in chosen]
        found.append(Pictured(look, list(map(_shrunk, jpegs)) if small else jpegs, bool(nearby)))
    return found


def portrait(result: Result, person: str) -> bytes | None:
    """Return the picture in which a person faces the camera most squarely."""
    rows = _rows(result, person)
    if not len(rows) or result.faces is None:
        return None
    faces = result.faces[result.faces["person"] == person].drop_duplicates("frame").set_index("frame")
    pose = faces[["yaw_deg", "pitch_deg"]].reindex(result.thumbnails.frame[rows]).to_numpy(float)
    turned = np.nan_to_num(np.linalg.norm(pose, axis=1), nan=180.0)
    return result.thumbnails.jpegs[int(rows[turned.argmin()])]


def _rows(result: Result, instance: str) -> Ints:
    rows = np.flatnonzero(result.thumbnails.instance == instance)
    return rows[np.argsort(result.thumbnails.frame[rows], kind="stable")]


def _shrunk(jpeg: bytes) -> bytes:
    picture, buffer = PIL.Image.open(io.BytesIO(jpeg)), io.BytesIO()
    picture.thumbnail((_SMALL_PX, _SMALL_PX))
    picture.save(buffer, "JPEG", quality=60, optimize=True)
    return buffer.getvalue()
