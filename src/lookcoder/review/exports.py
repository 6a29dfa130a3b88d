"""Keeping a result's tables and report up to date with its corrections.

On a long recording that takes seconds, so it waits for a pause in the edits and runs in a process of its
own, where it cannot delay a key.
"""

import subprocess
import sys
import threading
from pathlib import Path

from lookcoder.core.corrections import apply_corrections
from lookcoder.core.errors import InputError
from lookcoder.core.result_folder import result_folder
from lookcoder.core.results import read_machine_result, write_tables
from lookcoder.report.result import write_report

_PAUSE_S = 2.0


def write_exports(out: Path) -> None:
    with result_folder(out) as folder:
        result = apply_corrections(read_machine_result(folder.path), folder.path)
        with folder.publishing(outdated=["overlay.mp4"]) as staging:
            write_tables(result, staging)
            write_report(result, staging / "report.html")


class Exporter:
    def __init__(self) -> None:
        self.problems: dict[Path, str] = {}
        self._waiting: set[Path] = set()
        self._timer: threading.Timer | None = None
        self._lock, self._writing = threading.Lock(), threading.Lock()

    def soon(self, folder: Path) -> None:
        with self._lock:
            self._waiting.add(folder)
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(_PAUSE_S, self._write_waiting)
            self._timer.daemon = True
            self._timer.start()

    def finish(self) -> None:
        """Write whatever is still waiting or has failed."""
        if self._timer:
            self._timer.cancel()
        with self._writing:
            for folder in self._waiting | self.problems.keys():
                write_exports(folder)
            self._waiting.clear()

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


if __name__ == "__main__":
    try:
        write_exports(Path(sys.argv[1]))
    except (InputError, OSError) as error:
        sys.exit(str(error))
