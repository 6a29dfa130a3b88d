"""Mangold INTERACT's export of events."""

import math
from contextlib import suppress

import numpy as np

from lookcoder.coding import intervals
from lookcoder.coding.annotations import Annotated
from lookcoder.coding.selection import Selection
from lookcoder.core.arrays import Floats
from lookcoder.core.cells import key, time_unit
from lookcoder.core.errors import InputError
from lookcoder.core.tables import Header, Table

_RATES = (24, 25, 30, 30000 / 1001, 50, 60, 60000 / 1001)
_DATA_SET_LEVEL, _EVENT_LEVEL = 2.0, 3.0
_NO_CLASSES = {"level", "description", "number", "transcription", "group", "set", *intervals.REMARKS}


def is_header(keys: list[str]) -> bool:
    return intervals.is_header(keys) and ("level" in keys or {"onset_time", "duration_time"} <= set(keys))


def read(header: Header, selection: Selection) -> Annotated:
    table, found = header.read(), Annotated(header.path)
    times = {role: intervals.column_for(table.headers, role) for role in ("onset", "offset", "duration")}
    levels = table.numbers("level") if table.find("level") else np.full(len(table), _EVENT_LEVEL)
    data_sets = np.array(_data_sets(table, levels), object)[levels == _EVENT_LEVEL].tolist()
    table = table.where(levels == _EVENT_LEVEL)
    fps = selection.fps or _rate_by_durations(table, times)
    unit = selection.time_unit or time_unit(str(times["onset"])) or _unit(table, str(times["onset"]))
    if unit == "frames":  # which `read_spans` already takes as inclusive
        spans = intervals.read_spans(table, times, selection, unit, found)
    else:
        spans = intervals.read_spans(table, times, Selection(fps=fps), unit, found)
        fps = fps or _rate_by_grid(spans)
        if times["offset"]:
            spans[:, 1] += 1 / fps if fps else 0
            _report_rate(found, fps, selection)
    others = [name for name in table.headers if key(name) not in _NO_CLASSES]
    classes = [h for h in others if not any(intervals.column_for([h], role) for role in times)]
    intervals.add_by_columns(found, table, spans, classes, data_sets)
    return found


def _report_rate(found: Annotated, fps: float | None, selection: Selection) -> None:
    if not fps:
        found.warn("INTERACT's offset is the last frame's start, so each look is a frame short. Add --fps.")
    elif not selection.fps:
        found.warn(
            f"its times fit {fps:.4g} frames a second, and each look was lengthened by its last frame, which "
            "INTERACT's offset includes. Use --fps if that rate is wrong."
        )


def _data_sets(table: Table, levels: Floats) -> list[str]:
    """Name each row's data set by its description, numbered where that repeats."""
    names: list[str] = []
    result = []
    for level, description in zip(levels, table.text_or_blank("description", "memo"), strict=True):
        if level == _DATA_SET_LEVEL:
            number = str(len(names) + 1)
            names.append(f"{description} {number}" if description in names else description or number)
        result.append(names[-1] if names else "")
    return result


def _unit(table: Table, onset: str) -> str:
    if len(table) and not table.has_clock_times(onset) and all(c.isdecimal() for c in table.text(onset) if c):
        raise InputError(
            f"{table.path}: '{onset}' holds whole numbers, which INTERACT writes for milliseconds and for "
            "frames alike. Add --time-unit ms, or --time-unit frames with --fps."
        )
    return "s"


def _rate_by_durations(table: Table, times: dict[str, str | None]) -> float | None:
    """Return the only rate at which times that count frames agree with their durations."""
    if not all(name and table.has_clock_times(name) for name in times.values()):
        return None
    fitting = []
    for fps in (24, 25, 30, 50, 60):
        with suppress(InputError):
            onsets, offsets, lengths = (table.seconds(str(name), fps=fps) for name in times.values())
            surplus = np.round((lengths - offsets + onsets) * fps, 3)
            if (surplus == 0).all() or (surplus == 1).all():
                fitting.append(fps)
    return fitting[0] if len(fitting) == 1 else None


def _rate_by_grid(spans: Floats) -> float | None:
    """Return the lowest usual rate on whose frames all times lie, where that is too unlikely to be chance."""
    times = np.unique(spans[np.isfinite(spans)])
    in_hundredths = np.allclose(times, times.round(2), rtol=0, atol=1e-6)
    slack_s = 0.0067 if in_hundredths else 0.001
    for fps in _RATES:
        errors_s = np.abs(times * fps - np.round(times * fps)) / fps
        chance = math.pow(min(2 * slack_s * fps, 1), len(np.unique(np.round(times % 1, 3))))
        if (errors_s <= slack_s).all() and chance < 0.01:
            return fps
    return None
