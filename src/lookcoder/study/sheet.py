"""The participant sheet: a row for each recording."""

import difflib
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from lookcoder.core.cells import MISSING, key
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.files import located
from lookcoder.core.tables import Table, read_table
from lookcoder.core.video import VIDEO_SUFFIXES
from lookcoder.devices.columns import NARROWEST_DEG, WIDEST_DEG
from lookcoder.vision.classes import plain_name

COLUMNS = (
    *("name", "recording", "job", "participant", "visit", "group", "person", "exclude"),
    *("partner", "partner_offset_s", "gaze", "gaze_start_s", "gaze_recording", "field_of_view_deg"),
)
_OTHER_HEADERS = {
    "participant": ("participant_id", "subject", "subject_id"),
    "visit": ("session", "wave", "timepoint"),
    "exclude": ("excluded", "exclusion"),
}
_NOT_EXCLUDED = {*MISSING, "no", "n", "false", "0"}


@dataclass(frozen=True)
class Entry:
    name: str
    """Also the name of its result folder."""
    recording: Path
    job: str
    participant: str
    visit: str = "1"
    group: str = ""
    person: str = ""
    gaze: Path | None = None
    gaze_start_s: float | None = None
    gaze_recording: str = ""
    field_of_view_deg: float | None = None
    partner: str = ""
    partner_offset_s: float = math.nan
    """When the partner's first frame falls on this recording's clock."""
    exclude: str = ""
    """The reason to leave it out."""
    extra: dict[str, str] = field(default_factory=dict)

    @property
    def source(self) -> tuple[object, ...]:
        return self.recording, self.job, self.gaze, self.gaze_recording

    @property
    def keys(self) -> dict[str, str]:
        """The cells that start its rows in the tables."""
        return {
            "participant": self.participant,
            "visit": self.visit,
            "group": self.group,
            "recording": self.name,
        }


def folder_name(text: str) -> str:
    """Return a name that is safe for a folder on any system."""
    return re.sub(r"[^\w.-]+", "_", text).strip("._")[-100:]


def read_sheet(path: Path, folder: Path, problems: list[str]) -> list[Entry]:
    """Return the sheet's rows, whose paths start at `folder`. What is wrong adds sentences to `problems`."""
    try:
        table = read_table(path, "recording", ("participant", *_OTHER_HEADERS["participant"]))
        entries = _entries(table, folder)
    except InputError as error:
        problems.append(str(error))
        return []
    absent = [name for name in COLUMNS if not _header(table, name)]
    for header in entries[0].extra if entries else ():
        if meant := difflib.get_close_matches(key(header), absent, 1, cutoff=0.85):
            problems.append(
                f"{path}: the column {header!r} would be ignored. Rename it {meant[0]!r}, or unlike that."
            )
    if not entries:
        problems.append(f"{path}: it lists no recording. Add a row for each.")
    for column in ("participant", "visit", "group"):
        spelling: dict[str, str] = {}
        for cell in dict.fromkeys(getattr(entry, column) for entry in entries):
            if (first := spelling.setdefault(cell.casefold(), cell)) != cell:
                problems.append(
                    f"{path}: `{column}` has both {first!r} and {cell!r}. Spell them alike, or apart."
                )
    names = Counter(plain_name(entry.name) for entry in entries)
    for row, entry in enumerate(entries):
        faults = [*_faults(entry), *_faults_among(entry, entries[:row], entries)]
        if names[plain_name(entry.name)] > 1:
            faults.append(f"another row is also named {entry.name!r}. Give each its own `name`.")
        problems += [str(table.error(row, fault)) for fault in faults]
    return entries


def _header(table: Table, name: str) -> str | None:
    return table.find(name, *_OTHER_HEADERS.get(name, ()))


