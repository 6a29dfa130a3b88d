"""Studies whose recordings are scripts of looks, coded by a stand-in for the networks."""

import csv
import json
from dataclasses import asdict, replace

from lookcoder.report import study as study_report
from lookcoder.study import checks, run, work

from .results import contact_result, looks_result, write_result

BOXES = {
    ("face", "1"): (40, 100, 200, 300),
    ("cup", "1"): (250, 100, 400, 300),
    ("ball", "1"): (450, 100, 600, 300),
}


def write_study(folder, recordings, config="", **files):
    """`recordings` maps each name to its sheet cells, with `script` for the arguments of its builder.

    A script may also hold `events`, and `scene`: the arguments for the eye contact in its scene video.
    """
    rows = []
    for name, given in recordings.items():
        cells = dict(given)
        write_script(folder, name, cells.pop("script"))
        rows.append({"name": name, "recording": f"{name}.json", "job": "looks", "participant": name} | cells)
    with (folder / "participants.csv").open("w", newline="", encoding="utf-8") as file:
        sheet = csv.DictWriter(file, dict.fromkeys(header for row in rows for header in row))
        sheet.writeheader()
        sheet.writerows(rows)
    for name, text in files.items():
        (folder / f"{name}.csv").write_text(text, "utf-8")
    return write_config(folder, config)


def write_script(folder, name, script):
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.json").write_text(json.dumps(script), "utf-8")


def write_config(folder, config):
    if "[looks]" not in config:
        config += '\n[looks]\ntargets = ["face", "cup", "ball"]\nmutual_gaze = false\n'
    (folder / "study.toml").write_text(config, "utf-8")
    return folder / "study.toml"


def write_coding(path, looks):
    path.parent.mkdir(exist_ok=True)
    path.write_text("target,onset_s,offset_s\n" + "".join(f"{t},{a},{b}\n" for t, a, b in looks), "utf-8")
    return path


def code_script(task):
    script = json.loads(task.recording.read_bytes())
    scene, events = script.pop("scene", {"looks": []}), script.pop("events", [])
    if task.looks:
        details = {"format": "script", "events": [{"name": name, "time_s": at} for name, at in events]}
        result = looks_result(**script, targets=task.looks.targets, boxes=BOXES, details=details)
        _write(result, task, task.folder, asdict(task.looks.settings))
        script = (
            {"boxes": {"1": BOXES["face", "1"]}}
            | {k: script[k] for k in ("duration_s", "fps") if k in script}
            | scene
        )
    if task.contact:
        _write(
            contact_result(**script, person=task.contact.person), task, task.folders[-1], {"model": "iris"}
        )


def _write(result, task, folder, parameters):
    parameters = result.run.parameters | parameters | {"examples": {}}
    inputs = dict.fromkeys(result.run.inputs, f"video of {task.name}")
    write_result(replace(result, run=replace(result.run, parameters=parameters, inputs=inputs)), folder)


def use_scripts(monkeypatch, code=code_script):
    """Put `code` in the place of the pipelines, and work in this process."""
    monkeypatch.setattr(work, "code", code)
    monkeypatch.setattr(checks, "_length_s", lambda task: len(task.recording.read_bytes()))
    monkeypatch.setattr(checks, "_check_models", lambda *arguments: None)
    monkeypatch.setattr(
        run, "on_this_machine", lambda tasks, jobs: ((t, work.attempt(t.model_dump_json())) for t in tasks)
    )


def leave_out_plots(monkeypatch):
    """They take most of a small run."""
    for plot in ("shares_plot", "cues_plot", "bland_altman_plot"):
        monkeypatch.setattr(study_report, plot, lambda *arguments, **options: None)


def tables_in(out):
    """Return what a study hands over, as bytes by file name."""
    return {path.name: path.read_bytes() for path in (*out.glob("*.csv"), *out.glob("methods.md"))}
