"""Sheets with a row for each frame, and a column of codes for each coder or behaviour."""

from itertools import groupby

import numpy as np

from lookcoder.coding import intervals
from lookcoder.coding.annotations import Annotated, Annotation
from lookcoder.coding.selection import Selection
from lookcoder.core.cells import find_header, key
from lookcoder.core.errors import InputError
from lookcoder.core.tables import Header
from lookcoder.core.timeline import frame_ends

_FRAMES = ("frame", "frame_num", "frame_number", "frame_no", "frame_index", "frame_idx")
_TIMES = ("time_s", "time_sec", "time_ms", "timestamp_s", "timestamp_ms")


def is_header(keys: list[str]) -> bool:
    return bool(find_header(keys, *_FRAMES)) and sum(map(bool, keys)) > 1


def read(header: Header, selection: Selection) -> Annotated:
    """Join neighbouring frames of one code into an annotation."""
    table, found = header.read(), Annotated(header.path)
    frames, time = table.numbers(table.need(*_FRAMES)), table.find(*_TIMES)
    if len(unnumbered := np.flatnonzero(~np.isfinite(frames))):
        raise table.error(unnumbered[0], "its frame number is missing. Add it, or remove the row.")
    times = table.seconds(time) if time else table.seconds(table.need(*_FRAMES), "frames", selection.fps)
    if not np.isfinite(times).all():
        raise InputError(f"{table.path}: some frames have no time. Add it, or remove their rows.")
    names = [table.find(name) for name in ("id", "study", *intervals.OBSERVATIONS, *intervals.PARTICIPANTS)]
    source = names[0] if names[0] and len(table.distinct(names[0])) < len(table) else None
    source = source or intervals.observation_column(table)
    sources = np.array(table.text(source) if source else [""] * len(table))
    others = [
        h for h in table.headers if h not in names and key(h) != "time" and not find_header([h], *_FRAMES)
    ]
    found.tiers = [table.need("target")] if table.find("target") else [h for h in others if h != time]
    columns = {tier: intervals.codes(table, tier) for tier in found.tiers}
    for name in dict.fromkeys(sources.tolist()):
        rows = np.flatnonzero(sources == name)
        rows = rows[np.argsort(frames[rows], kind="stable")]
        ends = frame_ends(times[rows]) if time else times[rows] + 1 / (selection.fps or 1)
        stretches = np.cumsum(np.diff(frames[rows], prepend=-np.inf) > 1).tolist()
        for tier, column in columns.items():
            marks = [(column[row], stretch) for row, stretch in zip(rows.tolist(), stretches, strict=True)]
            for (label, _), (first, *rest) in groupby(range(len(rows)), marks.__getitem__):
                if label:
                    onset, offset = float(times[rows[first]]), float(ends[max(rest, default=first)])
                    found.annotations.append(
                        Annotation(tier, label, onset, max(onset, offset), observation=name)
                    )
    return found