def _entries(table: Table, folder: Path) -> list[Entry]:
    known = {name: _header(table, name) for name in COLUMNS}
    own = {name: table.text_or_blank(header or name) for name, header in known.items()}
    extra = {header: table.text(header) for header in table.headers if header not in known.values()}
    blank = [math.nan] * len(table)
    starts, offsets = (
        table.seconds(n).tolist() if known[n] else blank for n in ("gaze_start_s", "partner_offset_s")
    )
    views = table.numbers("field_of_view_deg").tolist() if known["field_of_view_deg"] else blank
    entries = []
    for row in range(len(table)):
        cell = {name: _as_typed(name, column[row]) for name, column in own.items()}
        recording = located(folder, cell["recording"])
        is_video = recording.suffix.lower() in VIDEO_SUFFIXES
        stem = cell["recording"].removesuffix(recording.suffix) if is_video else cell["recording"]
        entry = Entry(
            name=cell["name"] or folder_name(stem),
            recording=recording if cell["recording"] else Path(),
            job=cell["job"].casefold() or ("contact" if is_video and not cell["gaze"] else "looks"),
            participant=cell["participant"],
            visit=cell["visit"] or "1",
            group=cell["group"],
            person=cell["person"],
            gaze=located(folder, cell["gaze"]) if cell["gaze"] else None,
            gaze_start_s=starts[row] if math.isfinite(starts[row]) else None,
            gaze_recording=cell["gaze_recording"],
            field_of_view_deg=views[row] if math.isfinite(views[row]) else None,
            partner=cell["partner"],
            partner_offset_s=offsets[row],
            exclude="" if cell["exclude"].casefold() in _NOT_EXCLUDED else cell["exclude"],
            extra={header: column[row] for header, column in extra.items()},
        )
        entries.append(entry)
    return entries


def _as_typed(column: str, cell: str) -> str:
    """Undo what R and pandas do in saving a sheet: 'NA' for an empty cell, and '2.0' for 2."""
    if cell in ("NA", "nan") and column != "participant":
        return ""
    return cell.removesuffix(".0") if re.fullmatch(r"\d+\.0", cell) and column != "recording" else cell


def _faults(entry: Entry) -> Iterator[str]:
    if entry.recording == Path():
        yield "`recording` is empty. Give its path."
    elif not entry.name or entry.name != folder_name(entry.name):
        yield f"{entry.name!r} cannot name a folder. Write {folder_name(entry.name) or 'p01'!r} as `name`."
    if not entry.participant:
        yield "`participant` is empty. Fill it in."
    if entry.job not in ("looks", "contact"):
        yield f"`job` is {entry.job!r}. Write 'looks' for glasses, or 'contact' for a point-of-view video."
    if entry.job == "looks" and entry.person:
        yield "`person` is for a point-of-view video. Empty it."
    if entry.job == "contact" and entry.gaze:
        yield "`gaze` is for the job 'looks'. Empty it, or change `job`."
    if entry.field_of_view_deg is not None and not NARROWEST_DEG <= entry.field_of_view_deg <= WIDEST_DEG:
        yield (
            "`field_of_view_deg` is the width of the scene camera's view. "
            f"Give {NARROWEST_DEG} to {WIDEST_DEG} degrees."
        )
    if entry.partner and not math.isfinite(entry.partner_offset_s):
        yield "`partner_offset_s` is empty. Give the time in this recording at which the partner's starts."


def _faults_among(entry: Entry, earlier: list[Entry], entries: list[Entry]) -> list[str]:
    """Return what is wrong with a row in the light of the others."""
    faults = []
    same = [
        other for other in earlier if (other.participant, other.visit) == (entry.participant, entry.visit)
    ]
    if any(other.group != entry.group for other in same):
        faults.append(
            f"{entry.participant!r} has another `group` at this visit in an earlier row. Make them one."
        )
    if not entry.exclude and any(other.source == entry.source and not other.exclude for other in same):
        faults.append("this recording is listed twice for one visit, so it would count twice. Remove a row.")
    if entry.partner:
        wearers = [other.name for other in entries if other.job == "looks" and other is not entry]
        if entry.job != "looks" or entry.partner not in wearers:
            hint = did_you_mean(entry.partner, wearers)
            faults.append(
                f"`partner` joins two recordings from glasses, by `name`; {entry.partner!r} does not.{hint}"
            )
    return faults
