"""Running the networks over a recording, or reading back what they stored."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Floats, Ints
from lookcoder.core.chunks import scan_video
from lookcoder.core.errors import InputError
from lookcoder.core.files import cache_key
from lookcoder.core.looks import FACE
from lookcoder.core.progress import task
from lookcoder.core.recording import Recording
from lookcoder.core.tracks import Thumbnails, unpack_jpegs
from lookcoder.looks import scan, taught
from lookcoder.looks.gaze import by_frame, clean_samples, usable_samples
from lookcoder.looks.observation import Observation
from lookcoder.looks.schedule import plan
from lookcoder.looks.targets import Targets
from lookcoder.looks.things import track_things
from lookcoder.vision.examples import ExampleFinder
from lookcoder.vision.face_appearance import unit
from lookcoder.vision.motion import Motion
from lookcoder.vision.people import NOBODY, FaceTrack, name_people, tell_apart
from lookcoder.vision.sightings import Sightings


def observe(
    recording: Recording, targets: Targets, every_s: float, store: Path, video_id: list[str]
) -> Observation:
    """`video_id` holds the fingerprints of the video's files."""
    _require_gaze(recording)
    video, scale = recording.video, recording.camera.px_per_degree
    gaze_px = by_frame(*clean_samples(recording.gaze), video.times_s)
    schedule = plan(recording, gaze_px, every_s)
    models = [targets.detector.record, targets.faces.record, *targets.appearance.records]
    seen_key = cache_key(
        video_id, [part.skip_frames for part in video.parts], video.times_s, gaze_px, scale, every_s
    )
    arrays = scan_video(
        video,
        lambda: scan.SceneScan(schedule, scale, targets.detector, targets.faces, targets.appearance),
        store / f"scene-{cache_key(scan.VERSION, seen_key, models)}",
        "Finding objects and faces",
        overlap=1,
        wanted=schedule.steps,
    )
    seen = [
        (Sightings.from_arrays(arrays, scan.OBJECTS), targets.detector.labels),
        (Sightings.from_arrays(arrays, scan.FACES), [FACE]),
    ]
    labels = [taught.label_of(name) for name in targets.objects]
    if lessons := list(targets.objects.values()):
        found = scan_video(
            video,
            lambda: taught.TaughtScan(schedule, scale, ExampleFinder(lessons, targets.appearance.backbone)),
            store
            / f"taught-{cache_key(taught.VERSION, seen_key, models, *(one.patches for one in lessons))}",
            "Finding taught objects",
            wanted=np.isin(np.arange(len(video.times_s)), list(schedule.windows)),
        )
        seen.append((Sightings.from_arrays(found, taught.TAUGHT), labels))

    with task("Tracking"):
        motion = Motion.from_arrays(arrays, arrays["jpeg_frame"])
        things = track_things(seen, motion, video)
        faces = seen[1][0]
        people, names = _people(
            things.track_of_sighting[1],
            video.times_s[faces.frame],
            faces.score,
            arrays["appearances"],
            targets.people,
        )
    decoded = np.isin(np.arange(len(video.times_s)), arrays["decoded"])
    thumbnails = Thumbnails(
        arrays["jpeg_frame"], np.full(len(arrays["jpeg_frame"]), ""), unpack_jpegs(arrays)
    )
    return Observation(recording, things, motion, decoded, thumbnails, models, people, names, tuple(labels))


def _require_gaze(recording: Recording) -> None:
    video = recording.video
    if not video.files:
        raise InputError(
            f"{recording.path}: the scene video is missing, and looks cannot be found without it. "
            "Copy or download the whole recording again."
        )
    gaze_px = by_frame(*usable_samples(recording.gaze), video.times_s)
    present = np.concatenate([np.full(len(part.times_s), part.path.is_file()) for part in video.parts])
    if recording.path.is_file() and not recording.files and not len(recording.gaze.times_s):
        cause = "there is no gaze data with this video. Give its table with --gaze, or use `contact`"
    elif not recording.gaze.valid.any():
        cause = "there is no gaze data, or all of it is marked as lost. Check the tracker's files"
    elif np.isnan(gaze_px[present]).all():
        first, last = recording.gaze.times_s[[0, -1]]
        cause = (
            f"there is no gaze data while the video runs: gaze is from {first:.1f} to {last:.1f} s, and "
            f"the video from 0 to {video.duration_s:.1f} s. Check their clocks, and that they belong "
            "together"
        )
    elif not ((gaze_px[present] >= 0) & (gaze_px[present] <= [video.width, video.height])).all(axis=1).any():
        cause = "the gaze is never inside the picture. Check the units of the gaze"
    else:
        return
    raise InputError(f"{recording.path}: {cause}.")


def _people(
    track: Ints, times_s: Floats, scores: Floats, appearances: Floats, photos: Mapping[str, Floats]
) -> tuple[dict[int, int], dict[int, str]]:
    """Return the person of each track of a face, and the name of those whom a photograph shows."""
    described = {}
    for number in np.unique(track[(track >= 0) & np.isfinite(appearances[:, 0])]).tolist():
        own = track == number
        rows = appearances[own & np.isfinite(appearances[:, 0])].astype(float)
        # Sightings are about a second apart, so each sure one counts as a second of clear view.
        described[number] = FaceTrack(
            times_s[own][0], times_s[own][-1] + 1e-3, rows, float((scores[own] > 0.75).sum())
        )
    person = tell_apart(list(described.values()))
    totals = np.zeros((person.max(initial=-1) + 1, appearances.shape[1]))
    for face, who in zip(described.values(), person, strict=True):
        if who != NOBODY:
            totals[who] += face.appearances.sum(axis=0)
    named = name_people(unit(totals), photos)
    known = {number: int(who) for number, who in zip(described, person, strict=True) if who != NOBODY}
    # A face that could not be told is someone of its own, never pooled with another.
    people = {number: known.get(number, -1 - number) for number in np.unique(track[track >= 0]).tolist()}
    return people, {number: name for number, who in known.items() if (name := named[who])}
