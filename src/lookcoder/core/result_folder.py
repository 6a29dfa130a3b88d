"""Result folders, which change whole or not at all.

New files are staged in a hidden subfolder and committed by one rename; whoever opens the folder next
finishes moving them into place if a crash came between. A folder that does not exist yet is built under a
hidden name beside its place. Files that lookcoder did not write are never touched.
"""

import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from lookcoder.core.errors import InputError
from lookcoder.core.files import flush
from lookcoder.core.results import is_result, read_run

_WORK, _MARK = ".lookcoder", ".made-this"
_LOCK_WAIT_S = 10
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class ResultFolder:
    path: Path
    """Where the files are now: the folder itself, or its hidden stand-in until it is first published."""

    @property
    def network(self) -> Path:
        """Where network output is stored, apart from decisions."""
        return self.path / "network"

    @contextmanager
    def publishing(self, outdated: Collection[str] = ()) -> Iterator[Path]:
        """Yield an empty folder to fill; its entries then replace their namesakes, and `outdated` ones go."""
        staging = self.path / _WORK / "staging"
        _remove(staging)
        (staging / "new").mkdir(parents=True)
        try:
            yield staging / "new"
            (staging / "outdated").mkdir()
            for name in outdated:
                if not (staging / "new" / name).exists():
                    (staging / "outdated" / name).touch()
            for file in filter(Path.is_file, staging.rglob("*")):
                flush(file)
            staging.rename(staging.with_name("ready"))
        finally:
            _remove(staging)
        _move_into_place(self.path)


@contextmanager
def result_folder(out: Path, command: str) -> Iterator[ResultFolder]:
    """Lock a folder for writing. It must be new, empty, or made by the same command of lookcoder."""
    out = out.resolve()
    if out.exists() and (maker := _maker(out)) != command and not _is_empty(out):
        held = f"was made by `{maker}`" if maker else "is not a lookcoder result"
        raise InputError(
            f"{out}: this already exists and {held}, so it is left alone. Choose a new or empty folder."
        )
    folder = ResultFolder(out if out.exists() else out.with_name(f".{out.name}.unfinished"))
    try:
        (folder.path / _WORK).mkdir(parents=True, exist_ok=True)
        for mark in (folder.path / _WORK).glob(f"*{_MARK}"):  # of a run that never published
            if mark.stem != command:
                mark.unlink()
        (folder.path / _WORK / f"{command}{_MARK}").touch()
    except OSError as error:
        raise InputError(f"{out}: cannot write there ({error.strerror}). Choose another folder.") from error
    try:
        with _locked(folder.path):
            _move_into_place(folder.path)
            yield folder
    except BaseException:
        _remove_if_unused(folder.path, keep_folder=folder.path == out)
        raise
    if folder.path != out:
        folder.path.rename(out)


def finish_publishing(out: Path) -> None:
    """Make a folder whole before reading it, if a publication is under way or was interrupted."""
    if (out / _WORK / "ready").exists():
        with _locked(out):
            _move_into_place(out)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / _WORK / "lock")
    try:
        lock.acquire(timeout=_LOCK_WAIT_S)
    except Timeout as error:
        raise InputError(f"{folder}: another lookcoder is writing here. Wait until it ends.") from error
    try:
        yield
    finally:
        lock.release()


def _maker(out: Path) -> str | None:
    """Return the command that made a folder. A result that was copied without its hidden files still says."""
    mark = next(out.glob(f"{_WORK}/*{_MARK}"), None)
    return mark.stem if mark else read_run(out).job if is_result(out) else None


def _is_empty(out: Path) -> bool:
    return out.is_dir() and all(path.name in {*_LITTER, _WORK} for path in out.iterdir())


def _move_into_place(folder: Path) -> None:
    ready = folder / _WORK / "ready"
    for marker in ready.glob("outdated/*"):
        _remove(folder / marker.name)
    for entry in list(ready.glob("new/*")):
        if entry.is_dir():
            _remove(folder / entry.name)
        entry.replace(folder / entry.name)
    _remove(ready)


def _remove_if_unused(folder: Path, keep_folder: bool) -> None:
    """Leave no trace of a run that failed before it had anything to resume from."""
    work = folder / _WORK
    if not any(path.is_file() and path.parent != work for path in folder.rglob("*")):
        for entry in list(folder.iterdir()) if keep_folder else [folder]:
            _remove(entry)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
