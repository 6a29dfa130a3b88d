"""Codings to compare, whether the machine or a person made them: reading, pairing, and choosing a person."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lookcoder.coding.annotations import CODED
from lookcoder.coding.reader import CODING_SUFFIXES, read_coding
from lookcoder.coding.selection import Selection
from lookcoder.coding.video_time import on_recording_clock
from lookcoder.core.arrays import Floats
from lookcoder.core.blind import BLIND, blind_codings
from lookcoder.core.errors import InputError
from lookcoder.core.looks import EYE_CONTACT, Coding, Look
from lookcoder.core.results import GAZE_LOST, VIDEO_LOST, Result, is_result
from lookcoder.core.timeline import spans_of
from lookcoder.jobs.publish import read_result
from lookcoder.vision.classes import plain_name

OVERRUN_S = 1.0
"""How long after the last frame a coder's last look may end without raising doubt."""


@dataclass(frozen=True, eq=False)
class Coded:
    path: Path
    coding: Coding
    result: Result | None = None

    @property
    def looks(self) -> tuple[Look, ...]:
        return self.coding.looks


def comparable_s(result: Result) -> Floats:
    """Return the time on which the machine is judged: wherever a human coder had video, and gaze, to go by.

    A face that was not seen stays in. The machine may have missed it, and must answer for that.
    """
    return spans_of(~result.frames["reason"].isin([VIDEO_LOST, GAZE_LOST]).to_numpy(), result.times_s)


def read_pair(paths: Sequence[Path], selection: Selection | None, coder: str | None) -> list[Coded]:
    """Read two codings of one recording. A coder's times go onto the clock of the other's result."""
    sides = [_read(path, selection, coder) for path in paths]
    video = next((side.result.video for side in sides if side.result), None)
    return [
        replace(side, coding=on_recording_clock(side.coding, video)) if video and not side.result else side
        for side in sides
    ]


def _read(path: Path, selection: Selection | None, coder: str | None) -> Coded:
    """A result's own looks.csv brings its unobserved time with it."""
    if path.name == BLIND:
        return Coded(path, _blind_coding(path, coder))
    folder = path.parent if path.name == "looks.csv" and is_result(path.parent) else path
    if not folder.is_dir():
        return Coded(path, read_coding(path, selection))
    result = read_result(folder)
    if not result.run.video:
        raise InputError(f"{path}: this result is of pictures, which have no times. Use its faces.csv.")
    coding = Coding(result.looks) if path == folder else read_coding(path)
    if result.run.details.get("review", {}).get("corrected"):
        warning = f"{path} was corrected in review, so its scores are not the machine's."
        coding = replace(coding, problems=(*coding.problems, warning))
    return Coded(path, coding, result)


def _blind_coding(path: Path, coder: str | None) -> Coding:
    """Blind coding is on the recording's clock already, and says nothing outside its spans."""
    by_coder = {blind.coder: blind for blind in blind_codings(path.parent)}
    if not by_coder:
        raise InputError(f"{path}: no span has been finished. Code some with `lookcoder review`.")
    if coder not in by_coder and (coder or len(by_coder) > 1):
        raise InputError(f"{path}: it holds the coding of {', '.join(by_coder)}. Choose one with --coder.")
    blind = by_coder[coder or min(by_coder)]
    return Coding((*blind.coding.looks, *(Look(CODED, *span) for span in blind.spans_s.tolist())))


def people_in(looks: Sequence[Look]) -> set[str]:
    return {look.instance for look in looks if look.target == EYE_CONTACT}


def only_person(looks: Sequence[Look], person: str) -> list[Look]:
    return [look for look in looks if look.target != EYE_CONTACT or look.instance == person]


def coding_files(folder: Path) -> dict[str, list[Path]]:
    """Return a folder's codings by `plain_name`: its files, its result folders and each `NAME/truth.*`."""
    found = defaultdict(list)
    for path in sorted(folder.iterdir()):
        if _is_coding(path):
            found[plain_name(path.stem)].append(path)
        elif path.is_dir() and not path.name.startswith("."):
            found[plain_name(path.name)] += [path] if is_result(path) else _truths(path)
    return {name: paths for name, paths in found.items() if paths}


def the_only(paths: Sequence[Path]) -> Path:
    if len(paths) > 1:
        raise InputError(
            f"{' and '.join(map(str, paths))} are codings of one recording. Move all but one away."
        )
    return paths[0]


def pair_up(found: Path, truth: Path) -> tuple[dict[str, tuple[Path, Path]], list[str]]:
    """Return the pairs to compare, by recording, and a sentence on each coding that has no partner."""
    sides = _codings(found), _codings(truth)
    if all(_is_single(path) for path in (found, truth)):
        first, second = (the_only(*side.values()) for side in sides)
        return {_name(first): (first, second)}, []
    shared = [name for name in sides[0] if name in sides[1]]
    if not shared:
        raise InputError(
            f"{found} and {truth} hold no codings of the same name. Name each coding file as its result "
            "folder is named, such as p01.eaf for p01/."
        )
    pairs = [(the_only(sides[0][name]), the_only(sides[1][name])) for name in shared]
    alone = [paths[0] for side in sides for name, paths in side.items() if name not in shared]
    warnings = [f"{path} has no partner, and is left out." for path in alone]
    return {_name(a): (a, b) for a, b in pairs}, warnings


def _codings(path: Path) -> dict[str, list[Path]]:
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder. Check the path.")
    if not _is_single(path):
        return coding_files(path)
    paths = [path] if path.is_file() or is_result(path) else _truths(path)
    return {plain_name(_name(paths[0])): paths}


def _name(path: Path) -> str:
    path = path.resolve()
    if path.is_dir():
        return path.name
    return path.parent.name if path.stem in ("looks", "truth", "blind") else path.stem


def _is_single(path: Path) -> bool:
    return path.is_file() or is_result(path) or bool(_truths(path))


def _truths(folder: Path) -> list[Path]:
    return sorted(filter(_is_coding, folder.glob("truth.*")))


def _is_coding(path: Path) -> bool:
    # Spreadsheets leave lock files that start with '~$'.
    return path.suffix.lower() in CODING_SUFFIXES and not path.name.startswith((".", "~$")) and path.is_file()
