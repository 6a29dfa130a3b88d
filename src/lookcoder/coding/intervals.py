"""Plain sheets of intervals, among them lookcoder's own `looks.csv` and BIDS events."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from lookcoder.coding.annotations import Annotated, Annotation
from lookcoder.coding.selection import Selection
from lookcoder.core.arrays import Floats
from lookcoder.core.cells import UNIT_OF_WORD, key, listed, parse_number, time_unit
from lookcoder.core.errors import InputError
from lookcoder.core.looks import LOOK_COLUMNS
from lookcoder.core.tables import Header, Table

_FILLER = {*UNIT_OF_WORD, *re.findall(r"\w+", "time timestamp in of look gaze event hh mm ss ff h m")}
_ROLES = {
    "onset": re.compile("onset|start(time)?|begin(time|ning)?|from|first|on|tmin"),
    "offset": re.compile("offset|(end|stop)(time)?|finish|to|until|last|off|tmax"),
    "duration": re.compile("duration|dur|length"),
}
_LABELS = (
    *("target", "label", "trial_type", "behavior", "behaviour", "annotation", "code", "object", "aoi"),
    *("roi", "look", "looks", "looking_at", "gaze_target", "look_target", "event", "value", "category"),
    *("name", "text"),
)
OBSERVATIONS = (
    *("observation", "observation_id", "recording", "recording_id"),
    *("file", "filename", "video", "session"),
)
PARTICIPANTS = ("participant", "participant_id", "subject", "subject_id", "child", "child_id", "dyad")
REMARKS = frozenset({"comment", "comments", "note", "notes", "memo", "remarks"})
_NO_CODES = {"ordinal", "number", "no", "id", "index", "row", *REMARKS}
_WHOLE = re.compile(r"^(-?\d+)[.,]0+$")
_BLANK = frozenset({"", "na", "n/a", "nan", "#n/a"})
_LONG_S, _LONG_IN_WHOLE_S, _LATE_S = 300, 10, 3600
"""A typical look this long, or a point event this late, casts doubt on seconds. Whole numbers add to it."""


def column_for(headers: Sequence[str], role: str) -> str | None:
    """Return the column of onsets, offsets or durations. Times come before frame numbers."""
    cores = ("_".join(word for word in key(header).split("_") if word not in _FILLER) for header in headers)
    fitting = [header for header, core in zip(headers, cores, strict=True) if _ROLES[role].fullmatch(core)]
    if not fitting and role == "onset" and not any(re.search("frame", key(header)) for header in headers):
        fitting = [h for h in headers if key(h).startswith("time") and set(key(h).split("_")) <= _FILLER]
    return min(fitting, key=lambda h: (time_unit(h) == "frames", time_unit(h) is None), default=None)


def is_header(keys: list[str]) -> bool:
    return bool(column_for(keys, "onset") and (column_for(keys, "offset") or column_for(keys, "duration")))


def is_marker_header(keys: list[str]) -> bool:
    return bool(column_for(keys, "onset") and set(keys) & set(_LABELS))


def read(header: Header, selection: Selection, unit: str | None = None) -> Annotated:
    """Read a sheet with a column of labels, or else with a column for each tier. `unit` is its tool's own."""
    table, found = header.read(), Annotated(header.path)
    times = {role: column_for(table.headers, role) for role in _ROLES}
    if header.find("trial_type") or header.path.name.lower().endswith("events.tsv"):
        unit = "s"
    spans = read_spans(table, times, selection, unit, found)
    label, tier = table.find(*_LABELS), table.find("tier", "tier_name", "column", "class")
    observation = observation_column(table)
    if not label:
        known = {
            *filter(None, times.values()),
            *map(table.find, (*OBSERVATIONS, *PARTICIPANTS, *LOOK_COLUMNS)),
        }
        tiers = [h for h in table.headers if h not in known and key(h) not in _NO_CODES and not time_unit(h)]
        add_by_columns(found, table, spans, tiers, table.text(observation) if observation else None)
        return found
    ours = key(label) == "target"
    instance, confidence = table.find("instance", "person"), table.find("confidence")
    used = {*times.values(), label, tier, observation, instance, confidence}
    others = {h: table.text(h) for h in table.headers if h not in used and key(h) not in LOOK_COLUMNS}
    rows = zip(
        spans.tolist(),
        codes(table, label, literal=ours),
        codes(table, instance) if instance else [""] * len(table),
        *(table.text(name) if name else [""] * len(table) for name in (tier, confidence, observation)),
        strict=True,
    )
    for row, ((onset, offset), name, who, group, sure, source) in enumerate(rows):
        if not math.isnan(onset):
            extra: dict[str, float | str] = {h: cells[row] for h, cells in others.items()}
            aliases = (others["label"][row],) if "label" in others else ()
            details = (name if ours else "", who, number_or_nan(sure), source, aliases, extra)
            found.annotations.append(Annotation(group, name, onset, offset, *details))
    return found


