"""A coder's labels: matching them to targets, and those that say what was coded, not what was looked at."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from lookcoder.analysis.spans import subtract
from lookcoder.coding.annotations import CODED, UNCODABLE
from lookcoder.core.arrays import Floats
from lookcoder.core.errors import InputError
from lookcoder.core.looks import Look, look_spans
from lookcoder.vision.classes import plain_name, resolve_targets


def as_target(label: str, targets: Collection[str]) -> str:
    """Return the target that a label means, whatever its case and spacing or by a synonym; else the label."""
    try:
        return label if label in targets else next(iter(resolve_targets([label], targets)))
    except InputError:
        return label


def looks_among(annotations: Sequence[Look], targets: Collection[str]) -> list[Look]:
    """Return the annotations that are looks, spelt as `targets` are or else as they first were."""
    spelling: dict[str, str] = {}
    names = {}
    for label in dict.fromkeys(look.target for look in annotations):
        if plain_name(label) not in (CODED, *UNCODABLE):
            spelt = label if label in targets else spelling.setdefault(plain_name(label), label)
            names[label] = as_target(spelt, targets)
    return [replace(look, target=names[look.target]) for look in annotations if look.target in names]


def coverage(annotations: Sequence[Look], whole_s: Floats) -> Floats:
    """Return the time that was coded: what is labelled `coded`, or else the whole, less the `uncodable`."""
    coded = look_spans(look for look in annotations if plain_name(look.target) == CODED)
    uncodable = look_spans(look for look in annotations if plain_name(look.target) in UNCODABLE)
    return subtract(coded if len(coded) else whole_s, uncodable)
