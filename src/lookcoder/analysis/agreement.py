"""Agreement between two codings: the scores of Venuprasad et al. (2020, section 3) and Cohen's kappa.

Frame scores are measured in seconds, so every frame counts for as long as it lasts. docs/scoring.md gives
each rule with a worked example.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress

import numpy as np

from lookcoder.analysis.classification import Confusion, confusion
from lookcoder.analysis.spans import pieces, ratio, separate_looks, span, time_before
from lookcoder.core.arrays import Floats
from lookcoder.core.errors import InputError
from lookcoder.core.looks import EYE_CONTACT, Look
from lookcoder.core.timeline import TINY_S, within

Category = tuple[str, ...]
"""The targets that a coder marks at one moment: usually one, or none."""


@dataclass(frozen=True)
class Scores:
    """The sums for one target, or for several added together."""

    time: Confusion = field(default_factory=Confusion)
    """In seconds."""
    first: int = 0
    """True looks that a found look overlaps (the paper's FL)."""
    extra: int = 0
    """Found looks that overlap a true look but are the first of none (EL)."""
    false: int = 0
    """Found looks that overlap no true look (FPL)."""
    missed: int = 0
    """True looks that no found look overlaps (FNL)."""
    merged: int = 0
    """True looks whose first look is already the first of an earlier one."""
    latencies_s: tuple[float, ...] = ()
    """Found onset minus true onset, for each first look."""

    def __add__(self, other: "Scores") -> "Scores":
        return Scores(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    @property
    def true_looks(self) -> int:
        return self.first + self.missed

    @property
    def found_looks(self) -> int:
        return self.first - self.merged + self.extra + self.false

    def as_row(self) -> dict[str, float]:
        """Return every score by name; NaN where it is undefined."""
        time, latencies = self.time, np.array(self.latencies_s)
        return {
            "precision": time.precision,
            "recall": time.recall,
            "accuracy": time.accuracy,
            "f1": time.f1,
            "mcc": time.mcc,
            "kappa": time.kappa,
            "tp_s": time.tp,
            "fp_s": time.fp,
            "fn_s": time.fn,
            "tn_s": time.tn,
            "true_looks": self.true_looks,
            "found_looks": self.found_looks,
            "first_looks": self.first,
            "extra_looks": self.extra,
            "false_looks": self.false,
            "missed_looks": self.missed,
            "merged_looks": self.merged,
            "latency_mean_s": ratio(float(latencies.sum()), len(latencies)),
            "latency_abs_mean_s": ratio(float(abs(latencies).sum()), len(latencies)),
            "latency_sd_s": float(latencies.std(ddof=1)) if len(latencies) > 1 else math.nan,
        }


@dataclass(frozen=True)
class Agreement:
    """The outcome of `compare`, or of several added up by `pool`."""

    targets: dict[str, Scores]
    table_s: dict[tuple[Category, Category], float]
    """How long each pair of found and true category lasted."""

    @property
    def overall(self) -> Scores:
        """The sums over all targets."""
        return sum(self.targets.values(), Scores())

    @property
    def scored_s(self) -> float:
        return sum(self.table_s.values())

    @property
    def kappa(self) -> float:
        """Cohen's kappa over all targets at once, with "no target" as a category."""
        found_s: dict[Category, float] = defaultdict(float)
        true_s: dict[Category, float] = defaultdict(float)
        for (found, true), seconds in self.table_s.items():
            found_s[found] += seconds
            true_s[true] += seconds
        total = self.scored_s
        agreed = sum(seconds for (found, true), seconds in self.table_s.items() if found == true)
        chance = sum(seconds * true_s[category] for category, seconds in found_s.items())
        return ratio(agreed * total - chance, total * total - chance)

    def overall_row(self) -> dict[str, float]:
        """Return the overall scores by name, with the kappa over all targets."""
        row = self.overall.as_row() | {"kappa": self.kappa}
        if len(self.targets) > 1:  # true negatives, added over targets, would count the same time again
            row |= {"mcc": math.nan, "tn_s": math.nan}
        return row


def compare(
    found: Iterable[Look],
    truth: Iterable[Look],
    scored_s: Floats | None = None,
    targets: Iterable[str] | None = None,
) -> Agreement:
    """Compare two codings of one recording.

    Only the spans `scored_s` count; by default, 0 to the last offset in either coding. Only `targets` are
    compared; by default, all that either coding has. Instances are not told apart, so eye contact must be
    one person's.
    """
    codings = _by_target(found), _by_target(truth)
    names = sorted(codings[0].keys() | codings[1].keys() if targets is None else set(targets))
    if EYE_CONTACT in names and any(len({look.instance for look in c[EYE_CONTACT]}) > 1 for c in codings):
        raise InputError("The eye contact of several people cannot be scored as one. Choose a person.")
    found_s, true_s = ([separate_looks(coding[name]) for name in names] for coding in codings)
    if scored_s is None:
        scored_s = span(0, max((float(spans.max(initial=0)) for spans in found_s + true_s), default=0))

    cut, inside = pieces([*found_s, *true_s, scored_s])
    seconds = np.diff(cut[inside[:, -1]]).ravel()
    is_found, is_true = np.hsplit(inside[inside[:, -1], :-1], 2)
    table: dict[tuple[Category, Category], float] = defaultdict(float)
    for a, b, duration in zip(is_found.tolist(), is_true.tolist(), seconds.tolist(), strict=True):
        table[tuple(compress(names, a)), tuple(compress(names, b))] += duration
    scores = {
        name: _match(found_s[i], true_s[i], scored_s, confusion(is_found[:, i], is_true[:, i], seconds))
        for i, name in enumerate(names)
    }
    return Agreement(scores, dict(table))


def pool(agreements: Iterable[Agreement]) -> Agreement:
    """Add up recordings, as if they were laid end to end."""
    targets: dict[str, Scores] = defaultdict(Scores)
    table: dict[tuple[Category, Category], float] = defaultdict(float)
    for agreement in agreements:
        for name, scores in agreement.targets.items():
            targets[name] += scores
        for pair, seconds in agreement.table_s.items():
            table[pair] += seconds
    return Agreement(dict(sorted(targets.items())), dict(table))


def _by_target(looks: Iterable[Look]) -> Mapping[str, Sequence[Look]]:
    grouped = defaultdict(list)
    for look in looks:
        grouped[look.target].append(look)
    return grouped


def _match(found: Floats, truth: Floats, scored_s: Floats, time: Confusion) -> Scores:
    """Count one target's looks. Overlaps are judged on a clock that stops outside the scored time."""
    found, found_clock = _seen(found, scored_s)
    truth, true_clock = _seen(truth, scored_s)
    first = np.searchsorted(found_clock[:, 1], true_clock[:, 0] + TINY_S, side="right")
    hit = np.append(found_clock[:, 0], np.inf)[first] < true_clock[:, 1] - TINY_S
    partner = np.searchsorted(true_clock[:, 1], found_clock[:, 0] + TINY_S, side="right")
    overlapping = int((np.append(true_clock[:, 0], np.inf)[partner] < found_clock[:, 1] - TINY_S).sum())
    hits, firsts = int(hit.sum()), len(set(first[hit].tolist()))
    onsets = np.array([found[first[hit], 0], truth[hit, 0]])
    both_seen = within(onsets + TINY_S, scored_s).all(axis=0)
    return Scores(
        time,
        first=hits,
        extra=overlapping - firsts,
        false=len(found) - overlapping,
        missed=len(truth) - hits,
        merged=hits - firsts,
        latencies_s=tuple((onsets[0] - onsets[1])[both_seen].tolist()),
    )


def _seen(spans: Floats, scored_s: Floats) -> tuple[Floats, Floats]:
    """Return the spans that reach into scored time, on the recording's clock and on that of scored time."""
    clock = time_before(spans, scored_s)
    seen = clock[:, 1] - clock[:, 0] > 2 * TINY_S
    return spans[seen], clock[seen]
