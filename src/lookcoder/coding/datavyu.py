"""Datavyu's projects, `.opf`."""

import io
import math
import re
import zipfile
import zlib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from lookcoder.coding import intervals
from lookcoder.coding.annotations import Annotated, Annotation, Media, media_path
from lookcoder.coding.lanes import milliseconds
from lookcoder.core import limits
from lookcoder.core.cells import key
from lookcoder.core.errors import InputError
from lookcoder.core.looks import Coding, in_order
from lookcoder.core.sheets import decode

_COLUMN = re.compile(r"((?:\\.|[^\\])+?) \((\w+),[^,]*(?:,(?:\\.|[^\\)])*)?\)(?:-(.*))?")
_CELL = re.compile(r"(\d+:\d\d:\d\d:\d+),(\d+:\d\d:\d\d:\d+),(.*)", re.DOTALL)
_FIELD = re.compile(r"((?:\\.|[^\\,])*),", re.DOTALL)
_DETAILS = ("target", "instance", "confidence")


def read_project(path: Path) -> Annotated:
    with limits.open_zip(path) as archive:
        try:
            found = read_database(path, decode(archive.read("db")))
            _add_video(found, archive)
        except (KeyError, zipfile.BadZipFile, zlib.error, RuntimeError, NotImplementedError) as error:
            raise InputError(f"{path}: it is no Datavyu project, or is damaged. Save it again.") from error
    return found


def _add_video(found: Annotated, archive: zipfile.ZipFile) -> None:
    """Note the first video, and count from its start: a coder can slide it along the timeline."""
    names = archive.namelist()
    viewers = re.split(r"(?m)^- ", decode(archive.read("project")) if "project" in names else "")
    viewer = dict(re.findall(r"(?m)(feed|settingsId|offset): ['\"]?(.*?)['\"]?\r?$", "".join(viewers[1:2])))
    if "feed" in viewer:
        found.media[""] = [Media(media_path(viewer["feed"], found.path))]
    settings = decode(archive.read(viewer["settingsId"])) if viewer.get("settingsId") in names else ""
    offset = re.search(r"(?m)^offset=(-?\d+)", f"{settings}\noffset={viewer.get('offset', 0)}")
    if offset and (by_s := int(offset[1]) / 1000):
        found.warn(f"its video starts {by_s:g} s into the timeline, which was taken off every time.")
        found.shift(-by_s)


def read_database(path: Path, text: str) -> Annotated:
    """Read the spreadsheet as a project holds it, and as Datavyu's 'Save as CSV' does."""
    found, codes, is_matrix = Annotated(path), [""], False
    # A backslash also escapes a line break inside a value.
    lines = re.findall(r"(?s)((?:\\.|[^\\\n])*)\n", text.replace("\r\n", "\n") + "\n")
    for number, line in enumerate(lines, 1):
        if (cell := _CELL.fullmatch(line)) and found.tiers:
            values = _fields(cell[3].removeprefix("(").removesuffix(")")) if is_matrix else [cell[3]]
            named = dict(zip(codes, map(_unescaped, values), strict=False))
            found.annotations.append(
                cell_annotation(found.tiers[-1], named, _seconds(cell[1]), _seconds(cell[2]))
            )
        elif column := _COLUMN.fullmatch(line):
            found.tiers.append(_unescaped(column[1]))
            is_matrix = column[2] == "MATRIX"
            codes = [_unescaped(code.rpartition("|")[0]) for code in _fields(column[3] or "")]
        elif line.strip() and not line.startswith("#") and found.tiers:
            raise InputError(f"{path}, line {number}: {line[:60]!r} is no cell. Save it again from Datavyu.")
    return with_open_cells_closed(found)


def _fields(text: str) -> list[str]:
    return _FIELD.findall(f"{text},")


def _unescaped(text: str) -> str:
    return re.sub(r"(?s)\\(.)", r"\1", text).strip()


def _seconds(stamp: str) -> float:
    hours, minutes, seconds, thousandths = map(int, stamp.split(":"))
    return hours * 3600 + minutes * 60 + seconds + thousandths / 1000


def cell_annotation(
    column: str, values: dict[str, str], onset_s: float, offset_s: float, source: str = ""
) -> Annotation:
    """A cell's label is its values together. Each can also be mapped alone, as `code:value`."""
    filled = {code: value for code, value in values.items() if value and value != f"<{code}>"}
    target, instance, confidence = (filled.get(code, "") for code in _DETAILS)
    aliases = [f"{prefix}{code}:{value}" for prefix in (f"{column}.", "") for code, value in filled.items()]
    return Annotation(
        column,
        target or " ".join(value for code, value in filled.items() if key(code) not in intervals.REMARKS),
        onset_s,
        offset_s,
        target if tuple(values) == _DETAILS else "",
        instance,
        intervals.number_or_nan(confidence),
        source,
        (*aliases, *filled.values()),
        {"comment": " ".join(value for code, value in filled.items() if key(code) in intervals.REMARKS)},
    )


def with_open_cells_closed(found: Annotated) -> Annotated:
    if count := sum(not cell.offset_s >= cell.onset_s for cell in found.annotations):
        found.warn(f"{count} cells have no offset, or one before their onset, and count as points in time.")
    found.annotations = [
        a if a.offset_s >= a.onset_s else replace(a, offset_s=a.onset_s) for a in found.annotations
    ]
    return found


def write(coding: Coding, path: Path) -> dict[Path, bytes]:
    """Write a project with a column for each target."""
    columns = defaultdict(list)
    for look in in_order(coding.looks):
        sure = "" if math.isnan(look.confidence) else f"{look.confidence:g}"
        values = (
            re.sub(r"[\\,()|-]", r"\\\g<0>", " ".join(v.splitlines()))
            for v in (look.target, look.instance, sure)
        )
        # Datavyu's scripts need plain column names, so the target's own name goes in each cell.
        name = re.sub(r"^(?![A-Za-z])", "looks_", re.sub(r"\W+", "_", look.target, flags=re.ASCII))
        columns[name].append(",".join([*map(_stamp, milliseconds(look)), f"({','.join(values)})"]))
    lines = ["#4"]
    for name, cells in sorted(columns.items()):
        lines += [f"{name} (MATRIX,true,)-{','.join(f'{code}|NOMINAL' for code in _DETAILS)}", *cells]
    name = re.sub(r"\W+", "_", path.stem, flags=re.ASCII)
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(
            zipfile.ZipInfo("project"),
            f"!project\ndbFile: {name}.opf\nname: '{name}'\nversion: 5\nviewerSettings: []\n",
        )
        archive.writestr(zipfile.ZipInfo("db"), "\n".join(lines) + "\n")
    return {path: buffer.getvalue()}


def _stamp(time_ms: int) -> str:
    seconds, thousandths = divmod(time_ms, 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}:{thousandths:03}"
