"""The looks paper's baseline (Chukoskie et al. 2018): gaze inside a box, with entry and exit thresholds."""

import numpy as np

from lookcoder.core import boxes
from lookcoder.core.arrays import Floats
from lookcoder.core.timeline import runs
from lookcoder.core.video import Video
from lookcoder.looks.choices import Choices, NearestCentre, best_instances, joined, lasting
from lookcoder.looks.settings import LookSettings
from lookcoder.looks.things import Rows


def runlength_looks(
    classes: list[Rows], filtered_px: Floats, video: Video, settings: LookSettings
) -> Choices:
    looks = NearestCentre(filtered_px)
    for rows in classes:
        track, box, score = best_instances(rows, len(filtered_px), settings.min_score)
        inside = runs(boxes.signed_distance(filtered_px, box) <= 0)
        # A look lasts from the first run that is long enough to the end of the runs that follow it closely.
        chains = joined(inside, video, settings.exit_s)
        entries = inside[lasting(inside, video, settings.entry_s), 0]
        entered, first = np.unique(chains[:, 0].searchsorted(entries, side="right") - 1, return_index=True)
        looks.add(np.column_stack([entries[first], chains[entered, 1]]), track, box, score)
    return looks.choices
