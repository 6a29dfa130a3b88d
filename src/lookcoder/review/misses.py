"""What was almost a look: the places where the machine most likely missed one."""

from collections import defaultdict
from itertools import chain, compress

import numpy as np

from lookcoder.core.corrections import people_of, scores_of
from lookcoder.core.edited_looks import EditedLooks
from lookcoder.core.looks import EYE_CONTACT, Look, look_spans
from lookcoder.core.results import Result
from lookcoder.core.timeline import merge_spans, spans_of, within

_SHARE_OF_THRESHOLD = 0.6
_SHORTEST_S, _LONGEST_GAP_S = 0.1, 0.2


def likely_misses(machine: Result) -> list[Look]:
    if machine.run.job == "looks":
        return [Look(**miss) for miss in machine.run.details["near_misses"]]
    kept = machine.run.parameters["person"]
    counted = [person for person in people_of(machine.run) if kept in (None, person)]
    return [miss for person in counted for miss in _near_contact(machine, person)]


def still_open(misses: list[Look], edited: EditedLooks, *, contact: bool) -> list[Look]:
    """Return the misses that nobody has decided, and that no look has taken the place of."""
    taken: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for (target, instance), start_s, stop_s in chain.from_iterable(edited.decided):
        taken[instance if contact else target].append((start_s, stop_s))
    rows = np.array([miss.instance if contact else miss.target for miss in misses], str)
    middles = look_spans(misses).mean(axis=1)
    if contact:  # several people can look at once, so only a person's own look takes the place
        closed = np.full(len(misses), False)
        for look in edited.looks:
            taken[look.instance].append((look.onset_s, look.offset_s))
    else:
        closed = within(middles, look_spans(edited.looks))
    for row, spans in taken.items():
        closed |= (rows == row) & within(middles, np.array(spans))
    return list(compress(misses, ~closed))


def _near_contact(machine: Result, person: str) -> list[Look]:
    """Return the stretches of raised score that hold no look. The flanks of a look are no misses."""
    times_s, scores = machine.times_s, scores_of(machine, person)
    raised = scores >= _SHARE_OF_THRESHOLD * machine.run.parameters["threshold"]
    spans = merge_spans(spans_of(raised, times_s), _LONGEST_GAP_S)
    in_look = within(times_s, look_spans(look for look in machine.looks if look.instance == person))
    frames = times_s.searchsorted(spans)
    return [
        Look(EYE_CONTACT, onset_s, offset_s, person, float(np.nanmean(scores[start:stop])))
        for (onset_s, offset_s), (start, stop) in zip(spans.tolist(), frames, strict=True)
        if offset_s - onset_s >= _SHORTEST_S - 1e-3 and not in_look[start:stop].any()
    ]
