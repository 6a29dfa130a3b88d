"""How long `study run` takes when 400 ten-minute recordings are already coded.

The results are built from scripts of looks, not by the networks: 300 looks at 3 targets in each, with mutual
gaze, 4 phases and 10 cues. Two coders have coded a fifth of them.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest

from lookcoder.study.digest import Digest
from lookcoder.study.plan import read_plan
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
    (plan.out / ".lookcoder").mkdir(parents=True)
    with pytest.MonkeyPatch.context() as patch:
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


def timed_run(config: Path) -> str:
    start_s, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "lookcoder", "study", "run", str(config)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert f"{RECORDINGS} included. 0 coded" in printed, printed
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu_s = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return f"{time.perf_counter() - start_s:.1f} | {cpu_s:.1f}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        config = build(Path(folder))
        timed_run(config)
        print(f"| {RECORDINGS} recordings, already coded | Seconds | CPU seconds |\n|---|---|---|")
        print(f"| Nothing to do | {timed_run(config)} |")
        config.write_text(CONFIG + "max_gap_s = 0.5\n", "utf-8")
        print(f"| A changed measure | {timed_run(config)} |")


if __name__ == "__main__":
    main()
