"""Scanning a video in independent chunks: on every core, stored as it goes, and resumable.

Chunks start at key frames and depend on nothing but the video, so the outcome is the same however many
cores there are and wherever an earlier run was stopped.
"""

import os
import threading
import zipfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Arrays, Bools
from lookcoder.core.errors import InputError
from lookcoder.core.files import written_whole
from lookcoder.core.progress import task
from lookcoder.core.video import Frame, Video, frame_size

CHUNK_S = 4.0
_MOST_WORKERS = 6  # each holds its own network activations and decoder

Scan = Callable[[Iterator[Frame], range], Arrays]
"""Takes a chunk's decodable frames and its range of frame numbers. Runs in several threads at once."""


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_WORKERS)


def scan_video(
    video: Video,
    make_scan: Callable[[], Scan],
    store: Path,
    description: str,
    overlap: int = 0,
    wanted: Bools | None = None,
) -> Arrays:
    """Return the arrays of all chunks, concatenated, and under `decoded` the numbers of the frames seen.

    Chunks found in `store` are not scanned again, and `make_scan` is not called if all are there, so the
    folder's name must change with everything that the scan depends on. With `overlap`, each scan also gets
    that many frames of the next chunk. `wanted` is as for `Video.frames`.
    """
    paths = {chunk: store / f"{chunk.start}-{chunk.stop}.npz" for chunk in video.chunks(CHUNK_S)}
    if not paths:
        raise _no_frames(video)
    scanned = {chunk: stored_arrays(path) for chunk, path in paths.items()}
    if missing := [chunk for chunk, arrays in scanned.items() if not arrays]:
        missing.sort(key=len, reverse=True)  # so that no core is left alone with a long one at the end
        scan = make_scan()
        store.mkdir(parents=True, exist_ok=True)
        stopped = threading.Event()

        def scan_chunk(chunk: range) -> Arrays:
            decoded = []

            def frames() -> Iterator[Frame]:
                for frame in video.frames(chunk.start, chunk.stop + overlap, threads=1, wanted=wanted):
                    if stopped.is_set():
                        raise CancelledError
                    if frame.index in chunk:
                        decoded.append(frame.index)
                        advance(1)
                    yield frame

            arrays = scan(frames(), chunk) | {"decoded": np.array(decoded, np.int32)}
            store_arrays(arrays, paths[chunk])
            return arrays

        with task(description, sum(map(len, missing))) as advance, ThreadPoolExecutor(worker_count()) as pool:
            try:
                scanned.update(zip(missing, pool.map(scan_chunk, missing), strict=True))
            finally:
                stopped.set()
    whole = joined(list(scanned.values()))
    if not len(whole["decoded"]):
        raise _no_frames(video)
    return whole


def store_arrays(arrays: Arrays, path: Path) -> None:
    with written_whole(path) as temporary:
        np.savez(temporary, allow_pickle=False, **arrays)


def joined(parts: Sequence[Arrays]) -> Arrays:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def stored_arrays(path: Path) -> Arrays:
    """Return what a file holds, or nothing if it is absent or damaged."""
    try:
        with np.load(path) as saved:
            return dict(saved)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return {}


def _no_frames(video: Video) -> InputError:
    """Explain why there is nothing to scan, in the first file's own words where it cannot be opened."""
    for path in video.files:
        frame_size(path)
    names = ", ".join(str(part.path) for part in video.parts[:3]) or "The recording"
    return InputError(f"{names}: there is no scene video to look at. Copy the whole recording again.")
