"""Fitting looks to tools that count whole milliseconds from zero and allow no overlap within a tier."""

from collections.abc import Iterable

from lookcoder.core.looks import Look, in_order


def milliseconds(look: Look, shortest: int = 0) -> tuple[int, int]:
    onset = max(round(look.onset_s * 1000), 0)
    return onset, max(round(look.offset_s * 1000), onset + shortest)


def lanes(looks: Iterable[Look], shortest: int = 0) -> list[list[Look]]:
    """Deal looks into as few lists as leave no overlap in any."""
    result: list[list[Look]] = []
    for look in in_order(looks):
        onset = milliseconds(look)[0]
        free = next((lane for lane in result if milliseconds(lane[-1], shortest)[1] <= onset), None)
        if free is None:
            result.append([look])
        else:
            free.append(look)
    return result
