"""Looks, from a recording to a result folder."""

import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.corrections import gaze_offsets, taught_examples
from lookcoder.core.errors import InputError
from lookcoder.core.images import Pictures, picture_paths
from lookcoder.core.recording import Recording
from lookcoder.core.result_folder import result_folder
from lookcoder.core.results import Result, Run, describe_video, fingerprints, read_run
from lookcoder.devices.columns import GazeColumns
from lookcoder.devices.reader import read_recording
from lookcoder.jobs.publish import publish
from lookcoder.looks.decide import Decider
from lookcoder.looks.observe import observe
from lookcoder.looks.result import assemble
from lookcoder.looks.settings import LookSettings
from lookcoder.looks.targets import read_targets


def find_looks(
    recording: str | Path | Recording,
    targets: str | Iterable[str] | None = None,
    out: str | Path | None = None,
    *,
    method: str | None = None,
    examples: Mapping[str, Pictures] | None = None,
    settings: LookSettings | None = None,
    overlay: bool = False,
) -> Result:
    """Find the wearer's looks at objects and faces, and write them to the folder `out` if one is given.

    `targets` are the detector's classes and 'face'. `examples` adds an object or a person by name, from one
    or more pictures each. `method` replaces that of `settings`. Running again into the same folder reuses
    what the networks saw, and keeps the corrections made there.
    """
    settings = settings or LookSettings()
    settings = settings if method is None else replace(settings, method=method)
    recording = recording if isinstance(recording, Recording) else read_recording(recording)
    pictures = picture_paths(examples)
    if out is None:
        if overlay:
            raise InputError("An overlay video needs a folder to go into. Give `out`.")
        with tempfile.TemporaryDirectory() as folder:
            return assemble(*prepare(recording, targets, pictures, settings, Path(folder)))
    with result_folder(Path(out), "looks") as result:
        return publish(
            assemble(*prepare(recording, targets, pictures, settings, result.path)), result, overlay=overlay
        )


def rerun_looks(folder: str | Path) -> Result:
    """Code a result folder again as it was asked for, with the gaze offsets and objects added in review."""
    run = read_run(Path(folder))
    given = run.parameters
    settings = LookSettings(**{name: given[name] for name in vars(LookSettings())})
    overlay = (Path(folder) / "overlay.mp4").exists()
    return find_looks(
        recording_of(run),
        given["targets"],
        folder,
        examples=given["examples"],
        settings=settings,
        overlay=overlay,
    )


def recording_of(run: Run) -> Recording:
    """Read again the recording from which a result was made."""
    columns = run.parameters["columns"]
    return read_recording(run.source, run.parameters["gaze"], columns and GazeColumns(**columns))


def prepare(
    recording: Recording,
    targets: str | Iterable[str] | None,
    examples: Mapping[str, Sequence[Path]],
    settings: LookSettings,
    folder: Path,
) -> tuple[Decider, Run]:
    """Run the networks, or reuse their output in a result folder, and return what a decision starts from."""
    reviewed = taught_examples(folder)
    pictures = {name: [*examples.get(name, ()), *reviewed.get(name, ())] for name in [*examples, *reviewed]}
    wanted = read_targets(targets, pictures, settings)
    videos = fingerprints(recording.video.files)
    observation = observe(
        recording, wanted, settings.detect_every_s, folder / "network", list(videos.values())
    )
    parameters = asdict(settings) | {
        "targets": [name for name in wanted.names if name not in pictures],
        "examples": {name: list(map(str, paths)) for name, paths in examples.items()},
        **recording.read_with,
    }
    run = Run(
        job="looks",
        source=str(recording.path.absolute()),
        targets=wanted.names,
        parameters=parameters,
        models=observation.models,
        inputs=videos
        | fingerprints([*recording.files, *(path for paths in examples.values() for path in paths)]),
        video=describe_video(recording.video),
        warnings=[*recording.problems, *wanted.warnings],
    )
    return Decider(observation, wanted.by_label, settings, _offsets_px(folder, recording.video.times_s)), run


def _offsets_px(folder: Path, times_s: Floats) -> Floats:
    offsets = np.zeros((len(times_s), 2))
    for start_s, stop_s, *shift_px in gaze_offsets(folder):
        offsets[slice(*times_s.searchsorted([start_s, stop_s]))] += shift_px
    return offsets
