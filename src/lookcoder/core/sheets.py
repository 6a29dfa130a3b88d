"""The rows of a delimited text file, an Excel workbook or an HTML table."""

import csv
import datetime
import io
import warnings
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any, cast

import numpy as np
from bs4 import BeautifulSoup, UnicodeDammit

from lookcoder.core import limits
from lookcoder.core.errors import InputError

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
_DELIMITERS = "\t;,|"
_TOP_ROWS, _TOP_BYTES = 200, 1 << 20
_BLOCK_CHARACTERS = 1 << 18
_MOST_NUMBERS_IN_HEADER = 0.6


@dataclass(frozen=True)
class Sheet:
    """One way to read a file: a worksheet, or the text split at one delimiter."""

    top: list[list[str]]
    """The first rows, among which the header lies."""
    rows: Callable[[int], Iterator[list[str]]]
    """Yields every row. Only as many cells as its argument says need be split apart."""
    delimiter: str = ""
    name: str = ""

    @cached_property
    def worded_rows(self) -> list[int]:
        """The top rows that could be a header, as they are mostly words."""
        return [number for number, row in enumerate(self.top) if _is_worded(row)]


def decode(data: bytes) -> str:
    """Return the text of a file that was saved as UTF-8, UTF-16 or Windows-1252."""
    return str(UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup) if data else ""


def read_sheets(path: Path, *, glance: bool = False) -> list[Sheet]:
    """Return the ways to read a file, the likeliest first. A `glance` reads only a long text's start."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file. Check the path.")
    suffix = path.suffix.lower()
    if suffix in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: {suffix} workbooks cannot be read. Save it as .xlsx or as CSV.")
    if suffix in WORKBOOK_SUFFIXES:
        return _worksheets(path)
    if suffix in (".html", ".htm"):
        rows = BeautifulSoup(limits.read_document(path), "html.parser").select("tr")
        return [_held([[cell.get_text() for cell in row.select("td, th")] for row in rows])]
    with path.open("rb") as file:
        text = decode(file.read(_TOP_BYTES))
    if "\0" in text[:1000]:
        raise InputError(f"{path}: this is not a table, as it is not text. Give a CSV, TSV or .xlsx file.")
    if not glance and path.stat().st_size > _TOP_BYTES:
        text = decode(cast(bytes, np.memmap(path, mode="r").data))  # mapped, as it can be a gigabyte
    return sorted((_delimited(path, text, mark) for mark in _DELIMITERS), key=_evenness, reverse=True)


def _is_worded(row: list[str]) -> bool:
    numbers = sum(cell[:1].isdigit() or cell[:1] == "-" for cell in row)
    return numbers < _MOST_NUMBERS_IN_HEADER * sum(map(bool, row))


def _evenness(sheet: Sheet) -> int:
    return max(Counter(len(row) for row in sheet.top if len(row) > 1).values(), default=0)


def _delimited(path: Path, text: str, delimiter: str) -> Sheet:
    def rows(cells: int) -> Iterator[list[str]]:
        try:
            yield from _split(_lines(text), delimiter, cells, checked=True)
        except csv.Error as error:
            raise InputError(f"{path}: a quotation mark is never closed. Remove or close it.") from error

    top_lines = islice(_lines(text[:_TOP_BYTES]), _TOP_ROWS)
    try:
        top = [[cell.strip() for cell in row] for row in _split(top_lines, delimiter, -1, checked=False)]
    except csv.Error:
        top = []
    return Sheet(top, rows, delimiter)


def _lines(text: str) -> Iterator[str]:
    """Unlike `splitlines`, this breaks only where a file would, and makes no second copy of a long text."""
    start = 0
    while start < len(text):
        stop = text.find("\n", start + _BLOCK_CHARACTERS) + 1 or len(text)
        yield from io.TextIOWrapper(io.BytesIO(text[start:stop].encode()), "utf-8")
        start = stop


def _split(lines: Iterator[str], delimiter: str, cells: int, *, checked: bool) -> Iterator[list[str]]:
    """`str.split` is several times faster than `csv`, which only lines with quotes need."""
    for line in lines:
        if '"' in line:
            strict = checked and line.count('"') % 2 == 1  # or an open quote would swallow later rows
            more = chain([line], lines)
            yield next(csv.reader(more, delimiter=delimiter, skipinitialspace=True, strict=strict))
        else:
            yield line.split(delimiter, cells)


def _held(rows: list[list[str]], name: str = "") -> Sheet:
    top = [[cell.strip() for cell in row] for row in islice(rows, _TOP_ROWS)]
    return Sheet(top, lambda _: iter(rows), name=name)


def _worksheets(path: Path) -> list[Sheet]:
    import openpyxl  # not at the top, to keep `inspect` quick

    limits.open_zip(path).close()
    sheets, cells = [], 0
    try:
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs state a wrong size
                rows = []
                for row in sheet.iter_rows():
                    if (cells := cells + len(row) + 1) > limits.SHEET_CELLS:
                        raise limits.beyond_limit(path, f"it has over {limits.SHEET_CELLS:,} cells")
                    rows.append([_as_shown(cell) for cell in row])
                sheets.append(_held(rows, sheet.title))
    except (KeyError, ValueError, SyntaxError, OSError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path}: the workbook is damaged. Open it in Excel and save it again.") from error
    return sheets


def _as_shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds(), 6), 60)
        shown = f"{minutes // 60:.0f}:{minutes % 60:02.0f}"
        # Excel stores a typed '1:05' as an hour and five minutes, but goes on showing what was typed.
        return f"{shown}:{seconds:09.6f}" if seconds or "s" in cell.number_format.lower() else shown
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)
