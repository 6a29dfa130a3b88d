"""The one place where timestamps are repaired: what has a single sensible reading is mended and reported,
and a clock that was reset is refused."""

from bisect import bisect_left
from itertools import pairwise
from pathlib import Path

import numpy as np

from lookcoder.core.arrays import Bools, Floats, Ints
from lookcoder.core.errors import InputError

_FEW = 5
"""Up to this many timestamps in a row can be strays; more are a clock of their own."""
_JUMP_S = 1.0
"""Devices deliver gaze out of order by milliseconds. A longer step back is no such lateness."""
_LASTING_S = 0.5
_STRAY_S = 10.0
_RESET_S = 3600.0
"""No device waits this long inside one file."""


def repair_frame_times(times_s: Floats, path: Path, problems: list[str]) -> Floats:
    """Return strictly rising times. Frames keep their order; a bad time follows from its neighbours."""
    good = _in_order(times_s)
    if len(times_s) and not len(good):
        raise InputError(f"{path}: none of its frame times is a number. Copy it from the device again.")
    if len(good) < 2 and len(times_s) <= 2:
        return times_s[good]
    usual = float(np.median(np.diff(times_s[good]) / np.diff(good))) if len(good) > 1 else 0.0
    good = _without_stray_ends(times_s, good, usual)
    _refuse_frame_reset(times_s, good, usual, path)
    if len(good) == len(times_s):
        return times_s
    frames = np.arange(len(times_s))
    bad = np.setdiff1d(frames, good)
    problems.append(
        f"{path.name}: {len(bad)} frame times were stray, repeated or out of order (the first at frame "
        f"{bad[0]}), and were worked out from their neighbours."
    )
    beyond_ends = frames - frames.clip(good[0], good[-1])
    return np.asarray(np.interp(frames, good, times_s[good]) + usual * beyond_ends)


def _in_order(times_s: Floats) -> Ints:
    """Return the indices of the longest strictly rising subsequence."""
    finite = np.flatnonzero(np.isfinite(times_s))
    if (np.diff(times_s[finite]) > 0).all():
        return finite
    tails: list[float] = []
    last: list[int] = []
    before = {}
    for index, time in zip(finite.tolist(), times_s[finite].tolist(), strict=True):
        length = bisect_left(tails, time)
        if tails[length : length + 1] != [time]:
            tails[length : length + 1], last[length : length + 1] = [time], [index]
            before[index] = last[length - 1] if length else -1
    chain = [last[-1]]
    while before[chain[-1]] >= 0:
        chain.append(before[chain[-1]])
    return np.array(chain[::-1])


def _without_stray_ends(times_s: Floats, good: Ints, usual: float) -> Ints:
    """A stray at either end can be in order, and would shift or stretch the whole recording."""
    steps = np.diff(times_s[good])
    unset = (times_s[good[:-1]] == 0) & (steps > max(_JUMP_S, 10 * usual))
    breaks = np.flatnonzero((steps > max(_STRAY_S, 10 * usual)) | unset) + 1
    few = min(_FEW, len(good) // 3)
    start = breaks[breaks <= few].max(initial=0)
    return good[start : breaks[breaks >= len(good) - few].min(initial=len(good))]


def _refuse_frame_reset(times_s: Floats, good: Ints, usual: float, path: Path) -> None:
    steps = np.diff(times_s[good])
    skipped = np.diff(good, prepend=-1, append=len(times_s)) - 1
    # A long run of bad times is harmless where the good ones on either side leave just the room for it.
    fits = np.pad(np.abs(steps / np.diff(good) - usual) < usual / 2, 1)
    broken = ((skipped > _FEW) & ~fits) | np.pad(steps > _RESET_S, 1)
    if broken.any() or len(good) < 2:
        run = int(broken.argmax())
        bounds = np.concatenate([[0], good, [len(times_s) - 1]])
        first, last = bounds[run], max(bounds[run + 1], bounds[run] + 1)
        frame = first + 1 + int(np.nan_to_num(np.abs(np.diff(times_s[first : last + 1]))).argmax())
        raise clock_jump(path, f"frame {frame}", times_s[frame - 1], times_s[frame])


def repair_gaze_times(times_s: Floats, xy: Floats, path: Path, problems: list[str]) -> tuple[Floats, Floats]:
    """Return samples in strictly rising order, without strays and with one sample for each time."""
    steps = np.diff(times_s)
    if np.isfinite(times_s).all() and ((steps > 0) & (steps <= _STRAY_S)).all():
        return times_s, xy
    timed = np.flatnonzero(np.isfinite(times_s))
    order = timed[np.argsort(times_s[timed], kind="stable")]
    copies = np.diff(times_s[order], prepend=np.nan) == 0
    copies[1:] &= (np.diff(np.nan_to_num(xy[order]), axis=0) == 0).all(axis=1)
    unique = order[~copies]
    unsorted = int((steps < 0).sum())
    # A table that was sorted by another column has no order of its own that could show a reset.
    lasting = _lasting(times_s, unique if unsorted > len(steps) / 4 else np.sort(unique), path)
    kept = _near_lasting(times_s, unique, lasting, path)
    strays = len(times_s) - len(timed) + len(unique) - len(kept)
    kept = kept[one_for_each_time(times_s[kept], xy[kept])]
    counts = {
        "out of order were sorted": unsorted,
        "with a stray or missing time were left out": strays,
        "that repeat a time were left out": len(times_s) - len(kept) - strays,
    }
    problems += [f"{path.name}: {count} gaze samples {what}." for what, count in counts.items() if count]
    return times_s[kept], xy[kept]


def one_for_each_time(times_s: Floats, xy: Floats) -> Ints:
    """Return the indices that sort samples, keeping of those that share a time the first that is not lost."""
    order = np.lexsort((np.isnan(xy).any(axis=1), times_s))
    return order[np.diff(times_s[order], prepend=-np.inf) > 0]


def _lasting(times_s: Floats, indices: Ints, path: Path) -> Bools:
    """Mark the samples in long unbroken stretches, and refuse stretches that start before the last ended."""
    stretches = np.split(indices, np.flatnonzero(np.abs(np.diff(times_s[indices])) > _JUMP_S) + 1)
    long = [
        stretch
        for stretch in stretches
        if len(stretch) > _FEW and (np.ptp(times_s[stretch]) >= _LASTING_S or len(stretch) > len(indices) / 4)
    ]
    for earlier, later in pairwise(long):
        if times_s[later[0]] < times_s[earlier[-1]] - _JUMP_S:
            raise clock_jump(path, f"gaze sample {later[0]}", times_s[earlier[-1]], times_s[later[0]])
    lasting = np.full(len(times_s), not long)
    for stretch in long:
        lasting[stretch] = True
    return lasting


def _near_lasting(times_s: Floats, order: Ints, lasting: Bools, path: Path) -> Ints:
    group = np.cumsum(np.diff(times_s[order], prepend=-np.inf) > _STRAY_S)
    kept = order[np.isin(group, group[lasting[order]])]
    if len(jumps := np.flatnonzero(np.diff(times_s[kept]) > _RESET_S)):
        before, after = kept[jumps[0]], kept[jumps[0] + 1]
        raise clock_jump(path, f"gaze sample {after}", times_s[before], times_s[after])
    return kept


def clock_jump(path: Path, place: str, before_s: float, after_s: float) -> InputError:
    return InputError(
        f"{path}: the clock jumps by {after_s - before_s:+.3f} s at {place} and stays there, as when it is "
        "reset, so gaze cannot be matched to frames. Export the stretches before and after the jump as "
        "separate recordings."
    )
