"""Blind codings: spans of a recording that a person coded without seeing what the machine found."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from lookcoder.core.arrays import Floats
from lookcoder.core.corrections import person_of, read_edits, with_names
from lookcoder.core.edits import Signed, Span, Subject
from lookcoder.core.identities import Identities
from lookcoder.core.journal import Journal
from lookcoder.core.looks import Coding, Look, in_order
from lookcoder.core.results import read_machine_result, read_run
from lookcoder.core.timeline import merge_spans

BLIND = "blind.jsonl"


class BlindLook(Span):
    target: str


class BlindSpan(Signed, Span):
    """All that one coder has marked in one span. It replaces their earlier entries for that span."""

    looks: list[BlindLook]
    finished: bool
    seed: int
    targets: list[str]
    """What the coder was asked to look for."""
    person: Subject | None = None
    """Whose eye contact the coder was asked to code."""


@dataclass(frozen=True, eq=False)
class BlindCoding:
    coder: str
    coding: Coding
    spans_s: Floats
    """The spans that the coder finished. Outside them the coding says nothing."""


def blind_journal(folder: Path) -> Journal[BlindSpan]:
    return Journal(folder / BLIND, TypeAdapter(BlindSpan))


def standing_spans(folder: Path) -> list[BlindSpan]:
    """Return each coder's latest entry for each span, as it bears on the result as it now is.

    Eye contact of someone other than the person who now counts is left out. A span that was coded before a
    target was added is unfinished again, since it says nothing of that target.
    """
    return _standing(folder)[0]


def blind_codings(folder: Path) -> list[BlindCoding]:
    """Return each coder's finished spans. Of eye contact, only those about the person who now counts."""
    entries, person = _standing(folder)
    spans, run = [span for span in entries if span.finished], read_run(folder)
    parts = run.video.get("parts", [])
    video = Path(parts[0]["path"]) if len(parts) == 1 else None
    codings = []
    for coder in sorted({span.who for span in spans}):
        own = [span for span in spans if span.who == coder]
        marked = [look for span in own for look in span.looks]
        looks = [
            Look(target, start_s, stop_s, person)
            for target in {look.target for look in marked}
            for start_s, stop_s in _joined([look for look in marked if look.target == target]).tolist()
        ]
        codings.append(BlindCoding(coder, Coding(in_order(looks), video), _joined(own)))
    return codings


def _standing(folder: Path) -> tuple[list[BlindSpan], str]:
    if not (folder / BLIND).exists():
        return [], ""
    run = read_run(folder)
    spans = list({(s.who, s.start_s, s.stop_s): s for s in blind_journal(folder).read(run)}.values())
    if run.job == "looks":
        return [span if set(run.targets) <= set(span.targets) else _reopened(span) for span in spans], ""
    machine = read_machine_result(folder)
    identities = Identities(machine, read_edits(folder, run))
    person = person_of(with_names(machine, identities).run) or ""
    return [s for s in spans if s.person and identities.find(s.person) == (s.person.target, person)], person


def _reopened(span: BlindSpan) -> BlindSpan:
    return span.model_copy(update={"finished": False})


def _joined(spans: Sequence[Span]) -> Floats:
    """A look that runs on from one span into the next is one look."""
    return merge_spans(np.array([(span.start_s, span.stop_s) for span in spans]))
