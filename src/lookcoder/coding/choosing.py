"""From a file's annotations to the looks that the user asked for."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

from lookcoder.coding.annotations import CODED, UNCODABLE, UNLABELLED, Annotated, Annotation, Media
from lookcoder.coding.selection import Selection
from lookcoder.core.cells import listed
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.looks import Coding, Look, in_order

_YES = frozenset({"", "x", "1", "y", "yes", "true", "on", "look", "looking"})
"""Labels that only say that the tier's own behaviour took place."""
_NO = frozenset({"0", "n", "no", "false", "off"})
_BARE = re.compile(r"[-+]?[\d.,]+|\w|yes|no|true|false|on|off")
"""Labels that mean nothing without their tier."""
_ALWAYS_KEPT = frozenset({CODED, *UNCODABLE})
_OVERRUN_S = 1.0
"""A player can run this far past its video's end before the coder's last key lands."""


def observations(found: Annotated) -> list[str]:
    return list(dict.fromkeys([*found.media, *(a.observation for a in found.annotations)])) or [""]


def choose_looks(found: Annotated, selection: Selection) -> Coding:
    """Return one observation's looks, from the chosen tiers and with their labels mapped."""
    name = _observation(found, selection.observation)
    problems = [*found.problems, *found.problems_in.get(name, ())]
    tiers = _tiers(found, selection.tiers)
    if lacking := [t for t in selection.tiers if any(tiers) and _plain(t) not in map(_plain, tiers)]:
        problems.append(f"{found.path.name}: it has no tier {listed(lacking)}.")
    annotations = [a for a in found.annotations if a.observation == name and a.tier in tiers]
    default = _default_targets(annotations, len(tiers) > 1)
    targets = [a.target or default[a.tier, a.label] for a in annotations]
    if selection.labels:
        targets = _mapped(found.path, annotations, targets, selection.labels, problems)
    looks = [_look(a, target) for a, target in zip(annotations, targets, strict=True) if target]
    media = found.media.get(name, [])
    looks = _in_videos(found.path, looks, media, selection.video, problems)
    looks = [_shifted(look, selection.offset_s) for look in looks]
    video = media[(selection.video or 1) - 1].path if media else None
    return Coding(in_order(looks), video, tuple(problems))


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").replace(":", " : ").split())


def _observation(found: Annotated, wanted: str | None) -> str:
    names = observations(found)
    if names == [""] or (wanted is None and len(names) == 1):
        return names[0]
    fitting = [n for n in names if n == wanted] or [n for n in names if _plain(n) == _plain(wanted or "?")]
    if len(fitting) == 1:
        return fitting[0]
    cause = f"it holds {len(names)} observations" if wanted is None else f"it has no observation {wanted!r}"
    raise InputError(f"{found.path}: {cause}. Give --observation one of {listed(names)}.")


def _tiers(found: Annotated, wanted: Sequence[str]) -> set[str]:
    known = list(dict.fromkeys([*found.tiers, *(a.tier for a in found.annotations)]))
    if not wanted or not any(known):  # the same options may serve a plain sheet that is compared with it
        return set(known)
    if chosen := {tier for tier in known if _plain(tier) in map(_plain, wanted)}:
        return chosen
    raise InputError(
        f"{found.path}: it has no tier {listed(wanted)}.{did_you_mean(wanted[0], known)} "
        f"Give --tier one of {listed(filter(None, known), 60)}."
    )


def _default_targets(annotations: list[Annotation], several_tiers: bool) -> dict[tuple[str, str], str]:
    """A label is its own target, unless it says nothing without the name of its tier."""
    labels = defaultdict(set)
    for annotation in annotations:
        labels[annotation.tier].add(annotation.label)
    targets = {}
    for tier, used in labels.items():
        yes_or_no = set(map(_plain, used)) <= _YES | _NO
        for label in used:
            if not tier or tier == label:
                targets[tier, label] = label or UNLABELLED
            elif not label or (yes_or_no and _plain(label) in _YES):
                targets[tier, label] = tier
            elif yes_or_no or (several_tiers and _BARE.fullmatch(_plain(label))):
                targets[tier, label] = f"{tier}:{label}"
            else:
                targets[tier, label] = label
    return targets


