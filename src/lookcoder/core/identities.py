"""Who is who: finding a person's subjects among the machine's tracks, and the names that they were given."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from lookcoder.core.arrays import Ints
from lookcoder.core.boxes import iou
from lookcoder.core.edits import Choice, Edit, Merging, Naming, Place, Subject
from lookcoder.core.looks import FACE
from lookcoder.core.results import Result
from lookcoder.core.timeline import nearest
from lookcoder.core.tracks import Tracks

Label = tuple[str, str]
"""A target and an instance, as looks and tracks carry them."""

_SAME_PLACE_IOU = 0.4
_PLACES_IN_SPAN, _PLACES_ELSEWHERE, _PLACES_OVERALL = 3, 3, 15


def track_labels(tracks: Tracks) -> list[Label]:
    return list(zip(tracks.targets, tracks.instances, strict=True))


def spread_over(rows: Ints, most: int) -> Ints:
    """Return up to `most` of the rows: the middle one of each equal share."""
    count = min(most, len(rows))
    return rows[[(2 * share + 1) * len(rows) // (2 * count) for share in range(count)]]


class Identities:
    """The labels of a result after people have named, merged and chosen."""

    def __init__(self, machine: Result, edits: Sequence[Edit] = ()) -> None:
        self._tracks, self._times_s = machine.tracks, machine.times_s
        self._contact = machine.run.job == "contact"
        self._track_labels = track_labels(self._tracks)
        self._labels = {label: label for label in self._track_labels}
        self._rows: dict[Label, Ints] = {}
        self._tracks_at: dict[Place, int] = {}
        self._chosen: Label | None = None
        self.problems: list[str] = []
        for edit in edits:
            if isinstance(edit, Naming | Merging | Choice):
                self._apply(edit)

    @property
    def labels(self) -> list[Label]:
        """Everything that was tracked."""
        return list(dict.fromkeys(self._labels.values()))

    @property
    def chosen(self) -> str | None:
        """The person who was chosen in review."""
        return self._chosen and self.current(self._chosen)[1]

    def current(self, machine_label: Label) -> Label:
        return self._labels.get(machine_label, machine_label)

    def find(self, subject: Subject) -> Label | None:
        """Return the label of what is tracked at a subject's places, if anything is."""
        found = self._machine_label(subject)
        return found and self.current(found)

    def describe(self, label: Label, span_s: tuple[float, float] | None = None) -> Subject:
        """The inverse of `find`, for a span of time or the whole recording."""
        rows = self.rows(label)
        if not len(rows):
            return Subject(target=label[0])
        target = self._tracks.targets[self._tracks.track[rows[0]]]
        if span_s is None:
            return Subject(target=target, places=self._places(rows, _PLACES_OVERALL))
        start, stop = (self._tracks.rows_in(frame).start for frame in self._times_s.searchsorted(span_s))
        inside = rows[rows.searchsorted(start) : rows.searchsorted(stop)]
        places, elsewhere = self._places(inside, _PLACES_IN_SPAN), self._places(rows, _PLACES_ELSEWHERE)
        return Subject(target=target, places=places, elsewhere=elsewhere)

    def rows(self, label: Label) -> Ints:
        """Return the rows of the tracks that show a label."""
        if label not in self._rows:
            wanted = np.array([self.current(own) == label for own in self._track_labels], bool)
            self._rows[label] = np.flatnonzero(wanted[self._tracks.track])
        return self._rows[label]

    def look_up(self, subjects: Sequence[Subject]) -> None:
        """Match many subjects' places with the tracks at once, which is much faster than one by one."""
        places = list({p for s in subjects for p in (*s.places, *s.elsewhere) if p not in self._tracks_at})
        if not places:
            return
        table = np.array(places)
        frames = nearest(self._times_s, table[:, 0]).astype(self._tracks.frame.dtype)
        first = self._tracks.frame.searchsorted(frames)
        counts = self._tracks.frame.searchsorted(frames, side="right") - first
        best, tracks = np.full(len(places), _SAME_PLACE_IOU), np.full(len(places), -1)
        for nth in range(counts.max()):
            rows = first + np.minimum(nth, counts - 1)
            overlap = np.where(counts > nth, iou(table[:, 1:], self._tracks.box_px[rows]), 0)
            tracks = np.where(overlap > best, self._tracks.track[rows], tracks)
            best = np.maximum(best, overlap)
        self._tracks_at.update(zip(places, tracks.tolist(), strict=True))

    def _machine_label(self, subject: Subject) -> Label | None:
        self.look_up([subject])
        for places in (subject.places, subject.elsewhere):
            found = [self._track_labels[track] for p in places if (track := self._tracks_at[p]) >= 0]
            # A face may since have become a named person; an object is what the reviewer said it was.
            if votes := Counter(label for label in found if subject.target in (label[0], FACE)):
                return votes.most_common(1)[0][0]
        return None

    def _places(self, rows: Ints, most: int) -> list[Place]:
        places: list[Place] = []
        for row in spread_over(rows, most):
            x1, y1, x2, y2 = (round(float(value), 1) for value in self._tracks.box_px[row])
            places.append((round(float(self._times_s[self._tracks.frame[row]]), 6), x1, y1, x2, y2))
        return places

    def _apply(self, edit: Naming | Merging | Choice) -> None:
        found = self._machine_label(edit.subject) if edit.subject else None
        if isinstance(edit, Choice):
            self._chosen, done = found, bool(found or not edit.subject)
        else:
            new = self._named(edit) if isinstance(edit, Naming) else self.find(edit.into)
            done = bool(found and new)
            if found and new:
                old = self.current(found)
                self._labels = {own: new if now == old else now for own, now in self._labels.items()}
        if not done:
            self.problems.append(
                f"{edit.who}'s edit of {edit.when:%Y-%m-%d} ({edit.kind}) is not applied: this run found "
                "nobody and nothing where its subject was. Make it again in `lookcoder review`."
            )

    def _named(self, edit: Naming) -> Label:
        """In eye contact a name is an instance; among looks, what has a name is a target of its own."""
        return (edit.subject.target, edit.name) if self._contact else (edit.name, "1")
