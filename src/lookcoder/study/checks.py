"""The checks before a run: of the study as a whole, and of each recording that is to be coded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from lookcoder.analysis.measures import WHOLE
from lookcoder.analysis.mutual_gaze import MUTUAL_GAZE
from lookcoder.analysis.reliability import CONSENSUS, MACHINE
from lookcoder.contact.models import load_scorer
from lookcoder.core.edits import CORRECTIONS
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.looks import EYE_CONTACT
from lookcoder.core.progress import task as progress
from lookcoder.core.recording import Recording
from lookcoder.core.video import frame_size
from lookcoder.jobs.publish import read_result
from lookcoder.looks.targets import read_targets
from lookcoder.study.config import Config
from lookcoder.study.plan import Plan, noting
from lookcoder.study.task import Task
from lookcoder.study.work import explain, open_source
from lookcoder.vision.appearance import appearance_model
from lookcoder.vision.faces import DEFAULT_FACE_DETECTOR, face_detector


def check_study(plan: Plan, to_code: Sequence[Task], problems: list[str]) -> None:
    """Add what would spoil the whole study to `problems`. Models are loaded only if something needs them."""
    config, where = plan.config, str(plan.path)
    problems += [f"{where}: {fault}" for fault in (*_unknown_names(plan), *_clashing_names(plan))]
    for_all = {
        name: paths for name, paths in (config.examples | config.people).items() if "{" not in "".join(paths)
    }
    pictures = plan.pictures(for_all, plan.entries[0]) if plan.entries else {}
    missing = [path for paths in pictures.values() for path in paths if not path.is_file()]
    problems += [f"{where}: there is no picture {path}. Check the path." for path in missing]
    if to_code:
        with noting(problems, where):
            _check_models(plan, to_code, {} if missing else pictures, problems)


def _check_models(
    plan: Plan, to_code: Sequence[Task], pictures: dict[str, list[Path]], problems: list[str]
) -> None:
    """This also fetches them, once and with progress shown, before any worker needs them."""
    config, where = plan.config, str(plan.path)
    taught_apart = {*config.examples, *config.people} - set(pictures)
    targets = [name for name in config.looks.targets if name not in taught_apart]
    if any(task.looks for task in to_code) and (targets or pictures or not taught_apart):
        with noting(problems, where):
            read_targets(targets, pictures, plan.settings)
    if any(task.contact for task in to_code):
        with noting(problems, where):
            load_scorer(plan.contact.model)
        face_detector(plan.contact.face_detector or DEFAULT_FACE_DETECTOR)
    appearance_model()


def check_recordings(tasks: Sequence[Task]) -> tuple[dict[str, str], dict[str, float]]:
    """Return why recordings cannot be coded, as far as shows without decoding, and the others' lengths."""
    failures: dict[str, str] = {}
    lengths_s: dict[str, float] = {}
    if not tasks:
        return failures, lengths_s
    with progress("Checking the recordings", len(tasks)) as advance:
        for task in tasks:
            faults = [
                f"{path}: there is no such file. Check the path." for path in task.files if not path.exists()
            ]
            try:
                lengths_s[task.name] = _length_s(task)
            except Exception as error:
                faults.append(explain(error))
            if faults:
                failures[task.name] = " ".join(faults)
            advance(1)
    return failures, lengths_s


def _length_s(task: Task) -> float:
    source = open_source(task)
    if not isinstance(source, Recording):
        return source.duration_s
    unreadable: list[str] = []
    for path in source.video.files:
        with noting(unreadable):
            frame_size(path)
    if len(unreadable) == len(source.video.files):  # any one part is enough to code
        raise InputError(
            " ".join(unreadable) or f"{task.recording}: its scene video is missing. Copy it again."
        )
    if not source.gaze.valid.any():
        raise InputError(f"{task.recording}: it has no usable gaze. `lookcoder inspect` says more.")
    return source.video.duration_s


def _targets(config: Config) -> set[str]:
    return {*config.looks.targets, *config.examples, *config.people, EYE_CONTACT, MUTUAL_GAZE}


def _unknown_names(plan: Plan) -> Iterator[str]:
    config = plan.config
    targets = _targets(config)
    used = {f"groups.{name}": members for name, members in config.groups.items()}
    used |= {
        f"cues.{name}": [t for t in cue.targets if t not in config.groups]
        for name, cue in config.cues.items()
    }
    used["reliability.targets"] = [name for name in config.reliability.targets if name not in config.groups]
    if not all(map(targets.issuperset, used.values())):
        targets |= set(_targets_from_review(plan))
    for key, names in used.items():
        for name in names:
            if name not in targets:
                hint = did_you_mean(name, targets) or " Add it to `looks.targets`, or remove it."
                yield f"'{key}' names {name!r}, which is not a target of this study.{hint}"
    recordings = [entry.name for entry in plan.entries]
    for name in config.reliability.tuned_on:
        if recordings and name not in recordings:
            hint = did_you_mean(name, recordings)
            yield f"'reliability.tuned_on' names {name!r}, which is not in the sheet.{hint}"


def _targets_from_review(plan: Plan) -> Iterator[str]:
    for entry in plan.entries:
        folder = plan.task(entry).folder
        if (folder / CORRECTIONS).exists():
            try:
                yield from read_result(folder).run.targets
            except InputError:
                continue  # reported when the recording's turn comes


def _clashing_names(plan: Plan) -> Iterator[str]:
    config = plan.config
    targets = _targets(config)
    for name in sorted(targets & config.groups.keys()):
        yield f"{name!r} is both a group and a target. Rename the group."
    for name in sorted(config.examples.keys() & config.people.keys()):
        yield f"{name!r} is both an example and a person. Keep one."
    for name, members in config.groups.items():
        if len(members) > 1 and {EYE_CONTACT, MUTUAL_GAZE}.intersection(members):
            yield f"the group {name!r} mixes looks with eye contact, which is observed differently. Split it."
    compared = Counter(t for name in config.reliability.targets for t in config.groups.get(name, [name]))
    for name, times in compared.items():
        if times > 1:
            yield f"'reliability.targets' covers {name!r} twice. Keep it, or one group that holds it."
    if WHOLE in config.phases:
        yield f"the phase {WHOLE!r} is always the entire recording. Rename yours."
    for name in sorted({MACHINE, CONSENSUS} & config.reliability.coders.keys()):
        yield f"a coder cannot be called {name!r}. Rename them."
