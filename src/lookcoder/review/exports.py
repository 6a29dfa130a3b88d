"""Keeping a result's tables, report and overlay video up to date with its corrections.

On a long recording the tables take seconds, so they wait for a pause in the edits and are written by a
process of their own, where they cannot delay a key. The overlay takes minutes, so it waits for the end.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lookcoder.core.corrections import apply_corrections
from lookcoder.core.edits import CORRECTIONS
from lookcoder.core.errors import InputError
from lookcoder.core.result_folder import result_folder
from lookcoder.core.results import read_machine_result, read_run, write_tables
from lookcoder.report.overlay import write_overlay
from lookcoder.report.result import write_report

OVERLAY, OUTDATED_OVERLAY = "overlay.mp4", "overlay-outdated.mp4"
_PAUSE_S = 2.0


def write_exports(out: Path) -> None:
    with result_folder(out, read_run(out).job) as folder:
        _set_overlay_aside(out)
        as_of_ns = (out / CORRECTIONS).stat().st_mtime_ns
        result = apply_corrections(read_machine_result(out), out)
        with folder.publishing() as staging:
            write_tables(result, staging)
            write_report(result, staging / "report.html")
            os.utime(staging / "looks.csv", ns=(as_of_ns, as_of_ns))  # older than any edit made meanwhile


def redraw_overlay(out: Path) -> None:
    with (
        result_folder(out, read_run(out).job) as folder,
        folder.publishing(outdated=[OUTDATED_OVERLAY]) as staging,
    ):
        if not (out / OVERLAY).exists():  # unless a new run has drawn it
            write_overlay(apply_corrections(read_machine_result(out), out), staging / OVERLAY)


class Exporter:
    def __init__(self, folders: list[Path]) -> None:
        self.problems: dict[Path, str] = {}
        self._folders = folders
        self._waiting: set[Path] = set()
        self._timer: threading.Timer | None = None
        self._lock, self._writing = threading.Lock(), threading.Lock()
        for folder in folders:
            edits, table = folder / CORRECTIONS, folder / "looks.csv"
            if edits.exists() and (not table.exists() or edits.stat().st_mtime > table.stat().st_mtime):
                self.soon(folder)  # the last review ended before it had written the tables

    def soon(self, folder: Path) -> None:
        with self._lock:
            self._waiting.add(folder)
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(_PAUSE_S, self._write_waiting)
            self._timer.daemon = True
            self._timer.start()

    @contextmanager
    def giving_way(self, folder: Path) -> Iterator[None]:
        """Keep out of a folder while the pipeline runs in it, and spare that run the overlay."""
        with self._writing:
            _set_overlay_aside(folder)
            yield

    def finish(self) -> None:
        """Write whatever is still waiting or has failed."""
        if self._timer:
            self._timer.cancel()
        with self._writing:
            for folder in self._waiting | self.problems.keys():
                write_exports(folder)
            self._waiting.clear()
            for folder in self._folders:
                if (folder / OUTDATED_OVERLAY).exists():
                    redraw_overlay(folder)

    def _write_waiting(self) -> None:
        with self._writing:
            with self._lock:
                folders, self._waiting = self._waiting, set()
            for folder in folders:
                command = [sys.executable, "-P", "-m", __name__, str(folder)]
                done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
                if done.returncode:
                    self.problems[folder] = (
                        f"Edits are saved, but the tables lag behind: {done.stderr[-300:]}"
                    )
                else:
                    self.problems.pop(folder, None)


def _set_overlay_aside(folder: Path) -> None:
    if (folder / OVERLAY).exists():
        (folder / OVERLAY).replace(folder / OUTDATED_OVERLAY)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        write_exports(Path(sys.argv[1]))
    except (InputError, OSError) as error:
        sys.exit(str(error))
