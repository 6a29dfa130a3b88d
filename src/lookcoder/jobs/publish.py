"""Reading and writing result folders, with the corrections that people made in them."""

from pathlib import Path

from lookcoder.core.corrections import apply_corrections
from lookcoder.core.result_folder import ResultFolder, finish_publishing
from lookcoder.core.results import Result, read_machine_result, write_machine_result, write_tables
from lookcoder.report.overlay import write_overlay
from lookcoder.report.result import write_report


def read_result(folder: str | Path) -> Result:
    """Return the result in a folder, corrections included."""
    finish_publishing(Path(folder))
    return apply_corrections(read_machine_result(Path(folder)), Path(folder))


def publish(machine: Result, folder: ResultFolder, *, overlay: bool = False) -> Result:
    """Write all the files of a result, and return it with the folder's corrections applied."""
    result = apply_corrections(machine, folder.path)
    with folder.publishing(outdated=("faces.csv", "overlay.mp4")) as staging:
        write_machine_result(machine, staging)
        write_tables(result, staging)
        write_report(result, staging / "report.html")
        if overlay:
            write_overlay(result, staging / "overlay.mp4")
    return result
