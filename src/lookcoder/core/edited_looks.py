"""The machine's looks, with what people said about them laid on top."""

from bisect import bisect_left, insort
from collections.abc import Callable, Sequence
from dataclasses import replace

from lookcoder.core.edits import Edit, LookEdit, Mark
from lookcoder.core.identities import Identities, Label
from lookcoder.core.looks import Look
from lookcoder.core.results import Result

REVIEW, REVIEWER = "review", "reviewer"
"""The columns of `looks.csv` that say what a person last did to a look, and who."""
UNKNOWN_PERSON = "unknown"
_SLIVER_S = 0.5
_SAME_TIME_S = 1e-5  # times pass through CSV files with six decimals


class EditedLooks:
    """Every person's looks in time order, whoever is chosen."""

    def __init__(self, machine: Result, edits: Sequence[Edit]) -> None:
        self.identities = Identities(machine, edits)
        self._contact = machine.run.job == "contact"
        self.looks = sorted(map(self.renamed, machine.looks), key=_order)
        self._found = tuple(self.looks)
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
        before = [look for mark in edit.removed for look in self._clear(mark, self._same_subject(mark))]
        for mark in edit.added:
            target, instance = self.label(mark)
            look = Look(target, mark.start_s, mark.stop_s, instance)
            # The machine's confidence and measures still hold for a look that was left as it was.
            look = next((old for old in before if _same(old, look)), look)
            # A wearer looks at one thing at a time, whereas several people can look into a camera.
            self._clear(mark, self._same_subject(mark) if self._contact else lambda _: True)
            signed = replace(look, extra=look.extra | {REVIEW: edit.action, REVIEWER: edit.who})
            insort(self.looks, signed, key=_order)
            self._longest_s = max(self._longest_s, look.duration_s)

    def label(self, mark: Mark) -> Label:
        """A look whose person is no longer found must not be counted as somebody else's."""
        unknown = UNKNOWN_PERSON if self._contact else ""
        return self.identities.find(mark.subject) or (mark.subject.target, unknown)

    def overlapping(self, start_s: float, stop_s: float) -> list[Look]:
        return [self.looks[index] for index in self._indices(start_s, stop_s)]

    def _indices(self, start_s: float, stop_s: float) -> list[int]:
        first = bisect_left(self.looks, start_s - self._longest_s, key=lambda look: look.onset_s)
        last = bisect_left(self.looks, stop_s - _SAME_TIME_S, key=lambda look: look.onset_s)
        return [i for i in range(first, last) if self.looks[i].offset_s > start_s + _SAME_TIME_S]

    def _same_subject(self, mark: Mark) -> Callable[[Look], bool]:
        target, instance = self.label(mark)
        return lambda look: look.target == target and (look.instance == instance or not self._contact)

    def _clear(self, mark: Mark, concerns: Callable[[Look], bool]) -> list[Look]:
        """Cut a span out of the looks that it concerns, and return those as they were."""
        found = [i for i in self._indices(mark.start_s, mark.stop_s) if concerns(self.looks[i])]
        cleared = [self.looks.pop(index) for index in reversed(found)]
        for look in cleared:
            for rest in _outside(look, mark, self._same_subject(mark)(look)):
                insort(self.looks, rest, key=_order)
        return cleared

    def renamed(self, look: Look) -> Look:
        target, instance = label = self.identities.current((look.target, look.instance))
        return (
            look if label == (look.target, look.instance) else replace(look, target=target, instance=instance)
        )


def _outside(look: Look, mark: Mark, same_subject: bool) -> list[Look]:
    """Return what is left of a look beside a span.

    A new run moves the ends of a look a little. The slivers that then stick out of a span which a person has
    decided are the same look, not new ones.
    """
    covered_s = min(look.offset_s, mark.stop_s) - max(look.onset_s, mark.start_s)
    decided = REVIEW not in look.extra and (same_subject or covered_s > (mark.stop_s - mark.start_s) / 2)
    shortest_s = min(_SLIVER_S, covered_s) if decided else _SAME_TIME_S
    signature = {name: look.extra[name] for name in (REVIEW, REVIEWER) if name in look.extra}
    return [
        replace(look, onset_s=start_s, offset_s=stop_s, extra=signature)
        for start_s, stop_s in ((look.onset_s, mark.start_s), (mark.stop_s, look.offset_s))
        if stop_s - start_s >= shortest_s
    ]


def _same(a: Look, b: Look) -> bool:
    apart_s = max(abs(a.onset_s - b.onset_s), abs(a.offset_s - b.offset_s))
    return (a.target, a.instance) == (b.target, b.instance) and apart_s < _SAME_TIME_S


def _order(look: Look) -> tuple[float, float, str, str]:
    return look.onset_s, look.offset_s, look.target, look.instance
