"""Headers, numbers and times as people and their programs write them."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

SECONDS_PER = {"s": 1.0, "ms": 1e-3, "us": 1e-6, "ns": 1e-9, "min": 60.0}
MISSING = frozenset({"", "na", "n/a", "nan", "-nan", "null", "none", "-", "–", "—", ".", "#n/a"})
_UNIT_WORDS = {
    "s": ("s", "sec", "secs", "second", "seconds"),
    "ms": ("ms", "msec", "msecs", "millis", "millisecond", "milliseconds"),
    "us": ("us", "usec", "microsecond", "microseconds"),
    "ns": ("ns", "nsec", "nanosecond", "nanoseconds"),
    "min": ("min", "mins", "minutes"),
    "frames": ("frame", "frames"),
}
UNIT_OF_WORD = {word: unit for unit, words in _UNIT_WORDS.items() for word in words}
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?P<mark>[.,' ’])\d{3}(?:(?P=mark)\d{3})*(?P<fraction>[.,]\d*)?")
_CLOCK = re.compile(r"(?:\d{4}-\d\d-\d\d[ T])?(-?)(?:(\d+):)?(\d+):([0-5]?\d(?:[.,]\d*)?)(?:[:;](\d+))?")


@lru_cache(maxsize=4096)
def key(header: str) -> str:
    """Return a header without its case and punctuation: 'Gaze X [px]' and 'gazeX_px' give 'gaze_x_px'."""
    text = unicodedata.normalize("NFKC", header).replace("μ", "u")
    return "_".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold()))


def find_header(headers: Sequence[str], *names: str) -> str | None:
    """Return the first header that matches one of the names, whatever its case and punctuation."""
    by_key = {key(header).replace("_", ""): header for header in reversed(headers) if header}
    matches = (name if name in headers else by_key.get(key(name).replace("_", "")) for name in names)
    return next(filter(None, matches), None)


def time_unit(header: str) -> str | None:
    """Return the unit that a header names: a key of `SECONDS_PER`, or 'frames'."""
    words = key(header).split("_")
    if "ss" in words:  # a clock pattern, such as 'ss.msec'
        return "s"
    return next((UNIT_OF_WORD[word] for word in reversed(words) if word in UNIT_OF_WORD), None)


def parse_number(cell: str) -> float:
    """Read a number with a decimal point or comma, or NaN for a missing one. Raises `ValueError`."""
    text = unicodedata.normalize("NFKC", cell).strip().replace("−", "-")
    if text.casefold() in MISSING:
        return math.nan
    grouped = _GROUPED.fullmatch(text)
    if grouped and not could_be_thousands(text):
        text = text.replace(grouped["mark"], "")
    return float(text.replace(",", "."))


def could_be_thousands(cell: str) -> bool:
    """Say whether a cell is like '1,234' or '1.234', which is one number here and another abroad."""
    return re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", cell) is not None


def parse_clock(cell: str) -> tuple[float, int | None]:
    """Read 'mm:ss', 'hh:mm:ss' or 'hh:mm:ss:ff' as seconds and any fourth field. Raises `ValueError`."""
    found = _CLOCK.fullmatch(cell.strip())
    if not found:
        raise ValueError(f"{cell!r} is not a time")
    sign, hours, minutes, seconds, last = found.groups()
    total = int(hours or 0) * 3600 + int(minutes) * 60 + float(seconds.replace(",", "."))
    return -total if sign else total, None if last is None else int(last)


def listed(names: Iterable[object], most: int = 20) -> str:
    """Spell out headers, labels or numbers for a message."""
    every = list(names)
    shown = ", ".join(map(repr, every[:most]))
    return f"{shown} and {len(every) - most} more" if len(every) > most else shown
