"""Blind coding: requests whose answers hold no machine output, and nothing that names a recording."""

from functools import cached_property

from fastapi import APIRouter, HTTPException, Response

from lookcoder.core.blind import BlindSpan, blind_journal, latest
from lookcoder.core.corrections import person_of
from lookcoder.core.errors import InputError
from lookcoder.core.journal import OutOfDateError
from lookcoder.core.looks import EYE_CONTACT
from lookcoder.report.colours import colours_of
from lookcoder.report.gallery import portrait
from lookcoder.review import views
from lookcoder.review.desk import Desk
from lookcoder.review.requests import BlindChange
from lookcoder.review.routes import FirstFrame, FrameCount, binary
from lookcoder.review.sample import SampledSpan, Sampling, draw_sample


class BlindDesk:
    def __init__(self, desk: Desk, sampling: Sampling) -> None:
        self._desk, self._sampling = desk, sampling

    def overview(self, who: str) -> views.Json:
        spans, notes = self._sample
        saved = {number: latest(self._entries(number)) for number in {span.result for span in spans}}
        entries = [saved[span.result].get((who, span.start_s, span.stop_s)) for span in spans]
        return {
            "seed": self._sampling.seed,
            "notes": notes,
            "spans": [
                {"duration_s": span.stop_s - span.start_s, "finished": bool(entry and entry.finished)}
                for span, entry in zip(spans, entries, strict=True)
            ],
        }

    def state(self, index: int, who: str) -> views.Json:
        span = self._span(index)
        run = self._desk.viewing(span.result).machine.run
        own = _own(self._entries(span.result), span, who)
        return {
            "job": run.job,
            "width": run.video["width"],
            "height": run.video["height"],
            "targets": [{"name": name, "colour": colour} for name, colour in colours_of(run.targets).items()],
            "version": len(own),
            "looks": [look.model_dump() for look in own[-1].looks] if own else [],
        }

    def save(self, index: int, change: BlindChange) -> views.Json:
        span = self._span(index)
        with self._desk.session(span.result) as session:
            run, entries = session.named.run, self._entries(span.result)
            if change.version != len(_own(entries, span, change.who)):
                raise OutOfDateError
            for look in change.looks:
                inside = span.start_s - 1e-5 <= look.start_s and look.stop_s <= span.stop_s + 1e-5
                if not inside or look.target not in run.targets:
                    raise InputError("A look must lie within the span, and be at one of the targets.")
            person = person_of(run) if run.job == "contact" else None
            entry = BlindSpan(
                who=change.who,
                start_s=span.start_s,
                stop_s=span.stop_s,
                looks=change.looks,
                finished=change.finished,
                seed=self._sampling.seed,
                person=session.edited.identities.describe((EYE_CONTACT, person)) if person else None,
            )
            blind_journal(session.folder).append(entry, run, known=len(entries))
        return {"version": change.version + 1}

    def clock(self, index: int) -> Response:
        span = self._span(index)
        return binary(views.clock_bytes(self._desk.viewing(span.result).machine.times_s, span.frames))

    def frames(self, index: int, start: FirstFrame, count: FrameCount) -> Response:
        span = self._span(index)
        wanted = span.frames[start : start + count]
        return binary(views.frames_bytes(self._desk.viewing(span.result), wanted, blind=True))

    def picture(self, index: int) -> Response:
        named = self._desk.viewing(self._span(index).result).named
        person = person_of(named.run) if named.run.job == "contact" else None
        return binary(portrait(named, person) if person else None, "image/jpeg")

    @cached_property
    def _sample(self) -> tuple[list[SampledSpan], list[str]]:
        return draw_sample(self._desk.results, self._sampling)

    def _span(self, index: int) -> SampledSpan:
        if not 0 <= index < len(self._sample[0]):
            raise HTTPException(404, "There is no such span.")
        return self._sample[0][index]

    def _entries(self, number: int) -> list[BlindSpan]:
        return blind_journal(self._desk.results[number].folder).read()


def blind_routes(desk: Desk, sampling: Sampling) -> APIRouter:
    blind, router = BlindDesk(desk, sampling), APIRouter(prefix="/blind")
    router.get("")(blind.overview)
    router.get("/{index}")(blind.state)
    router.post("/{index}")(blind.save)
    router.get("/{index}/clock")(blind.clock)
    router.get("/{index}/frames")(blind.frames)
    router.get("/{index}/picture")(blind.picture)
    return router


def _own(entries: list[BlindSpan], span: SampledSpan, who: str) -> list[BlindSpan]:
    return [e for e in entries if (e.who, e.start_s, e.stop_s) == (who, span.start_s, span.stop_s)]
