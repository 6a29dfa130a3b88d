"""The work on one recording. The same function runs on this machine and on a cluster's workers."""

import errno
import traceback
from dataclasses import replace
from pathlib import Path

from lookcoder.analysis.mutual_gaze import mutual_gaze
from lookcoder.core.blind import blind_codings
from lookcoder.core.corrections import face_targets
from lookcoder.core.errors import InputError
from lookcoder.core.recording import Recording
from lookcoder.core.video import Video, open_video
from lookcoder.devices.reader import read_recording
from lookcoder.jobs.coded import comparable_s
from lookcoder.jobs.contact import find_eye_contact
from lookcoder.jobs.looks import find_looks
from lookcoder.jobs.publish import read_result
from lookcoder.study.digest import Digest, Rating, StoredBehaviour, behaviour_of
from lookcoder.study.quality import measure_quality
from lookcoder.study.task import Task, coded_key, inputs_key, reviewed_key, state_of

DISK_FULL = "The disk is full or at a limit. Make room and run the study again: finished work is kept."


def attempt(task_json: str) -> str:
    """Bring one recording up to date. Return why that failed, or nothing."""
    try:
        _bring_up_to_date(Task.model_validate_json(task_json))
    except Exception as error:
        return explain(error)
    return ""


def explain(error: Exception) -> str:
    """Return a failure as a sentence. Even an unforeseen one must not stop the other recordings."""
    codes = {getattr(one, "errno", None) for one in (error, error.__cause__)}
    if codes & {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}:
        return DISK_FULL
    if isinstance(error, InputError | OSError):
        return str(error)
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"lookcoder failed: {error!r} at {Path(where.filename).name}:{where.lineno}. Please report this."


def open_source(task: Task) -> Recording | Video:
    if task.looks:
        return read_recording(task.recording, task.looks.gaze, task.looks.columns)
    if not task.recording.is_file():
        raise InputError(
            f"{task.recording}: there is no such video file. Check its path and `job` in the sheet."
        )
    return open_video(task.recording)


def code(task: Task) -> None:
    """Run the pipelines, which skip the chunks of video that the networks have seen."""
    source, looks = open_source(task), task.looks
    if looks and isinstance(source, Recording):
        pictures = looks.examples | task.people
        find_looks(source, looks.targets, task.folder, examples=pictures, settings=looks.settings)
    if task.contact:
        video = source.video if isinstance(source, Recording) else source
        options = task.contact.model_dump(exclude_none=True)
        find_eye_contact(video, task.folders[-1], people=task.people, **options)


def _bring_up_to_date(task: Task) -> None:
    # Keys are taken before the work, so that a change during it is noticed by the next run.
    of_inputs, of_review = inputs_key(task), reviewed_key(task)
    state = state_of(task)
    if state.done:  # by a worker that died before it could say so
        return
    if state.digest is None:
        code(task)
    _digest(task, of_inputs, of_review).save(task.digest_path)


def _digest(task: Task, of_inputs: str, of_review: str) -> Digest:
    own, *scenes = map(read_result, task.folders)
    faces = face_targets(own.run)
    behaviours = [behaviour_of(own), *(mutual_gaze(own, scene, faces) for scene in scenes)]
    return Digest(
        coded_key=coded_key(task, of_inputs, list(own.run.inputs)),
        reviewed_key=of_review,
        events=own.run.details.get("events", ()),
        runs=[replace(result.run, details={}) for result in (own, *scenes)],
        stored=[StoredBehaviour(**vars(behaviour)) for behaviour in behaviours],
        faces=faces,
        comparable_s=comparable_s(own),
        blind=[
            Rating(rater=blind.coder, looks=blind.coding.looks, coded_s=blind.spans_s)
            for blind in blind_codings(task.folder)
        ],
        quality=measure_quality(own, task.folders, faces),
    )
