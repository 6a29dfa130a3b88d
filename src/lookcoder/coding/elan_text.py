"""ELAN's tab-delimited and CSV exports, with a row for each annotation or a column for each tier."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile, zip_longest
from pathlib import Path

import numpy as np

from lookcoder.coding import intervals
from lookcoder.coding.annotations import Annotated, Media, media_path
from lookcoder.coding.selection import Selection
from lookcoder.core.arrays import Floats
from lookcoder.core.cells import key
from lookcoder.core.sheets import Sheet
from lookcoder.core.tables import Header, Table

_TIME_HEADER = re.compile(r".+?_(hh_mm_ss_ms|ss_msec|msec|pal|pal_50|ntsc|smpte.*)")
_RATES = {"pal": 25.0, "pal_50": 50.0, "ntsc": 30000 / 1001}
_MEDIA_LINE = re.compile(r"#(?:file:/*)?(.*) -- offset: (-?\d+).*")
_KINDS = (r"\d+:\d\d(?::\d\d)?(?:[.,]\d+)?", r"\d+", r"\d+(?:[.,]\d+)?", r"\d+:\d\d:\d\d[:;]\d\d")
"""The forms of a column of times. Whole numbers come before decimals, whose pattern they also fit."""


def is_header(keys: list[str]) -> bool:
    """Recognise the layout with a column for each tier by its forms of time, which no language changes."""
    return len(keys) > 2 and all(map(_TIME_HEADER.fullmatch, keys[:2]))


def read_columns(header: Header, selection: Selection) -> Annotated:
    matches = takewhile(bool, (_TIME_HEADER.fullmatch(key(cell)) for cell in header.cells))
    forms = [match[1] for match in matches if match]
    # With PAL-50 the headers of different columns are the same, so they go by their place.
    cells = [*(f"time {place}" for place in range(len(forms))), *header.cells[len(forms) :]]
    table, found, step = replace(header, cells=cells).read(), Annotated(header.path), len(set(forms))
    unit = "ms" if forms[0] == "msec" else "s"
    selection = replace(selection, fps=_RATES.get(forms[0], selection.fps))
    second = cells[step] if step < len(forms) else None
    is_length = second is None or (len(forms) < 3 * step and header.cells[step].casefold().startswith("d"))
    times = {"onset": cells[0], "duration" if is_length else "offset": second}
    spans = intervals.read_spans(table, times, selection, unit, found)
    files = _file_columns(table)
    tiers = [name for name in table.headers[len(forms) :] if name not in files]
    intervals.add_by_columns(found, table, spans, tiers, table.text(files[0]) if files else None)
    return _with_media(found, header)


def read_rows(path: Path, sheets: Sequence[Sheet], selection: Selection) -> Annotated | None:
    """Read the layout without a header, or a bare list of start, end and label; None for any other."""
    for sheet in sheets:
        start = next((n for n, row in enumerate(sheet.top) if sum(map(bool, row)) > 2), len(sheet.top))
        rows = [row for row in sheet.top[start:] if sum(map(bool, row)) > 1]
        if names := _column_names(list(zip_longest(*rows, fillvalue=""))):
            header = Header(path, sheet, start - 1, names)
            is_elan = names[0] == "tier" and not selection.time_unit
            whole = all(row[names.index("onset")].isdecimal() for row in rows)
            found = intervals.read(header, selection, ("ms" if whole else "s") if is_elan else None)
            return _with_media(found, replace(header, row=start))
    return None


def _column_names(columns: list[tuple[str, ...]]) -> list[str] | None:
    kinds = [
        next((k for k, form in enumerate(_KINDS) if _all_like(form, column)), None) for column in columns
    ]
    # Begin, end and duration each repeat once for each chosen form. A participant may look like a time.
    guesses = [(groups, forms, first) for groups in (3, 2) for forms in (4, 3, 2, 1) for first in (2, 1, 0)]
    for groups, forms, first in guesses:
        run, last = kinds[first : first + forms], first + forms * groups
        if None in run or kinds[first:last] != run * groups or len(set(run)) < forms or last > len(columns):
            continue
        if first and kinds[0] is not None:
            continue
        begin, second, third = (_seconds(columns[min(first + forms * n, last - 1)]) for n in range(3))
        if groups == 3 and not np.allclose(second - begin, third, rtol=0, atol=0.011):
            continue
        names = [""] * max(len(columns), last + 1)
        names[:first] = ["tier", "instance"][:first]
        names[first], names[last] = "onset", "label"
        names[first + forms] = "offset" if (second >= begin).mean() > 0.9 or groups == 3 else "duration"
        files = (n for n in range(last + 1, len(columns)) if _all_like(r".*\.eaf", columns[n]))
        if place := next(files, None):
            names[place] = "file"
        return names
    return None


def _all_like(pattern: str, cells: Sequence[str]) -> bool:
    return bool(cells) and all(re.fullmatch(pattern, cell) for cell in cells)


def _seconds(cells: Sequence[str]) -> Floats:
    """Read times roughly, and without their frames: enough to tell which column is which."""
    fields = [[float(field) for field in re.split("[:;]", cell.replace(",", "."))[:3]] for cell in cells]
    return np.array([np.polyval(parts, 60) for parts in fields])


def _file_columns(table: Table) -> list[str]:
    return [name for name in table.headers[-2:] if _all_like(r".*\.eaf", table.text(name))]


def _with_media(found: Annotated, header: Header) -> Annotated:
    """Apply the offset that the leading lines state."""
    lines = (_MEDIA_LINE.fullmatch(row[0]) for row in header.preamble if row)
    if not (line := next(filter(None, lines), None)):
        return found
    if not any(annotation.observation for annotation in found.annotations):
        found.media[""] = [Media(media_path(line[1] if ":" in line[1] else f"/{line[1]}", found.path))]
    if by_s := int(line[2]) / 1000:
        doubt = f" If the export already added it, add --shift {-by_s:g}."
        certain = any(annotation.onset_s < by_s for annotation in found.annotations)
        found.warn(f"its video's offset of {by_s:g} s was added to every time.{'' if certain else doubt}")
        found.shift(by_s)
    return found
