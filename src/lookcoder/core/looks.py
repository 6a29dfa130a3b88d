"""Looks, and a coding: all the looks that one coder, human or machine, marked in one recording."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from lookcoder.core.arrays import Floats

EYE_CONTACT = "eye_contact"
FACE = "face"
LOOK_COLUMNS = ["target", "instance", "onset_s", "offset_s", "duration_s", "confidence"]


@dataclass(frozen=True)
class Look:
    """An interval that includes its onset and excludes its offset."""

    target: str
    onset_s: float
    offset_s: float
    instance: str = ""
    """Which of several such targets, or which person: a number from 1, or a name."""
    confidence: float = math.nan
    extra: dict[str, float | str] = field(default_factory=dict, compare=False)
    """Further columns of `looks.csv`."""

    def __post_init__(self) -> None:
        if not self.onset_s <= self.offset_s:
            raise ValueError(f"a look cannot run from {self.onset_s} s to {self.offset_s} s")

    @property
    def duration_s(self) -> float:
        return self.offset_s - self.onset_s


@dataclass(frozen=True, eq=False)
class Coding:
    looks: tuple[Look, ...]
    video: Path | None = None
    """The video that was coded, where the file names it."""
    problems: tuple[str, ...] = ()
    """What was repaired or left out in reading, in sentences for the user."""


def in_order(looks: Iterable[Look]) -> tuple[Look, ...]:
    return tuple(sorted(looks, key=lambda look: (look.onset_s, look.offset_s, look.target, look.instance)))


def look_spans(looks: Iterable[Look]) -> Floats:
    return np.array([(look.onset_s, look.offset_s) for look in looks], dtype=float).reshape(-1, 2)


def looks_table(looks: Iterable[Look]) -> pd.DataFrame:
    """Return looks as the rows of `looks.csv`."""
    rows = [{name: getattr(look, name) for name in LOOK_COLUMNS} | look.extra for look in looks]
    return pd.DataFrame(rows) if rows else pd.DataFrame(columns=LOOK_COLUMNS)


def looks_from_table(table: pd.DataFrame) -> tuple[Look, ...]:
    """The inverse of `looks_table`."""
    return tuple(
        Look(
            row["target"],
            row["onset_s"],
            row["offset_s"],
            row["instance"],
            row["confidence"],
            {str(name): v for name, v in row.items() if name not in LOOK_COLUMNS},
        )
        for row in table.to_dict("records")
    )
