"""Phases and cues, from events: the device's, a coding file's and the events sheet's alike."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lookcoder.analysis.measures import WHOLE
from lookcoder.analysis.spans import intersect, span
from lookcoder.core.arrays import Floats
from lookcoder.core.cells import key
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.recording import Event
from lookcoder.core.tables import Table, read_table
from lookcoder.study.config import Cue, Phase
from lookcoder.vision.classes import plain_name

EVERY_RECORDING = ""
_LABELS = ("event", "label", "phase", "cue")
_START = re.compile(r"(.+?)[ ._-]+(?:begin|start)", re.IGNORECASE)
_END = re.compile(r"(.+?)[ ._-]+(?:end|stop)", re.IGNORECASE)
_SAME_CUE_S = 0.1  # one key press, logged by the device and again in a sheet


@dataclass(frozen=True)
class GivenCue:
    name: str
    time_s: float
    phase: str


def read_events_sheet(path: Path, names: Collection[str], problems: list[str]) -> dict[str, list[Event]]:
    """Return the events by their recording's plain name; under `EVERY_RECORDING` if their row names none."""
    events: dict[str, list[Event]] = defaultdict(list)
    try:
        # `recording` must be there, or a misspelt header would give every recording everyone's events.
        table = read_table(path, "recording", _LABELS)
        labels = table.text(table.need(*_LABELS))
        rows = zip(table.text("recording"), labels, *_onsets_and_durations(table), strict=True)
    except InputError as error:
        problems.append(str(error))
        return {}
    known = {EVERY_RECORDING, *map(plain_name, names)}
    for row, (name, label, onset_s, duration_s) in enumerate(rows):
        if plain_name(name) not in known:
            fault = f"the participant sheet has no recording named {name!r}.{did_you_mean(name, names)}"
        elif not label or not math.isfinite(onset_s) or duration_s < 0:
            fault = "an event needs a name and an onset, and cannot end before it starts. Correct the row."
        else:
            events[plain_name(name)].append(Event(label, float(onset_s), float(np.nan_to_num(duration_s))))
            continue
        problems.append(str(table.error(row, fault)))
    return dict(events)


def _onsets_and_durations(table: Table) -> tuple[Floats, Floats]:
    def column(*words: str) -> str | None:
        return next((header for header in table.headers if set(words) & set(key(header).split("_"))), None)

    end, duration = column("offset", "end", "stop"), column("duration", "length")
    onsets = table.seconds(column("onset", "start", "begin") or (not end and column("time")) or "onset_s")
    if end:
        return onsets, table.seconds(end) - onsets
    return onsets, table.seconds(duration) if duration else np.zeros(len(table))


def find_phases(
    events: Sequence[Event],
    phases: Mapping[str, Phase],
    cues: Iterable[Cue],
    duration_s: float,
    warnings: list[str],
) -> dict[str, Floats]:
    """Return the spans of each phase that took place, within the recording."""
    events = sorted(events, key=lambda event: event.time_s)
    if not phases:
        cued = {event for cue in cues for event in _named(events, cue.event)}
        marked = _evident_phases([event for event in events if event not in cued])
    else:
        marked = {
            name: (_named(events, phase.start), None if phase.end is None else _named(events, phase.end))
            for name, phase in phases.items()
        }
    all_starts = [event.time_s for starts, _ in marked.values() for event in starts]
    found = {WHOLE: span(0, duration_s)}
    for name, (starts, ends) in marked.items():
        if ends is None:
            spans = [(event.time_s, _own_end(event, all_starts, duration_s)) for event in starts]
        else:
            spans = _paired(starts, ends)
            if len(spans) < max(len(starts), len(ends)):
                warnings.append(f"A start or end of the phase {name!r} has no partner, and is left out.")
        inside = intersect(np.array(spans, float).reshape(-1, 2), found[WHOLE])
        if len(inside):
            found[name] = inside
        else:
            warnings.append(f"The phase {name!r} was not found within this recording.")
    return found


def find_cues(
    events: Sequence[Event], cues: Mapping[str, Cue], phases: Mapping[str, Floats]
) -> list[GivenCue]:
    given = []
    for name, cue in cues.items():
        times = np.sort([event.time_s for event in _named(events, cue.event)])
        for time_s in times[np.diff(times, prepend=-np.inf) >= _SAME_CUE_S].tolist():
            given.append(GivenCue(name, time_s, _phase_at(time_s, phases)))
    return sorted(given, key=lambda cue: cue.time_s)


def _phase_at(time_s: float, phases: Mapping[str, Floats]) -> str:
    """Of the phases under way, return the one that began last; `WHOLE` only if none began with it."""
    under_way = [
        (start_s, phase != WHOLE, phase)
        for phase, spans in phases.items()
        for start_s, stop_s in spans
        if start_s <= time_s < stop_s
    ]
    return max(under_way)[-1] if under_way else ""


def _named(events: Iterable[Event], pattern: str) -> list[Event]:
    matches = re.compile(".*".join(map(re.escape, plain_name(pattern).split("*")))).fullmatch
    return [event for event in events if matches(plain_name(event.name))]


def _evident_phases(events: Sequence[Event]) -> dict[str, tuple[list[Event], list[Event] | None]]:
    """Take as phases the events that last, and pairs such as 'play.begin' and 'play.end'."""
    starts, ends, lasting = defaultdict(list), defaultdict(list), defaultdict(list)
    for event in events:
        if found := _START.fullmatch(event.name):
            starts[found[1].casefold()].append(event)
        elif found := _END.fullmatch(event.name):
            ends[found[1].casefold()].append(event)
        elif event.duration_s:
            lasting[event.name.casefold()].append(event)
    marked: dict[str, tuple[list[Event], list[Event] | None]] = {
        n: (own, ends[n]) for n, own in starts.items()
    }
    marked |= {name: (own, None) for name, own in lasting.items()}
    return {name: own for name, own in marked.items() if name not in (WHOLE, "recording")}


def _own_end(event: Event, all_starts: Sequence[float], duration_s: float) -> float:
    """An event that does not last opens a phase that runs until the next one."""
    if event.duration_s:
        return event.time_s + event.duration_s
    return min((start for start in all_starts if start > event.time_s), default=max(duration_s, event.time_s))


def _paired(starts: Sequence[Event], ends: Sequence[Event]) -> list[tuple[float, float]]:
    """Pair each end with the last start before it, so that a restarted phase counts from its restart."""
    spans, since_s = [], -math.inf
    for end in ends:
        if opened := [start.time_s for start in starts if since_s <= start.time_s < end.time_s]:
            spans.append((opened[-1], end.time_s))
            since_s = end.time_s
    return spans
