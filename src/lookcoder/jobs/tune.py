"""Fitting a method's parameters to a lab's own coding."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from lookcoder.analysis.agreement import Agreement, compare, pool
from lookcoder.analysis.labels import coverage, looks_among
from lookcoder.analysis.spans import intersect, span
from lookcoder.analysis.tuning import Tuning, check_weights
from lookcoder.coding.reader import read_coding
from lookcoder.coding.selection import Selection
from lookcoder.coding.video_time import on_recording_clock
from lookcoder.core.errors import InputError
from lookcoder.core.files import fingerprint, located
from lookcoder.core.images import Pictures, picture_paths
from lookcoder.core.looks import Coding
from lookcoder.core.own_csv import write_csv
from lookcoder.core.progress import task
from lookcoder.core.recording import Recording
from lookcoder.core.result_folder import result_folder
from lookcoder.core.results import Run, is_result, read_run
from lookcoder.core.tables import read_table
from lookcoder.devices.columns import GazeColumns
from lookcoder.devices.reader import read_recording
from lookcoder.jobs.coded import OVERRUN_S, comparable_s
from lookcoder.jobs.looks import prepare, recording_of
from lookcoder.looks.decide import Decider
from lookcoder.looks.result import assemble
from lookcoder.looks.settings import LookSettings, write_settings
from lookcoder.report.tuning import write_tuning_report
from lookcoder.vision.classes import split_names

GRIDS: dict[str, dict[str, Sequence[float]]] = {
    "fixation": {"margin_deg": (0, 0.2, 0.4, 0.6, 0.8, 1, 1.25, 1.5, 2, 2.5, 3)},
    "cluster": {"epsilon_px": (3, 5, 8, 10, 15, 20, 25, 30, 35, 40, 50, 60, 80)},
    "runlength": {
        "entry_s": [frames / 60 for frames in (1, 2, 4, 6, 9, 12, 18, 24, 30)],
        "exit_s": [frames / 60 for frames in (1, 3, 6, 9, 12, 18, 24, 30, 42, 57, 72, 90)],
    },
}


@dataclass(frozen=True, eq=False)
class _Row:
    participant: str
    recording: Recording
    result: Path | None
    """The result folder through which the recording was named, and which holds what the networks saw."""
    coding: Coding
    targets: list[str]


def tune(
    sheet: str | Path,
    out: str | Path,
    targets: str | Iterable[str] | None = None,
    *,
    method: str | None = None,
    weights: Mapping[str, float] | None = None,
    examples: Mapping[str, Pictures] | None = None,
    settings: LookSettings | None = None,
    columns: GazeColumns | None = None,
    selection: Selection | None = None,
) -> Tuning:
    """Fit the method's parameters to the codings that a sheet lists, and write `settings.json` in `out`.

    The sheet has the columns `participant`, `recording` (or its result folder) and `coding`, and optionally
    `gaze` and `targets`. `targets` defaults to every label in the codings. `weights` mixes the scores of
    `analysis.tuning.OBJECTIVES`; by default, frame accuracy alone counts.
    """
    settings = settings or LookSettings()
    settings = settings if method is None else replace(settings, method=method)
    check_weights(weights := weights or {"accuracy": 1.0})
    rows = _read_sheet(Path(sheet), columns, selection)
    labels = {look.target for look in looks_among([look for row in rows for look in row.coding.looks], ())}
    common = sorted(labels) if targets is None else split_names(targets)
    grid = GRIDS[settings.method]
    start = {name: getattr(settings, name) for name in grid}
    others = (dict(zip(grid, map(float, values), strict=True)) for values in product(*grid.values()))
    candidates = [start, *(values for values in others if values != start)]

    agreements, warnings = defaultdict(list), list[str]()
    with result_folder(Path(out), "tune") as folder:
        for row in rows:
            decider, run = prepare(
                row.recording,
                row.targets or common,
                picture_paths(examples),
                settings,
                row.result or folder.path,
            )
            agreements[row.participant].append(_try_all(candidates, decider, run, row))
            warnings += [f"{row.recording.path.name}: {warning}" for warning in run.warnings]
            warnings += row.coding.problems
        pooled = {name: [pool(one) for one in zip(*own, strict=True)] for name, own in agreements.items()}
        if not any(own[0].overall.true_looks for own in pooled.values()):
            raise InputError(f"{sheet}: its codings have no look at any target. Check --targets and --label.")
        if len(pooled) == 1:
            warnings.append("With one participant, nobody can be left out, so the scores flatter the fit.")
        tuning = Tuning(candidates, pooled, weights, tuple(warnings))
        with folder.publishing() as staging:
            videos = sorted({fingerprint(path) for row in rows for path in row.recording.video.files})
            fitted: Mapping[str, Any] = tuning.best
            write_settings(staging / "settings.json", replace(settings, **fitted), videos)
            write_csv(tuning.grid.sort_values(list(grid)), staging / "tuning.csv")
            write_tuning_report(tuning, settings.method, staging / "tuning.html")
    return tuning


def _try_all(candidates: list[dict[str, float]], decider: Decider, run: Run, row: _Row) -> list[Agreement]:
    whole_s = span(0, row.recording.video.duration_s)
    scored_s = intersect(comparable_s(assemble(decider, run)), coverage(row.coding.looks, whole_s))
    truth = looks_among(row.coding.looks, run.targets)
    agreements = []
    with task(f"Trying settings on {row.recording.path.name}", len(candidates)) as advance:
        for values in candidates:
            varied = decider.varied(**values)
            found = [look for look, _ in varied.looks(varied.choose())]
            agreements.append(compare(found, truth, scored_s, run.targets))
            advance(1)
    return agreements


def _read_sheet(path: Path, columns: GazeColumns | None, selection: Selection | None) -> list[_Row]:
    table = read_table(path, "participant", "recording", "coding")
    names = ("participant", "recording", "coding", "gaze", "targets")
    rows, problems = [], []
    for number, cells in enumerate(zip(*map(table.text_or_blank, names), strict=True)):
        try:
            rows.append(_row(path.parent, dict(zip(names, cells, strict=True)), columns, selection))
        except InputError as error:
            problems.append(str(table.error(number, str(error))))
    if problems or not rows:
        raise InputError("\n".join(problems) or f"{path}: the sheet has no rows. List a recording in each.")
    sources = [row.recording.video.parts[0].path.resolve() for row in rows]
    if twice := next((source for source in sources if sources.count(source) > 1), None):
        raise InputError(f"{path}: the recording of {twice} is listed more than once. Keep one row for it.")
    return rows


def _row(
    folder: Path, cells: dict[str, str], columns: GazeColumns | None, selection: Selection | None
) -> _Row:
    if blank := [name for name in ("participant", "recording", "coding") if not cells[name]]:
        raise InputError(f"the {blank[0]} is blank. Fill it in.")
    source, coding_path = located(folder, cells["recording"]), located(folder, cells["coding"])
    run = read_run(source) if is_result(source) else None
    if run and run.job != "looks":
        raise InputError(f"{source} is a result of `contact`. Fit eye contact with `lookcoder train`.")
    gaze = located(folder, cells["gaze"]) if cells["gaze"] else None
    recording = recording_of(run) if run else read_recording(source, gaze, columns)
    if not recording.video.files:
        raise InputError(f"{source} has no scene video. Copy the whole recording again.")
    coding = on_recording_clock(read_coding(coding_path, selection), recording.video)
    last_s = max((look.offset_s for look in coding.looks), default=0)
    if last_s > recording.video.duration_s + OVERRUN_S:
        raise InputError(
            f"{coding_path} runs to {last_s:.1f} s, but the recording ends at "
            f"{recording.video.duration_s:.1f} s. Check that they belong together, and the unit of time."
        )
    participant = " ".join(cells["participant"].casefold().split())
    return _Row(participant, recording, source if run else None, coding, split_names(cells["targets"]))
