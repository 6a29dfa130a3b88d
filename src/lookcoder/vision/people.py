"""Keeping people apart by their appearance (Chong et al. 2017, section 3.3), and naming them.

Two people must never be pooled, so where the evidence is weak a face is left to nobody, or to a new person.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.vision.face_appearance import DIMENSIONS, unit

NOBODY = -1
SAME = 0.5
"""The likeness from which two clear views within one video are of one person."""
PLAINLY_SAME = 0.7
"""A likeness that hardly any two people reach."""
CLEAR_S = 0.3
"""So long a clear view is enough to compare two faces by."""
_CLEAR_IF_ALIKE_S, _LEAST_SHARE = 1.0, 0.005
_SAME_IF_UNCLEAR, _SAME_AS_PHOTO, _LEAD, _STRAY_SHARE = 0.3, 0.4, 0.1, 0.02


@dataclass(frozen=True, eq=False)
class FaceTrack:
    """One face, for as long as it was followed without a break."""

    start_s: float
    stop_s: float
    appearances: Floats
    """One or more results of `FaceAppearance.describe`, as rows. A shorter row counts for less."""
    clear_s: float
    """For how long it was surely a face, and seen from the front."""
    doubtful: bool = False
    """It may be no face at all."""


class _OnlineClassifier:
    """Multinomial logistic regression that starts from each person's usual look, and learns as it goes."""

    _SHARPNESS, _RATE = 8.0, 1.0

    def __init__(self, usual: Floats) -> None:
        self._weights = self._SHARPNESS * usual

    def logits(self, appearance: Floats) -> Floats:
        return np.asarray(self._weights @ appearance)

    def learn(self, appearances: Floats, person: int) -> None:
        for appearance in appearances:
            odds = np.exp(self.logits(appearance))
            error = odds / odds.sum() - (np.arange(len(odds)) == person)
            self._weights -= self._RATE * np.outer(error, appearance)


def tell_apart(tracks: Sequence[FaceTrack], most: int | None = None) -> Ints:
    """Return each track's person, numbered from 0 as they first appear, or `NOBODY`.

    The clear tracks settle who is there. Then all are classified, the plainest first, and the classifier
    learns from each. Faces that are in view together are never the same person.
    """
    spans = np.array([(track.start_s, track.stop_s) for track in tracks]).reshape(-1, 2)
    totals = np.array([track.appearances.sum(axis=0) for track in tracks]).reshape(-1, DIMENSIONS)
    clear_s = np.array([track.clear_s for track in tracks])
    people = np.full(len(tracks), NOBODY)
    cast = _Grouping(spans, totals, clear_s).people(most)
    if not cast:
        return people
    usual = unit(np.array([totals[members].sum(axis=0) for members in cast]))
    classifier, appearances = _OnlineClassifier(usual), unit(totals)
    likeness = appearances @ usual.T
    member = np.array([np.isin(np.arange(len(tracks)), members) for members in cast]).T
    for index in np.lexsort((-likeness.max(axis=1), -clear_s * member.any(axis=1))):
        clear = clear_s[index] >= CLEAR_S
        lenient = not tracks[index].doubtful and (not clear or len(cast) == most)
        # A poor likeness will do only where nobody else fits nearly as well.
        rivals = likeness[index] > likeness[index].max() - _LEAD
        needed = np.where(lenient & rivals & (rivals.sum() == 1), _SAME_IF_UNCLEAR, SAME)
        free = ~np.isin(np.arange(len(cast)), people[_overlap(spans, spans[index])])
        if (fitting := free & (member[index] | (likeness[index] >= needed))).any():
            logits = classifier.logits(appearances[index]) + member[index]
            people[index] = np.where(fitting, logits, -np.inf).argmax()
            if clear:
                classifier.learn(tracks[index].appearances, people[index])
    return _in_order_of_appearance(people, spans)


