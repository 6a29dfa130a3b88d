"""Blind coding: requests whose answers hold no machine output, and nothing that names a recording."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Response

from lookcoder.core.blind import BlindSpan, blind_journal, standing_spans
from lookcoder.core.corrections import person_of
from lookcoder.core.errors import InputError
from lookcoder.core.journal import OutOfDateError
from lookcoder.core.looks import EYE_CONTACT
from lookcoder.core.timeline import TINY_S
from lookcoder.report.gallery import portrait
from lookcoder.review import views
from lookcoder.review.desk import Desk
from lookcoder.review.requests import BlindChange
from lookcoder.review.routes import FirstFrame, FrameCount, binary
from lookcoder.review.sample import SampledSpan, Sampling, draw_sample


class BlindDesk:
    def __init__(self, desk: Desk, sampling: Sampling) -> None:
        self._desk, self._sampling = desk, sampling
        self._spans: dict[str, SampledSpan] = {}

    def overview(self, who: str) -> views.Json:
        spans, notes = draw_sample(self._desk.results, self._sampling)
        self._spans |= {span.key: span for span in spans}
        saved = {number: standing_spans(self._folder(number)) for number in {span.result for span in spans}}
        return {
            "seed": self._sampling.seed,
            "notes": notes,
            "spans": [
                {
                    "key": span.key,
                    "duration_s": span.stop_s - span.start_s,
                    "finished": any(entry.finished for entry in _own(saved[span.result], span, who)),
                }
                for span in spans
            ],
        }

    def state(self, key: str, who: str) -> views.Json:
        span = self._span(key)
        run = self._desk.viewing(span.result).machine.run
        version = len(_own(self._entries(span.result), span, who))
        own = _own(standing_spans(self._folder(span.result)), span, who)
        return {
            **views.scene_view(run, run.targets),
            "version": version,
            "looks": [look.model_dump() for entry in own for look in entry.looks],
        }

    def save(self, key: str, change: BlindChange) -> views.Json:
        span = self._span(key)
        with self._desk.session(span.result) as session:
            run, entries = session.named.run, self._entries(span.result)
            if change.version != len(_own(entries, span, change.who)):
                raise OutOfDateError
            start_s, stop_s = span.start_s - TINY_S, span.stop_s + TINY_S
            if any(look.start_s < start_s or look.stop_s > stop_s for look in change.looks):
                raise InputError("A look must lie within the span.")
            person = person_of(run) if run.job == "contact" else None
            entry = BlindSpan(
                who=change.who,
                start_s=span.start_s,
                stop_s=span.stop_s,
                looks=change.looks,
                finished=change.finished,
                seed=self._sampling.seed,
                targets=change.targets,
                person=session.edited.identities.describe((EYE_CONTACT, person)) if person else None,
            )
            blind_journal(session.folder).append(entry, run, known=len(entries))
        return {"version": change.version + 1}

    def clock(self, key: str) -> Response:
        span = self._span(key)
        return binary(views.clock_bytes(self._desk.viewing(span.result).machine.times_s, span.frames))

    def frames(self, key: str, start: FirstFrame, count: FrameCount) -> Response:
        span = self._span(key)
        wanted = span.frames[start : start + count]
        return binary(views.frames_bytes(self._desk.viewing(span.result), wanted, blind=True))

    def picture(self, key: str) -> Response:
        named = self._desk.viewing(self._span(key).result).named
        person = person_of(named.run) if named.run.job == "contact" else None
        return binary(portrait(named, person) if person else None, "image/jpeg")

    def _span(self, key: str) -> SampledSpan:
        """Spans go by key, since the sample grows when a person is chosen in another tab."""
        if key not in self._spans:
            raise HTTPException(404, "There is no such span.")
        return self._spans[key]

    def _entries(self, number: int) -> list[BlindSpan]:
        return blind_journal(self._folder(number)).read()

    def _folder(self, number: int) -> Path:
        return self._desk.results[number].folder


def blind_routes(desk: Desk, sampling: Sampling) -> APIRouter:
    blind, router = BlindDesk(desk, sampling), APIRouter(prefix="/blind")
    router.get("")(blind.overview)
    router.get("/{key}")(blind.state)
    router.post("/{key}")(blind.save)
    router.get("/{key}/clock")(blind.clock)
    router.get("/{key}/frames")(blind.frames)
    router.get("/{key}/picture")(blind.picture)
    return router


def _own(entries: list[BlindSpan], span: SampledSpan, who: str) -> list[BlindSpan]:
    return [e for e in entries if (e.who, e.start_s, e.stop_s) == (who, span.start_s, span.stop_s)]
