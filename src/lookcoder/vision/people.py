"""Keeping people apart by their appearance (Chong et al. 2017, section 3.3), and naming them.

Two people must never be pooled, so where the evidence is weak a face is left to nobody, or to a new person.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lookcoder.core.arrays import Floats, Ints
from lookcoder.vision.face_appearance import DIMENSIONS, unit

NOBODY = -1
SAME = 0.5
"""The likeness from which two clear views within one video are of one person."""
_SAME_IF_UNCLEAR, _SAME_AS_PHOTO, _PHOTO_LEAD = 0.25, 0.35, 0.1
_CLEAR_S, _LASTING_S = 0.3, 1.0


@dataclass(frozen=True, eq=False)
class FaceTrack:
    """One face, for as long as it was followed without a break."""

    start_s: float
    stop_s: float
    appearances: Floats
    """One or more results of `FaceAppearance.describe`, as rows."""
    clear_s: float
    """For how long it was surely a face, and seen from the front."""


class _OnlineClassifier:
    """Multinomial logistic regression that gains classes, and learns, one track at a time."""

    _SHARPNESS, _RATE = 8.0, 1.0

    def __init__(self) -> None:
        self._weights = np.empty((0, DIMENSIONS))

    def logits(self, appearance: Floats) -> Floats:
        return np.asarray(self._weights @ appearance)

    def learn(self, appearances: Floats, person: int) -> None:
        if person == len(self._weights):
            self._weights = np.vstack([self._weights, self._SHARPNESS * unit(appearances.sum(axis=0))])
        for appearance in appearances:
            odds = np.exp(self.logits(appearance))
            error = odds / odds.sum() - (np.arange(len(odds)) == person)
            self._weights -= self._RATE * np.outer(error, appearance)


def tell_apart(tracks: Sequence[FaceTrack], most: int | None = None) -> Ints:
    """Return each track's person, numbered from 0 as they first appear, or `NOBODY`.

    The clearest tracks are judged first. Faces that are in view together are never the same person.
    """
    spans = np.array([(track.start_s, track.stop_s) for track in tracks]).reshape(-1, 2)
    people = np.full(len(tracks), NOBODY)
    totals = np.empty((0, DIMENSIONS))
    classifier = _OnlineClassifier()
    for index in sorted(range(len(tracks)), key=lambda i: (-tracks[i].clear_s, spans[i, 0] - spans[i, 1])):
        track, clear = tracks[index], tracks[index].clear_s >= _CLEAR_S
        appearance = unit(track.appearances.sum(axis=0))
        beside = people[(spans[:, 0] < track.stop_s) & (spans[:, 1] > track.start_s)]
        free = ~np.isin(np.arange(len(totals)), beside)
        room = most is None or len(totals) < most
        fitting = free & (unit(totals) @ appearance >= (SAME if clear and room else _SAME_IF_UNCLEAR))
        if fitting.any():
            people[index] = np.where(fitting, classifier.logits(appearance), -np.inf).argmax()
        elif room and (clear or track.stop_s - track.start_s >= _LASTING_S):
            people[index] = len(totals)
            totals = np.vstack([totals, appearance])
        else:
            continue
        if clear or not fitting.any():
            totals[people[index]] += track.appearances.sum(axis=0)
            classifier.learn(track.appearances, people[index])
    return _in_order_of_appearance(_reunited(people, totals, spans), spans)


def _reunited(people: Ints, totals: Floats, spans: Floats) -> Ints:
    """Join those who seemed two people at first sight, and one after more views of both."""
    for later in reversed(range(len(totals))):
        likeness = unit(totals[:later]) @ unit(totals[later])
        for earlier in np.argsort(-likeness)[: (likeness >= SAME).sum()]:
            a, b = spans[people == earlier], spans[people == later]
            if not ((a[:, :1] < b[:, 1]) & (a[:, 1:] > b[:, 0])).any():
                people = np.where(people == later, earlier, people)
                totals[earlier] += totals[later]
                break
    return people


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
        if likeness[row, person] >= max(_SAME_AS_PHOTO, rivals.max(initial=-1) + _PHOTO_LEAD):
            names[person] = name
    return names
