"""BIDS events. They are read as any other sheet of intervals."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

from lookcoder.coding.tsv import tsv_bytes
from lookcoder.core.looks import Coding, in_order

_COLUMNS = {
    "onset": {"Description": "Start of the look, from the first frame of the scene video.", "Units": "s"},
    "duration": {"Description": "Length of the look.", "Units": "s"},
    "trial_type": {"Description": "What was looked at, or eye_contact for a look into the camera."},
    "instance": {"Description": "Which of several such targets, or which person."},
    "confidence": {"Description": "How sure the coding is, from 0 to 1."},
}


def write(coding: Coding, path: Path) -> dict[Path, bytes]:
    """Write the table, and the JSON file that describes its columns."""
    rows: list[Sequence[object]] = [list(_COLUMNS)]
    for look in in_order(coding.looks):
        confidence = "n/a" if math.isnan(look.confidence) else float(look.confidence)
        rows.append(
            [float(look.onset_s), float(look.duration_s), look.target, look.instance or "n/a", confidence]
        )
    sidecar = json.dumps(_COLUMNS, indent=2) + "\n"
    return {path: tsv_bytes(rows, decimals=6), path.with_suffix(".json"): sidecar.encode()}
