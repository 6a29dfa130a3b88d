"""Datavyu's exports, by cell and by frame."""

import math
import re
from dataclasses import replace

from lookcoder.coding import intervals
from lookcoder.coding.annotations import Annotated
from lookcoder.coding.datavyu import cell_annotation, with_open_cells_closed
from lookcoder.coding.selection import Selection
from lookcoder.core.cells import key
from lookcoder.core.errors import InputError
from lookcoder.core.tables import Header, Table

_TIME_COLUMN = re.compile(r"(.+)[._ ](onset|offset|ordinal)", re.IGNORECASE)


def _find_groups(cells: list[str]) -> list[str]:
    """Return the spreadsheet columns that lie side by side in an export, such as `look` for `look.onset`."""
    parts = [(match[1], match[2].lower()) for match in map(_TIME_COLUMN.fullmatch, cells) if match]
    return [name for name, part in parts if part == "onset" and (name, "offset") in parts]


def is_header(keys: list[str]) -> bool:
    groups = _find_groups(keys)
    marked = len(groups) > 1 or any(f"{group}_ordinal" in keys for group in groups)
    return marked or {"ordinal", "onset", "offset"} <= set(keys)


def read(header: Header, selection: Selection) -> Annotated:
    """Read cells side by side, repeated for each frame or not, or one below the other."""
    found, groups = Annotated(header.path), _find_groups(header.cells)
    table = _without_empty_columns(header, groups).read()
    source = intervals.observation_column(table)
    sources = table.text(source) if source else [""] * len(table)
    found.tiers = groups
    for group in [group for group in groups if table.find(f"{group}.onset")] if groups else [""]:
        columns = _code_columns(table, group, groups)
        start, end = (table.need(f"{group}.{name}") for name in ("onset", "offset"))
        is_datavyus = table.find(f"{group}.ordinal") or start.endswith(".onset")
        unit = selection.time_unit or (
            "ms" if is_datavyus else intervals.likely_unit(table, start, end, False, found)
        )
        onsets, offsets = (table.seconds(name, unit, selection.fps).tolist() for name in (start, end))
        tiers = [group] * len(table) if group else table.text_or_blank("column", "variable")
        ordinals = table.text_or_blank(f"{group}.ordinal")
        rows = zip(sources, tiers, ordinals, onsets, offsets, *columns.values(), strict=True)
        for name, tier, _, onset, offset, *values in dict.fromkeys(r for r in rows if not math.isnan(r[3])):
            found.annotations.append(
                cell_annotation(tier, dict(zip(columns, values, strict=True)), onset, offset, name)
            )
    return with_open_cells_closed(found)


def _group_of(header: str, groups: list[str]) -> str:
    fitting = [group for group in groups if re.match(rf"{re.escape(group)}[._ ]", header)]
    return max(fitting, key=len, default="")


def _code_columns(table: Table, group: str, groups: list[str]) -> dict[str, list[str]]:
    reserved = {"onset", "offset", "ordinal", "duration", "column", "variable", "file"}
    names = {h[len(group) + bool(group) :]: h for h in table.headers if _group_of(h, groups) == group}
    return {code: intervals.codes(table, name) for code, name in names.items() if key(code) not in reserved}


def _without_empty_columns(header: Header, groups: list[str]) -> Header:
    """In the export by frame, a column without cells has headers but no fields, which shifts later ones."""
    widths = [len(row) for row in header.sheet.top[header.row + 1 :] if any(row)]
    named = [cell for cell in header.cells if cell]
    if not header.find("nFrame") or not widths or max(widths) >= len(named):
        return header
    kept = [[cell for cell in named if _group_of(cell, groups) != group] for group in groups]
    fitting = [cells for cells in kept if max(widths) - len(cells) in (0, 1)]
    if len(fitting) != 1:
        raise InputError(
            f"{header.path}: a column without cells has shifted the others, and it is unclear which. "
            "Give the .opf file instead."
        )
    return replace(header, cells=fitting[0])
