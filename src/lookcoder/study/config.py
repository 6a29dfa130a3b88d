"""The contents of study.toml."""

import tomllib
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from lookcoder.coding.selection import Selection
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.sheets import decode
from lookcoder.devices.columns import GazeColumns
from lookcoder.vision.classes import PAPER_TARGETS, split_names

FORMAT_VERSION = 1
CONFIG = "study.toml"
RECORD = "study.json"
"""In the results folder: where the configuration lies, and every setting with its defaults filled in."""

Names = Annotated[
    list[str], BeforeValidator(lambda value: split_names(value) if isinstance(value, str) else value)
]
Paths = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[float, Field(ge=0)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class Looks(Section):
    """Any further key is a field of `LookSettings`."""

    model_config = ConfigDict(extra="allow")

    targets: Names = Field(default_factory=lambda: list(PAPER_TARGETS))
    settings: str | None = None
    mutual_gaze: bool = True


class Contact(Section):
    """The options of `find_eye_contact`."""

    person: str | None = None
    model: str | None = None
    face_detector: str | None = None
    threshold: float | None = Field(default=None, gt=0, lt=1)
    most_people: int | None = Field(default=None, ge=1)


class Events(Section):
    sheet: str | None = None
    folder: str | None = None
    format: Selection = Selection()


class Phase(Section):
    start: str
    end: str | None = None


class Cue(Section):
    event: str
    targets: Names = Field(min_length=1)
    window_s: float = Field(default=3.0, gt=0)


class Measures(Section):
    max_gap_s: Amount = 1.0
    max_lost_s: Amount = 0.3
    shuffles: int = Field(default=1000, ge=20, le=100_000)


class Exclusions(Section):
    """Each rule is `min_` or `max_` and a column of quality.csv."""

    min_duration_s: Amount | None = None
    max_lost_share: Share | None = None
    max_dropped_share: Share | None = None
    max_drift_deg: Amount | None = None
    min_face_visible_share: Share | None = None


class Reliability(Section):
    coders: dict[str, str] = {}
    format: Selection = Selection()
    targets: Names = []
    tuned_on: Names = []
    resamples: int = Field(default=1000, ge=100, le=100_000)


class Config(Section):
    format_version: int = FORMAT_VERSION
    title: str = "Study"
    sheet: str = "participants.csv"
    out: str = "lookcoder-results"
    seed: int = Field(default=0, ge=0)
    looks: Looks = Looks()
    examples: dict[str, Paths] = {}
    people: dict[str, Paths] = {}
    gaze_tables: GazeColumns = GazeColumns()
    contact: Contact = Contact()
    groups: dict[str, Names] = {}
    events: Events = Events()
    phases: dict[str, Phase] = {}
    cues: dict[str, Cue] = {}
    measures: Measures = Measures()
    exclude: Exclusions = Exclusions()
    reliability: Reliability = Reliability()


def read_config(path: Path, problems: list[str]) -> Config:
    """Return the configuration without its faulty keys, each of which adds a sentence to `problems`."""
    try:
        given = tomllib.loads(decode(path.read_bytes()))
    except OSError as error:
        raise InputError(
            f"{path}: cannot read it ({error.strerror}). `lookcoder study init` writes one."
        ) from error
    except ValueError as error:
        raise InputError(
            f"{path}: this is not TOML: {error}. Put text in straight quotes, and write paths with '/'."
        ) from error
    if isinstance(stated := given.get("format_version"), int) and stated > FORMAT_VERSION:
        raise InputError(f"{path}: this is for a newer lookcoder. Upgrade lookcoder to run it.")
    first_pass = True
    while True:
        try:
            return Config.model_validate(given)
        except ValidationError as error:
            for fault in error.errors():
                place = [part for part in fault["loc"] if isinstance(part, str)]
                if first_pass:
                    problems.append(f"{path}: {_explained(place, fault['type'], fault['msg'])}")
                _remove(given, place[:-1] if fault["type"] == "missing" else place)
        first_pass = False


def _explained(place: list[str], kind: str, message: str) -> str:
    if kind in ("extra_forbidden", "unexpected_keyword_argument"):
        known = _keys(place[:-1])
        hint = did_you_mean(place[-1], known) or f" The keys here are {', '.join(known)}."
        return f"there is no key '{'.'.join(place)}'.{hint}"
    return f"'{'.'.join(place)}': {message}."


def _keys(place: list[str]) -> list[str]:
    """Return the keys that a table of the file may have."""
    kind: Any = Config
    for part in place:
        kind = get_args(kind)[1] if get_args(kind) else kind.model_fields[part].annotation
    return list(kind.model_fields) if issubclass(kind, BaseModel) else [field.name for field in fields(kind)]


def _remove(table: Any, place: list[str]) -> None:
    for part in place[:-1]:
        table = table.get(part, {})
    table.pop(place[-1], None)
