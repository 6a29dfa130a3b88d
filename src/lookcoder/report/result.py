"""The report on one recording."""

from pathlib import Path

from lookcoder.core.results import Result
from lookcoder.report.html import write_page


def write_report(result: Result, path: Path) -> None:
    write_page("base.html", path)
