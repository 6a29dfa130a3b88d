"""Scoring one coding against another."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from lookcoder.analysis.agreement import compare
from lookcoder.analysis.labels import as_target, coverage, looks_among
from lookcoder.analysis.scorecard import FrameScores, Scorecard, ScoredRecording
from lookcoder.analysis.spans import intersect, length, separate_looks, span, uncovered
from lookcoder.coding.selection import Selection
from lookcoder.core.arrays import Floats
from lookcoder.core.corrections import people_of, person_of, scores_of
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.looks import EYE_CONTACT, Look, look_spans
from lookcoder.core.results import Result
from lookcoder.core.timeline import frame_ends, within
from lookcoder.jobs.coded import OVERRUN_S, Coded, comparable_s, only_person, pair_up, people_in, read_pair
from lookcoder.vision.classes import split_names


def score(
    found: str | Path,
    truth: str | Path,
    *,
    targets: str | Iterable[str] | None = None,
    person: str | None = None,
    duration_s: float | None = None,
    selection: Selection | None = None,
    coder: str | None = None,
) -> Scorecard:
    """Compare two codings: result folders or coding files, or two folders of them, paired by name.

    `targets` limits the comparison. `person` says whose eye contact to score where there are several people.
    `duration_s` is the recording's length, which coding files do not hold and kappa depends on. `selection`
    applies to every coding file. `coder` chooses one of several in a result's blind.jsonl.
    """
    if duration_s is not None and not 0 < duration_s < math.inf:
        raise InputError(f"The duration is {duration_s} s. Give the recording's length, above 0.")
    pairs, warnings = pair_up(Path(found), Path(truth))
    asked = split_names(targets or [])
    recordings, problems, on_offer = {}, [], set[str]()
    for name, paths in pairs.items():
        try:
            sides = read_pair(paths, selection, coder)
            warnings += [problem for side in sides for problem in side.coding.problems]
            looks, compared = _looks_and_targets(sides, bool(asked), warnings)
            on_offer.update(compared)
            if asked:
                compared = [t for t in compared if t in {as_target(one, compared) for one in asked}]
            recordings[name] = _score_pair(sides, looks, compared, person, duration_s, warnings)
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError("\n".join(problems))
    for name in asked:
        if as_target(name, on_offer) not in on_offer:
            hint = did_you_mean(name, on_offer) or " Leave it out of --targets."
            raise InputError(f"Neither coding has the target {name!r}, or it was not searched for.{hint}")
    return Scorecard(recordings, tuple(dict.fromkeys(warnings)))


def _score_pair(
    sides: Sequence[Coded],
    both_looks: list[list[Look]],
    targets: list[str],
    person: str | None,
    duration_s: float | None,
    warnings: list[str],
) -> ScoredRecording:
    found, truth = both_looks
    whose = ["", ""]
    if EYE_CONTACT in targets:
        whose = [_person(side, looks, person) for side, looks in zip(sides, (found, truth), strict=True)]
        found, truth = only_person(found, whose[0]), only_person(truth, whose[1])

    whole_s = _whole_s(sides, duration_s, warnings)
    known = (comparable_s(side.result) if side.result else coverage(side.looks, whole_s) for side in sides)
    scored_s = intersect(whole_s, *known)
    true_spans = (separate_looks(look for look in truth if look.target == target) for target in targets)
    result = sides[0].result
    has_scores = result and result.faces is not None and EYE_CONTACT in targets
    return ScoredRecording(
        compare(found, truth, scored_s, targets),
        left_out_s=length(whole_s) - length(scored_s),
        truth_left_out_s=sum(float(uncovered(spans, scored_s).sum()) for spans in true_spans),
        frames=_frame_scores(result, whose[0], truth, scored_s) if result and has_scores else None,
    )


def _looks_and_targets(
    sides: Sequence[Coded], any_labels: bool, warnings: list[str]
) -> tuple[list[list[Look]], list[str]]:
    """Return both sides' looks in one spelling, and the targets: those searched for, or else all labels.

    A coding with none of the targets more likely calls them something else than has no look at them, so it
    is refused, unless the user named the targets (`any_labels`).
    """
    searched = [side.result.run.targets for side in sides if side.result]
    known = searched[0] if searched else [EYE_CONTACT]
    found = looks_among(sides[0].looks, known)
    truth = looks_among(sides[1].looks, {*known, *(look.target for look in found)})
    labels = [{look.target for look in looks} for looks in (found, truth)]
    if not searched:
        if all(labels) and not labels[0] & labels[1]:
            warnings.append(f"{sides[0].path} and {sides[1].path} share no label. Match them with --label.")
        return [found, truth], sorted(labels[0] | labels[1])
    targets = [t for t in known if all(as_target(t, other) in other for other in searched)]
    for side, own in zip(sides, labels, strict=True):
        if others := ", ".join(map(repr, sorted(own.difference(targets)))):
            if own.isdisjoint(targets) and not side.result and not any_labels:
                raise InputError(
                    f"{side.path}: its labels ({others}) include none of the result's targets "
                    f"({', '.join(known)}). Say which is which, as in --label '{min(own)}={known[0]}'; "
                    "or, if it truly has no look at them, name them with --targets."
                )
            warnings.append(f"{side.path}: {others} was not searched for, and is not scored.")
    return [found, truth], targets


def _person(side: Coded, looks: Sequence[Look], person: str | None) -> str:
    """Return the one instance whose eye contact is scored on this side."""
    people = people_in(looks)
    if side.result and side.result.run.job == "contact":
        chosen = person_of(side.result.run)
        people = set(people_of(side.result.run)) if chosen is None else {chosen}
    if person in people:
        return str(person)
    if len(people) > 1 or (person and people and side.result):
        raise InputError(
            f"{side.path}: it holds the eye contact of {', '.join(map(repr, sorted(people)))}, and "
            "people are never pooled. Choose one of them with --person."
        )
    return min(people, default="")


def _whole_s(sides: Sequence[Coded], duration_s: float | None, warnings: list[str]) -> Floats:
    """Return the span of the recording, as well as it is known."""
    ends_s = [float(look_spans(side.looks).max(initial=0)) for side in sides]
    lengths_s = [side.result.duration_s for side in sides if side.result]
    end_s = min([*lengths_s, duration_s] if duration_s else lengths_s, default=max(ends_s))
    warnings += [
        f"{side.path} runs to {last_s:.1f} s, but only {end_s:.1f} s are scored. "
        "Check that it is of this recording, and its time unit."
        for side, last_s in zip(sides, ends_s, strict=True)
        if last_s > end_s + OVERRUN_S
    ]
    return span(0, end_s)


def _frame_scores(result: Result, person: str, truth: Sequence[Look], scored_s: Floats) -> FrameScores:
    # A coder's times are rounded to the millisecond, so a frame's start can fall on the wrong side of them.
    middles = (result.times_s + frame_ends(result.times_s)) / 2
    is_true = within(middles, look_spans(look for look in truth if look.target == EYE_CONTACT))
    scored = within(middles, scored_s)
    return FrameScores(scores_of(result, person)[scored], is_true[scored], result.run.parameters["threshold"])
