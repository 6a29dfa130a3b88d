"""A result with the corrections that people made in its folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.core.edited_looks import UNKNOWN_PERSON, EditedLooks
from lookcoder.core.edits import (
    CORRECTIONS,
    TAUGHT,
    Edit,
    GazeOffset,
    LookEdit,
    Merging,
    Naming,
    Teaching,
    corrections_journal,
    standing,
)
from lookcoder.core.identities import Identities, track_labels
from lookcoder.core.looks import EYE_CONTACT, FACE, Look, look_spans
from lookcoder.core.results import (
    AWAY,
    EYES_NOT_SEEN,
    FACE_NOT_SEEN,
    GAZE_LOST,
    LOOK,
    UNOBSERVED,
    VIDEO_LOST,
    Result,
    Run,
    read_machine_result,
)
from lookcoder.core.timeline import TINY_S
from lookcoder.core.tracks import Tracks

CHOOSE_A_PERSON = "choose them with --person or in review."
"""Ends the warning that a choice in review answers."""


def read_edits(folder: Path, run: Run | None = None) -> list[Edit]:
    """Return the edits that stand in a result folder, which must have been made on the recording of `run`."""
    return standing(corrections_journal(folder).read(run)) if (folder / CORRECTIONS).exists() else []


def is_corrected(folder: Path) -> bool:
    """Say whether a person changed the looks. Saying whose eye contact it is does not.

    Nor does accepting a look, until a new run disagrees and is overruled.
    """
    edits = read_edits(folder)
    if any(map(_changes_coding, edits)):
        return True
    return bool(edits) and EditedLooks(read_machine_result(folder), edits).differs


def gaze_offsets(folder: Path) -> list[tuple[float, float, float, float]]:
    """Return (start_s, stop_s, dx_px, dy_px), to add to the gaze after drift correction. Overlaps add up."""
    return _offsets(read_edits(folder))


def taught_examples(folder: Path) -> dict[str, list[Path]]:
    """Return the pictures of the objects that were taught in review, by name."""
    examples: dict[str, list[Path]] = {}
    for edit in read_edits(folder):
        if isinstance(edit, Teaching):
            examples.setdefault(edit.name, []).append(folder / TAUGHT / edit.picture)
    return examples


def apply_corrections(machine: Result, folder: Path) -> Result:
    """Return a result with its folder's corrections, or the same object if there are none."""
    edits = read_edits(folder, machine.run)
    if not edits:
        return machine
    edited = EditedLooks(machine, edits)
    result = with_names(machine, edited.identities)
    if machine.run.job == "contact":
        result = _with_eye_contact(result, machine, edited)
    else:
        result = _with_looks(result, edited.looks)
    review = {
        "edits": len(edits),
        "reviewers": sorted({edit.who for edit in edits}),
        "corrected": edited.differs or any(map(_changes_coding, edits)),
        "offsets": _offsets(edits),
    }
    run = replace(
        result.run,
        targets=list(dict.fromkeys([*result.run.targets, *(look.target for look in result.looks)])),
        warnings=result.run.warnings + edited.identities.problems,
        details=result.run.details | {"review": review},
    )
    return replace(result, run=run)


def with_names(machine: Result, identities: Identities) -> Result:
    """Give tracks, faces, pictures and people their names, and note who was chosen. Looks are left alone."""
    labels = list(map(identities.current, track_labels(machine.tracks)))
    targets, instances = tuple(t for t, _ in labels), tuple(i for _, i in labels)
    tracks = replace(machine.tracks, targets=targets, instances=instances)
    if machine.faces is None:
        return _with_named_targets(machine, tracks)
    return _with_named_people(machine, tracks, identities.chosen)


def face_targets(run: Run) -> list[str]:
    """Return the targets of looks that are people's faces."""
    return list(run.details.get("face_targets", [FACE] if FACE in run.targets else []))


def people_of(run: Run) -> list[str]:
    """Return everyone whom a search for eye contact found."""
    return [person["instance"] for person in run.details["people"]]


def person_of(run: Run) -> str | None:
    """Return whose eye contact `frames.csv` describes: the chosen person's, or the only one's."""
    if (chosen := run.parameters["person"]) is not None:
        return str(chosen)
    people = people_of(run)
    return people[0] if len(people) == 1 else None


def scores_of(result: Result, person: str) -> Floats:
    """Return a person's eye-contact score in every frame; NaN where their face was not seen."""
    assert result.faces is not None
    own = result.faces[result.faces["person"] == person]
    return own.groupby("frame")["score"].max().reindex(result.frames["frame"]).to_numpy(float)


def _with_named_targets(machine: Result, tracks: Tracks) -> Result:
    run, faces = machine.run, face_targets(machine.run)
    named = [new for old, new in zip(machine.tracks.targets, tracks.targets, strict=True) if old in faces]
    run = replace(
        run,
        targets=list(dict.fromkeys([*run.targets, *tracks.targets])),
        details=run.details | {"face_targets": list(dict.fromkeys([*faces, *named]))},
    )
    return replace(machine, tracks=tracks, run=run)


