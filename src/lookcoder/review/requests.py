"""What the page can ask for. It speaks of things by their labels, which the session turns into places."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from lookcoder.core.blind import BlindLook
from lookcoder.core.edits import LookAction, Record, Span
from lookcoder.core.identities import Label


def _not_a_number(name: str) -> str:
    if name.isdigit():
        raise ValueError("a name needs a letter, since numbers are the machine's and can change")
    return name


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Name = Annotated[Text, AfterValidator(_not_a_number)]


class LabelledSpan(Span):
    target: Text
    instance: str | None = None
    """Left out to mean the one nearest the gaze."""


class EditLooks(Record):
    kind: Literal["looks"]
    action: LookAction
    removed: list[LabelledSpan]
    added: list[LabelledSpan]


class GiveName(Record):
    kind: Literal["name"]
    label: Label
    name: Name


class Merge(Record):
    kind: Literal["merge"]
    label: Label
    into: Label


class Choose(Record):
    kind: Literal["choose"]
    label: Label | None


class OffsetGaze(Span):
    kind: Literal["offset"]
    dx_px: float
    dy_px: float


class Teach(Record):
    kind: Literal["teach"]
    name: Name
    frame: int = Field(ge=0)
    box_px: tuple[float, float, float, float]


class TakeBack(Record):
    kind: Literal["undo"]


class Change(BaseModel):
    who: Text
    version: str
    """Of the state that the page was showing."""
    edit: Annotated[
        EditLooks | GiveName | Merge | Choose | OffsetGaze | Teach | TakeBack, Field(discriminator="kind")
    ]


class BlindChange(BaseModel):
    who: Text
    version: int
    targets: list[str]
    """Those that the page offered."""
    looks: list[BlindLook]
    finished: bool
