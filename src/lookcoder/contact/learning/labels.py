"""Which annotations of a lab's coding files are eye contact."""

from collections.abc import Sequence

from lookcoder.coding.reader import read_coding
from lookcoder.coding.selection import Selection
from lookcoder.contact.learning.sheet import Session
from lookcoder.core.arrays import Floats
from lookcoder.core.cells import key
from lookcoder.core.errors import InputError
from lookcoder.core.looks import EYE_CONTACT, Look, look_spans


def contact_spans(videos: Sequence[Session], selection: Selection | None) -> tuple[list[Floats], list[str]]:
    """Return the spans of eye contact in each session, and warnings.

    They are the annotations called eye contact or, if all the files together use just one label, all of them.
    """
    paths = [session.coding for session in videos if session.coding]
    codings = [read_coding(path, selection) for path in paths]
    warnings = [problem for coding in codings for problem in coding.problems]
    labels = sorted({look.target for coding in codings for look in coding.looks})
    wanted = {label for label in labels if key(label).replace("_", "") == EYE_CONTACT.replace("_", "")}
    if not wanted and len({key(label) for label in labels}) > 1:
        raise InputError(
            f"{paths[0]}: the coding uses the labels {', '.join(map(repr, labels[:20]))}, and none is "
            f"{EYE_CONTACT}. Say which one is, as in --label '{labels[0]}={EYE_CONTACT}'."
        )
    if labels and not wanted:
        wanted = set(labels)
        warnings.append(f"The only label in the coding files, {labels[0]!r}, is taken as eye contact.")
    elif others := [label for label in labels if label not in wanted]:
        warnings.append(f"Frames labelled only {', '.join(map(repr, others[:20]))} count as no eye contact.")
    looks = [[look for look in coding.looks if look.target in wanted] for coding in codings]
    return [look_spans(_own(found, session)) for found, session in zip(looks, videos, strict=True)], warnings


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