class _Grouping:
    """Gathers tracks into people. The most alike are joined first, so that by the time two look-alikes are
    compared, it is known whether they were ever in view together."""

    def __init__(self, spans: Floats, totals: Floats, clear_s: Floats) -> None:
        self._spans, self._totals, self._clear_s = spans, totals, clear_s
        self._groups: list[list[int]] = []
        self._sums = np.empty((0, DIMENSIONS))

    def people(self, most: int | None) -> list[list[int]]:
        """Return the tracks of each person. Those who were only glimpsed are left out."""
        for index in np.argsort(-self._clear_s, kind="stable")[: (self._clear_s > 0).sum()].tolist():
            self._add(index)
        while self._join_a_pair(SAME):
            pass
        self._keep(self._known_well())
        while most and len(self._groups) > most and self._join_a_pair(_SAME_IF_UNCLEAR):
            pass
        self._keep(self._longest_seen()[:most])
        return self._groups

    def _add(self, index: int) -> None:
        likeness = unit(self._sums) @ unit(self._totals[index])
        for group in np.argsort(-likeness)[: (likeness >= PLAINLY_SAME).sum()]:
            if not self._together([index], self._groups[group]):
                self._groups[group].append(index)
                self._sums[group] += self._totals[index]
                return
        self._groups.append([index])
        self._sums = np.vstack([self._sums, self._totals[index]])

    def _join_a_pair(self, needed: float) -> bool:
        likeness = np.triu(unit(self._sums) @ unit(self._sums).T, 1)
        pairs = np.argwhere(likeness >= needed)
        for a, b in pairs[np.argsort(-likeness[*pairs.T], kind="stable")]:
            # One stray track must not split a person for a whole session.
            allowed = _STRAY_SHARE * (5 if likeness[a, b] >= PLAINLY_SAME else 1)
            if self._together(self._groups[a], self._groups[b]) <= allowed:
                self._groups[a] += self._groups.pop(b)
                self._sums[a] += self._sums[b]
                self._sums = np.delete(self._sums, b, axis=0)
                return True
        return False

    def _together(self, a: list[int], b: list[int]) -> float:
        """Return how much of the lesser group would have to go for the two never to be in view together."""
        overlap = _overlap(self._spans[a, None], self._spans[b])
        a_s, b_s = self._clear_s[a], self._clear_s[b]
        return float(min(a_s @ overlap.any(axis=1), b_s @ overlap.any(axis=0)) / min(a_s.sum(), b_s.sum()))

    def _known_well(self) -> list[int]:
        """It takes a longer view to be sure of somebody who might be a poor view of somebody else, and in a
        long video, where the detector's slips add up."""
        least_s = np.clip(self._clear_s.sum() * _LEAST_SHARE, CLEAR_S / 2, _CLEAR_IF_ALIKE_S)
        known: list[int] = []
        likeness = unit(self._sums) @ unit(self._sums).T
        for group in self._longest_seen():
            own = self._groups[group]
            alike = (self._groups[other] for other in known if likeness[group, other] >= _SAME_IF_UNCLEAR)
            doubted = any(not self._together(own, other) for other in alike)
            if self._clear_s[own].sum() >= (_CLEAR_IF_ALIKE_S if doubted else least_s):
                known.append(group)
        return known

    def _longest_seen(self) -> list[int]:
        return sorted(range(len(self._groups)), key=lambda group: -self._clear_s[self._groups[group]].sum())

    def _keep(self, kept: list[int]) -> None:
        self._groups, self._sums = [self._groups[group] for group in kept], self._sums[kept]


def _overlap(a: Floats, b: Floats) -> Bools:
    return (a[..., 0] < b[..., 1]) & (a[..., 1] > b[..., 0])


def _in_order_of_appearance(people: Ints, spans: Floats) -> Ints:
    order = dict.fromkeys(p for p in people[np.argsort(spans[:, 0], kind="stable")] if p != NOBODY)
    numbers = {person: number for number, person in enumerate(order)}
    return np.array([numbers.get(person, NOBODY) for person in people], int)


def name_people(appearances: Floats, photos: Mapping[str, Floats]) -> list[str | None]:
    """Return the name of each of several different people, or None, given a unit vector for each.

    `photos` has one or more appearances for each name. A name goes to the person most like them, and to
    nobody if no one is like them or a second person, or a second name, fits nearly as well.
    """
    names: list[str | None] = [None] * len(appearances)
    if not photos or not names:
        return names
    likeness = np.array([(np.atleast_2d(rows) @ appearances.T).max(axis=0) for rows in photos.values()])
    for row, name in enumerate(photos):
        person = int(likeness[row].argmax())
        rivals = np.append(np.delete(likeness[row], person), np.delete(likeness[:, person], row))
        if likeness[row, person] >= max(_SAME_AS_PHOTO, rivals.max(initial=-1) + _LEAD):
            names[person] = name
    return names
