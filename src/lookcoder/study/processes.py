"""Worker processes on this machine, so that a crash in a decoder costs one recording and not the run.

They are plain subprocesses, which take a task a line and answer a line: unlike a local cluster they open no
socket, and unlike `multiprocessing` they do not run the caller's script again.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress

import psutil

from lookcoder.study.task import Task
from lookcoder.study.work import attempt

_CRASHED = "The process that coded it crashed or ran out of memory. Try it alone with `looks` or `contact`."


def on_this_machine(tasks: Sequence[Task], jobs: int) -> Generator[tuple[Task, str], None, None]:
    """Work on `jobs` tasks at a time. Yield each as it ends, with why it failed or nothing."""
    started: list[subprocess.Popen[bytes]] = []
    own, starting, stopped = threading.local(), threading.Lock(), threading.Event()

    def run(task: Task) -> tuple[Task, str]:
        with starting:
            if stopped.is_set():
                return task, _CRASHED
            if not hasattr(own, "process") or own.process.poll() is not None:
                command = [sys.executable, "-P", "-m", __name__, str(os.getpid())]
                own.process = subprocess.Popen(
                    command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE
                )
                started.append(own.process)
        with suppress(OSError, ValueError):
            own.process.stdin.write(task.model_dump_json().encode() + b"\n")
            return task, json.loads(own.process.stdout.readline())
        own.process.kill()
        own.process.wait()
        return task, _CRASHED

    with ThreadPoolExecutor(jobs) as threads:
        try:
            yield from (future.result() for future in as_completed([threads.submit(run, t) for t in tasks]))
        finally:
            with starting:
                stopped.set()
            for process in started:
                with process:  # closes its pipes
                    process.kill()


def _serve(parent: psutil.Process) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent takes Ctrl-C, and ends this process
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # whatever a library prints is no answer
    for line in sys.stdin.buffer:
        print(json.dumps(attempt(line.decode())), file=answers, flush=True)


def _end_with(parent: psutil.Process) -> None:
    """A worker that outlived a killed run would hold its recording's lock against the next one."""
    with suppress(psutil.Error):
        while parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.2)
    os._exit(1)


if __name__ == "__main__":
    with suppress(psutil.NoSuchProcess, BrokenPipeError):
        _serve(psutil.Process(int(sys.argv[1])))
