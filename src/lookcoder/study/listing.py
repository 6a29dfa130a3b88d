"""A study's results, for whoever opens them."""

import json
from dataclasses import dataclass
from pathlib import Path

from lookcoder.analysis.measures import WHOLE
from lookcoder.core.errors import InputError
from lookcoder.core.recording import Event
from lookcoder.core.results import is_result
from lookcoder.study.config import CONFIG, RECORD
from lookcoder.study.digest import Digest
from lookcoder.study.gather import make_member, read_events
from lookcoder.study.plan import read_plan
from lookcoder.study.task import DIGESTS


@dataclass(frozen=True)
class StudyResult:
    name: str
    folder: Path
    participant: str
    visit: str
    cues: tuple[Event, ...] = ()
    phases: tuple[Event, ...] = ()


def list_results(path: str | Path) -> list[StudyResult]:
    """Return the results that a study has so far, or nothing if the path is not a study's.

    The path is that of study.toml, of its folder, or of the results folder.
    """
    config = _config_of(Path(path))
    if config is None:
        return []
    problems: list[str] = []
    plan = read_plan(config, problems)
    if problems and not plan.entries:
        raise InputError("\n".join(problems))
    results = []
    for entry in plan.entries:
        task = plan.task(entry)
        if entry.exclude or not is_result(task.folder):
            continue
        cues, phases = [], []
        if digest := Digest.load(task.digest_path):
            member = make_member(entry, digest, read_events(entry, plan), plan)
            cues = [Event(cue.name, cue.time_s) for cue in member.cues]
            named = ((name, spans.tolist()) for name, spans in member.phases.items() if name != WHOLE)
            phases = [Event(name, start, stop - start) for name, spans in named for start, stop in spans]
        results.append(
            StudyResult(entry.name, task.folder, entry.participant, entry.visit, tuple(cues), tuple(phases))
        )
    return results


def _config_of(path: Path) -> Path | None:
    if (path / RECORD).is_file():
        path = path / json.loads((path / RECORD).read_bytes())["path"]
    elif (path / DIGESTS).is_dir():  # the first run is not over yet
        path = path.resolve().parent
    path = path / CONFIG if path.is_dir() else path
    return path if path.suffix == ".toml" and path.is_file() else None
