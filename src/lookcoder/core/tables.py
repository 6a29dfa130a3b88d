"""The one reader of tables that people and their programs save.

Delimiter, encoding, decimal mark, title rows, empty rows and the headers' case and punctuation make no
difference. What is truly ambiguous raises an `InputError` that names the row, the value and the remedy.
"""

import math
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, compress, islice
from operator import itemgetter
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.core.cells import (
    SECONDS_PER,
    could_be_thousands,
    find_header,
    key,
    listed,
    parse_clock,
    parse_number,
    time_unit,
)
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.files import from_cell
from lookcoder.core.sheets import Sheet, read_sheets

_BLOCK_ROWS = 256
_SAMPLE_ROWS = 1000
"""These many rows show how a column's numbers are written."""
_MOST_SUMMARY_ROWS = 3
_COMMA_DECIMAL = re.compile(r"-?\d+(\.\d{3})*,(\d\d?|\d{4,})")
_SUMMARIES = frozenset({"total", "totals", "grand_total", "sum", "mean", "average", "summe", "gesamt"})
HeaderTest = Callable[[list[str]], bool]
"""Says whether a row, given as the `key` of each cell, is the header."""


@dataclass(frozen=True, eq=False)
class Table:
    """Columns of text. Methods take a column by its header, in any case and punctuation."""

    path: Path
    headers: list[str]
    columns: list[list[str]]
    row_numbers: Ints
    """Each row's number in the file, from 1."""
    delimiter: str = ""

    def __len__(self) -> int:
        return len(self.row_numbers)

    @cached_property
    def keys(self) -> list[str]:
        return [key(header) for header in self.headers]

    def find(self, *names: str) -> str | None:
        """Return the header of the first of these columns that the table has."""
        return find_header(self.headers, *names)

    def need(self, *names: str) -> str:
        """As `find`, for a column that must be there."""
        if found := self.find(*names):
            return found
        raise InputError(
            f"{self.path}: it has no column '{names[0]}', only {listed(self.headers, 40)}."
            f"{did_you_mean(names[0], self.headers)} Add or rename that column."
        )

    def text(self, name: str) -> list[str]:
        return [from_cell(cell) for cell in self._cells(name)]

    def text_or_blank(self, *names: str) -> list[str]:
        """Return the first of these columns that the table has, or else empty cells."""
        found = self.find(*names)
        return self.text(found) if found else [""] * len(self)

    def distinct(self, name: str) -> set[str]:
        return set(self._cells(name))

    def among(self, name: str, values: Collection[str]) -> Bools:
        """Say for each row whether its cell, in lower case, is one of `values`."""
        cells = self._cells(name)
        wanted = {cell for cell in set(cells) if cell.casefold() in values}
        return np.fromiter(map(wanted.__contains__, cells), bool, len(cells))

    def numbers(self, name: str) -> Floats:
        """Return a column of numbers, with NaN for missing ones."""
        cells = self._cells(name)
        if self._groups_by_points(name):
            self._refuse_thousands(name, ".")
        with suppress(ValueError):
            return np.array([cell or "nan" for cell in cells], float)
        self._check_commas(name)
        with suppress(ValueError):
            return np.array([cell.replace(",", ".") or "nan" for cell in cells], float)
        return self._parsed(name, parse_number, "a number")

    def seconds(self, name: str, unit: str | None = None, fps: float | None = None) -> Floats:
        """Return a column of times, with NaN for missing ones.

        Cells are 'mm:ss', 'hh:mm:ss', 'hh:mm:ss:ff' or plain numbers. Those are in `unit` (a key of
        `SECONDS_PER`, or 'frames'), or else in the unit that the header names, or else in seconds.
        """
        unit = unit or time_unit(name) or "s"

        def frames_s(count: float) -> float:
            if fps is None:
                raise InputError(
                    f"{self.path}: '{name}' counts frames. Add the video's rate, as in --fps 25."
                )
            return count / fps

        def parse(cell: str) -> float:
            if ":" not in cell:
                return parse_number(cell) * scale()
            whole, frames = parse_clock(cell)
            if frames is not None and len(cell.rpartition(":")[2]) == 3:  # Datavyu's milliseconds
                return whole + frames / 1000
            if frames is not None and fps and frames >= math.ceil(fps):
                raise ValueError(cell)
            return whole if frames is None else whole + frames_s(frames)

        def scale() -> float:
            return frames_s(1) if unit == "frames" else SECONDS_PER[unit]

        if self.has_clock_times(name):
            return self._parsed(name, parse, f"a time at {fps:g} frames a second" if fps else "a time")
        if unit not in ("s", "min"):
            self._check_thousands(name)
        return self.numbers(name) * scale()

    def has_clock_times(self, name: str) -> bool:
        return ":" in "".join(self._cells(name))

    def where(self, keep: Bools) -> "Table":
        """Return the marked rows."""
        if keep.all():
            return self
        marks = np.trim_zeros(keep, "b").tolist()
        columns = [list(compress(column, marks)) for column in self.columns]
        return replace(self, columns=columns, row_numbers=self.row_numbers[keep])

    def error(self, row: int, message: str) -> InputError:
        """Return an error about a row, counted from 0, that names its place in the file."""
        return InputError(f"{self.path}, row {self.row_numbers[row]}: {message}")

    def _groups_by_points(self, name: str) -> bool:
        """Say whether the column has decimal commas, or any has a number like '1.234,5'."""
        others = (cell for column in self.columns for cell in column[:_SAMPLE_ROWS] if "." in cell)
        return any(map(_COMMA_DECIMAL.fullmatch, chain(self._cells(name)[:_SAMPLE_ROWS], others)))

    def _cells(self, name: str) -> list[str]:
        header = self.need(name)
        found = [column for h, column in zip(self.headers, self.columns, strict=True) if h == header]
        if any(column != found[0] for column in found[1:]):
            raise InputError(f"{self.path}: two columns are headed '{header}'. Rename or remove one.")
        return found[0]

    def _parsed(self, name: str, parse: Callable[[str], float], kind: str) -> Floats:
        values = np.empty(len(self))
        for row, cell in enumerate(self._cells(name)):
            try:
                values[row] = parse(cell)
            except (ValueError, OverflowError) as error:
                raise self.error(row, f"'{name}' holds {cell!r}, which is not {kind}. Correct it.") from error
        return values

    def _check_commas(self, name: str) -> None:
        """Refuse '1,234' where the file gives reason to think that its decimal mark is the point."""
        cells = self._cells(name)
        if all(could_be_thousands(cell) for cell in cells if "," in cell and "." not in cell):
            pointed = any("." in cell and "," not in cell for cell in cells)
            if pointed or self.delimiter == ",":
                self._refuse_thousands(name, ",")

    def _check_thousands(self, name: str) -> None:
        """Refuse milliseconds like '1.234' where no cell shows that the mark is a decimal one."""
        cells = self._cells(name)
        if all(could_be_thousands(c) or c.count(".") + c.count(",") != 1 for c in cells[:_SAMPLE_ROWS]):
            self._refuse_thousands(name, ".")
            self._refuse_thousands(name, ",")

    def _refuse_thousands(self, name: str, mark: str) -> None:
        for row, cell in enumerate(self._cells(name)):
            if mark in cell and could_be_thousands(cell):
                raise self.error(
                    row,
                    f"'{name}' holds {cell!r}, which is ambiguous: its mark may be decimal or separate "
                    "thousands. Save the numbers with decimal points and without separators of thousands.",
                )