def _mapped(
    path: Path,
    annotations: list[Annotation],
    defaults: list[str],
    labels: Mapping[str, str],
    problems: list[str],
) -> list[str]:
    """Return each annotation's target, or '' where its label is not mapped."""
    by_name = {_plain(name): target for name, target in labels.items()}
    already = {_plain(target): target for target in labels.values()}
    targets, used = [], set()
    for annotation, default in zip(annotations, defaults, strict=True):
        tier, label = annotation.tier, annotation.label
        names = list(map(_plain, (f"{tier}:{label}", *annotation.aliases, label, default, tier)))
        used.update(names)
        unmapped = default if _plain(default) in _ALWAYS_KEPT else already.get(_plain(default), "")
        targets.append(next((by_name[name] for name in names if name in by_name), unmapped))
    if left := Counter(default for default, target in zip(defaults, targets, strict=True) if not target):
        problems.append(
            f"{path.name}: {left.total()} annotations were left out, as their labels match no target: "
            f"{listed(label for label, _ in left.most_common())}."
        )
    idle = [name for name, target in labels.items() if not {_plain(name), _plain(target)} & used]
    if idle:
        problems.append(
            f"{path.name}: nothing is labelled {listed(idle)}.{did_you_mean(idle[0], set(defaults))}"
        )
    return targets


def _look(annotation: Annotation, target: str) -> Look:
    origin = {"tier": annotation.tier, "label": annotation.label if annotation.label != target else ""}
    extra = {name: value for name, value in (origin | annotation.extra).items() if value != ""}
    return Look(
        target, annotation.onset_s, annotation.offset_s, annotation.instance, annotation.confidence, extra
    )


def _shifted(look: Look, by_s: float) -> Look:
    return replace(look, onset_s=round(look.onset_s + by_s, 9), offset_s=round(look.offset_s + by_s, 9))


def _in_videos(
    path: Path, looks: list[Look], media: list[Media], number: int | None, problems: list[str]
) -> list[Look]:
    """Place looks among videos that were played in a row, on one running clock."""
    edges = [round(edge, 6) for edge in accumulate((video.duration_s for video in media), initial=0.0)]
    late = [look.onset_s < edges[-1] < look.offset_s <= edges[-1] + _OVERRUN_S for look in looks]
    if media and any(late):
        problems.append(
            f"{path.name}: {sum(late)} looks ran just past the video's end, and were clipped there."
        )
        looks = [
            replace(look, offset_s=edges[-1]) if cut else look for look, cut in zip(looks, late, strict=True)
        ]
    if number and not 1 <= number <= max(len(media), 1):
        raise InputError(
            f"{path}: it names {len(media)} videos, so there is no number {number}. Check --video-number."
        )
    if len(media) < 2:
        return looks
    if number is None:
        problems.append(
            f"{path.name}: its times run on through {len(media)} videos. For one alone, add --video-number."
        )
        return looks if math.isnan(edges[-1]) else list(_with_their_videos(looks, media, edges))
    start_s, end_s = edges[number - 1], edges[number]
    if math.isnan(end_s):
        raise InputError(f"{path}: it does not say how long each video is. Give the .boris project instead.")
    return [
        _shifted(
            replace(look, onset_s=max(look.onset_s, start_s), offset_s=min(look.offset_s, end_s)), -start_s
        )
        for look in looks
        if look.onset_s < end_s and (look.offset_s > start_s or look.onset_s == start_s)
    ]


def _with_their_videos(looks: list[Look], media: list[Media], edges: list[float]) -> Iterator[Look]:
    for look in looks:
        index = sum(edge <= look.onset_s for edge in edges[1:-1])
        place: dict[str, float | str] = {
            "video": media[index].path.name,
            "video_onset_s": round(look.onset_s - edges[index], 9),
        }
        yield replace(look, extra=look.extra | place)
