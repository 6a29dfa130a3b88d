"""All that one running review holds."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import HTTPException

from lookcoder.review.catalogue import Listed
from lookcoder.review.exports import Exporter
from lookcoder.review.session import Session

_OPEN_AT_ONCE = 3


class Desk:
    def __init__(self, results: list[Listed]) -> None:
        self.results = results
        self.exporter = Exporter([result.folder for result in results])
        self._sessions: dict[int, Session] = {}
        self._locks = [threading.Lock() for _ in results]
        self._shelving = threading.Lock()

    @contextmanager
    def session(self, number: int) -> Iterator[Session]:
        """Yield a result's session, up to date and for this thread alone."""
        if not 0 <= number < len(self.results):
            raise HTTPException(404, "There is no such recording.")
        with self._locks[number]:
            session = self._sessions.get(number) or Session(self.results[number].folder, self.exporter)
            session.refresh()
            with self._shelving:
                others = [item for item in self._sessions.items() if item[0] != number]
                self._sessions = dict([*others, (number, session)][-_OPEN_AT_ONCE:])
            yield session

    def viewing(self, number: int) -> Session:
        """Return a session for reading frames, which is slow and must not hold up an edit."""
        with self.session(number) as session:
            return session
