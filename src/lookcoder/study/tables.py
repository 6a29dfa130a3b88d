"""The tables of measures, from the recordings that count."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import pandas as pd

from lookcoder.analysis.joint_attention import PARTNER, WEARER, against_chance, episodes
from lookcoder.analysis.labels import as_target
from lookcoder.analysis.measures import WHOLE, Outcome, measure_looks, respond
from lookcoder.analysis.sequences import Chain, alternations, chains, transition_entropy, transitions
from lookcoder.analysis.spans import overlaps, ratio, span
from lookcoder.core.looks import FACE, LOOK_COLUMNS
from lookcoder.study.config import Config
from lookcoder.study.dictionary import Row, make_table
from lookcoder.study.members import Member

Visit = list[Member]
"""The recordings of one participant's visit, in the sheet's order."""


def measure_tables(members: Sequence[Member], config: Config) -> dict[str, pd.DataFrame]:
    by_visit: dict[tuple[str, str], Visit] = defaultdict(list)
    for member in members:
        by_visit[member.entry.participant, member.entry.visit].append(member)
    rows: dict[str, list[Row]] = defaultdict(list)
    for visit in by_visit.values():
        cues = [row for member in visit for row in _cues(member, config)]
        rows["measures"] += _measures(visit, config)
        rows["cues"] += cues
        rows["cue_summary"] += _cue_summary(visit, cues)
        for name, row in _sequences(visit, config):
            rows[name].append(row)
    by_name = {member.entry.name: member for member in members}
    for member in members:
        rows["looks"] += _looks(member)
        rows["phases"] += _phases(member)
        if partner := by_name.get(member.entry.partner):
            for name, row in _joint_attention(member, partner, config):
                rows[name].append(row)
    names = "measures looks phases cues cue_summary transitions sequences joint_attention joint_episodes"
    return {name: make_table(name, rows[name]) for name in names.split()}


def _measures(visit: Visit, config: Config) -> Iterator[Row]:
    found = [(member, behaviour) for member in visit for behaviour in member.digest.behaviours]
    targets = dict.fromkeys(target for _, behaviour in found for target in behaviour.visible_s)
    subjects = [("target", t, [t]) for t in targets] + [("group", *group) for group in config.groups.items()]
    for level, name, covered in subjects:
        looked = [(member, looks) for member, behaviour in found if (looks := behaviour.of(covered))]
        for phase in dict.fromkeys(phase for member, _ in looked for phase in member.phases):
            having = [(member, looks) for member, looks in looked if phase in member.phases]
            yield (
                visit[0].entry.keys
                | {"phase": phase, "level": level, "target": name}
                | {"recordings": "; ".join(member.entry.name for member, _ in having)}
                | measure_looks([(looks, member.phases[phase]) for member, looks in having])
            )


def _looks(member: Member) -> Iterator[Row]:
    keys = member.entry.keys
    for behaviour in member.digest.behaviours:
        for look in behaviour.looks:
            yield look.extra | keys | {name: getattr(look, name) for name in LOOK_COLUMNS}


def _phases(member: Member) -> Iterator[Row]:
    for phase, spans in member.phases.items():
        for onset_s, offset_s in spans.tolist():
            yield member.entry.keys | {"phase": phase, "onset_s": onset_s, "offset_s": offset_s}


def _cues(member: Member, config: Config) -> Iterator[Row]:
    for given in member.cues:
        cue = config.cues[given.name]
        for target in cue.targets:
            for behaviour in member.digest.behaviours:
                if looks := behaviour.of(config.groups.get(target, [target])):
                    response = respond(looks, given.time_s, cue.window_s, config.measures.max_lost_s)
                    yield (
                        member.entry.keys
                        | {"phase": given.phase, "cue": given.name, "target": target}
                        | {"cue_s": given.time_s, "window_s": cue.window_s}
                        | vars(response)
                        | {"outcome": response.outcome.value}
                    )


def _cue_summary(visit: Visit, cues: Sequence[Row]) -> Iterator[Row]:
    grouped = defaultdict(list)
    for row in cues:
        for phase in dict.fromkeys((WHOLE, row["phase"] or WHOLE)):
            grouped[phase, row["cue"], row["target"]].append(row)
    for (phase, cue, target), given in grouped.items():
        counts = {kind.name.lower(): sum(row["outcome"] == kind for row in given) for kind in Outcome}
        latencies = [row["latency_s"] for row in given if row["outcome"] == Outcome.RESPONDED]
        yield (
            visit[0].entry.keys
            | {"phase": phase, "cue": cue, "target": target, **counts}
            | {"response_share": ratio(counts["responded"], counts["responded"] + counts["no_response"])}
            | {"median_latency_s": statistics.median(latencies) if latencies else math.nan}
        )


def _sequences(visit: Visit, config: Config) -> Iterator[tuple[str, Row]]:
    by_phase: dict[str, list[Chain]] = defaultdict(list)
    wearers = [member for member in visit if member.entry.job == "looks"]
    for member in wearers:
        behaviour, limits = member.digest.behaviours[0], config.measures
        for phase, spans in member.phases.items():
            if overlaps(behaviour.observed_s, spans).any():
                by_phase[phase] += chains(behaviour, spans, limits.max_gap_s, limits.max_lost_s)
    # A target in several groups goes with the first.
    group_of = {target: group for group, targets in reversed(config.groups.items()) for target in targets}
    levels: list[tuple[str, str, dict[str, str]]] = [("target", "", {})]
    if group_of:
        levels.append(("group", "group_", group_of))
    faces = {face for member in wearers for face in member.digest.faces}
    for phase, found in by_phase.items():
        keys = visit[0].entry.keys | {"phase": phase}
        summary: dict[str, float] = dict(alternations(found, faces)) if faces else {}
        for level, prefix, rename in levels:
            counts = transitions(found, rename)
            leaving = Counter(source for source, _ in counts.elements())
            summary[f"{prefix}transitions"] = counts.total()
            summary[f"{prefix}entropy_bits"] = transition_entropy(counts)
            for (source, to), count in sorted(counts.items()):
                pair = {"level": level, "from_target": source, "to_target": to}
                figures = {"transitions": count, "probability": count / leaving[source]}
                yield "transitions", keys | pair | figures
        yield "sequences", keys | summary


def _joint_attention(member: Member, partner: Member, config: Config) -> Iterator[tuple[str, Row]]:
    wearer, other = member.digest.behaviours[0], partner.digest.behaviours[0]
    offset_s, settings = member.entry.partner_offset_s, config.measures
    # Two people who both look at "a face" most likely look at each other.
    objects = [target for target in wearer.visible_s if as_target(target, [FACE]) != FACE]
    for target in objects:
        mine, theirs = wearer.of([target]), other.of([target])
        if mine is None or theirs is None:
            continue
        keys = member.entry.keys | {"partner": partner.entry.name, "target": target}
        found = episodes(mine, theirs, offset_s)
        for episode in found:
            yield "joint_episodes", keys | asdict(episode)
        for phase, spans in member.phases.items():
            row = against_chance(mine, theirs, offset_s, spans, settings.shuffles, config.seed)
            leaders = Counter(e.leader for e in found if overlaps(span(e.onset_s, e.offset_s), spans).any())
            if row["both_observed_s"]:
                row |= {
                    "episodes": leaders.total(),
                    "wearer_led": leaders[WEARER],
                    "partner_led": leaders[PARTNER],
                }
            yield "joint_attention", keys | {"phase": phase} | row