@dataclass(frozen=True, eq=False)
class Header:
    """A table's header, found without reading the rest."""

    path: Path
    sheet: Sheet
    row: int
    """Counted from 0; -1 for a table without a header, whose `cells` are made up."""
    cells: list[str]

    @property
    def preamble(self) -> list[list[str]]:
        """The rows above the header."""
        return self.sheet.top[: max(self.row, 0)]

    def find(self, *names: str) -> str | None:
        return find_header(self.cells, *names)

    def read(self, only: Iterable[str | None] | None = None) -> Table:
        """Read the rows below the header, bar empty ones and totals. Naming `only` some is faster."""
        wanted = set(self.cells if only is None else only)
        places = [place for place, cell in enumerate(self.cells) if cell and cell in wanted]
        if not places:
            raise InputError(f"{self.path}: its columns have no headers. Add a row that names them.")
        self._check_widths()
        width, pick = places[-1] + 1, itemgetter(*places, places[0])  # two places or more give a tuple
        rows = islice(self.sheet.rows(width), self.row + 1, None)
        picked = (pick(row if len(row) >= width else row + [""] * width) for row in rows)
        columns: list[list[str]] = [[] for _ in places]
        while block := list(islice(picked, _BLOCK_ROWS)):
            for column, cells in zip(columns, zip(*block, strict=True), strict=False):
                column += _stripped(cells)
        headers = [self.cells[place] for place in places]
        numbers = np.arange(len(columns[0])) + self.row + 2
        table = Table(self.path, headers, columns, numbers, self.sheet.delimiter)
        return table.where(_data_rows(headers, columns))

    def _check_widths(self) -> None:
        """Refuse commas that both part cells and stand inside them, which shifts the columns."""
        top = self.sheet.top
        if self.sheet.delimiter == "," and self.cells in top[self.row : self.row + 1]:
            for number, row in enumerate(top[self.row + 1 :], self.row + 2):
                if any(row[len(self.cells) :]):
                    raise InputError(
                        f"{self.path}, row {number}: it has more cells than the header, as when a number "
                        "has a decimal comma. Use decimal points, and quote text that holds commas."
                    )


