"""What a lab's coding files say of each moment: eye contact, none, or nothing at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lookcoder.analysis.labels import coverage, looks_among
from lookcoder.analysis.spans import intersect, span, subtract, unite
from lookcoder.coding.reader import read_coding
from lookcoder.coding.selection import Selection
from lookcoder.contact.learning.sheet import Session
from lookcoder.core.arrays import Floats
from lookcoder.core.blind import BLIND, blind_codings
from lookcoder.core.errors import InputError
from lookcoder.core.looks import EYE_CONTACT, Look, look_spans
from lookcoder.core.results import read_run

_ENDLESS_S = 1e9


@dataclass(frozen=True, eq=False)
class Labels:
    contact_s: Floats
    coded_s: Floats
    """Outside these spans, a frame is no example of anything."""


def read_labels(videos: Sequence[Session], selection: Selection | None) -> tuple[list[Labels], list[str]]:
    """Return each video's labels, and warnings."""
    paths = [session.coding for session in videos if session.coding]
    codings = {path: read_coding(path, selection) for path in paths if path.name != BLIND}
    looks = {path: looks_among(coding.looks, [EYE_CONTACT]) for path, coding in codings.items()}
    wanted, warnings = _meaning_contact(looks)
    labels = []
    for session, path in zip(videos, paths, strict=True):
        whole_s = span(session.coded_s[0], min(session.coded_s[1], _ENDLESS_S))
        if path in codings:
            own = _own([look for look in looks[path] if look.target in wanted], session)
            found = Labels(look_spans(own), coverage(codings[path].looks, whole_s))
        else:
            found = _blind_labels(path)
        labels.append(Labels(found.contact_s, intersect(found.coded_s, whole_s)))
    return labels, [problem for coding in codings.values() for problem in coding.problems] + warnings


def _meaning_contact(looks: dict[Path, list[Look]]) -> tuple[set[str], list[str]]:
    """Return the labels that are called eye contact or, if all the files use just one label, that one."""
    plain = {
        look.target: "".join(filter(str.isalnum, look.target.casefold()))
        for own in looks.values()
        for look in own
    }
    wanted = {label for label, letters in plain.items() if letters == "eyecontact"}
    others = sorted(plain.keys() - wanted)
    listed = ", ".join(map(repr, others[:20]))
    if wanted or not others:
        return wanted, [f"Frames labelled only {listed} count as no eye contact."] if others else []
    if len(set(plain.values())) > 1:
        raise InputError(
            f"{next(iter(looks))}: the coding uses the labels {listed}, and none is {EYE_CONTACT}. "
            f"Say which one is, as in --label '{others[0]}={EYE_CONTACT}'."
        )
    return set(others), [f"The only label in the coding files, {others[0]!r}, is taken as eye contact."]


def _blind_labels(path: Path) -> Labels:
    """Pool the coders of a blind coding. Where they disagree, nothing is learnt."""
    coders = blind_codings(path.parent) if read_run(path.parent).job == "contact" else []
    if not coders:
        raise InputError(f"{path}: no span of eye contact has been coded. Code some with `lookcoder review`.")
    yes = unite(look_spans(coder.coding.looks) for coder in coders)
    no = unite(subtract(coder.spans_s, look_spans(coder.coding.looks)) for coder in coders)
    return Labels(yes, subtract(unite([yes, no]), intersect(yes, no)))


def _own(looks: list[Look], session: Session) -> list[Look]:
    people = sorted({look.instance for look in looks} - {""})
    if len(people) < 2:
        return looks
    if session.person not in people:
        raise InputError(
            f"{session.coding}: it holds the eye contact of {', '.join(people)}. Keep the participant's "
            "alone, with --tier or with their number in the sheet's 'person' column."
        )
    return [look for look in looks if look.instance == session.person]
