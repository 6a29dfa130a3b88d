"""What a person can say about a result.

Nothing here refers to a row or to a number that the machine gave: an edit speaks of spans of time, and of
things by where they were in the picture, so it keeps its meaning when the machine codes the recording again.
"""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, model_validator

from lookcoder.core.journal import Journal

CORRECTIONS = "corrections.jsonl"
TAUGHT = "taught"
"""The subfolder that holds the pictures of objects that were taught in review."""

Place = tuple[float, float, float, float, float]
"""A time in seconds, and a box in pixels."""


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


class Span(Record):
    start_s: float
    stop_s: float

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.stop_s <= self.start_s:
            raise ValueError("a span must end after it starts")
        return self


class Subject(Record):
    """An object or a person."""

    target: str
    places: list[Place] = []
    """Where it was at the time in question. Empty if the machine never saw it."""
    elsewhere: list[Place] = []
    """Where else it was, in case a new run sees nothing at those places."""


class Mark(Span):
    subject: Subject


class Signed(Record):
    who: str
    when: datetime = Field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))


LookAction = Literal["accept", "dismiss", "delete", "relabel", "split", "merge", "add", "trim"]
"""To dismiss is to agree with the machine that a likely miss is no look."""


class LookEdit(Signed):
    kind: Literal["looks"] = "looks"
    action: LookAction
    removed: list[Mark]
    """In these spans there is no look at the subject, other than those of `added`."""
    added: list[Mark]


class Naming(Signed):
    kind: Literal["name"] = "name"
    subject: Subject
    name: str


class Merging(Signed):
    kind: Literal["merge"] = "merge"
    subject: Subject
    into: Subject


class Choice(Signed):
    """Whose eye contact counts; nobody's in particular, without a subject."""

    kind: Literal["choose"] = "choose"
    subject: Subject | None


class GazeOffset(Signed, Span):
    kind: Literal["offset"] = "offset"
    dx_px: float
    dy_px: float


class Teaching(Signed):
    kind: Literal["teach"] = "teach"
    name: str
    picture: str = Field(pattern=r"^\w+\.jpg$")


class Undo(Signed):
    """Takes back the latest edit that still stands."""

    kind: Literal["undo"] = "undo"


Edit = LookEdit | Naming | Merging | Choice | GazeOffset | Teaching


def corrections_journal(folder: Path) -> Journal[Edit | Undo]:
    return Journal(folder / CORRECTIONS, TypeAdapter(Annotated[Edit | Undo, Field(discriminator="kind")]))


def standing(entries: list[Edit | Undo]) -> list[Edit]:
    """Return the edits that were not undone."""
    edits: list[Edit] = []
    for entry in entries:
        if isinstance(entry, Undo):
            del edits[-1:]
        else:
            edits.append(entry)
    return edits
