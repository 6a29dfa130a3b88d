"""A study as its files describe it. Whatever is wrong with them is gathered, to be reported together."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from lookcoder.analysis.labels import as_target
from lookcoder.contact.saved import read_card
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.files import located
from lookcoder.core.images import IMAGE_SUFFIXES
from lookcoder.core.looks import FACE
from lookcoder.core.recording import Event
from lookcoder.devices.columns import GazeColumns
from lookcoder.looks.settings import LookSettings, read_settings
from lookcoder.study.codings import Codings
from lookcoder.study.config import CONFIG, Config, Contact, read_config
from lookcoder.study.markers import read_events_sheet
from lookcoder.study.sheet import Entry, read_sheet
from lookcoder.study.task import LooksTask, Task


@dataclass(frozen=True, eq=False)
class Plan:
    path: Path
    config: Config
    entries: list[Entry]
    settings: LookSettings
    contact: Contact
    fitted_on: set[str]
    """The fingerprints of the videos that the settings or the model were fitted to."""
    events: dict[str, list[Event]]
    event_files: Codings | None
    coders: dict[str, Codings]

    @cached_property
    def out(self) -> Path:
        return located(self.path.parent, self.config.out)

    def pictures(self, named: Mapping[str, Sequence[str]], entry: Entry) -> dict[str, list[Path]]:
        return {name: [self._picture(path, entry) for path in paths] for name, paths in named.items()}

    def task(self, entry: Entry) -> Task:
        config, people = self.config, self.pictures(self.config.people, entry)
        files = [path for paths in people.values() for path in paths]
        looks: LooksTask | None = None
        contact: Contact | None = None
        if entry.job == "looks":
            looks = LooksTask(
                targets=config.looks.targets,
                examples=self.pictures(config.examples, entry),
                settings=self.settings,
                gaze=entry.gaze,
                columns=_gaze_columns(entry, config.gaze_tables),
            )
            files += [path for paths in looks.examples.values() for path in paths]
            files += [entry.gaze] if entry.gaze else []
            files += _paths_among(self.settings.detector, self.settings.face_detector)
            has_faces = people or any(as_target(name, [FACE]) == FACE for name in config.looks.targets)
            if config.looks.mutual_gaze and has_faces:  # with anyone in the scene video
                contact = self.contact.model_copy(update={"person": None, "most_people": None})
        else:
            person = entry.person or self.contact.person
            if person and Path(person).suffix.lower() in IMAGE_SUFFIXES:
                person = str(self._picture(person, entry))
            contact = self.contact.model_copy(update={"person": person})
        if contact:
            files += _paths_among(contact.model, contact.face_detector, contact.person)
        return Task(
            name=entry.name,
            recording=entry.recording,
            out=self.out,
            looks=looks,
            contact=contact,
            people=people,
            files=files,
        )

    def _picture(self, path: str, entry: Entry) -> Path:
        """Locate an example or a photograph, whose path may name the recording's participant or visit."""
        for name in ("participant", "visit"):
            path = path.replace(f"{{{name}}}", getattr(entry, name))
        return located(self.path.parent, path)


@contextmanager
def noting(problems: list[str], where: str = "") -> Iterator[None]:
    """Note an `InputError` and go on."""
    try:
        yield
    except InputError as error:
        problems.append(f"{where}: {error}" if where else str(error))


def read_plan(path: Path, problems: list[str]) -> Plan:
    """Read study.toml, or the one in a folder, and the files that it names."""
    path = (path / CONFIG if path.is_dir() else path).resolve()
    config, folder = read_config(path, problems), path.parent
    entries = read_sheet(located(folder, config.sheet), folder, problems)
    settings, fitted_on = _look_settings(path, config, problems)
    named = {
        name: _name_or_path(folder, getattr(config.contact, name)) for name in ("model", "face_detector")
    }
    contact = config.contact.model_copy(update=named)
    for model in _paths_among(contact.model):
        with noting(problems):
            fitted_on += read_card(model).fitted_on
    events = {}
    if config.events.sheet and entries:
        events = read_events_sheet(located(folder, config.events.sheet), [e.name for e in entries], problems)

    event_files, coders = None, {}
    if config.events.folder:
        with noting(problems):
            event_files = Codings(located(folder, config.events.folder), config.events.format)
    for coder, given in config.reliability.coders.items():
        with noting(problems):
            coders[coder] = Codings(located(folder, given), config.reliability.format)
    return Plan(path, config, entries, settings, contact, set(fitted_on), events, event_files, coders)


def _look_settings(path: Path, config: Config, problems: list[str]) -> tuple[LookSettings, list[str]]:
    settings, fitted_on = LookSettings(), list[str]()
    if config.looks.settings:
        with noting(problems):
            settings, fitted_on = read_settings(located(path.parent, config.looks.settings))
    for name, value in (config.looks.model_extra or {}).items():
        if name not in vars(settings):
            hint = did_you_mean(name, [*vars(settings), *type(config.looks).model_fields])
            problems.append(f"{path}: there is no key 'looks.{name}'.{hint}")
            continue
        is_model = name in ("detector", "face_detector") and isinstance(value, str)
        with noting(problems, f"{path}: [looks]"):
            given: Any = _name_or_path(path.parent, value) if is_model else value
            settings = replace(settings, **{name: given})
    return settings, fitted_on


def _name_or_path(folder: Path, model: str | None) -> str | None:
    return str(located(folder, model)) if model and located(folder, model).exists() else model


def _paths_among(*models: str | None) -> list[Path]:
    return [Path(model) for model in models if model and Path(model).is_absolute()]


def _gaze_columns(entry: Entry, for_tables: GazeColumns) -> GazeColumns | None:
    """Return what the study says of its gaze tables, if this is one, and what the sheet adds for this row."""
    columns = for_tables if entry.gaze or entry.recording.is_file() else GazeColumns()
    own: dict[str, Any] = {
        "start_s": entry.gaze_start_s,
        "recording": entry.gaze_recording or None,
        "field_of_view_deg": entry.field_of_view_deg,
    }
    columns = replace(columns, **{name: value for name, value in own.items() if value is not None})
    return None if columns == GazeColumns() else columns
