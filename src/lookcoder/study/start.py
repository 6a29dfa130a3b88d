"""Starting a study: writing study.toml and the participant sheet."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.resources import files
from itertools import count
from pathlib import Path
from string import Template

import pandas as pd

from lookcoder.core.errors import InputError
from lookcoder.core.files import located, written_whole
from lookcoder.core.own_csv import write_csv
from lookcoder.study.config import CONFIG, Config, read_config
from lookcoder.study.discovery import Found, find_sources, guess_participant
from lookcoder.study.sheet import COLUMNS, Entry, folder_name, read_sheet
from lookcoder.vision.classes import PAPER_TARGETS, plain_name, split_names


@dataclass(frozen=True, eq=False)
class NewStudy:
    config: Path
    sheet: Path | None
    """The sheet that was written, if there was any new recording."""
    is_addition: bool
    """The study had a sheet already, and this one holds only what that lacks."""
    rows: pd.DataFrame
    problems: list[str]


def init_study(
    folder: str | Path, out: str | Path | None = None, targets: str | Iterable[str] | None = None
) -> NewStudy:
    """Find the recordings under `folder`, and write study.toml and a participant sheet there or in `out`.

    Neither is ever overwritten. If the study has a sheet, the recordings that it lacks go into a second one.
    """
    folder = Path(folder).resolve()
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder. Give the one that holds the recordings.")
    home = Path(out or folder).resolve()
    path = home / CONFIG
    config = read_config(path, []) if path.exists() else Config()
    sheet = located(home, config.sheet)
    listed = _listed(sheet, home)
    found = find_sources(folder, config.gaze_tables)
    if not found:
        raise InputError(f"{folder}: it holds no eye-tracker recording and no video. Give the one that does.")
    known = {named for entry in listed for named in (entry.recording, entry.gaze)}
    found = [one for one in found if known.isdisjoint(p.resolve() for p in (one.path, *one.videos))]
    taken = {plain_name(entry.name) for entry in listed}
    rows = pd.DataFrame(_rows(found, folder, home, taken), columns=list(COLUMNS))
    problems = [one.problem for one in found if one.problem]

    home.mkdir(parents=True, exist_ok=True)
    if found:
        names = (sheet.with_name(f"{sheet.stem}-new-{number}.csv") for number in count(1))
        sheet = next(name for name in names if not name.exists()) if sheet.exists() else sheet
        with written_whole(sheet) as temporary:
            write_csv(rows, temporary)
    if not path.exists():
        events = Counter(event for one in found for event in one.events)
        with written_whole(path) as temporary:
            temporary.write_text(
                _template(folder.name, split_names(targets or PAPER_TARGETS), events), "utf-8"
            )
    elif targets:
        problems.append(f"{path} is left as it is. Change the targets there.")
    return NewStudy(path, sheet if found else None, bool(listed), rows, problems)


def _listed(sheet: Path, home: Path) -> list[Entry]:
    faults: list[str] = []
    entries = read_sheet(sheet, home, faults) if sheet.exists() else []
    if faults and not entries:
        raise InputError(f"{faults[0]} To leave that file alone, start the study elsewhere with --out.")
    return entries


def _rows(found: list[Found], folder: Path, home: Path, taken: set[str]) -> Iterator[dict[str, str]]:
    def from_home(path: Path) -> str:
        return (path.relative_to(home) if path.is_relative_to(home) else path).as_posix()

    for one in found:
        label = folder.name if one.named_after == folder else one.named_after.relative_to(folder).as_posix()
        stem = folder_name(label) or "recording"
        numbered = (stem if number == 1 else f"{stem[-95:]}_{number}" for number in count(1))
        name = next(name for name in numbered if plain_name(name) not in taken)
        taken.add(plain_name(name))
        participant, visit = guess_participant(label)
        row = dict.fromkeys(COLUMNS, "") | {"name": name, "recording": from_home(one.path), "job": one.job}
        yield row | {
            "participant": participant or name,
            "visit": visit,
            "gaze": from_home(one.gaze) if one.gaze else "",
        }


def _template(title: str, targets: list[str], events: Counter[str]) -> str:
    def toml(value: object) -> str:
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "")

    common = ", ".join(toml(name) for name, _ in sorted(events.items(), key=lambda e: (-e[1], e[0]))[:12])
    about = f"The devices' commonest events: {common}." if events else "The devices recorded no events."
    text = files("lookcoder.study").joinpath("template.toml").read_text(encoding="utf-8")
    return Template(text).substitute(title=toml(title), targets=toml(targets), events=about)
