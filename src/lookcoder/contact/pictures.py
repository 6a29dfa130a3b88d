"""Eye contact in a folder of pictures. Each is judged alone: nothing is smoothed or tracked between them."""

import re
from functools import partial
from pathlib import Path

import numpy as np

from lookcoder.contact import following
from lookcoder.contact.batches import for_each_picture
from lookcoder.contact.choosing import Cast
from lookcoder.contact.measuring import Networks, as_arrays, thumbnail
from lookcoder.contact.tables import faces_table, frames_table
from lookcoder.core.arrays import Arrays, Bools, Ints
from lookcoder.core.errors import InputError
from lookcoder.core.images import IMAGE_SUFFIXES, read_image
from lookcoder.core.looks import EYE_CONTACT, Look
from lookcoder.core.results import Result, Run, fingerprints
from lookcoder.core.tracks import Thumbnails, Tracks, pack_jpegs, unpack_jpegs
from lookcoder.vision.face_appearance import DIMENSIONS, FaceAppearance
from lookcoder.vision.faces import faces_in_picture


def list_pictures(folder: Path) -> list[Path]:
    """Return the pictures in and below a folder, with 2.jpg before 10.jpg. Hidden files are left out."""
    results = {path.parent for path in folder.rglob("run.json")} - {folder}
    found = [
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in IMAGE_SUFFIXES
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and results.isdisjoint(path.parents)
    ]
    if not found:
        raise InputError(
            f"{folder}: there are no pictures in this folder ({', '.join(sorted(IMAGE_SUFFIXES))}). "
            "Give one video, or a folder of pictures; for many videos, use `lookcoder study`."
        )
    return sorted(found, key=lambda path: (re.sub(r"\d+", lambda n: n[0].zfill(20), path.as_posix()), path))


def code_pictures(source: Path, networks: Networks, cast: Cast, threshold: float, store: Path) -> Result:
    """Score every face in a picture or a folder of them. Picture n counts as the second from n to n + 1."""
    folder, paths = (source, list_pictures(source)) if source.is_dir() else (source.parent, [source])
    files = [path.relative_to(folder).as_posix() for path in paths]
    inputs, models = fingerprints(paths), networks.records
    prints = list(inputs.values())
    keys = [following.VERSION, [model["sha256"] for model in models]]
    faces = for_each_picture(prints, partial(_measured, networks, paths), store, keys, "Scoring faces")
    decoded, jpegs = faces.pop("decoded"), unpack_jpegs(faces)
    if not decoded.any():
        read_image(paths[0])
    if cast.photos:
        appearance = FaceAppearance()
        models += appearance.records
        describe = partial(_described, appearance, faces, paths)
        faces |= for_each_picture(prints, describe, store, [keys, appearance.records], "Recognising people")

    labels, own = _identified(faces, cast)
    if cast.person is not None and len(own) and not own.any():
        raise cast.not_found(source, f"{len(own)} faces, numbered by size within each picture")
    instances, faces["person"] = np.unique(labels, return_inverse=True)
    faces["measured"] = np.ones(len(own), bool)
    times_s, looking = np.arange(len(paths), dtype=float), faces["score"] >= threshold
    kept = np.flatnonzero(looking if cast.person is None else looking & own)
    looks = tuple(
        Look(EYE_CONTACT, float(frame), frame + 1.0, str(label), float(score), {"file": files[frame]})
        for frame, label, score in zip(faces["frame"][kept], labels[kept], faces["score"][kept], strict=True)
    )
    in_look = np.isin(np.arange(len(paths)), faces["frame"][own & looking])
    frames = frames_table(faces, own, ~own & (cast.person is None), in_look, decoded, times_s)
    chosen = None if cast.person is None or not own.any() else str(labels[own][0])
    run = Run(
        "contact",
        str(source.absolute()),
        [EYE_CONTACT],
        {"person": chosen, "examples": cast.examples, "threshold": threshold},
        models,
        inputs | fingerprints(cast.files),
        {},
        _warnings(files, decoded, faces["frame"]),
        {"people": [{"instance": instance} for instance in instances.tolist()]},
    )
    names = tuple(instances.tolist())
    return Result(
        looks,
        frames.assign(file=files),
        run,
        Tracks(faces["frame"], faces["person"], faces["box"], (EYE_CONTACT,) * len(names), names),
        Thumbnails(faces["frame"], labels, jpegs),
        faces_table(faces, times_s, files, names),
    )


def _measured(networks: Networks, paths: list[Path], index: int) -> Arrays:
    try:
        image = read_image(paths[index])
    except InputError:
        return as_arrays([]) | pack_jpegs([]) | {"decoded": np.array([False])}
    faces = networks.measure(index, image, faces_in_picture(image, networks.detector))
    jpegs = [thumbnail(image, face.box) for face in faces]
    return as_arrays(faces) | pack_jpegs(jpegs) | {"decoded": np.array([True])}


def _described(appearance: FaceAppearance, faces: Arrays, paths: list[Path], index: int) -> Arrays:
    described = np.empty((0, DIMENSIONS))
    if rows := range(*faces["frame"].searchsorted([index, index + 1])):
        image = read_image(paths[index])
        described = np.array([appearance.describe(image, faces["box"][r], faces["points"][r]) for r in rows])
    return {"appearance": described.astype(np.float32)}


def _identified(faces: Arrays, cast: Cast) -> tuple[np.typing.NDArray[np.str_], Bools]:
    """Return each face's instance, and whether it is the chosen or only one in its picture."""
    appearances = faces.get("appearance", np.zeros((len(faces["frame"]), 0)))
    labels, own = [], []
    for described in np.split(appearances, np.flatnonzero(np.diff(faces["frame"])) + 1):
        instances = cast.instances(described)
        chosen = cast.chosen(described, instances)
        if chosen is not None and cast.photo_name is not None:
            instances[instances.index(chosen)] = chosen = cast.photo_name
        labels += instances
        own += [len(instances) == 1 if cast.person is None else name == chosen for name in instances]
    return np.array(labels, str), np.array(own, bool)


def _warnings(files: list[str], decoded: Bools, frames_with_faces: Ints) -> list[str]:
    counts = np.bincount(frames_with_faces, minlength=len(files))
    kinds = {"cannot be read": ~decoded, "show no face": decoded & (counts == 0)}
    warnings = [
        f"{which.sum()} of {len(files)} pictures {what}, and are unobserved: "
        f"{', '.join(np.array(files)[which][:5])}{', ...' if which.sum() > 5 else ''}"
        for what, which in kinds.items()
        if which.any()
    ]
    if several := int((counts > 1).sum()):
        warnings.append(
            f"{several} of {len(files)} pictures show several faces, which are numbered by size within each."
        )
    return warnings
