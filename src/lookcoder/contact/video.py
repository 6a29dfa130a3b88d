"""Eye contact in a video."""

from functools import partial
from pathlib import Path

import numpy as np

from lookcoder.contact import following
from lookcoder.contact.choosing import Cast
from lookcoder.contact.linking import People, link_people
from lookcoder.contact.measuring import Networks
from lookcoder.contact.smoothing import SMOOTHING, contact_runs
from lookcoder.contact.tables import faces_table, frames_table, per_frame
from lookcoder.core.arrays import Arrays, Bools
from lookcoder.core.chunks import scan_video
from lookcoder.core.corrections import CHOOSE_A_PERSON
from lookcoder.core.files import cache_key
from lookcoder.core.looks import EYE_CONTACT, Look, in_order
from lookcoder.core.results import Result, Run, describe_video, fingerprints
from lookcoder.core.timeline import describe_spans, merge_spans, spans_of
from lookcoder.core.tracks import Thumbnails, Tracks, unpack_jpegs
from lookcoder.core.video import Video
from lookcoder.vision.face_appearance import FaceAppearance
from lookcoder.vision.people import NOBODY


def scan_faces(video: Video, networks: Networks, store: Path) -> tuple[Arrays, list[dict[str, str]]]:
    """Return the scan of a video, from `store` where it is there, and the models that made it."""
    appearance = FaceAppearance()
    models = networks.records + appearance.records
    layout = [(len(part.times_s), part.skip_frames) for part in video.parts]
    hashes = [model["sha256"] for model in models]
    key = cache_key(
        following.VERSION, hashes, list(fingerprints(video.files).values()), layout, video.times_s
    )
    scan = partial(following.follow_faces, networks, appearance)
    description = f"Following faces in {video.parts[0].path.name}"
    return scan_video(video, lambda: scan, store / f"faces-{key}", description), models


def code_video(
    video: Video, networks: Networks, cast: Cast, threshold: float, most_people: int | None, store: Path
) -> Result:
    """Return each person's looks into the camera, or only those of the person chosen in `cast`."""
    scan, models = scan_faces(video, networks, store)
    people = link_people(scan, video, most_people)
    faces, frames, source = people.faces, len(video.times_s), video.parts[0].path
    instances = cast.instances(people.appearances)
    chosen = cast.chosen(people.appearances, instances)
    if cast.person is not None and chosen is None and instances:
        raise cast.not_found(source, describe_people(people, instances, video))

    counted = instances.index(chosen) if chosen else 0 if len(instances) == 1 else NOBODY
    looks, in_look = [], np.zeros(frames, bool)
    for person in [counted] if chosen else range(len(instances)):
        score, opening = (
            per_frame(faces, faces["person"] == person, n, frames) for n in ("score", "eye_opening")
        )
        for start, stop in contact_runs(score, opening, video.times_s, threshold):
            span_s = float(video.times_s[start]), float(video.ends_s[stop - 1])
            looks.append(Look(EYE_CONTACT, *span_s, instances[person], float(np.nanmean(score[start:stop]))))
            in_look[start:stop] |= person == counted

    decoded = np.isin(np.arange(frames), scan["decoded"])
    warnings = _lost_video(video, decoded) + _about_people(people, instances, cast, video)
    parameters = {
        "person": chosen,
        "examples": cast.examples,
        "threshold": threshold,
        "most_people": most_people,
    }
    run = Run(
        "contact",
        str(source.absolute()),
        [EYE_CONTACT],
        parameters | SMOOTHING,
        models,
        fingerprints([*video.files, *cast.files]),
        describe_video(video),
        warnings,
        {"people": [_summary(people, i, instance, video) for i, instance in enumerate(instances)]},
    )
    files = [part.path.name for part in video.parts for _ in part.times_s]
    undecided = np.full(len(faces["frame"]), counted == NOBODY)
    return Result(
        in_order(looks),
        frames_table(faces, faces["person"] == counted, undecided, in_look, decoded, video.times_s),
        run,
        Tracks(
            faces["frame"], faces["person"], faces["box"], (EYE_CONTACT,) * len(instances), tuple(instances)
        ),
        _thumbnails(scan, people, instances),
        faces_table(faces, video.times_s, files, instances),
    )


def describe_people(people: People, instances: list[str], video: Video) -> str:
    """Spell out who was seen, such as '2 people: 1 (seen for 61.0 s from 0.0 s), 2 (...)'."""
    summaries = [_summary(people, i, instance, video) for i, instance in enumerate(instances[:8])]
    seen = ", ".join(
        f"{s['instance']} (seen for {s['seen_s']:.1f} s from {s['first_s']:.1f} s)" for s in summaries
    )
    return f"{len(instances)} {'person' if len(instances) == 1 else 'people'}: {seen}"


def _summary(people: People, person: int, instance: str, video: Video) -> dict[str, str | float]:
    frames = people.faces["frame"][people.faces["person"] == person]
    seen_s = float((video.ends_s[frames] - video.times_s[frames]).sum())
    return {"instance": instance, "first_s": float(video.times_s[frames[0]]), "seen_s": round(seen_s, 6)}


def _lost_video(video: Video, decoded: Bools) -> list[str]:
    lost = merge_spans(np.vstack([video.gaps_s, spans_of(~decoded, video.times_s)]))
    warning = f"The video is damaged or missing at {describe_spans(lost)}, which is unobserved."
    return [warning] if len(lost) else []


def _about_people(people: People, instances: list[str], cast: Cast, video: Video) -> list[str]:
    if not instances:
        return ["No face was found in this video, so every frame is unobserved."]
    warnings = [
        f"Nobody in the video is clearly {name}. Give a closer likeness, best a frame of this recording."
        for name in cast.examples
        if name not in instances
    ]
    if len(instances) > 1 and cast.person is None:
        warnings.append(
            f"The video shows {describe_people(people, instances, video)}. looks.csv has each one's looks, "
            f"but frames.csv describes one person: {CHOOSE_A_PERSON}"
        )
    return warnings


def _thumbnails(scan: Arrays, people: People, instances: list[str]) -> Thumbnails:
    order = np.argsort(scan["picture_frame"], kind="stable")
    kept, jpegs = order[people.picture_person[order] != NOBODY], unpack_jpegs(scan)
    whose = np.array(instances, str)[people.picture_person[kept]]
    return Thumbnails(scan["picture_frame"][kept], whose, [jpegs[index] for index in kept])
