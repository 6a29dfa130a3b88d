"""What people add to a recording: events and hand codings. These never cause it to be coded again."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from lookcoder.analysis.labels import coverage, looks_among
from lookcoder.analysis.reliability import CONSENSUS, MACHINE
from lookcoder.analysis.spans import span
from lookcoder.core.errors import InputError
from lookcoder.core.looks import Coding, Look, look_spans
from lookcoder.core.recording import Event
from lookcoder.jobs.coded import OVERRUN_S, only_person, people_in
from lookcoder.study.codings import CodingFile
from lookcoder.study.config import Config
from lookcoder.study.digest import Digest, Rating
from lookcoder.study.markers import EVERY_RECORDING, find_cues, find_phases
from lookcoder.study.members import Member
from lookcoder.study.plan import Plan, noting
from lookcoder.study.sheet import Entry
from lookcoder.vision.classes import plain_name


@dataclass(frozen=True)
class Additions:
    events: list[Event]
    """From the events sheet."""
    marked: list[CodingFile] = field(default_factory=list)
    """The file of events, if there is one."""
    codings: dict[str, CodingFile] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    """Why a file could not be used."""
    warnings: list[str] = field(default_factory=list)


def read_events(entry: Entry, plan: Plan) -> Additions:
    added = Additions([*plan.events.get(EVERY_RECORDING, ()), *plan.events.get(plain_name(entry.name), ())])
    with noting(added.problems):
        if plan.event_files and (file := plan.event_files.of(plan.task(entry))):
            added.marked.append(file)
    return added


def read_additions(entry: Entry, plan: Plan) -> Additions:
    added = read_events(entry, plan)
    for coder, codings in plan.coders.items():
        with noting(added.problems):
            if file := codings.of(plan.task(entry)):
                added.codings[coder] = file
    return added


def make_member(entry: Entry, digest: Digest, added: Additions, plan: Plan) -> Member:
    """Join a coded recording with its additions, whose problems and warnings this may add to."""
    config, run = plan.config, digest.runs[0]
    marked = [file.on_clock(digest) for file in added.marked]
    codings = {coder: file.on_clock(digest) for coder, file in added.codings.items()}
    added.warnings.extend(problem for coding in (*marked, *codings.values()) for problem in coding.problems)
    events = [*digest.events, *added.events]
    events += [Event(x.target, x.onset_s, x.duration_s) for coding in marked for x in coding.looks]
    phases = find_phases(events, config.phases, config.cues.values(), digest.duration_s, added.warnings)
    compared = _compared_as(run.targets, config)
    machine = Rating(rater=MACHINE, looks=digest.stored[0].looks, coded_s=digest.comparable_s)
    ratings = [machine, *_human_ratings(digest, codings, compared, added)] if compared else []
    videos = {run.inputs.get(part["path"]) for part in run.video["parts"]}
    return Member(
        entry,
        digest,
        phases,
        find_cues(events, config.cues, phases),
        ratings=[_renamed(rating, compared) for rating in ratings] if len(ratings) > 1 else [],
        compared=list(dict.fromkeys(compared.values())),
        fitted_on=entry.name in config.reliability.tuned_on or not plan.fitted_on.isdisjoint(videos),
    )


def _compared_as(searched: Sequence[str], config: Config) -> dict[str, str]:
    """Return the name under which each target is compared: its own, or that of its group."""
    names: dict[str, str] = {}
    for name in config.reliability.targets or searched:
        if members := [target for target in config.groups.get(name, [name]) if target in searched]:
            names |= dict.fromkeys([*members, name], name)
    return names


def _renamed(rating: Rating, compared: Mapping[str, str]) -> Rating:
    looks = (look for look in rating.looks if look.target in compared)
    named = (x if compared[x.target] == x.target else replace(x, target=compared[x.target]) for x in looks)
    return rating.model_copy(update={"looks": tuple(named)})


def _human_ratings(
    digest: Digest, codings: Mapping[str, Coding], compared: Iterable[str], added: Additions
) -> list[Rating]:
    ratings, targets = [], list(dict.fromkeys([*digest.runs[0].targets, *compared]))
    for coder, coding in codings.items():
        with noting(added.problems, f"The coding by {coder}"):
            looks = _checked_looks(coding.looks, coder, targets, digest, added.warnings)
            coded_s = coverage(coding.looks, span(0, digest.duration_s))
            ratings.append(Rating(rater=coder, looks=looks, coded_s=coded_s))
    for blind in digest.blind:
        if blind.rater in codings:
            added.warnings.append(
                f"{blind.rater} has both a coding file and a blind coding. The file is used."
            )
        elif blind.rater in (MACHINE, CONSENSUS):
            ratings.append(blind.model_copy(update={"rater": f"{blind.rater} (coder)"}))
        else:
            ratings.append(blind)
    return sorted(ratings, key=lambda rating: rating.rater)


def _checked_looks(
    annotations: Sequence[Look], coder: str, targets: list[str], digest: Digest, warnings: list[str]
) -> tuple[Look, ...]:
    looks = looks_among(annotations, targets)
    labels = {look.target for look in looks}
    if not looks:
        warnings.append(
            f"The coding by {coder} has no look, and counts so. If it is unfinished, move it away."
        )
    if others := ", ".join(map(repr, sorted(labels.difference(targets)))):
        if labels.isdisjoint(targets):
            raise InputError(
                f"its labels ({others}) include none of the targets ({', '.join(targets)}). Say which is "
                "which with `labels`, in the `format` of [reliability]."
            )
        warnings.append(f"{coder} also marked {others}, which was not searched for and is not compared.")
    if (last_s := look_spans(looks).max(initial=-math.inf)) > digest.duration_s + OVERRUN_S:
        raise InputError(
            f"it runs to {last_s:.1f} s, but the recording lasts {digest.duration_s:.1f} s. Check that it is "
            "of this recording, and its time unit."
        )
    people, person = people_in(looks), digest.quality.get("person")
    if len(people) > 1 and person not in people:
        raise InputError(
            "it holds several people's eye contact. Keep one's with `tiers`, in [reliability]'s `format`."
        )
    return tuple(only_person(looks, str(person)) if len(people) > 1 else looks)
