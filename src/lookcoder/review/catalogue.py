"""The results that one review can open. The page asks for them by number, never by path."""

from pathlib import Path

from lookcoder.core.errors import InputError
from lookcoder.core.result_folder import finish_publishing
from lookcoder.core.results import read_run
from lookcoder.study.listing import StudyResult, list_results


def find_results(path: Path) -> list[StudyResult]:
    """Return the result in a folder, those of a study, or those in a folder's subfolders."""
    if not path.exists():
        raise InputError(f"{path}: there is no such folder. Check the path.")
    finish_publishing(path)
    if (path / "run.json").exists():
        found = [_alone(path)]
    else:
        found = list_results(path) or [_alone(run.parent) for run in sorted(path.glob("[!.]*/run.json"))]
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


def _alone(folder: Path) -> StudyResult:
    return StudyResult(folder.name, folder, participant="", visit="")
