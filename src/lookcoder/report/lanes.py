"""A result's looks sorted by what was looked at, or by who looked: the rows of every timeline."""

from collections import Counter
from dataclasses import dataclass

from lookcoder.core.arrays import Bools, Floats
from lookcoder.core.identities import Label, track_labels
from lookcoder.core.looks import Look, look_spans
from lookcoder.core.results import Result
from lookcoder.core.timeline import TINY_S, within
from lookcoder.report.colours import colours_of


@dataclass(frozen=True)
class Lane:
    label: Label
    name: str
    colour: str
    looks: list[Look]

    def looking(self, times_s: Floats) -> Bools:
        return within(times_s + TINY_S, look_spans(self.looks))


def lanes_of(result: Result) -> list[Lane]:
    """Return a lane for each instance that was tracked or looked at, in the order of the targets."""
    looks: dict[Label, list[Look]] = {label: [] for label in track_labels(result.tracks)}
    for look in result.looks:
        looks.setdefault((look.target, look.instance), []).append(look)
    targets = list(dict.fromkeys([*result.run.targets, *(target for target, _ in looks)]))
    labels = sorted(looks, key=lambda label: (targets.index(label[0]), len(label[1]), label[1]))
    if result.run.job == "contact":
        colours = colours_of(instance for _, instance in labels)
        return [Lane(label, person_name(label[1]), colours[label[1]], looks[label]) for label in labels]
    colours, counts = colours_of(targets), Counter(target for target, _ in labels)
    names = {label: " ".join(label).strip() if counts[label[0]] > 1 else label[0] for label in labels}
    return [Lane(label, names[label], colours[label[0]], looks[label]) for label in labels]


def person_name(instance: str) -> str:
    return f"person {instance}" if instance.isdigit() else instance
