"""Reading a coder's file, whichever tool saved it."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from lookcoder.coding import (
    boris,
    boris_project,
    datavyu,
    datavyu_export,
    elan,
    elan_text,
    framewise,
    interact,
    intervals,
)
from lookcoder.coding.annotations import Annotated
from lookcoder.coding.choosing import choose_looks, observations
from lookcoder.coding.selection import Selection
from lookcoder.core import limits
from lookcoder.core.cells import listed
from lookcoder.core.errors import InputError
from lookcoder.core.looks import Coding
from lookcoder.core.sheets import TEXT_SUFFIXES, WORKBOOK_SUFFIXES, decode, read_sheets
from lookcoder.core.tables import Header, HeaderTest, likeliest_header, locate_headers

_PROJECTS = {".eaf": elan.read, ".boris": boris_project.read, ".opf": datavyu.read_project}
_TABLES: tuple[tuple[HeaderTest, Callable[[Header, Selection], Annotated]], ...] = (
    (boris.is_header, boris.read),
    (elan_text.is_header, elan_text.read_columns),
    (datavyu_export.is_header, datavyu_export.read),
    (interact.is_header, interact.read),
    (intervals.is_header, intervals.read),
    (framewise.is_header, framewise.read),
    (intervals.is_marker_header, intervals.read),
)
"""From the most particular header to the most general."""
CODING_SUFFIXES = frozenset({*_PROJECTS, *TEXT_SUFFIXES, *WORKBOOK_SUFFIXES})
"""The endings by which coding files are found in a folder. BORIS's HTML export is read only when named."""


def read_coding(path: str | Path, selection: Selection | None = None) -> Coding:
    """Read the looks in a file of ELAN, BORIS, INTERACT or Datavyu, in BIDS events or in a plain sheet.

    Times count from the start of the video that was coded. `selection` picks tiers and maps labels to
    targets; what it leaves out, and whatever was assumed, is among the coding's `problems`.
    """
    selection = selection or Selection()
    return choose_looks(read_annotations(Path(path), selection), selection)


def read_annotations(path: Path, selection: Selection) -> Annotated:
    if path.is_dir():
        raise InputError(f"{path}: this is a folder. Name a coding file in it.")
    if not path.is_file():
        raise InputError(f"{path}: there is no such file. Check the path.")
    if reader := _PROJECTS.get(path.suffix.lower()):
        return reader(path)
    sheets = read_sheets(path)
    if sheets and any(re.fullmatch(r"#\d", "".join(row)) for row in sheets[0].top[:1]):
        return datavyu.read_database(path, decode(limits.read_document(path)))
    for is_header, read in _TABLES:
        if headers := locate_headers(path, sheets, is_header):
            return _joined({header.sheet.name: read(header, selection) for header in headers})
    if header := boris.missing_header(path, sheets):
        return boris.read(header, selection)
    if found := elan_text.read_rows(path, sheets, selection):
        return found
    raise InputError(
        f"{path}: it is no coding file, as no start and end are among its columns "
        f"({listed(likeliest_header(path, sheets).cells)}). Head them target, onset_s and offset_s."
    )


def _joined(worksheets: dict[str, Annotated]) -> Annotated:
    """Make each of several worksheets an observation, unless it names its own."""
    first = next(iter(worksheets.values()))
    if len(worksheets) == 1:
        return first
    joined = Annotated(first.path)
    for name, found in worksheets.items():
        joined.annotations += [replace(a, observation=a.observation or name) for a in found.annotations]
        joined.tiers += found.tiers
        for observation in observations(found):
            joined.media[observation or name] = found.media.get(observation, [])
            joined.problems_in[observation or name] = found.problems + found.problems_in.get(observation, [])
    return joined
