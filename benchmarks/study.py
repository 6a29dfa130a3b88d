"""How long `study run` takes when 400 ten-minute recordings are already coded.

The results are built from scripts of looks, not by the networks: 300 looks at 3 targets in each, with mutual
gaze, 4 phases and 10 cues. Two coders have coded a fifth of them.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pytest

from benchmarks.common import print_table, whole_process
from lookcoder.core.result_folder import result_folder
from lookcoder.study.digest import Digest
from lookcoder.study.plan import read_plan
from lookcoder.study.run import run_study
from lookcoder.study.task import Task, coded_key, inputs_key, reviewed_key
from lookcoder.study.work import attempt
from tests.support.studies import use_scripts, write_coding, write_study

RECORDINGS, DISTINCT, DURATION_S, LOOKS = 400, 10, 600.0, 300
CONFIG = """
[looks]
targets = ["face", "cup", "ball"]
[groups]
toys = ["cup", "ball"]
[events]
sheet = "events.csv"
[cues]
name_call = { event = "name", targets = ["face", "toys"] }
[reliability]
coders = { A = "A", B = "B" }
[measures]
"""
EVENTS = "recording,event,onset_s,offset_s\n" + "".join(
    [f",part {i + 1},{150 * i},{150 * i + 150}\n" for i in range(4)]
    + [f",name,{30 + 55 * i},\n" for i in range(10)]
)


def random_looks(targets: list[str], random: np.random.Generator) -> list[tuple[str, float, float]]:
    edges = np.sort(random.choice(int(DURATION_S * 10), 2 * LOOKS, replace=False)).reshape(-1, 2) / 10
    names = random.choice(targets, LOOKS, p=random.dirichlet([5] * len(targets)))
    return [(str(name), a, b) for name, (a, b) in zip(names, edges.tolist(), strict=True)]


def build(folder: Path) -> Path:
    random = np.random.default_rng(0)
    scripts = [
        {"duration_s": DURATION_S, "looks": random_looks(["face", "cup", "ball"], random)}
        | {"scene": {"looks": random_looks(["eye_contact"], random)}}
        for _ in range(DISTINCT)
    ]
    rows = {
        f"r{i}": {"participant": f"p{i // 4}", "visit": i % 4 + 1, "group": "ab"[i // 4 % 2]}
        | {"script": scripts[i % DISTINCT]}
        for i in range(RECORDINGS)
    }
    config = write_study(folder, rows, CONFIG, events=EVENTS)
    for i in range(0, RECORDINGS, 5):
        for coder in "AB":
            looks = [(t, a + random.uniform(0, 0.1), b) for t, a, b in scripts[i % DISTINCT]["looks"]]
            write_coding(folder / coder / f"r{i}.csv", [look for look in looks if random.random() < 0.9])

    plan = read_plan(config, [])
    tasks = [plan.task(entry) for entry in plan.entries]
    plan.out.mkdir()
    with result_folder(plan.out, "study"), pytest.MonkeyPatch.context() as patch:
        use_scripts(patch)
        for task in tasks[:DISTINCT]:
            assert not attempt(task.model_dump_json())
    for i, task in enumerate(tasks[DISTINCT:]):
        copy_result(tasks[i % DISTINCT], task)
    return config


def copy_result(source: Task, task: Task) -> None:
    for old, new in zip(source.folders, task.folders, strict=True):
        shutil.copytree(old, new, copy_function=os.link)
    digest = Digest.load(source.digest_path)
    assert digest
    key = coded_key(task, inputs_key(task), list(digest.runs[0].inputs))
    digest.model_copy(update={"coded_key": key, "reviewed_key": reviewed_key(task)}).save(task.digest_path)


def timed_runs(config: Path) -> Iterator[tuple[str, str, str, str]]:
    """The recordings are stand-ins, so a run that tried to code one would fail."""
    for name, more in (("Nothing to do", ""), ("A changed measure", "max_gap_s = 0.5\n")):
        config.write_text(CONFIG + more, "utf-8")
        wall_s, cpu_s, peak_mb = whole_process("study", "run", config)
        yield name, f"{wall_s:.1f}", f"{cpu_s:.1f}", peak_mb


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        config = build(Path(folder))
        first = run_study(config)
        assert not first.coded and list(first.tables["quality"]["status"]) == ["included"] * RECORDINGS
        header = [f"{RECORDINGS} recordings, already coded", "Seconds", "CPU seconds", "Peak MB"]
        print_table(header, timed_runs(config))


if __name__ == "__main__":
    main()
