"""Numbering the instances of each target, so that a cup that comes back into view is the same cup."""

from dataclasses import dataclass

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.looks.things import Things

_ALIKE = 0.8
"""Colour histograms that agree less than this belong to different things."""
_SAME_PLACE = 0.7


@dataclass
class _Instance:
    number: int
    colour: Floats
    place_deg: Floats
    box_at: dict[int, Floats]


def number_instances(things: Things, wanted: Bools, scene_shift_deg: Floats, px_per_degree: float) -> Ints:
    """Return for each wanted track its instance among those with its label, from 1; 0 for the others.

    A track joins an earlier instance if it lies on top of it or, failing that, if the two were never in view
    together and look alike. Among several alike, the place in the scene decides.
    """
    numbers = np.zeros(len(wanted), int)
    known: dict[str, list[_Instance]] = {}
    for track in sorted(np.flatnonzero(wanted), key=lambda track: things.sighted[track, 0]):
        rows = things.rows[np.arange(*things.rows.track.searchsorted([track, track + 1]))]
        first, last = things.sighted[track]
        rows = rows[(rows.frame >= first) & (rows.frame <= last)]
        box_at = dict(zip(rows.frame.tolist(), rows.box, strict=True))
        places = (
            boxes.centres(rows.box) / px_per_degree
            - scene_shift_deg[things.step_frames.searchsorted(rows.frame)]
        )
        instances = known.setdefault(things.labels[track], [])
        fits = [_fit(instance, box_at, things.colours[track], places[0]) for instance in instances]
        if max(fits, default=0) > 0:
            instance = instances[int(np.argmax(fits))]
            instance.box_at = {
                frame: box for frame, box in instance.box_at.items() if frame >= first
            } | box_at
            instance.colour, instance.place_deg = instance.colour + things.colours[track], places[-1]
        else:
            instances.append(
                instance := _Instance(len(instances) + 1, things.colours[track], places[-1], box_at)
            )
        numbers[track] = instance.number
    return numbers


def _fit(instance: _Instance, box_at: dict[int, Floats], colour: Floats, place_deg: Floats) -> float:
    if together := box_at.keys() & instance.box_at.keys():
        ours, theirs = (np.array([found[frame] for frame in together]) for found in (box_at, instance.box_at))
        overlap = float(np.maximum(boxes.share_inside(ours, theirs), boxes.share_inside(theirs, ours)).mean())
        return 2 + overlap if overlap > _SAME_PLACE else 0
    likeness = float(colour @ instance.colour) / max(float(np.linalg.norm(instance.colour)), 1e-9)
    nearness = float(np.exp(-np.linalg.norm(place_deg - instance.place_deg) / 10))
    return likeness + 0.2 * nearness - _ALIKE
