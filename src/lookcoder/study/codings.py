"""Coders' files, read once: parsing hundreds, and the videos that time them, would slow down every run."""

from collections.abc import Callable, Collection
from dataclasses import asdict, replace
from functools import cache, partial
from pathlib import Path

from lookcoder.coding.choosing import choose_looks, observations
from lookcoder.coding.reader import read_annotations, read_coding
from lookcoder.coding.selection import Selection
from lookcoder.coding.video_time import on_recording_clock
from lookcoder.core.errors import InputError
from lookcoder.core.files import cache_key
from lookcoder.core.looks import Coding
from lookcoder.core.results import read_machine_result
from lookcoder.jobs.coded import coding_files, the_only
from lookcoder.study.digest import Digest, Stored
from lookcoder.study.task import Task, stamps, version
from lookcoder.vision.classes import plain_name


class _Kept(Stored):
    key: str
    coded_key: str
    """That of the digest whose clock the coding is on."""
    coding: Coding


class CodingFile:
    """One coding of one recording. Making it raises an `InputError` if the file cannot be read."""

    def __init__(self, path: Path, selection: Selection, task: Task, read: Callable[[], Coding]) -> None:
        self._task, self._read = task, cache(read)
        name = cache_key(task.name, str(path), asdict(selection))
        self._store = task.digest_path.parent / "codings" / f"{name}.json"
        self._key = cache_key(version("lookcoder"), stamps(path, task.out))
        kept = _Kept.load(self._store)
        self._kept = kept if kept and kept.key == self._key else None
        if not self._kept:
            self._read()

    def on_clock(self, digest: Digest) -> Coding:
        """Return the coding with its times moved from those of a video file to the recording's."""
        if self._kept and self._kept.coded_key == digest.coded_key:
            return self._kept.coding
        coding = self._read()
        if coding.video or any("video" in look.extra for look in coding.looks):
            coding = on_recording_clock(coding, read_machine_result(self._task.folder).video)
        _Kept(key=self._key, coded_key=digest.coded_key, coding=coding).save(self._store)
        return coding


class Codings:
    """A folder with a file for each recording, or one file with an observation for each, as BORIS keeps."""

    def __init__(self, path: Path, selection: Selection) -> None:
        if not path.exists():
            raise InputError(f"{path}: there is no such folder or file. Check the path.")
        self._path, self._selection = path, selection
        self._files = coding_files(path) if path.is_dir() else {}
        self._project = None if path.is_dir() else read_annotations(path, selection)
        names = observations(self._project) if self._project else []
        if names == [""]:
            raise InputError(
                f"{path}: it names no observations. Give a folder with a file for each recording."
            )
        self._observations = {plain_name(name): name for name in names}

    def of(self, task: Task) -> CodingFile | None:
        name = plain_name(task.name)
        if self._project and name in self._observations:
            selection = replace(self._selection, observation=self._observations[name])
            return CodingFile(self._path, selection, task, partial(choose_looks, self._project, selection))
        if name in self._files:
            path = the_only(self._files[name])
            return CodingFile(path, self._selection, task, partial(read_coding, path, self._selection))
        return None

    def other_than(self, names: Collection[str]) -> list[str]:
        """Describe the codings that have none of these plain names."""
        described = {name: str(paths[0]) for name, paths in self._files.items()}
        described |= {name: f"{own!r} in {self._path}" for name, own in self._observations.items()}
        return [text for name, text in described.items() if name not in names]
