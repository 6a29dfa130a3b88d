"""Gaze in a table: the exports of Pupil's programs, Tobii Pro Lab and SMI BeGaze, or anyone's own."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Bools, Floats
from lookcoder.core.cells import MISSING, parse_clock
from lookcoder.core.errors import InputError
from lookcoder.core.sheets import Sheet, read_sheets
from lookcoder.core.tables import Header, Table, likeliest_header, locate_header
from lookcoder.core.timeline import runs
from lookcoder.devices import exports, pro_lab
from lookcoder.devices.capture import MIN_CONFIDENCE, Capture, Samples
from lookcoder.devices.columns import GazeColumns
from lookcoder.devices.gaze_layout import (
    BEGAZE,
    CLOUD,
    PLAYER,
    PRO_LAB,
    Layout,
    find_layout,
    is_gaze_header,
    read_axes,
    read_times,
)
from lookcoder.devices.several import read_one_recording

_YES = frozenset({"true", "valid", "yes", "y", "ok", "wahr", "vrai"})
_NO = frozenset({"false", "invalid", "no", "n", "lost", "falsch", "faux"})
_BLINKS = ("blink id", "blink")


def holds_gaze(path: Path, columns: GazeColumns) -> bool:
    try:
        return _gaze_header(path, read_sheets(path, glance=True), columns) is not None
    except InputError:
        return False


def _gaze_header(path: Path, sheets: list[Sheet], columns: GazeColumns) -> Header | None:
    return locate_header(path, sheets, lambda keys: is_gaze_header(keys, columns))


def read(path: Path, columns: GazeColumns) -> Capture:
    sheets = read_sheets(path)
    header = _gaze_header(path, sheets, columns) or likeliest_header(path, sheets)
    layout = find_layout(header, columns)
    dialect = layout.dialect
    capture = Capture(dialect.format, dialect.device)
    names = [layout.time, layout.x, layout.y, layout.validity, layout.frame, header.find(*_BLINKS)]
    if dialect is PRO_LAB:
        table = pro_lab.gaze_rows(header, names, columns, capture)
    elif dialect is BEGAZE:
        table = read_one_recording(header, [*names, header.find("type")], columns.recording)
        table = table.where(table.among("type", {"smp"}))  # the other rows are messages
    else:
        table = read_one_recording(header, names, columns.recording)
    unit = columns.time_unit or dialect.implied.time_unit
    times = read_times(table, layout.time, unit, capture.problems) if layout.time else None
    capture.gaze = [samples := _samples(table, layout, times, columns, capture)]
    if dialect is PRO_LAB:
        pro_lab.add_details(header, table, samples, capture)
    if layout.frame:
        capture.frame_numbers = _frame_numbers(table, layout.frame)
    if dialect in (PLAYER, CLOUD):
        exports.add_neighbours(header, dialect is CLOUD, capture)
    if blink := table.find(*_BLINKS):
        _mark_blinks(~table.among(blink, {*MISSING, *_NO, "0", "0.0"}), samples, capture)
    elif dialect is CLOUD:
        capture.lose_gaze_in_blinks()
    return capture


def _samples(
    table: Table, layout: Layout, times_s: Floats | None, columns: GazeColumns, capture: Capture
) -> Samples:
    xy = np.column_stack([table.numbers(layout.x), table.numbers(layout.y)])
    if layout.validity:
        xy[~_valid(table, layout.validity, capture.problems)] = np.nan
    if layout.dialect not in (PLAYER, CLOUD):
        stand_ins = (xy[:, 0] == xy[:, 1]) & np.isin(xy[:, 0], (0, -1, -999, -9999, -32768))
        xy[stand_ins] = np.nan
        if count := stand_ins.sum():
            capture.problems.append(
                f"{table.path.name}: {count} samples such as (0, 0) or (-1, -1) count as lost."
            )
    in_pixels, y_up = read_axes(table, layout, xy, columns, capture.problems)
    samples = Samples(table.path, np.full(len(xy), np.nan), xy, in_pixels, y_up)
    return samples if times_s is None else replace(samples, times_s=times_s)


def _valid(table: Table, name: str, problems: list[str]) -> Bools:
    yes = table.among(name, _YES)
    if not table.among(name, MISSING).all() and table.among(name, _YES | _NO | MISSING).all():
        return yes
    values = table.numbers(name)
    if (values > 1.001).any() or np.isnan(values).all():
        problems.append(f"{table.path.name}: '{name}' does not run from 0 to 1, so it was not used.")
        return np.ones(len(table), bool)
    return np.asarray(values >= MIN_CONFIDENCE)


def _frame_numbers(table: Table, name: str) -> Floats | None:
    """Return each sample's frame, given as a number or as 'hh:mm:ss:ff', or None if it is neither."""
    try:
        if not table.has_clock_times(name):
            return table.numbers(name)
        cells = table.text(name)
        codes = {cell: parse_clock(cell) for cell in set(cells)}
    except (InputError, ValueError):
        return None
    fps = 1 + max(frames or 0 for _, frames in codes.values())
    numbers = {cell: whole * fps + (frames or 0) for cell, (whole, frames) in codes.items()}
    return np.array([numbers[cell] for cell in cells]) if fps > 1 else None


def _mark_blinks(blinking: Bools, samples: Samples, capture: Capture) -> None:
    samples.xy[blinking] = np.nan
    if not len(capture.blinks_s):
        order = np.argsort(samples.times_s)
        capture.blinks_s = samples.times_s[order][runs(blinking[order]).clip(max=len(order) - 1)]
