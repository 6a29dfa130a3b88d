"""What is to be done for one recording, and whether it has been."""

import os
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from pydantic import BaseModel

from lookcoder.core.blind import BLIND
from lookcoder.core.edits import CORRECTIONS
from lookcoder.core.files import cache_key, sha256
from lookcoder.core.results import MACHINE
from lookcoder.devices.columns import GazeColumns
from lookcoder.looks.settings import LookSettings
from lookcoder.study.config import Contact
from lookcoder.study.digest import Digest

RECORDINGS, DIGESTS = "recordings", "digests"
"""Subfolders of a study's results."""
_RESULT_FILES = ("looks.csv", "frames.csv", "report.html", f"{MACHINE}/frames.csv", f"{MACHINE}/tracks.npz")
version = cache(metadata.version)


class LooksTask(BaseModel, frozen=True):
    targets: list[str]
    examples: dict[str, list[Path]]
    settings: LookSettings
    gaze: Path | None
    columns: GazeColumns | None


class Task(BaseModel, frozen=True):
    """All that the result of one recording depends on, and nothing else: no measure, group or phase."""

    name: str
    recording: Path
    out: Path
    """The study's results folder."""
    looks: LooksTask | None
    contact: Contact | None
    """With `looks` too, this is the search for mutual gaze in the scene video."""
    people: dict[str, list[Path]] = {}
    files: list[Path] = []
    """The pictures, models and gaze table that the settings name."""

    @property
    def folder(self) -> Path:
        return self.out / RECORDINGS / self.name

    @property
    def folders(self) -> list[Path]:
        """Its own result, then that of the search for mutual gaze if there is one."""
        if self.looks and self.contact:
            return [self.folder, self.out / "mutual-gaze" / self.name]
        return [self.folder]

    @property
    def digest_path(self) -> Path:
        return self.out / DIGESTS / f"{self.name}.json"


@dataclass(frozen=True)
class State:
    """How far a task has come."""

    digest: Digest | None
    """Its last digest, unless the recording has to be coded."""
    done: bool


def state_of(task: Task) -> State:
    digest = Digest.load(task.digest_path)
    if digest is None or digest.coded_key != coded_key(task, inputs_key(task), list(digest.runs[0].inputs)):
        return State(None, done=False)
    return State(digest, done=digest.reviewed_key == reviewed_key(task))


def inputs_key(task: Task) -> str:
    of_files = [stamps(path, task.out) for path in (task.recording, *task.files)]
    return cache_key(version("lookcoder"), task.model_dump(mode="json"), of_files)


def coded_key(task: Task, of_inputs: str, files_read: list[str]) -> str:
    """A result that was deleted, or replaced by a run with other settings, is as outdated as its inputs."""
    runs = [sha256(run) for folder in task.folders if (run := folder / "run.json").is_file()]
    present = [(folder / name).exists() for folder in task.folders for name in _RESULT_FILES]
    return cache_key(of_inputs, [stamps(Path(path), task.out) for path in files_read], runs, present)


def reviewed_key(task: Task) -> str:
    return cache_key([stamps(f / name, task.out) for f in task.folders for name in (CORRECTIONS, BLIND)])


def stamps(path: Path, skipped: Path) -> list[tuple[str, int, int]]:
    """Return the name, size and time of a file, or of each file under a folder."""
    files = [path]
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = [name for name in subfolders if Path(folder, name) != skipped]
        files += [Path(folder, name) for name in names if not name.startswith(".")]
    return sorted((str(f), f.stat().st_size, f.stat().st_mtime_ns) for f in files if f.is_file())
