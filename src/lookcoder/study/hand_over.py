"""What a run leaves for the researcher: the tables, their dictionary, the methods text and the report."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict

import pandas as pd

from lookcoder.core.blind import BLIND
from lookcoder.core.edits import CORRECTIONS
from lookcoder.core.looks import EYE_CONTACT
from lookcoder.core.own_csv import write_csv
from lookcoder.core.result_folder import ResultFolder
from lookcoder.report.study import write_study_report
from lookcoder.study.config import FORMAT_VERSION, RECORD
from lookcoder.study.dictionary import data_dictionary
from lookcoder.study.members import Fate, Status, included, quality_table
from lookcoder.study.methods import SHIPPED_MODELS, methods_paragraphs, write_methods
from lookcoder.study.plan import Plan
from lookcoder.study.reliability import reliability_tables
from lookcoder.study.tables import measure_tables
from lookcoder.study.task import RECORDINGS
from lookcoder.vision.classes import plain_name


def hand_over(
    fates: Sequence[Fate], plan: Plan, notes: list[str], folder: ResultFolder
) -> dict[str, pd.DataFrame]:
    """Write all the study's files or none, and return its tables."""
    members = included(fates)
    tables = measure_tables(members, plan.config)
    tables["quality"] = quality_table(fates)
    tables |= reliability_tables(fates, plan.config)
    methods = methods_paragraphs(fates, tables, plan.config)
    record = {
        "format_version": FORMAT_VERSION,
        "path": os.path.relpath(plan.path, plan.out) if plan.path.drive == plan.out.drive else str(plan.path),
        "configuration": plan.config.model_dump(mode="json"),
        "look_settings": asdict(plan.settings),
    }
    with folder.publishing() as staging:
        for name, table in (tables | {"data_dictionary": data_dictionary(tables)}).items():
            write_csv(table, staging / f"{name}.csv")
        write_methods(methods, staging / "methods.md")
        write_study_report(
            plan.config.title,
            tables,
            methods,
            notes,
            staging / "report.html",
            default_model=plan.contact.model in SHIPPED_MODELS,
        )
        (staging / RECORD).write_text(json.dumps(record, indent=2, ensure_ascii=False) + "\n", "utf-8")
    return tables


def study_warnings(fates: Sequence[Fate], plan: Plan) -> list[str]:
    """Return what the user should know of the study as a whole."""
    warnings = [
        f"{f.entry.name} has no measures yet. {f.reason}" for f in fates if f.status == Status.WAITING
    ]
    members = [fate.member for fate in fates if fate.member]
    seen = {"phase": {p for m in members for p in m.phases}, "cue": {c.name for m in members for c in m.cues}}
    for kind, wanted in (("phase", plan.config.phases), ("cue", plan.config.cues)):
        absent = [name for name in wanted if members and name not in seen[kind]]
        warnings += [f"No recording has the {kind} {name!r}. Check its event's name." for name in absent]
    in_view = [pair for member in members for pair in member.digest.stored[0].visible_s.items()]
    if unseen := sorted({t for t, _ in in_view} - {t for t, spans in in_view if len(spans)} - {EYE_CONTACT}):
        warnings.append(f"Never found in any recording, and so without looks: {', '.join(unseen)}.")
    counted = {fate.entry.name for fate in fates if fate.status == Status.INCLUDED}
    warnings += [
        f"Nothing was observed in {member.entry.name}, so its measures are empty."
        for member in members
        if member.entry.name in counted and not len(member.digest.stored[0].observed_s)
    ]
    warnings += [
        f"{entry.name} has no joint attention, as its partner {entry.partner} is not included."
        for entry in plan.entries
        if entry.partner and entry.name in counted and entry.partner not in counted
    ]
    return warnings + _unclaimed_work(plan)


def _unclaimed_work(plan: Plan) -> list[str]:
    """Return a sentence on each piece of people's work that belongs to no row of the sheet."""
    names, plain = {e.name for e in plan.entries}, {plain_name(e.name) for e in plan.entries}
    unused = [
        text for one in (plan.event_files, *plan.coders.values()) if one for text in one.other_than(plain)
    ]
    reviewed = (path for file in (CORRECTIONS, BLIND) for path in (plan.out / RECORDINGS).glob(f"*/{file}"))
    unused += sorted(str(path) for path in reviewed if path.parent.name not in names)
    return [f"{path} is not used: no recording in the sheet has its name." for path in unused]
