"""Real worker processes and a real Dask cluster on loopback, with the real eye-contact pipeline."""

import json
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import psutil
import pytest
from distributed import Client
from skimage import data

from lookcoder.core.errors import InputError
from lookcoder.study import cluster
from lookcoder.study.run import run_study
from support.studies import leave_out_plots, tables_in
from support.videos import write_video

FRAMES = 180


def wait_for(find):
    deadline = time.monotonic() + 300
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def chunks(out):
    return {
        (path.parts[-4].strip(".").removesuffix(".unfinished"), path.name): path.stat().st_mtime_ns
        for path in out.glob("recordings/*/network/*/[!.]*.npz")
    }


@pytest.fixture(scope="module")
def local_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workers")
    face = data.astronaut()[:240, 60:380]
    images = (np.roll(face, round(20 * np.sin(i / 9)), axis=1) for i in range(FRAMES))
    write_video(folder / "a.mp4", images, np.arange(FRAMES) / 6)
    shutil.copy(folder / "a.mp4", folder / "b.mp4")
    (folder / "participants.csv").write_text("recording,participant\na.mp4,p01\nb.mp4,p02\n")
    (folder / "study.toml").touch()
    with pytest.MonkeyPatch.context() as patch:
        leave_out_plots(patch)
        done = run_study(folder)
        assert done.tables["quality"]["observed_share"].min() > 0.9
        yield folder, done.out, tables_in(done.out)


@pytest.fixture
def study(local_run):
    """The study with no results, and the tables that an undisturbed local run gave."""
    shutil.rmtree(local_run[1], ignore_errors=True)
    return local_run


def test_a_killed_run_takes_its_worker_along_and_resumes_within_the_recording(study):
    folder, out, expected = study
    with subprocess.Popen([sys.executable, "-m", "lookcoder", "study", "run", folder, "--jobs", "1"]) as run:
        wait_for(lambda: chunks(out))
        workers = psutil.Process(run.pid).children()
        run.kill()
    wait_for(lambda: not any(one.is_running() and one.status() != psutil.STATUS_ZOMBIE for one in workers))
    kept = chunks(out)
    assert workers
    assert not list(out.glob("recordings/b"))
    run_study(folder)
    assert kept.items() < chunks(out).items()
    assert tables_in(out) == expected


def test_a_crash_costs_one_recording(study):
    folder = study[0]
    with ThreadPoolExecutor() as threads:
        running = threads.submit(run_study, folder, jobs=1)
        children = psutil.Process().children
        wait_for(
            lambda: [
                one for one in children() if "lookcoder.study.processes" in str(one.as_dict(["cmdline"]))
            ]
        )[0].kill()
    assert running.result().tables["quality"]["status"].tolist() == ["failed", "included"]
    assert "crashed" in running.result().problems[0]


def test_a_cluster_gives_the_same_tables_though_a_worker_dies(study, tmp_path):
    folder, out, expected = study
    contact = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def dask(*arguments):
            common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", "dask", *arguments, *common, "--scheduler-file", contact]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        dask("scheduler", "--port", "0")
        options = "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path
        workers = {name: dask("worker", "--name", name, *options) for name in ("one", "two")}
        client = stack.enter_context(Client(scheduler_file=contact, set_as_default=False, timeout=300))
        client.wait_for_workers(2)
        names = {address: about["name"] for address, about in client.scheduler_info()["workers"].items()}

        running = stack.enter_context(ThreadPoolExecutor()).submit(
            run_study, folder, scheduler=json.loads(contact.read_text())["address"]
        )
        wait_for(lambda: chunks(out) or running.done())
        busy = next(address for address, tasks in client.processing().items() if tasks)
        workers[names[busy]].kill()
        kept = chunks(out)
        assert running.result().problems == []
    assert kept.items() <= chunks(out).items()
    assert tables_in(out) == expected


def test_a_wrong_scheduler_address_is_explained():
    with pytest.raises(InputError, match="no Dask scheduler answers"):
        next(cluster.on_cluster([], "nonsense://", print))


def test_unknown_targets_and_models_are_listed_together_before_any_work(tmp_path):
    (tmp_path / "participants.csv").write_text("recording,participant\nglasses,p01\npov.mp4,p02\n")
    (tmp_path / "study.toml").write_text('[looks]\ntargets = "cupp"\n[contact]\nmodel = "absent"')
    with pytest.raises(InputError, match=r"(?s)'cupp'.*absent: there is no such model.*glasses.*pov\.mp4"):
        run_study(tmp_path)