def _data_rows(headers: list[str], columns: list[list[str]]) -> Bools:
    """Mark the rows that are not empty, a repeated header, or totals at the end."""
    keep = np.ones(len(columns[0]), bool)
    doubtful = np.fromiter(map({"", headers[0]}.__contains__, columns[0]), bool)
    for index in np.flatnonzero(doubtful):
        row = [column[index] for column in columns]
        keep[index] = any(row) and row != headers
    for index in reversed(np.flatnonzero(keep)[-_MOST_SUMMARY_ROWS:]):
        if key(next(column[index] for column in columns if column[index])) not in _SUMMARIES:
            break
        keep[index] = False
    return keep


def _stripped(cells: Sequence[str]) -> Iterable[str]:
    """Equal cells come to share one string, which spares a long table most of its memory and time."""
    if len(set(cells[:16])) > 8:
        return map(str.strip, cells)
    return map({cell: cell.strip() for cell in set(cells)}.__getitem__, cells)


def locate_headers(path: Path, sheets: Sequence[Sheet], is_header: HeaderTest) -> list[Header]:
    """Return the first row that passes the test: of a text file, or of each worksheet."""
    found = []
    for sheet in sheets:
        rows = (n for n in sheet.worded_rows if is_header([key(cell) for cell in sheet.top[n]]))
        if (row := next(rows, None)) is not None:
            found.append(Header(path, sheet, row, sheet.top[row]))
            if not sheet.name:
                break
    return found


def locate_header(path: Path, sheets: Sequence[Sheet], is_header: HeaderTest) -> Header | None:
    """Return the first row that passes the test. In a workbook, only one worksheet may have such a row."""
    found = locate_headers(path, sheets, is_header)
    if len(found) > 1:
        names = ", ".join(repr(header.sheet.name) for header in found)
        raise InputError(
            f"{path}: the worksheets {names} all hold such a table. Save the one you want alone."
        )
    return found[0] if found else None


def likeliest_header(path: Path, sheets: Sequence[Sheet]) -> Header:
    """Return the first row that is nearly as full as the fullest, which titles are not."""
    sheet = next((sheet for sheet in sheets if any(map(any, sheet.top))), None)
    if sheet is None:
        raise InputError(f"{path}: the file is empty. Save or copy it again.")
    filled = [sum(map(bool, row)) for row in sheet.top]
    row = next(n for n, count in enumerate(filled) if count > max(filled) / 2)
    return Header(path, sheet, row, sheet.top[row])


def read_table(path: Path, *required: str | Sequence[str]) -> Table:
    """Read a CSV, TSV, .xlsx or HTML table that has the required columns: each a name, or several choices."""
    choices = [[names] if isinstance(names, str) else names for names in required]
    sheets = read_sheets(path)

    def is_header(keys: list[str]) -> bool:
        return bool(choices) and all(find_header(keys, *names) for names in choices)

    table = (locate_header(path, sheets, is_header) or likeliest_header(path, sheets)).read()
    for names in choices:
        table.need(*names)
    return table
