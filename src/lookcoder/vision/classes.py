"""The names of what can be looked at."""

from collections.abc import Collection, Iterable

from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.looks import FACE

PAPER_TARGETS = ("keyboard", "stop sign", "cup", "bowl", "bottle", "monitor", FACE)

# Each row means one thing. Detectors differ in which of its names they use.
_SYNONYMS = (
    ("tv", "tvmonitor", "monitor", "television", "screen", "display", "computer monitor", "computer screen"),
    ("cup", "mug", "coffee cup", "teacup"),
    ("cell phone", "phone", "cellphone", "mobile", "mobile phone", "smartphone"),
    ("couch", "sofa"),
    ("dining table", "diningtable", "table", "desk"),
    ("potted plant", "pottedplant", "plant", "houseplant"),
    ("sports ball", "ball"),
    ("teddy bear", "teddy", "stuffed animal", "soft toy"),
    ("remote", "remote control"),
    ("refrigerator", "fridge"),
    ("bicycle", "bike"),
    ("motorcycle", "motorbike"),
    ("airplane", "aeroplane", "plane"),
    ("hair drier", "hair dryer", "hairdryer"),
    ("donut", "doughnut"),
    ("mouse", "computer mouse"),
    ("laptop", "laptop computer"),
    ("handbag", "purse"),
    ("backpack", "rucksack"),
    ("bottle", "water bottle"),
    ("person", "people", "body", "human"),
    ("stop sign", "stopsign"),
)


def split_names(targets: str | Iterable[str]) -> list[str]:
    """Return the distinct names in a list, or in text with commas, tidied of stray spaces."""
    parts = targets.split(",") if isinstance(targets, str) else targets
    return list(dict.fromkeys(filter(None, (" ".join(part.split()) for part in parts))))


def resolve_targets(names: Iterable[str], labels: Collection[str]) -> dict[str, str]:
    """Return, for the detector's label of each target, the name under which it was asked for."""
    known = _labels_by_name(labels)
    resolved: dict[str, str] = {}
    problems = []
    for name in names:
        plain = plain_name(name)
        label = known.get(plain) or known.get(plain.removesuffix("s")) or known.get(plain.removesuffix("es"))
        if label is None:
            problems.append(f"{name!r} is not a target that the detector knows.{did_you_mean(plain, known)}")
        elif resolved.setdefault(label, name) != name:
            problems.append(f"{name!r} and {resolved[label]!r} are the same target. Keep one.")
    if problems:
        hint = "`lookcoder models --targets` lists the names, and `--example NAME=IMAGE` teaches a new one."
        raise InputError(" ".join([*problems, hint]))
    return resolved


def describe_targets(labels: Collection[str]) -> list[str]:
    """Return a line for each target: its label, then its other names."""
    names: dict[str, list[str]] = {}
    for name, label in _labels_by_name([*labels, FACE]).items():
        names.setdefault(label, []).extend([name] if name != plain_name(label) else [])
    return sorted(f"{label} ({', '.join(others)})" if others else label for label, others in names.items())


def _labels_by_name(labels: Collection[str]) -> dict[str, str]:
    known = {plain_name(label): label for label in labels if label != "N/A"}
    for row in _SYNONYMS:
        if label := next((known[name] for name in row if name in known), None):
            known = dict.fromkeys(row, label) | known
    return known


def plain_name(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").replace("-", " ").split())
