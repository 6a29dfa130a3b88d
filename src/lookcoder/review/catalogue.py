"""The results that one review can open. The page asks for them by number, never by path."""

from dataclasses import dataclass
from pathlib import Path

from lookcoder.core.errors import InputError
from lookcoder.core.recording import Event
from lookcoder.core.result_folder import finish_publishing
from lookcoder.core.results import is_result, read_run


@dataclass(frozen=True)
class Listed:
    folder: Path
    title: str
    cues: tuple[Event, ...] = ()
    """A study's phases and cues."""


def find_results(path: Path) -> list[Listed]:
    """Return the result in a folder, those of a study, or those in a folder's subfolders."""
    if not path.exists():
        raise InputError(f"{path}: there is no such folder. Check the path.")
    if path.is_file() and is_result(path.parent):  # such as its report or looks.csv
        path = path.parent
    finish_publishing(path)
    if is_result(path):
        found = [Listed(path, path.name)]
    else:
        folders = filter(is_result, sorted(path.glob("[!.]*")))
        found = _of_study(path) or [Listed(folder, folder.name) for folder in folders]
    if not found:
        raise InputError(
            f"{path}: there is no result here to review. Give a folder that `looks` or `contact` wrote, "
            "or the study.toml of a study that has been run."
        )
    with_video = [result for result in found if read_run(result.folder).video]
    if not with_video:
        raise InputError(
            f"{path}: still images have no video to review. See report.html and faces.csv there."
        )
    return with_video


def _of_study(path: Path) -> list[Listed]:
    from lookcoder.study.listing import list_results  # slow to import, and one result does not need it

    listed = []
    for result in list_results(path):
        participant = "" if result.participant == result.name else result.participant
        details = ", ".join(filter(None, [participant, result.visit and f"visit {result.visit}"]))
        title = f"{result.name} ({details})" if details else result.name
        listed.append(Listed(result.folder, title, (*result.phases, *result.cues)))
    return listed
