"""Each recording's place in a study: what it gave, and whether it counts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import pandas as pd

from lookcoder.core.arrays import Floats
from lookcoder.core.cells import could_be_thousands, parse_number
from lookcoder.study.config import Config
from lookcoder.study.dictionary import make_table
from lookcoder.study.digest import Digest, Rating
from lookcoder.study.markers import GivenCue
from lookcoder.study.sheet import Entry


class Status(StrEnum):
    INCLUDED = "included"
    EXCLUDED = "excluded"
    WAITING = "waiting"
    FAILED = "failed"


@dataclass(frozen=True, eq=False)
class Member:
    """A recording that was coded."""

    entry: Entry
    digest: Digest
    phases: dict[str, Floats]
    cues: list[GivenCue]
    ratings: list[Rating]
    """The machine's coding and then people's, if there are any of those."""
    compared: list[str]
    """The targets and groups on which they are compared."""
    fitted_on: bool
    """The settings or the model were fitted to it."""


@dataclass(frozen=True, eq=False)
class Fate:
    """What became of a row of the sheet."""

    entry: Entry
    status: Status
    reason: str = ""
    member: Member | None = None
    warnings: list[str] = field(default_factory=list)

    @property
    def is_rated(self) -> bool:
        """A person has coded it too."""
        return bool(self.member and self.member.ratings)

    @property
    def why_not_counted(self) -> str:
        """Why its codings do not count toward reliability. Empty if they do, or if it has none."""
        if self.member is None or not self.is_rated:
            return ""
        if self.member.digest.quality["corrected"]:
            return "corrected in review"
        if self.member.fitted_on:
            return "tuned or trained on"
        return "" if self.status == Status.INCLUDED else self.status.value


def included(fates: Sequence[Fate]) -> list[Member]:
    return [fate.member for fate in fates if fate.member and fate.status == Status.INCLUDED]


def judge(digest: Digest, config: Config) -> tuple[Status, str]:
    """Say whether a coded recording counts, and if not, why."""
    quality = digest.quality
    is_chosen = digest.runs[0].parameters.get("person") is not None
    # A lone face that a photograph names may well be the examiner's or a parent's.
    if quality.get("people") and not is_chosen and quality["person"] in (None, *config.people):
        shown = f"only {quality['person']}" if quality["person"] else f"{quality['people']} people"
        return Status.WAITING, (
            f"The video shows {shown}. Choose whose eye contact counts with `lookcoder review`, or put their "
            "number from the recording's report, their name or a photograph in the sheet's `person` column."
        )
    broken = []
    for rule, limit in config.exclude.model_dump(exclude_none=True).items():
        bound, column = rule.split("_", 1)
        value = quality.get(column, math.nan)
        beyond = value > limit if bound == "max" else value < limit
        if beyond:
            broken.append(f"{column} is {value:.3g}, but {rule} is {limit:g}.")
    return (Status.EXCLUDED, " ".join(broken)) if broken else (Status.INCLUDED, "")


def quality_table(fates: Sequence[Fate]) -> pd.DataFrame:
    rows = []
    for fate in fates:
        row = {"job": fate.entry.job, "status": fate.status.value, "reason": fate.reason}
        row |= {"in_reliability": _in_reliability(fate), "warnings": " ".join(fate.warnings)}
        if member := fate.member:
            row |= member.digest.quality | {"coders": "; ".join(one.rater for one in member.ratings[1:])}
        rows.append(fate.entry.keys | row)
    table = make_table("quality", rows)
    own = pd.DataFrame([fate.entry.extra for fate in fates]).apply(_as_numbers)
    return table.join(own.rename(columns={name: f"{name}_in_sheet" for name in table.columns}))


def _in_reliability(fate: Fate) -> str:
    if fate.why_not_counted:
        return f"no: {fate.why_not_counted}"
    return "yes" if fate.is_rated else ""


def _as_numbers(cells: "pd.Series[str]") -> "pd.Series[Any]":
    """As text, a negative score would get the apostrophe that disarms formulas, and '3,5' stay text in R.

    Columns of plain digits stay as they were typed: they may be codes, such as '007'.
    """
    typed = cells[cells != ""]
    if typed.str.isdecimal().all() or any("," in cell and could_be_thousands(cell) for cell in typed):
        return cells
    try:
        return cells.map(parse_number)
    except ValueError:
        return cells
