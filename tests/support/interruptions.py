"""Runs of a scripted study in a process of their own, to be killed or starved of disk."""

import multiprocessing
import resource
import sys
from pathlib import Path

import numpy as np
import pytest

from lookcoder.core.chunks import scan_video
from lookcoder.core.errors import InputError
from lookcoder.core.result_folder import result_folder
from lookcoder.core.video import open_video
from lookcoder.study.run import run_study
from support.studies import code_script, leave_out_plots, use_scripts

NO_ROOM = 3


def start(config, largest_file=resource.RLIM_INFINITY):
    """Return a process that has just begun the run."""
    context = multiprocessing.get_context("forkserver")  # which imports the library once for all runs
    context.set_forkserver_preload(["pytest", "lookcoder.study.run"])
    begun, notify = context.Pipe(duplex=False)
    process = context.Process(target=_run, args=(config, largest_file, notify))
    process.start()
    notify.close()
    begun.recv()
    return process


def finished_work(out):
    """Return when each stored chunk and digest was written."""
    stored = (*out.glob("recordings/*/network/[!.]*.npz"), *out.glob("digests/[!.]*.json"))
    return {
        (path.parent.parent.name.strip(".").removesuffix(".unfinished"), path.name): path.stat().st_mtime_ns
        for path in stored
    }


def _run(config, largest_file, notify):
    patch = pytest.MonkeyPatch()
    use_scripts(patch, _scan_and_code)
    leave_out_plots(patch)
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))
    notify.send(None)
    try:
        sys.exit(len(run_study(config).problems))
    except (InputError, OSError):
        sys.exit(NO_ROOM)


def _scan_and_code(task):
    """Scan a video in chunks, as the pipelines do, and then write the scripted result."""

    def scan(frames, chunk):
        return {"seen": np.repeat([frame.index for frame in frames], 5)}

    with result_folder(task.folder, "looks") as folder:
        scan_video(open_video(Path(task.recording.parent, "scene.mp4")), lambda: scan, folder.network, "")
    code_script(task)
