"""The `--example NAME=IMAGE` option."""

from pathlib import Path

from lookcoder.core.errors import InputError


def named_pictures(examples: list[str] | None) -> dict[str, list[Path]]:
    """Return the pictures given for each name."""
    pictures: dict[str, list[Path]] = {}
    for example in examples or []:
        name, _, path = (part.strip() for part in example.partition("="))
        if not name or not path:
            raise InputError(f"--example {example}: give a name and a picture, as in mother=photo.jpg.")
        pictures.setdefault(name, []).append(Path(path).expanduser())
    return pictures
