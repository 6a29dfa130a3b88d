"""What keeps other programs, other users and other web pages away from the recordings."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cache-Control": "no-store",  # pictures of participants stay out of the browser's disk cache
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Refuses every request that lacks the token, or that comes through another name or from another page.

    The printed address has the token as its query, and the page then puts it first in every path. It is not
    kept in a cookie, which a browser would also send to every other server on this machine.
    """

    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = PlainTextResponse("Refused. Open the whole address that `lookcoder review` printed.", 403)
        answer = self._app if self._allows(HTTPConnection(scope)) else refusal
        await answer(scope, receive, send_with_headers)

    def _allows(self, request: HTTPConnection) -> bool:
        host = request.headers.get("host")
        token = request.scope["path"].lstrip("/").partition("/")[0] or request.query_params.get("token", "")
        return (
            host in self._hosts
            and request.headers.get("origin") in (None, f"http://{host}")
            and secrets.compare_digest(token.encode(), self._token)
        )