def _with_named_people(machine: Result, tracks: Tracks, chosen: str | None) -> Result:
    assert machine.faces is not None
    run, names = machine.run, dict(zip(machine.tracks.instances, tracks.instances, strict=True))
    people: dict[str, object] = {}
    for person in run.details["people"]:
        name = names.get(person["instance"], person["instance"])
        people.setdefault(name, person | {"instance": name})
    kept = run.parameters["person"]
    run = replace(
        run,
        parameters=run.parameters | {"person": chosen if kept is None else names.get(str(kept), kept)},
        details=run.details | {"people": list(people.values())},
        warnings=[text for text in run.warnings if not (chosen and text.endswith(CHOOSE_A_PERSON))],
    )
    pictured = np.array([names.get(name, name) for name in machine.thumbnails.instance.tolist()], str)
    return replace(
        machine,
        tracks=tracks,
        faces=machine.faces.assign(person=machine.faces["person"].replace(names)),
        thumbnails=replace(machine.thumbnails, instance=pictured),
        run=run,
    )


def _offsets(edits: Sequence[Edit]) -> list[tuple[float, float, float, float]]:
    return [(e.start_s, e.stop_s, e.dx_px, e.dy_px) for e in edits if isinstance(e, GazeOffset)]


def _changes_coding(edit: Edit) -> bool:
    if isinstance(edit, LookEdit):
        return edit.action not in ("accept", "dismiss")
    if isinstance(edit, Naming):
        return edit.subject.target != EYE_CONTACT  # among looks, a name is a new target
    if isinstance(edit, Merging):
        return edit.subject.target != edit.into.target
    return isinstance(edit, GazeOffset | Teaching)


def _with_looks(result: Result, looks: Sequence[Look]) -> Result:
    frames, current = result.frames, _look_numbers(looks, result.times_s)
    changed = (current >= 0) != (_look_numbers(result.looks, result.times_s) >= 0)
    unseen = np.where(frames["gaze_x_px"].isna() & (current < 0), GAZE_LOST, "")
    frames = _restated(frames, current >= 0, np.where(changed, unseen, frames["reason"]))
    current = np.where(frames["state"] == LOOK, current, -1)
    frames["target"] = np.array([*(look.target for look in looks), ""], object)[current]
    frames["instance"] = np.array([*(look.instance for look in looks), ""], object)[current]
    return replace(result, looks=tuple(looks), frames=frames)


def _with_eye_contact(result: Result, machine: Result, edited: EditedLooks) -> Result:
    run, person = result.run, person_of(result.run)
    if any(look.instance == UNKNOWN_PERSON for look in edited.looks):
        warning = (
            f"Some reviewed looks belong to nobody found in this run; their instance is {UNKNOWN_PERSON}."
        )
        run = replace(run, warnings=[*run.warnings, warning])
    kept = run.parameters["person"]
    result = replace(result, run=run, looks=tuple(x for x in edited.looks if kept in (None, x.instance)))
    if person is None:
        return result

    times_s, score = result.times_s, scores_of(result, person)
    label = (EYE_CONTACT, person)
    found = [x for x in machine.looks if edited.identities.current((x.target, x.instance)) == label]
    in_look = _look_numbers([look for look in result.looks if look.instance == person], times_s) >= 0
    # A person who adds a look has seen the eyes, even where the machine has not.
    seen = np.isfinite(score) | (in_look & (_look_numbers(found, times_s) < 0))
    tracked = result.tracks.visible(EYE_CONTACT, len(times_s), person)
    unseen = np.select([seen, tracked], ["", EYES_NOT_SEEN], FACE_NOT_SEEN)
    frames = _restated(result.frames.assign(score=score), in_look, unseen)
    frames["target"] = np.where(frames["state"] == LOOK, EYE_CONTACT, "")
    return replace(result, frames=frames)


def _look_numbers(looks: Sequence[Look], times_s: Floats) -> Ints:
    """Return for each frame the index of its look, or -1."""
    numbers = np.full(len(times_s), -1)
    for index, (start, stop) in enumerate(times_s.searchsorted(look_spans(looks) - TINY_S)):
        numbers[start:stop] = index
    return numbers


def _restated(frames: pd.DataFrame, in_look: Bools, unseen: NDArray[np.str_]) -> pd.DataFrame:
    """`unseen` says why each frame is unobserved, if it is. Nobody can observe lost video."""
    reason = np.where(frames["reason"] == VIDEO_LOST, VIDEO_LOST, unseen)
    return frames.assign(state=np.select([reason != "", in_look], [UNOBSERVED, LOOK], AWAY), reason=reason)
