"""Naming people from photographs, and choosing the one whose looks count."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.images import IMAGE_SUFFIXES, Pictures, picture_paths
from lookcoder.vision.face_appearance import FaceAppearance
from lookcoder.vision.faces import FaceDetector
from lookcoder.vision.people import name_people

_CHOSEN = ""
"""Stands for the name of a person who is chosen by a photograph."""


@dataclass(frozen=True, eq=False)
class Cast:
    """Whom the user has named or chosen."""

    person: str | None
    """The number or name of the chosen person, or the path of their photograph."""
    photos: dict[str, list[Path]]
    appearances: dict[str, Floats]

    @property
    def files(self) -> list[Path]:
        return [path for paths in self.photos.values() for path in paths]

    @property
    def examples(self) -> dict[str, list[str]]:
        return {
            name: [str(p.absolute()) for p in own] for name, own in self.photos.items() if name != _CHOSEN
        }

    @property
    def photo_name(self) -> str | None:
        """What to call a person who is chosen by a photograph, where no number would fit them."""
        return Path(str(self.person)).name if _CHOSEN in self.photos else None

    def instances(self, appearances: Floats) -> list[str]:
        """Return the name, or else the number, of each of several different people."""
        named = {name: rows for name, rows in self.appearances.items() if name != _CHOSEN}
        return [name or str(i + 1) for i, name in enumerate(name_people(appearances, named))]

    def chosen(self, appearances: Floats, instances: list[str]) -> str | None:
        """Return the instance of the chosen person, if they are among these."""
        if _CHOSEN in self.appearances:
            names = name_people(appearances, {_CHOSEN: self.appearances[_CHOSEN]})
            return instances[names.index(_CHOSEN)] if _CHOSEN in names else None
        if self.person and self.person.isdecimal() and 0 < int(self.person) <= len(instances):
            return instances[int(self.person) - 1]
        return self.person if self.person in instances else None

    def not_found(self, source: Path, people: str) -> InputError:
        if self.person and self.person.isdecimal():
            return InputError(f"{source}: there is no person {self.person}. It shows {people}.")
        return InputError(
            f"{source}: nobody in it is clearly {self.person}. It shows {people}. Give a closer likeness, "
            "best a frame of this recording, or run without --person and take a number from the report."
        )


def read_cast(
    person: int | str | Path | None, people: Mapping[str, Pictures], detector: FaceDetector
) -> Cast:
    """Check whom the user asks for, and describe their photographs."""
    photos = picture_paths(people)
    if unusable := [name for name in photos if not name or name.isdecimal()]:
        raise InputError(f"{unusable[0]!r} cannot name a person, as people are numbered. Use a word.")
    wanted = None if person is None else str(person).strip()
    if wanted is not None and wanted not in photos and not wanted.isdecimal():
        if not Path(wanted).is_file() and Path(wanted).suffix.lower() not in IMAGE_SUFFIXES:
            raise InputError(
                f"{wanted!r} is no person's number, name or photograph.{did_you_mean(wanted, photos)} "
                "Give a number from the report, a picture, or a name given with --example NAME=IMAGE."
            )
        photos[_CHOSEN] = [Path(wanted)]
    appearance = FaceAppearance() if photos else None
    described = {
        name: np.array([_described(path, appearance, detector) for path in paths])
        for name, paths in photos.items()
        if appearance and paths
    }
    return Cast(wanted, photos, described)


def _described(photo: Path, appearance: FaceAppearance, detector: FaceDetector) -> Floats:
    described = appearance.describe_photo(photo, detector)
    if described is None:
        raise InputError(f"{photo}: no face was found in it. Give a clear photograph from the front.")
    return described
