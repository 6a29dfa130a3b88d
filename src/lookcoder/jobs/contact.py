"""Eye contact, from a video or pictures to a result folder."""

import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from lookcoder.contact.choosing import read_cast
from lookcoder.contact.measuring import Networks
from lookcoder.contact.models import load_scorer
from lookcoder.contact.pictures import code_pictures
from lookcoder.contact.video import code_video
from lookcoder.core.errors import InputError
from lookcoder.core.images import IMAGE_SUFFIXES, Pictures
from lookcoder.core.result_folder import result_folder
from lookcoder.core.results import Result
from lookcoder.core.video import Video, open_video
from lookcoder.jobs.publish import publish
from lookcoder.vision import faces


def find_eye_contact(
    source: str | Path | Video,
    out: str | Path | None = None,
    *,
    person: int | str | Path | None = None,
    people: Mapping[str, Pictures] | None = None,
    most_people: int | None = None,
    model: str | Path | None = None,
    face_detector: str = faces.DEFAULT_FACE_DETECTOR,
    threshold: float | None = None,
    overlay: bool = False,
) -> Result:
    """Find each person's looks into the camera, in a video or a folder of pictures, and write them to `out`.

    `people` names people by one or more photographs each. `person` keeps the looks of one: a number from
    the report, one of those names, or a photograph. `most_people` says how many there are at most. `model` is
    'iris' or a folder that `train` wrote, and `threshold` replaces the model's own.
    """
    if threshold is not None and not 0 < threshold < 1:
        raise InputError(
            f"The threshold is {threshold}, but is a probability. Give a number between 0 and 1."
        )
    if most_people is not None and most_people < 1:
        raise InputError(f"There cannot be at most {most_people} people. Give 1 or more.")
    opened = source if isinstance(source, Video) else _opened(Path(source))
    if isinstance(opened, Path) and (overlay or most_people):
        raise InputError(f"{opened}: --overlay and --most-people need a video. Leave them out for pictures.")
    networks = Networks(faces.face_detector(face_detector), load_scorer(model))
    cast = read_cast(person, people or {}, networks.detector)
    cutoff = networks.scorer.threshold if threshold is None else threshold

    def code(store: Path) -> Result:
        if isinstance(opened, Video):
            result = code_video(opened, networks, cast, cutoff, most_people, store)
        else:
            result = code_pictures(opened, networks, cast, cutoff, store)
        asked = {
            "person_given": cast.person,
            "model": str(model or "default"),
            "face_detector": face_detector,
        }
        return replace(result, run=replace(result.run, parameters=result.run.parameters | asked))

    if out is None:
        with tempfile.TemporaryDirectory() as store:
            return code(Path(store))
    with result_folder(Path(out), "contact") as folder:
        return publish(code(folder.network), folder, overlay=overlay)


def _opened(source: Path) -> Video | Path:
    if not source.exists():
        raise InputError(f"{source}: there is no such video or folder of pictures. Check the path.")
    return source if source.is_dir() or source.suffix.lower() in IMAGE_SUFFIXES else open_video(source)
