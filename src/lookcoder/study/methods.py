"""The methods text. Every sentence comes from what ran, and what was not measured is said to be so."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from lookcoder.analysis.reliability import ALL, CONSENSUS, MACHINE
from lookcoder.core.results import Run
from lookcoder.study.config import Config
from lookcoder.study.members import Fate, Member, Status, included

SHIPPED_MODELS = (None, "default", "iris")
_METHODS = {
    "fixation": "lookcoder's fixation method, with a margin of {margin_deg:g}°",
    "cluster": "the clustering method of Venuprasad et al. (2020), with ε = {epsilon_px:g} px at a width of "
    "1280 px and {min_points} points at 60 frames a second",
    "runlength": "the run-length baseline of Venuprasad et al. (2020), with an entry of {entry_s:.3g} s and "
    "an exit of {exit_s:.3g} s",
}
_RULES = {
    "min_duration_s": "a length under {:g} s",
    "max_lost_share": "video or gaze lost for over {:.1%} of the time",
    "max_dropped_share": "over {:.1%} of frames dropped",
    "max_drift_deg": "an estimated drift over {:g}°",
    "min_face_visible_share": "a face in view for under {:.1%} of the time",
}
_JOBS = {"looks": "looks", "contact": "eye contact"}
_FIGURES = {"kappa": "Cohen's κ", "accuracy": "TP/(TP+FP+FN)"}
_FEW_PARTICIPANTS = 10


def methods_paragraphs(
    fates: Sequence[Fate], tables: Mapping[str, pd.DataFrame], config: Config
) -> dict[str, str]:
    """Return plain-text paragraphs by their headings."""
    members = included(fates)
    paragraphs = {"Recordings": _recordings(fates, members, config)}
    if members:
        paragraphs |= {
            "Looks": _looks([member for member in members if member.entry.job == "looks"]),
            "Eye contact": _eye_contact(members),
            "Measures": _measures(tables, config),
            "Reliability": _reliability(fates, members, tables["reliability"], config),
        }
    return {heading: text for heading, sentences in paragraphs.items() if (text := " ".join(sentences))}


def write_methods(paragraphs: Mapping[str, str], path: Path) -> None:
    """Write Markdown in which names stay text."""
    markup = re.compile(r"[\\`*<>\[\]&$~|]|(?<![^\W_])_|_(?![^\W_])")
    parts = [
        f"## {heading}\n\n" + markup.sub(r"\\\g<0>", " ".join(text.split()))
        for heading, text in paragraphs.items()
    ]
    path.write_text("\n\n".join(["# Methods", *parts]) + "\n", encoding="utf-8")


def _recordings(fates: Sequence[Fate], members: Sequence[Member], config: Config) -> Iterator[str]:
    people = _count(len({member.entry.participant for member in members}), "participant")
    minutes = sum(member.digest.duration_s for member in members) / 60
    yield f"The analysis covers {len(members)} of {_count(len(fates), 'recording')}:"
    yield f"{minutes:.1f} minutes from {people}."
    reasons = {
        Status.FAILED: "could not be processed",
        Status.EXCLUDED: "failed a quality rule",
        Status.WAITING: "had nobody chosen as the participant",
    }
    left_out = Counter(
        "had been set aside by the researchers" if fate.entry.exclude else reasons[fate.status]
        for fate in fates
        if fate.status != Status.INCLUDED
    )
    if left_out:
        yield f"Of those left out, {_listed(f'{number} {why}' for why, number in left_out.items())}."
    if rules := config.exclude.model_dump(exclude_none=True):
        limits = (_RULES[rule].format(limit).replace(".0%", "%") for rule, limit in rules.items())
        yield f"The rules were to exclude a recording with {_listed(limits, 'or')}."
    if members:
        lost = pd.Series([member.digest.quality["lost_share"] for member in members])
        yield f"Video or gaze was lost for a median {lost.median():.1%} of a recording"
        yield f"(at most {lost.max():.1%}); that time was treated as unobserved, not as looking away."
        version = _listed(run.versions["lookcoder"] for member in members for run in member.digest.runs)
        corrected = sum(member.digest.quality["corrected"] for member in members)
        yield f"Coding was automatic (lookcoder {version});"
        yield (
            f"a person then corrected {_count(corrected, 'recording')}."
            if corrected
            else "none was corrected."
        )


def _looks(members: Sequence[Member]) -> Iterator[str]:
    if not members:
        return
    runs = [member.digest.runs[0] for member in members]
    used = runs[0].parameters  # one study has one set of settings
    formats = Counter(member.digest.quality["format"] for member in members)
    yield (
        f"In {_count(len(runs), 'recording')} from eye-tracking glasses "
        f"({_listed(f'{number} {name}' for name, number in formats.items())}), looks at "
        f"{_listed(target for run in runs for target in run.targets)} were coded by "
        f"{_METHODS[used['method']].format_map(used)}."
    )
    yield _models(runs)
    if shown := _listed(name for run in runs for name in run.parameters["examples"]):
        yield f"Example pictures defined {shown}."
    if used["method"] == "fixation":
        yield f"Looks under {used['min_look_s']:g} s were dropped,"
        yield f"and gaze lost for up to {used['max_gap_s']:g} s did not split a look."
    drift = pd.Series([member.digest.quality["drift_deg"] for member in members], dtype=float).dropna()
    if len(drift):
        yield "Calibration drift was estimated from objects, never faces,"
        yield f"and corrected (median {drift.median():.1f}°)."
    yield from _fitted(members, "settings")


def _eye_contact(members: Sequence[Member]) -> Iterator[str]:
    runs = [run for member in members for run in member.digest.runs if run.job == "contact"]
    if not runs:
        return
    videos = [member for member in members if member.entry.job == "contact"]
    scenes, used = len(runs) - len(videos), runs[0].parameters
    sources = [_count(len(videos), "point-of-view video")] if videos else []
    sources += [f"the scene video of {_count(scenes, 'glasses recording')}"] if scenes else []
    yield f"In {_listed(sources)}, faces were scored for a look into the camera,"
    yield f"the task of Chong et al. (2017), with a threshold of {used['threshold']:.3g}."
    yield _models(runs)
    if videos:
        yield "Each video's measures are of one person."
        yield "Their share of eye contact is of recorded time, since turning away hides the face."
    if scenes:
        yield "Mutual gaze was when the wearer looked at a face that looked into the scene camera."
    if used["model"] in SHIPPED_MODELS:
        yield "The eye-contact model, as distributed, is not validated on children."
    yield from _fitted(videos, "model")


def _fitted(members: Sequence[Member], what: str) -> Iterator[str]:
    if number := sum(member.fitted_on for member in members):
        yield f"Of these recordings, {number} had served to fit the {what}."


def _measures(tables: Mapping[str, pd.DataFrame], config: Config) -> Iterator[str]:
    limits, measures = config.measures, tables["measures"]
    yield "Looking time, number and length of looks and time to the first look were computed for each"
    yield f"participant, visit, phase ({_listed(measures['phase'])}) and target,"
    yield "with looks cut at the phases' edges."
    grouped = measures.loc[measures["level"] == "group", "target"].unique()
    if groups := _listed(f"{name} ({_listed(config.groups[name])})" for name in grouped):
        yield f"Targets were also grouped as {groups}."
    given = tables["cues"]["cue"].unique()
    if cues := _listed(f"{config.cues[name].window_s:g} s of {name}" for name in given):
        yield f"A response to a cue was a look at its target that began within {cues}."
        yield f"Cues given during such a look, or followed by more than {limits.max_lost_s:g} s of unobserved"
        yield "time before any response, were counted apart and gave no latency."
    if len(tables["transitions"]):
        yield f"A transition was a shift to another target within {limits.max_gap_s:g} s;"
        yield "entropy was that of the next target given the present one."
    if len(tables["joint_attention"]):
        yield "Joint attention was the time in which two wearers looked at the same target;"
        yield f"its chance level came from {limits.shuffles} random circular shifts of one wearer's looks."


def _reliability(
    fates: Sequence[Fate], members: Sequence[Member], table: pd.DataFrame, config: Config
) -> Iterator[str]:
    overall = table[table["target"] == ALL]
    for (job, rater, reference), rows in table.groupby(["job", "rater", "reference"], sort=False):
        basis, pooled = rows.iloc[0], rows[rows["target"] == ALL].set_index("statistic").to_dict("index")
        figures = [_figure(label, pooled[name]) for name, label in _FIGURES.items()]
        targets = _listed(rows.loc[rows["target"] != ALL, "target"])
        yield f"For looks at {targets}," if job == "looks" else "For eye contact,"
        yield f"{_rater(rater)} against {_rater(reference)} gave {_listed(figures)},"
        yield f"over {basis['scored_s']:.0f} s of {_count(basis['recordings'], 'recording')}"
        yield f"from {_count(basis['participants'], 'participant')}."
        yield from _iccs(rows[(rows["statistic"] == "icc_total") & (rows["target"] != ALL)])
    if CONSENSUS in set(overall["reference"]):
        yield "The consensus was the coders' majority; tied time was left out, which raises agreement."
    if len(with_interval := overall[overall["ci_low"].notna()]):
        few = with_interval["participants"].min() < _FEW_PARTICIPANTS
        caveat = f", and run narrow with fewer than {_FEW_PARTICIPANTS}" if few else ""
        yield f"Intervals are percentiles of {config.reliability.resamples} resamples"
        yield f"of participants{caveat}."
    uncounted = Counter(fate.why_not_counted for fate in fates if fate.why_not_counted)
    if uncounted:
        reasons = "; ".join(f"{why}: {number}" for why, number in uncounted.items())
        yield f"Some recordings that people coded did not count toward reliability ({reasons})."
    checked = set(overall.loc[overall["rater"] == MACHINE, "job"])
    unchecked = [_JOBS[member.entry.job] for member in members if member.entry.job not in checked]
    unchecked += ["mutual gaze" for member in members if len(member.digest.runs) > 1]
    if unchecked:
        yield f"Agreement with human coding was not measured for {_listed(unchecked, 'or')}."


def _iccs(rows: pd.DataFrame) -> list[str]:
    """Target by target: the sum over targets varies little between people, and nobody analyses it."""
    each = [_figure(row["target"], row) for row in rows.to_dict("records") if not math.isnan(row["estimate"])]
    return [f"The ICC(2,1) of participants' total looking time was: {'; '.join(each)}."] if each else []


def _figure(label: str, row: Mapping[Any, float]) -> str:
    if math.isnan(row["estimate"]):
        return f"an undefined {label}"
    interval = "" if math.isnan(row["ci_low"]) else f" (95% CI {row['ci_low']:.2f} to {row['ci_high']:.2f})"
    return f"{label} = {row['estimate']:.2f}{interval}"


def _rater(name: object) -> str:
    others = {MACHINE: "the automatic coding", CONSENSUS: "the coders' consensus"}
    return others.get(str(name), f"coder {name}")


def _models(runs: Sequence[Run]) -> str:
    names = _listed(f"{model['name']} ({model['sha256'][:8]})" for run in runs for model in run.models)
    return f"The models, with the start of their SHA-256, were {names}."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _listed(names: Iterable[str], joint: str = "and") -> str:
    distinct = list(dict.fromkeys(names))
    return f"{', '.join(distinct[:-1])} {joint} {distinct[-1]}" if len(distinct) > 1 else "".join(distinct)
