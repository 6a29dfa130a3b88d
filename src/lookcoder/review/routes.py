"""Checking and correcting: the requests that show the machine's output."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response
from fastapi.responses import JSONResponse

from lookcoder.review import views
from lookcoder.review.desk import Desk
from lookcoder.review.requests import Change

FrameCount = Annotated[int, Query(ge=1, le=32)]
FirstFrame = Annotated[int, Query(ge=0)]


def binary(content: bytes | None, media_type: str = "application/octet-stream") -> Response:
    if content is None:
        raise HTTPException(404, "There is no picture.")
    return Response(content, media_type=media_type)


def review_routes(desk: Desk) -> APIRouter:
    router = APIRouter(prefix="/results")

    @router.get("")
    def results() -> list[str]:
        return [result.title for result in desk.results]

    @router.get("/{number}")
    def state(number: int) -> Response:
        with desk.session(number) as session:
            recording = views.recording_view(session, desk.results[number])
            return JSONResponse({"recording": recording, "coding": views.looks_view(session)})

    @router.post("/{number}/edits")
    def edit(number: int, change: Change) -> Response:
        with desk.session(number) as session:
            session.change(change)
            problem = desk.exporter.problems.get(session.folder)
            return JSONResponse({"coding": views.looks_view(session), "problem": problem})

    @router.get("/{number}/clock")
    def clock(number: int) -> Response:
        times_s = desk.viewing(number).machine.times_s
        return binary(views.clock_bytes(times_s, range(len(times_s))))

    @router.get("/{number}/scores")
    def scores(number: int, person: str) -> Response:
        session = desk.viewing(number)
        return binary(b"" if session.machine.faces is None else views.score_bytes(session, person))

    @router.get("/{number}/picture")
    def picture(number: int, target: str, instance: str) -> Response:
        return binary(views.thing_picture(desk.viewing(number), (target, instance)), "image/jpeg")

    @router.get("/{number}/frames")
    def frames(number: int, start: FirstFrame, count: FrameCount) -> Response:
        session = desk.viewing(number)
        wanted = range(len(session.machine.frames))[start : start + count]
        return binary(views.frames_bytes(session, wanted, blind=False))

    return router