def observation_column(table: Table) -> str | None:
    """Return the column that tells several recordings in one sheet apart."""
    if table.find("video_onset_s"):  # its `video` column names the parts of one observation
        return table.find("observation")
    present = filter(None, map(table.find, (*OBSERVATIONS, *PARTICIPANTS)))
    return next((name for name in present if len(table.distinct(name) - {""}) > 1), None)


def codes(table: Table, name: str, *, literal: bool = False) -> list[str]:
    """Return a column of labels, with '' for the words that stand for a missing one."""
    cells = table.text(name)
    if literal:
        return cells
    # Spreadsheets and pandas respell codes that are numbers.
    plain = {cell: _WHOLE.sub(r"\1", cell.replace("−", "-")) for cell in set(cells)}
    return ["" if cell.casefold() in _BLANK else plain[cell] for cell in cells]


def number_or_nan(cell: str) -> float:
    with suppress(ValueError):
        return parse_number(cell)
    return math.nan


def add_by_columns(
    found: Annotated,
    table: Table,
    spans: Floats,
    tiers: Sequence[str],
    observations: Sequence[str] | None = None,
) -> None:
    """Add an annotation for each filled cell of the tiers' columns, and one for a row that has none."""
    found.tiers += tiers
    columns = [codes(table, tier) for tier in tiers]
    for row, (onset, offset) in enumerate(spans.tolist()):
        if not math.isnan(onset):
            filled = [(tier, column[row]) for tier, column in zip(tiers, columns, strict=True) if column[row]]
            source = observations[row] if observations else ""
            empty = (tiers[0] if len(tiers) == 1 else "", "")
            found.annotations += [
                Annotation(*cell, onset, offset, observation=source) for cell in filled or [empty]
            ]


def read_spans(
    table: Table, times: dict[str, str | None], selection: Selection, unit: str | None, found: Annotated
) -> Floats:
    """Return each row's onset and offset, or NaN where it lacks one. `times` names the columns by role."""
    start, end = str(times["onset"]), times.get("offset") or times.get("duration")
    is_length = not times.get("offset")
    stated = time_unit(start) or time_unit(times.get("offset") or "")
    same = end if end and not time_unit(end) and not table.has_clock_times(end) else None
    unit = unit or selection.time_unit or stated or likely_unit(table, start, same, is_length, found)
    units = {name: time_unit(name) or unit for name in (start, end) if name}
    onsets = table.seconds(start, units[start], selection.fps)
    ends = table.seconds(end, units[end], selection.fps) if end else np.zeros(len(table))
    offsets = onsets + np.nan_to_num(ends) if is_length else ends
    if end and not is_length and units[end] == "frames" and selection.fps and not table.has_clock_times(end):
        offsets = offsets + 1 / selection.fps
        found.warn(f"frames were counted from 0, and '{end}' was taken as the last frame of each look.")
    if len(impossible := np.flatnonzero((offsets < onsets) | np.isinf(offsets) | np.isinf(onsets))):
        row = impossible[0]
        raise table.error(
            row, f"it starts at {onsets[row]:g} s but ends at {offsets[row]:g} s. Correct the times."
        )
    spans = np.column_stack([onsets, offsets])
    untimed = np.isnan(spans).any(axis=1)
    if untimed.any():
        found.warn(
            f"rows without a start or an end were left out: {listed(table.row_numbers[untimed].tolist())}."
        )
    spans[untimed] = np.nan
    return spans


def likely_unit(table: Table, start: str, end: str | None, is_length: bool, found: Annotated) -> str:
    """Take plain numbers as seconds only where milliseconds and frames make no sense."""
    if table.has_clock_times(start) or not len(table):
        return "s"
    onsets = table.numbers(start)
    values = table.numbers(end) if end else onsets
    lengths = _finite(values if is_length and end else values - onsets)
    whole = all(value.is_integer() for value in _finite(np.append(onsets, values)))
    typical = float(np.median(lengths)) if lengths else 0.0
    too_long = typical >= (_LONG_IN_WHOLE_S if whole else _LONG_S)
    too_late = whole and not typical and np.nanmax(onsets, initial=0) > _LATE_S
    if too_long or too_late:
        raise InputError(
            f"{table.path}: '{start}' states no unit, and its numbers could be seconds, milliseconds or "
            f"frames. Add --time-unit, or name the unit in the header, as in '{start} (ms)'."
        )
    found.warn(f"'{start}' states no unit and was read as seconds. Use --time-unit if that is wrong.")
    return "s"


def _finite(values: Floats) -> list[float]:
    return [value for value in values.tolist() if math.isfinite(value)]
