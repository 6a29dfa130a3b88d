"""The machine's looks, with what people said about them laid on top."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from lookcoder.core.edits import Edit, LookEdit, Mark
from lookcoder.core.identities import Identities, Label
from lookcoder.core.looks import Look
from lookcoder.core.results import Result
from lookcoder.core.timeline import TINY_S

REVIEW, REVIEWER = "review", "reviewer"
"""The columns of `looks.csv` that say what a person last did to a look, and who."""
UNKNOWN_PERSON = "unknown"
_SLIVER_S = 0.5
_onset, _order = attrgetter("onset_s"), attrgetter("onset_s", "offset_s", "target", "instance")


class EditedLooks:
    """Every person's looks in time order, whoever is chosen."""

    def __init__(self, machine: Result, edits: Sequence[Edit]) -> None:
        self.identities = Identities(machine, edits)
        self._contact = machine.run.job == "contact"
        self.looks = sorted(map(self.renamed, machine.looks), key=_order)
        self._found = tuple(self.looks)
        self.decided: list[list[tuple[Label, float, float]]] = []
        """For each edit of looks, the spans that it speaks of."""
        self._changes: list[list[tuple[int, Look | None]]] = []
        """For each such edit, the places in `looks` at which it took a look out, or put one in (None)."""
        self._longest_s = max((look.duration_s for look in self.looks), default=0.0)
        look_edits = [edit for edit in edits if isinstance(edit, LookEdit)]
        self.identities.look_up([mark.subject for e in look_edits for mark in (*e.removed, *e.added)])
        for edit in look_edits:
            self.apply(edit)

    @property
    def differs(self) -> bool:
        """Say whether the looks are other than the machine's, names apart."""
        return len(self.looks) != len(self._found) or not all(map(_same, self.looks, self._found))

    def apply(self, edit: LookEdit) -> None:
        removed = [(self._label(mark), mark) for mark in edit.removed]
        added = [(self._label(mark), mark) for mark in edit.added]
        self.decided.append([(label, mark.start_s, mark.stop_s) for label, mark in (*removed, *added)])
        self._changes.append([])
        before = [look for label, mark in removed for look in self._clear(mark, label, others_too=False)]
        for (target, instance), mark in added:
            look = Look(target, mark.start_s, mark.stop_s, instance)
            # The machine's confidence and measures still hold for a look that was left as it was.
            look = next((old for old in before if _same(old, look)), look)
            # A wearer looks at one thing at a time, whereas several people can look into a camera.
            self._clear(mark, (target, instance), others_too=not self._contact)
            self._insert(replace(look, extra=look.extra | {REVIEW: edit.action, REVIEWER: edit.who}))
            self._longest_s = max(self._longest_s, look.duration_s)

    def undo(self) -> None:
        """Take back the last `apply`."""
        self.decided.pop()
        for index, taken_out in reversed(self._changes.pop()):
            if taken_out is None:
                del self.looks[index]
            else:
                self.looks.insert(index, taken_out)

    def _label(self, mark: Mark) -> Label:
        """A look whose person is no longer found must not be counted as somebody else's."""
        unknown = UNKNOWN_PERSON if self._contact else ""
        return self.identities.find(mark.subject) or (mark.subject.target, unknown)

    def _clear(self, mark: Mark, label: Label, *, others_too: bool) -> list[Look]:
        """Cut a span out of a subject's looks, or out of all, and return those as they were."""

        def is_own(look: Look) -> bool:
            return look.target == label[0] and (look.instance == label[1] or not self._contact)

        first = bisect_left(self.looks, mark.start_s - self._longest_s, key=_onset)
        cleared = []
        for index in reversed(range(first, bisect_left(self.looks, mark.stop_s - TINY_S, key=_onset))):
            look = self.looks[index]
            if look.offset_s > mark.start_s + TINY_S and (others_too or is_own(look)):
                cleared.append(self.looks.pop(index))
                self._changes[-1].append((index, look))
        for look in cleared:
            for rest in _outside(look, mark, is_own(look)):
                self._insert(rest)
        return cleared

    def _insert(self, look: Look) -> None:
        index = bisect_right(self.looks, _order(look), key=_order)
        self.looks.insert(index, look)
        self._changes[-1].append((index, None))

    def renamed(self, look: Look) -> Look:
        label = self.identities.current((look.target, look.instance))
        if label == (look.target, look.instance):
            return look
        return replace(look, target=label[0], instance=label[1])


def _outside(look: Look, mark: Mark, same_subject: bool) -> list[Look]:
    """Return what is left of a look beside a span.

    A new run moves the ends of a look a little. The slivers that then stick out of a span which a person has
    decided are the same look, not new ones.
    """
    covered_s = min(look.offset_s, mark.stop_s) - max(look.onset_s, mark.start_s)
    decided = REVIEW not in look.extra and (same_subject or covered_s > (mark.stop_s - mark.start_s) / 2)
    shortest_s = min(_SLIVER_S, covered_s) if decided else TINY_S
    signature = {name: look.extra[name] for name in (REVIEW, REVIEWER) if name in look.extra}
    return [
        replace(look, onset_s=start_s, offset_s=stop_s, extra=signature)
        for start_s, stop_s in ((look.onset_s, mark.start_s), (mark.stop_s, look.offset_s))
        if stop_s - start_s >= shortest_s
    ]


def _same(a: Look, b: Look) -> bool:
    apart_s = max(abs(a.onset_s - b.onset_s), abs(a.offset_s - b.offset_s))
    return (a.target, a.instance) == (b.target, b.instance) and apart_s < TINY_S
