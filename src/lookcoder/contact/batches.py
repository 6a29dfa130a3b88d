"""Working through many pictures: on every core, stored as it goes, and resumable."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lookcoder.core.arrays import Arrays
from lookcoder.core.chunks import joined, store_arrays, stored_arrays, worker_count
from lookcoder.core.files import cache_key
from lookcoder.core.progress import task

_BATCH = 200


def for_each_picture(
    prints: list[str], work: Callable[[int], Arrays], store: Path, keys: list[object], description: str
) -> Arrays:
    """Do the work for each picture, on every core, in batches that are stored and never done twice.

    `prints` are the pictures' fingerprints, and `keys` all else that the work depends on.
    """
    store.mkdir(parents=True, exist_ok=True)
    batches = []
    with task(description, len(prints)) as advance, ThreadPoolExecutor(worker_count()) as pool:
        for start in range(0, len(prints), _BATCH):
            batch = prints[start : start + _BATCH]
            path = store / f"pictures-{cache_key(keys, start, batch)}.npz"
            if not (arrays := stored_arrays(path)):
                arrays = joined(list(pool.map(work, range(start, start + len(batch)))))
                store_arrays(arrays, path)
            batches.append(arrays)
            advance(len(batch))
    return joined(batches)
