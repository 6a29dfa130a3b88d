"""The study report. It shows nothing that is not in the study's tables."""

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from lookcoder.analysis.measures import WHOLE, Outcome
from lookcoder.analysis.mutual_gaze import MUTUAL_GAZE
from lookcoder.analysis.reliability import ALL, MIN_PARTICIPANTS
from lookcoder.core.looks import EYE_CONTACT
from lookcoder.report.html import MISSING, number, percent, write_page
from lookcoder.report.study_plots import bland_altman_plot, cues_plot, shares_plot

_PAIR = ["job", "rater", "reference"]
_SUMMARY = ("kappa", "accuracy", "precision", "recall", "icc_total")


def write_study_report(
    title: str,
    tables: Mapping[str, pd.DataFrame],
    methods: Mapping[str, str],
    notes: Sequence[str],
    path: Path,
    *,
    default_model: bool,
) -> None:
    quality = tables["quality"]
    measures = tables["measures"].astype({"share_of_phase": float, "share_of_observed": float})
    included = quality[quality["status"] == "included"]
    is_contact = measures["target"] == EYE_CONTACT
    measures = measures.assign(
        share=measures["share_of_phase"].where(is_contact, measures["share_of_observed"])
    )
    whole = measures[measures["phase"] == WHOLE]
    write_page(
        "study.html",
        path,
        title=title,
        notes=notes,
        methods=methods,
        files=list(tables),
        quality=quality.astype(object).where(quality.notna(), None).to_dict("records"),
        included=len(included),
        participants=included["participant"].nunique(),
        minutes=included["duration_s"].sum() / 60,
        looks=int((tables["looks"]["target"] != MUTUAL_GAZE).sum()),
        unvalidated=default_model and measures["target"].isin([EYE_CONTACT, MUTUAL_GAZE]).any(),
        targets=list(_targets(whole)),
        by_phase=shares_plot(measures, "phase", joined=False) if len(measures) else None,
        by_visit=shares_plot(whole, "visit", joined=True) if whole["visit"].nunique() > 1 else None,
        cues=_cues(tables["cues"]) if len(tables["cues"]) else None,
        sequences=list(_sequences(tables["sequences"])),
        joint=list(_joint_attention(tables["joint_attention"])),
        pairs=list(_pairs(tables["reliability"], tables["reliability_totals"])),
    )


def _targets(whole: pd.DataFrame) -> Iterator[list[str]]:
    for (level, target), rows in whole.groupby(["level", "target"], sort=False):
        shares = rows["share"].dropna()
        yield [
            f"{target} (group)" if level == "group" else str(target),
            "recorded time" if target == EYE_CONTACT else "observed time",
            str(len(shares)),
            percent(shares.median()),
            f"{percent(shares.min())} to {percent(shares.max())}" if len(shares) > 1 else MISSING,
            number(rows["looks"].sum(), 0),
            number(rows["median_look_s"].dropna().median()),
        ]


def _cues(cues: pd.DataFrame) -> str:
    labels = cues["cue"] + " → " + cues["target"]
    outcomes = pd.crosstab(labels, cues["outcome"]).reindex(
        columns=[kind.value for kind in Outcome], fill_value=0
    )
    return cues_plot(outcomes, [cues.loc[labels == label, "latency_s"].dropna() for label in outcomes.index])


def _sequences(sequences: pd.DataFrame) -> Iterator[list[str]]:
    shown = {"transitions": 1, "entropy_bits": 2, "object_face_object": 1, "face_object_face": 1}
    for phase, rows in sequences.groupby("phase", sort=False):
        means = (number(rows[name].astype(float).mean(), digits) for name, digits in shown.items())
        yield [str(phase), str(len(rows)), *means]


def _joint_attention(joint: pd.DataFrame) -> Iterator[list[str]]:
    for target, rows in joint[joint["phase"] == WHOLE].groupby("target", sort=False):
        times = (number(rows[name].sum(), 1) for name in ("joint_s", "chance_s"))
        counts = (number(rows[name].sum(), 0) for name in ("episodes", "wearer_led", "partner_led"))
        yield [str(target), str(len(rows)), *times, *counts]


def _pairs(reliability: pd.DataFrame, totals: pd.DataFrame) -> Iterator[dict[str, Any]]:
    """Describe each pair of raters: its overall figures, those for each target, and its plot."""
    for keys, rows in reliability.groupby(_PAIR, sort=False):
        cells: dict[object, list[str]] = {}
        for target, own in rows.groupby("target", sort=False):
            found = own.set_index("statistic").to_dict("index")
            looks = [
                number(found[f"{kind}_looks"]["estimate"], 0) for kind in ("true", "missed", "false", "extra")
            ]
            latency = number(found["latency_abs_mean_s"]["estimate"])
            cells[target] = [*(_with_interval(found.get(name)) for name in _SUMMARY), *looks, latency]
        own_totals = totals[(totals[_PAIR] == list(keys)).all(axis=1)]
        if len(cells) == 2:  # one target, which is also all of them
            own_totals = own_totals[own_totals["target"] != ALL]
        basis = rows.iloc[0]
        yield dict(zip(_PAIR, keys, strict=True)) | {
            "overall": [
                basis["participants"],
                number(basis["scored_s"] / 60, 1),
                *cells[ALL][: len(_SUMMARY)],
            ],
            "targets": [[target, *own] for target, own in cells.items() if target != ALL or len(cells) > 2],
            "plot": bland_altman_plot(own_totals) if basis["participants"] >= MIN_PARTICIPANTS else None,
        }


def _with_interval(row: Mapping[Any, float] | None) -> str:
    if row is None:
        return MISSING
    interval = "" if math.isnan(row["ci_low"]) else f" [{row['ci_low']:.2f},\u00a0{row['ci_high']:.2f}]"
    return number(row["estimate"]) + interval
