"""The sheet that lists what a lab has coded: videos with their coding files, or labelled pictures."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lookcoder.core.blind import BLIND
from lookcoder.core.cells import key
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.files import located
from lookcoder.core.images import IMAGE_SUFFIXES
from lookcoder.core.tables import Table, read_table

LABELS = "labels.csv"
_FILE = ("video", "file", "image", "picture", "video_file", "filename", "path")
_PARTICIPANT = ("participant", "subject", "participant_id", "subject_id", "child")
_CODING = ("coding", "coding_file", "annotation", "annotations", "eaf", "elan")
_LABEL = ("eye_contact", "label", "contact")
_PERSON, _START, _STOP = ("person",), ("start_s", "start"), ("stop_s", "stop", "end_s", "end")
_ANSWERS = dict.fromkeys(["1", "1.0", "1,0", "yes", "y", "true"], True) | dict.fromkeys(
    ["0", "0.0", "0,0", "no", "n", "false"], False
)
_MOST_GROUPS, _MOST_PROBLEMS = 12, 10


@dataclass(frozen=True)
class Session:
    """One row: a video and its coding, or a picture and its label."""

    path: Path
    participant: str
    groups: dict[str, str]
    """The cells that stratify the folds and divide the scores, by column."""
    coding: Path | None = None
    contact: bool = False
    person: str | None = None
    """Which face in the video is the participant's: a number or a photograph."""
    coded_s: tuple[float, float] = (0.0, math.inf)


def read_sessions(source: Path, by: Sequence[str] | None = None) -> list[Session]:
    """Read a sheet, or every `labels.csv` in a folder. `by` defaults to all other columns with few values."""
    sheets = sorted(source.rglob(LABELS)) if source.is_dir() else [source]
    if not sheets:
        raise InputError(
            f"{source}: there is no {LABELS} in this folder. Give the sheet that lists your coding."
        )
    sessions = []
    for sheet in sheets:
        origin = {"folder": sheet.parent.relative_to(source).as_posix()} if len(sheets) > 1 else {}
        sessions += [replace(session, groups=origin | session.groups) for session in _read_sheet(sheet)]
    listed = Counter((session.path.resolve(), session.person, session.coded_s) for session in sessions)
    if twice := [str(path) for (path, _, _), count in listed.items() if count > 1]:
        raise InputError(f"{source}: {', '.join(twice[:5])} is listed more than once. Keep one row for each.")
    columns = _grouping_columns(source, sessions, by)
    spellings: dict[tuple[str, str], str] = {}

    def spelt(column: str, cell: str) -> str:
        """'ASD' and 'asd' are one group."""
        return spellings.setdefault((column, _plain(cell)), cell)

    return [
        replace(s, groups={name: spelt(name, s.groups.get(name, "")) for name in columns}) for s in sessions
    ]


def _plain(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().split()).rstrip(".")


def _grouping_columns(source: Path, sessions: list[Session], by: Sequence[str] | None) -> list[str]:
    columns = {key(name): name for session in sessions for name in session.groups}
    if by is None:
        values = {name: {_plain(s.groups.get(name, "")) for s in sessions} for name in columns.values()}
        most = min(_MOST_GROUPS, len(sessions) - 1)
        return [name for name, found in values.items() if 1 < len(found) <= most]
    if unknown := [name for name in by if key(name) not in columns]:
        hint = did_you_mean(unknown[0], columns.values())
        raise InputError(f"{source}: there is no column {unknown[0]!r} to group by.{hint} Check the header.")
    return [columns[key(name)] for name in by]


def _read_sheet(path: Path) -> list[Session]:
    table = read_table(path, _FILE, _PARTICIPANT)
    if not len(table):
        raise InputError(f"{path}: the sheet has no rows. List a video or picture in each.")
    if not table.find(*_CODING, *_LABEL):
        raise InputError(
            f"{path}: it has neither a 'coding' column, naming each video's coding file, nor an "
            "'eye_contact' column, with 1 or 0 for each picture. Add one."
        )
    known = (_FILE, _PARTICIPANT, _CODING, _LABEL, _PERSON)
    taken = {table.find(*names) for names in (*known, _START, _STOP)}
    others = {header: table.text(header) for header in table.headers if header not in taken}
    spans = zip(_times(table, _START, 0.0), _times(table, _STOP, math.inf), strict=True)
    sessions, problems = [], []
    for row, (*cells, span) in enumerate(zip(*(table.text_or_blank(*n) for n in known), spans, strict=True)):
        groups = {header: column[row] for header, column in others.items()}
        try:
            sessions.append(_session(path.parent, cells, groups, span))
        except InputError as error:
            problems.append(str(table.error(row, str(error))))
    if problems:
        more = [f"... and {len(problems) - _MOST_PROBLEMS} more."] if len(problems) > _MOST_PROBLEMS else []
        raise InputError("\n".join(problems[:_MOST_PROBLEMS] + more))
    return sessions


def _times(table: Table, names: Sequence[str], default: float) -> list[float]:
    column = table.find(*names)
    times = table.seconds(column).tolist() if column else [math.nan] * len(table)
    return [default if math.isnan(time_s) else time_s for time_s in times]


def _session(folder: Path, cells: list[str], groups: dict[str, str], span: tuple[float, float]) -> Session:
    file, participant, coding, label, person = cells
    if not participant:
        raise InputError("the participant is blank. Fill it in, so that nobody is both taught and tested.")
    if span[0] >= span[1]:
        raise InputError("the coded part ends before it starts. Correct the times.")
    session = Session(_located(folder, file), _plain(participant), groups)
    if bool(coding) == (session.path.suffix.lower() in IMAGE_SUFFIXES):
        raise InputError(
            f"{file} needs a coding file if it is a video, and 1 or 0 under eye_contact if it is a picture."
        )
    if coding:
        number = person.removesuffix(".0")  # as spreadsheets save a column with blanks
        whose = number if number.isdecimal() or not person else str(_located(folder, person))
        return replace(session, coding=_located(folder, coding), person=whose or None, coded_s=span)
    if label.casefold() not in _ANSWERS:
        raise InputError(f"its eye_contact is {label!r}. Give 1 or 0, or remove the row.")
    return replace(session, contact=_ANSWERS[label.casefold()])


def _located(folder: Path, cell: str) -> Path:
    """Find a file named relative to the sheet, or to the `images` folder beside it.

    A result folder stands for its blind coding.
    """
    for path in (located(folder, cell), located(folder / "images", cell), located(folder, cell) / BLIND):
        if path.is_file():
            return path
    raise InputError(f"there is no file {cell!r}. Give its path from the sheet's folder.")
