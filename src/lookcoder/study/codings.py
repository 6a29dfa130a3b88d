"""Coders' files, read once: parsing hundreds, and the videos that time them, would slow down every run."""

from dataclasses import asdict
from pathlib import Path

from lookcoder.coding.reader import read_coding
from lookcoder.coding.selection import Selection
from lookcoder.coding.video_time import on_recording_clock
from lookcoder.core.files import cache_key
from lookcoder.core.looks import Coding
from lookcoder.core.results import read_machine_result
from lookcoder.study.digest import Digest, Stored
from lookcoder.study.task import Task, stamps, version


class _Kept(Stored):
    key: str
    coded_key: str
    """That of the digest whose clock the coding is on."""
    coding: Coding


class CodingFile:
    """One coding of one recording. Making it raises an `InputError` if the file cannot be read."""

    def __init__(self, path: Path, selection: Selection, task: Task) -> None:
        self._path, self._selection, self._task = path, selection, task
        self._store = (
            task.digest_path.parent / "codings" / f"{cache_key(task.name, str(path), asdict(selection))}.json"
        )
        self._key = cache_key(version("lookcoder"), stamps(path, task.out))
        kept = _Kept.load(self._store)
        self._kept = kept if kept and kept.key == self._key else None
        self._read = None if self._kept else read_coding(path, selection)

    def on_clock(self, digest: Digest) -> Coding:
        """Return the coding with its times moved from those of a video file to the recording's."""
        if self._kept and self._kept.coded_key == digest.coded_key:
            return self._kept.coding
        coding = self._read or read_coding(self._path, self._selection)
        if coding.video or any("video" in look.extra for look in coding.looks):
            coding = on_recording_clock(coding, read_machine_result(self._task.folder).video)
        _Kept(key=self._key, coded_key=digest.coded_key, coding=coding).save(self._store)
        return coding
