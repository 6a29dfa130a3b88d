"""The review page's server, which listens on this machine only."""

import getpass
import mimetypes
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from lookcoder.core.errors import InputError
from lookcoder.core.journal import OutOfDateError
from lookcoder.review.blind_routes import blind_routes
from lookcoder.review.catalogue import find_results
from lookcoder.review.desk import Desk
from lookcoder.review.guard import Guard
from lookcoder.review.routes import review_routes
from lookcoder.review.sample import Sampling

_PAGE = Path(__file__).with_name("page")


@contextmanager
def serve_review(
    path: str | Path,
    *,
    reviewer: str | None = None,
    blind: bool = False,
    sampling: Sampling | None = None,
    port: int = 0,
) -> Iterator[str]:
    """Serve the review page for a result or a study, and yield its address, token included.

    With `blind`, the page offers blind coding alone, and the server has no way to show the machine's output.
    When the block ends, every result's tables, report and overlay include all its edits.
    """
    desk, token = Desk(find_results(Path(path).resolve())), secrets.token_urlsafe(24)
    app = _app(desk, token, reviewer or ("" if blind else getpass.getuser()), blind, sampling or Sampling())
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(
            f"Port {port} cannot be used ({error.strerror}). Choose another with --port."
        ) from error
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each small answer waits 40 ms
        port = listener.getsockname()[1]
        guarded = Guard(app, token, port)
        server = uvicorn.Server(
            uvicorn.Config(guarded, log_config=None, access_log=False, lifespan="off", ws="none")
        )
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{port}/?token={token}"
        finally:
            server.should_exit = True
            thread.join()
            desk.exporter.finish()


def _app(desk: Desk, token: str, reviewer: str, blind: bool, sampling: Sampling) -> FastAPI:
    app = FastAPI(openapi_url=None)
    # Windows may say otherwise, and browsers then refuse modules.
    mimetypes.add_type("text/javascript", ".js")

    @app.get("/")
    def page() -> HTMLResponse:
        return HTMLResponse((_PAGE / "index.html").read_text(encoding="utf-8").replace("{token}", token))

    @app.get(f"/{token}/api/settings")
    def settings() -> dict[str, str | bool]:
        return {"reviewer": reviewer, "blind_only": blind}

    app.include_router(blind_routes(desk, sampling), prefix=f"/{token}/api")
    if not blind:
        app.include_router(review_routes(desk), prefix=f"/{token}/api")
    app.mount(f"/{token}/page", StaticFiles(directory=_PAGE))
    for kind in (OutOfDateError, InputError, OSError, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    return app


def _explain(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, OutOfDateError):
        return JSONResponse({"detail": "This was changed elsewhere."}, 409)
    if isinstance(error, RequestValidationError):
        return JSONResponse({"detail": error.errors()[0]["msg"].removeprefix("Value error, ")}, 422)
    return JSONResponse({"detail": str(error)}, 400)
