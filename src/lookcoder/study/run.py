"""Running a study, from the checks to the hand-over."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from dask.system import CPU_COUNT

from lookcoder.core.chunks import worker_count
from lookcoder.core.errors import InputError
from lookcoder.core.progress import task as progress
from lookcoder.core.result_folder import result_folder
from lookcoder.study.checks import check_recordings, check_study
from lookcoder.study.digest import Digest
from lookcoder.study.gather import Additions, make_member, read_additions
from lookcoder.study.hand_over import hand_over, study_warnings
from lookcoder.study.members import Fate, Status, judge
from lookcoder.study.plan import Plan, read_plan
from lookcoder.study.processes import on_this_machine
from lookcoder.study.sheet import Entry
from lookcoder.study.task import Task, state_of
from lookcoder.study.work import DISK_FULL, explain

Tell = Callable[[str], None]

_CHANGED = "Its files changed while it was coded, or the worker has another disk or lookcoder version."
_OPTION = re.compile(r" --[a-z]")


@dataclass(frozen=True, eq=False)
class StudyRun:
    out: Path
    tables: dict[str, pd.DataFrame]
    """By the name of their file. `quality` says what became of each recording."""
    coded: list[str]
    """The recordings that this run had to code."""
    problems: list[str]
    """The recordings that failed, and the coding files that could not be used."""
    warnings: list[str]


def run_study(
    path: str | Path,
    *,
    scheduler: str | None = None,
    jobs: int | None = None,
    tell: Tell = lambda message: None,
) -> StudyRun:
    """Code whatever has changed in a study, and write its tables, report and methods text.

    `path` is a study.toml or its folder. Faults in it or its sheets raise one `InputError` that lists them
    all; a recording that fails is reported in the outcome. `scheduler` is the address of a Dask scheduler;
    without one, `jobs` recordings are coded at a time, by default enough to fill this machine's cores.
    `tell` is given each problem as soon as it is known.
    """
    faults = [f"`jobs` is {jobs}, but must be 1 or more."] if jobs is not None and jobs < 1 else []
    plan = read_plan(Path(path), faults)
    tasks = {entry.name: plan.task(entry) for entry in plan.entries if not entry.exclude}
    states = {name: state_of(task) for name, task in tasks.items()}
    to_code = [task for name, task in tasks.items() if states[name].digest is None]
    check_study(plan, to_code, faults)
    additions = {entry.name: read_additions(entry, plan) for entry in plan.entries if entry.name in tasks}
    failures, lengths_s = check_recordings(to_code)
    known = _problems(failures, additions)
    if faults:
        raise InputError("\n- ".join(["The study cannot start.", *faults, *known]))
    for problem in known:
        tell(problem)

    plan.out.mkdir(parents=True, exist_ok=True)  # so that results are in their place while the run goes on
    with _explaining_a_full_disk(plan.out), result_folder(plan.out, "study") as folder:
        pending = [task for name, task in tasks.items() if not states[name].done and name not in failures]
        if pending:
            failures |= _work_through(pending, lengths_s, scheduler, jobs, tell)
        digests = {name: state.digest for name, state in states.items() if state.done}
        digests |= {task.name: state_of(task).digest for task in pending if task.name not in failures}
        for name, digest in digests.items():
            if digest is None:
                failures[name] = _CHANGED
                tell(_told(name, _CHANGED))
        known = _problems(failures, additions)
        with progress("Writing the tables and the report"):
            fates = [_fate(e, digests.get(e.name), failures, additions, plan) for e in plan.entries]
            problems, warnings = _problems(failures, additions), study_warnings(fates, plan)
            tables = hand_over(fates, plan, problems + warnings, folder)
    for problem in problems:
        if problem not in known:
            tell(problem)
    return StudyRun(plan.out, tables, [t.name for t in to_code if t.name not in failures], problems, warnings)


@contextmanager
def _explaining_a_full_disk(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if explain(error) == DISK_FULL:
            raise InputError(f"{out}: {DISK_FULL}") from error
        raise


def _work_through(
    tasks: Sequence[Task], lengths_s: Mapping[str, float], scheduler: str | None, jobs: int | None, tell: Tell
) -> dict[str, str]:
    if scheduler:
        from lookcoder.study.cluster import on_cluster  # slow to import

        outcomes = on_cluster(tasks, scheduler, tell)
    else:
        outcomes = on_this_machine(tasks, jobs or math.ceil(CPU_COUNT / worker_count()))
    failures, sizes = {}, {task.name: 1 + lengths_s.get(task.name, 0) for task in tasks}
    description = f"Working on {len(tasks)} of the recordings"
    with progress(description, sum(sizes.values())) as advance, closing(outcomes):
        for number, (task, failure) in enumerate(outcomes, 1):
            if failure == DISK_FULL:
                raise InputError(f"{task.out}: {failure}")
            if failure:
                failures[task.name] = failure
                tell(_told(task.name, failure))
            with progress(f"{number} of {len(tasks)}: {task.name}"):  # a line for logs, which show no bar
                advance(sizes[task.name])
    return failures


def _problems(failures: dict[str, str], additions: dict[str, Additions]) -> list[str]:
    own = {name: [failures.get(name), *added.problems] for name, added in additions.items()}
    return [_told(name, problem) for name, problems in own.items() for problem in problems if problem]


def _told(name: str, problem: str) -> str:
    """The readers' messages name the options of single commands, which `study run` does not have."""
    if _OPTION.search(problem):
        return f"{name}: {problem} In a study, that option is in study.toml or the sheet."
    return f"{name}: {problem}"


def _fate(
    entry: Entry, digest: Digest | None, failures: dict[str, str], additions: dict[str, Additions], plan: Plan
) -> Fate:
    if entry.exclude:
        return Fate(entry, Status.EXCLUDED, f"The sheet says: {entry.exclude}")
    added = additions[entry.name]
    if digest is None:
        return Fate(entry, Status.FAILED, failures[entry.name], warnings=added.problems)
    member = make_member(entry, digest, added, plan)
    warnings = [*digest.runs[0].warnings, *added.warnings, *added.problems]
    return Fate(entry, *judge(digest, plan.config), member, list(dict.fromkeys(warnings)))
