"""A session as the page wants it. `page/types.js` describes these shapes."""

import json
import math
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.blind import BLIND
from lookcoder.core.boxes import areas, around, centres, sizes
from lookcoder.core.corrections import face_targets, scores_of
from lookcoder.core.edited_looks import REVIEW, REVIEWER
from lookcoder.core.edits import TAUGHT, Edit, GazeOffset, LookEdit, Teaching
from lookcoder.core.identities import Label, track_labels
from lookcoder.core.images import cut, to_jpeg
from lookcoder.core.looks import Look
from lookcoder.core.results import VIDEO_LOST, Run
from lookcoder.core.timeline import frame_ends
from lookcoder.report.colours import colours_of
from lookcoder.report.gallery import portrait
from lookcoder.report.lanes import lanes_of
from lookcoder.report.totals import unobserved_spans
from lookcoder.review.catalogue import Listed
from lookcoder.review.session import Session

Json = dict[str, Any]


def scene_view(run: Run, targets: list[str]) -> Json:
    """Return what even a blind coder may know of a recording."""
    return {
        "job": run.job,
        "width": run.video["width"],
        "height": run.video["height"],
        "targets": [{"name": name, "colour": colour} for name, colour in colours_of(targets).items()],
    }


def recording_view(session: Session, listed: Listed) -> Json:
    """Return what edits to looks leave unchanged."""
    named = replace(session.named, looks=tuple(session.edited.looks))
    run, identities = named.run, session.edited.identities
    lanes, times_s, ends_s = lanes_of(named), named.times_s, frame_ends(named.times_s)
    numbers = {lane.label: number for number, lane in enumerate(lanes)}
    track_things = np.array([numbers[label] for label in track_labels(named.tracks)], int)
    seen_s = np.bincount(track_things[named.tracks.track], (ends_s - times_s)[named.tracks.frame], len(lanes))
    things = [
        {
            "target": lane.label[0],
            "instance": lane.label[1],
            "name": lane.name,
            "colour": lane.colour,
            "person": run.job == "contact" or lane.label[0] in face_targets(run),
            "seen_s": float(seen_s[numbers[lane.label]]),
        }
        for lane in lanes
    ]
    unobserved = unobserved_spans(named)
    if run.job == "contact":  # a face that is not seen shows as a gap in that person's own score
        unobserved = {reason: spans for reason, spans in unobserved.items() if reason == VIDEO_LOST}
    cues = [asdict(cue) for cue in listed.cues] or run.details.get("events", [])
    return {
        "folder": str(session.folder),
        **scene_view(run, [*run.targets, *(lane.label[0] for lane in lanes)]),
        "things": things,
        "track_things": track_things.tolist(),
        "unobserved": [{"reason": reason, "spans": spans.tolist()} for reason, spans in unobserved.items()],
        "cues": [
            cue for cue in cues if cue["time_s"] + cue["duration_s"] >= 0 and cue["time_s"] < ends_s[-1]
        ],
        "threshold": run.parameters.get("threshold"),
        "px_per_degree": run.details.get("px_per_degree"),
        "chosen": run.parameters.get("person"),
        "can_choose": run.job == "contact" and session.machine.run.parameters["person"] is None,
        "offsets": [edit.model_dump(mode="json") for edit in session.edits if isinstance(edit, GazeOffset)],
        "taught": [
            {"name": edit.name, "picture": f"{TAUGHT}/{edit.picture}"}
            for edit in session.edits
            if isinstance(edit, Teaching)
        ],
        "blind_coded": (session.folder / BLIND).exists(),
        "warnings": run.warnings + identities.problems + session.footage.problems,
    }


def looks_view(session: Session) -> Json:
    """Return the looks, the likely misses, and what an undo would take back."""
    return {
        "version": session.version,
        "looks": [_row(look) for look in session.edited.looks],
        "misses": [_row(miss) for miss in session.misses],
        "last_edit": _edit_view(session.edits[-1]) if session.edits else None,
    }


def clock_bytes(times_s: Floats, frames: range) -> bytes:
    """Return when each frame starts, then when each ends. As JSON an hour's would be slow to read."""
    return np.array([times_s[frames], frame_ends(times_s)[frames]], "<f8").tobytes()


def score_bytes(session: Session, person: str) -> bytes:
    return scores_of(session.named, person).astype("<f4").tobytes()


def thing_picture(session: Session, label: Label) -> bytes | None:
    """Return a person's portrait, or a tracked thing where it was large and near the middle."""
    if session.machine.run.job == "contact":
        return portrait(session.named, label[1])
    tracks, rows = session.named.tracks, session.edited.identities.rows(label)
    if not len(rows):
        return None
    boxes, video = tracks.box_px[rows], session.machine.run.video
    off_centre = np.abs(2 * centres(boxes) / [video["width"], video["height"]] - 1)
    row = rows[(areas(boxes) * (1 - off_centre).clip(0).prod(axis=1)).argmax()]
    picture, box = session.footage.picture(int(tracks.frame[row])), tracks.box_px[row]
    square = around(centres(box), 1.2 * float(sizes(box).max()))
    return None if picture is None else to_jpeg(cut(picture, square, (96, 96))[0])


def frames_bytes(session: Session, frames: range, *, blind: bool) -> bytes:
    """Return the length of a JSON header, that header, and the frames' JPEGs.

    A blind coder gets the gaze as it was recorded, and nothing that the machine made of it.
    """
    tracks, jpegs = session.machine.tracks, session.footage.jpegs(frames.start, frames.stop)
    header = [
        {
            "bytes": len(jpeg),
            "gaze": _point((session.recorded_gaze if blind else session.gaze)[frame]),
            "recorded": None if blind else _point(session.recorded_gaze[frame]),
            "outlines": [
                {
                    "track": int(tracks.track[row]),
                    "points": tracks.polygon_px(row).astype(float).round(1).tolist(),
                }
                for row in (() if blind else tracks.rows_in(frame))
            ],
        }
        for frame, jpeg in zip(frames, jpegs, strict=True)
    ]
    encoded = json.dumps(header).encode()
    return b"".join([len(encoded).to_bytes(4, "little"), encoded, *jpegs])


def _edit_view(edit: Edit) -> Json:
    view = {"kind": edit.kind, "action": edit.kind, "who": edit.who, "start_s": None}
    if isinstance(edit, LookEdit):
        return view | {"action": edit.action, "start_s": (edit.removed or edit.added)[0].start_s}
    return view


def _point(xy: Floats) -> list[float] | None:
    return xy.tolist() if np.isfinite(xy).all() else None


def _row(look: Look) -> list[str | float | None]:
    confidence = None if math.isnan(look.confidence) else look.confidence
    signature = look.extra.get(REVIEW, ""), look.extra.get(REVIEWER, "")
    return [look.target, look.instance, look.onset_s, look.offset_s, confidence, *signature]
