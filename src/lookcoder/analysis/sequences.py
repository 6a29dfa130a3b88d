"""The order of looks: transitions, their entropy, and alternations between objects and faces."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from itertools import compress, groupby, pairwise

import numpy as np

from lookcoder.analysis.behaviour import Behaviour
from lookcoder.analysis.spans import overlaps, uncovered
from lookcoder.core.arrays import Floats
from lookcoder.core.looks import look_spans
from lookcoder.core.timeline import TINY_S

Chain = list[str]
"""The targets of looks that follow each other directly."""


def chains(behaviour: Behaviour, phase: Floats, max_gap_s: float, max_lost_s: float) -> list[Chain]:
    """Split a phase's looks wherever the next is too late, or another could have passed unseen between."""
    found: list[Chain] = []
    spans, targets = look_spans(behaviour.looks), [look.target for look in behaviour.looks]
    for inside in overlaps(spans, phase).T > 0:
        gaps = spans[inside].ravel()[1:-1].reshape(-1, 2)
        too_late = np.diff(gaps).ravel() > max_gap_s + TINY_S
        breaks = too_late | (uncovered(gaps, behaviour.observed_s) > max_lost_s + TINY_S)
        for target, starts_anew in zip(compress(targets, inside), [True, *breaks], strict=False):
            if starts_anew:
                found.append([])
            found[-1].append(target)
    return found


def without_repeats(chain: Chain, rename: Mapping[str, str] | None = None) -> Chain:
    """Join successive looks at one target or, given each target's group, at one group."""
    return [name for name, _ in groupby((rename or {}).get(target, target) for target in chain)]


def transitions(found: Iterable[Chain], rename: Mapping[str, str] | None = None) -> Counter[tuple[str, str]]:
    """Count the shifts from one target, or group, to another."""
    return Counter(pair for chain in found for pair in pairwise(without_repeats(chain, rename)))


def transition_entropy(counts: Mapping[tuple[str, str], int]) -> float:
    """Return the entropy of the next target given the present one, in bits. 0 is wholly predictable."""
    leaving: Counter[str] = Counter()
    for (source, _), count in counts.items():
        leaving[source] += count
    bits = sum(count * math.log2(leaving[source] / count) for (source, _), count in counts.items() if count)
    return bits / leaving.total() if leaving.total() else math.nan


def alternations(found: Iterable[Chain], faces: Collection[str]) -> dict[str, int]:
    """Count three-point shifts, which may share their end looks."""
    counts = dict.fromkeys(("object_face_object", "object_face_other_object", "face_object_face"), 0)
    for chain in map(without_repeats, found):
        for a, b, c in zip(chain, chain[1:], chain[2:], strict=False):
            if b in faces and a not in faces and c not in faces:
                counts["object_face_object" if a == c else "object_face_other_object"] += 1
            elif b not in faces and a in faces and a == c:
                counts["face_object_face"] += 1
    return counts
