"""Killed runs and full disks, with real chunks and result folders but a stand-in for the networks."""

import errno
import shutil
import time

import numpy as np
import pytest

from lookcoder.core.errors import InputError
from lookcoder.core.result_folder import finish_publishing
from lookcoder.jobs.publish import read_result
from lookcoder.study.run import run_study
from support.interruptions import NO_ROOM, finished_work, start
from support.studies import leave_out_plots, tables_in, use_scripts, write_config, write_study
from support.videos import numbered_images, write_video


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """A study, the tables of a run that nothing disturbed, and how long that took."""
    folder = tmp_path_factory.mktemp("study")
    sheet = {f"p{n}": {"script": {"looks": [("cup", 1, n), ("face", n, 8)]}} for n in (2, 3, 4)}
    config = write_study(folder, sheet)
    write_video(folder / "scene.mp4", numbered_images(180, (48, 32)), np.arange(180) / 6)
    process, begun_s = start(config), time.perf_counter()
    process.join()
    assert process.exitcode == 0
    return config, tables_in(folder / "lookcoder-results"), time.perf_counter() - begun_s


def afresh(config):
    shutil.rmtree(config.parent / "lookcoder-results")
    return config.parent / "lookcoder-results"


def assert_nothing_partial(out, expected):
    finish_publishing(out)
    assert tables_in(out) in ({}, expected)
    for folder in out.glob("recordings/[!.]*"):
        finish_publishing(folder)
        if (folder / "run.json").exists() or (folder / "looks.csv").exists():
            assert len(read_result(folder).looks) == 2


def finish(config):
    process = start(config)
    process.join()
    assert process.exitcode == 0


@pytest.mark.parametrize("seed", range(3))
def test_kills_at_random_moments_lose_no_finished_work(study, seed):
    config, expected, whole_s = study
    out, kept = afresh(config), {}
    for wait_s in np.random.default_rng(seed).uniform(0, whole_s / 2, 5):
        process = start(config)
        process.join(wait_s)
        process.kill()
        process.join()
        assert kept.items() <= finished_work(out).items()
        kept = finished_work(out)
        assert_nothing_partial(out, expected)
    finish(config)
    assert kept.items() <= finished_work(out).items()
    assert tables_in(out) == expected


def test_writes_that_the_system_cuts_short_leave_nothing_partial(study):
    config, expected, _ = study
    out, kept = afresh(config), {}
    for largest_file in (100, 5000):  # too little for a chunk, then for a result
        process = start(config, largest_file)
        process.join()
        assert process.exitcode == NO_ROOM
        kept = finished_work(out)
        assert_nothing_partial(out, {})
    assert kept
    finish(config)
    assert kept.items() <= finished_work(out).items()
    assert tables_in(out) == expected

    process = start(write_config(config.parent, "[measures]\nmax_gap_s = 0.5"), 5000)  # and for the tables
    process.join()
    assert (process.exitcode, tables_in(out)) == (NO_ROOM, expected)
    write_config(config.parent, "")


def test_a_full_disk_stops_the_run_instead_of_failing_every_recording(tmp_path, monkeypatch):
    def code(task):
        raise OSError(errno.ENOSPC, "No space left on device")

    use_scripts(monkeypatch, code)
    leave_out_plots(monkeypatch)
    with pytest.raises(InputError, match="finished work is kept"):
        run_study(write_study(tmp_path, {"a": {"script": {}}}))
    assert tables_in(tmp_path / "lookcoder-results") == {}
