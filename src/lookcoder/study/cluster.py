"""Working on a Dask cluster, whose workers see the study's files under the same paths as this machine."""

from collections.abc import Callable, Generator, Sequence

from distributed import Client, KilledWorker, as_completed
from distributed.client import FutureCancelledError

from lookcoder.core.errors import InputError
from lookcoder.study.task import Task
from lookcoder.study.work import attempt

_CONNECT_S = 15


def on_cluster(
    tasks: Sequence[Task], scheduler: str, tell: Callable[[str], None]
) -> Generator[tuple[Task, str], None, None]:
    """Yield each task as it ends, with why it failed or nothing.

    Dask gives a dead worker's task to another, which resumes from the chunks on the shared disk.
    """
    try:
        client = Client(scheduler, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"{scheduler}: no Dask scheduler answers there ({error}). Give the address that it printed when "
            "it started, or leave out --scheduler."
        ) from error
    with client:
        if not client.nthreads():
            tell(f"{scheduler} has no workers yet. Waiting for them.")
        futures = client.map(attempt, [task.model_dump_json() for task in tasks], pure=False)
        by_future = dict(zip(futures, tasks, strict=True))
        for future in as_completed(futures, loop=client.loop):
            try:
                failure = future.result()
            except KilledWorker:
                failure = "Every worker that tried it died. Give the workers more memory or time."
            except FutureCancelledError as error:
                raise InputError(
                    f"{scheduler}: the scheduler went away. Run the study again: finished work is kept."
                ) from error
            yield by_future[future], failure
