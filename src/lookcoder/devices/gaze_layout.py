"""Which columns of a gaze table hold what, and in which units."""

import re
from dataclasses import dataclass

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.cells import SECONDS_PER, UNIT_OF_WORD, find_header, key, listed, time_unit
from lookcoder.core.errors import InputError, did_you_mean
from lookcoder.core.tables import Header, Table
from lookcoder.devices.capture import CORE, GLASSES_3, NEON, SMI, UNKNOWN, Device
from lookcoder.devices.columns import GazeColumns

_PIXELS, _FRACTIONS = "px|pix|pixels?", "norm|normali[sz]ed|frac|fraction"
_WORDS = (
    "(?:gaze|point|pos|position|coord|coordinate|2d|scene|world|video|image|mcs|b|por|ofregard|binocular|in"
    "|vid|cam|camera|avg|average|mean|combined"
    f"|{_PIXELS}|{_FRACTIONS})*"
)
_UNITS = "|".join(word for word, unit in UNIT_OF_WORD.items() if unit in SECONDS_PER)
_PATTERNS = {
    "x": re.compile(f"{_WORDS}x{_WORDS}"),
    "y": re.compile(f"{_WORDS}y{_WORDS}"),
    "time": re.compile(
        f"(?:gaze|recording|video|world|elapsed|sample)?(?:timestamps?|time|ts|t)(?:in)?(?:{_UNITS})?"
        "|seconds|milliseconds"
    ),
}
_FRAMES = ("world_index", "frame_idx", "frame_index", "frame", "frame_number", "video_frame")
_RATES_HZ = (8, 2500)
"""Eye trackers sample within this range, which is too narrow for two units of time to fit it."""


@dataclass(frozen=True)
class Dialect:
    """What one program's tables leave unsaid."""

    format: str
    marks: tuple[str, ...]
    """A pattern for each header that gives the program away."""
    device: Device
    implied: GazeColumns


PLAYER = Dialect(
    "pupil-player-export",
    ("norm_pos_x", "world_index|index|base_data|gaze_timestamp"),
    CORE,
    GazeColumns(time_unit="s", unit="fraction", y_direction="up"),
)
CLOUD = Dialect("pupil-cloud", ("timestamp_ns", "gaze_x_px"), NEON, GazeColumns(y_direction="down"))
PRO_LAB = Dialect("tobii-pro-lab", ("recording_timestamp.*",), GLASSES_3, GazeColumns(y_direction="down"))
BEGAZE = Dialect("smi", ("[blr]_por_x_px", "type"), SMI, GazeColumns(time_unit="us", y_direction="down"))
# This converter borrows Pupil's headers, but has already turned y over.
_MOBILE_GAZE_MAPPING = Dialect(
    "mobile-gaze-mapping",
    ("frame_idx", "norm_pos_x", "timestamp", "confidence"),
    UNKNOWN,
    GazeColumns(unit="fraction", y_direction="down"),
)
PLAIN = Dialect("gaze-table", (), UNKNOWN, GazeColumns())
_DIALECTS = (PLAYER, CLOUD, PRO_LAB, BEGAZE, _MOBILE_GAZE_MAPPING, PLAIN)


@dataclass(frozen=True)
class Layout:
    dialect: Dialect
    time: str | None
    x: str
    y: str
    validity: str | None
    frame: str | None


def is_gaze_header(keys: list[str], columns: GazeColumns) -> bool:
    """Say whether a row, given as keys, heads a column of x and one of times or frames."""
    has_x = find_header(keys, columns.x) if columns.x else _matching(keys, "x")
    has_x = has_x or _fixation_point(keys, "x")
    has_time = find_header(keys, columns.time) if columns.time else _matching(keys, "time")
    return bool(has_x and (has_time or find_header(keys, *_FRAMES)))


def find_layout(header: Header, columns: GazeColumns) -> Layout:
    keys = [key(cell) for cell in header.cells]
    dialect = next(d for d in _DIALECTS if all(any(re.fullmatch(m, k) for k in keys) for m in d.marks))
    frame = header.find(*_FRAMES, *(["index"] if dialect is PLAYER else []))
    only_frames = frame and not columns.time and not _matching(header.cells, "time")
    roles = {"x": columns.x, "y": columns.y} | ({} if only_frames else {"time": columns.time})
    found = {role: _column(header, role, named) for role, named in roles.items()}
    if missing := [role for role, name in found.items() if not name]:
        raise InputError(
            f"{header.path}: cannot tell which of its columns ({listed(header.cells, 40)}) "
            f"hold the gaze. Add {' '.join(f'--gaze-{role} COLUMN' for role in missing)}."
        )
    validity = header.find("confidence", "validity", "valid", "worn", "gaze_valid", "is_valid")
    if columns.validity:
        validity = _column(header, "validity", columns.validity)
    return Layout(dialect, found.get("time"), found["x"], found["y"], validity, frame)


def _matching(headers: list[str], role: str) -> list[str]:
    return [header for header in headers if _PATTERNS[role].fullmatch(key(header).replace("_", ""))]


def _fixation_point(headers: list[str], axis: str) -> list[str]:
    """Pro Lab's users often export the point of each sample's fixation, and not its own."""
    return [header for header in headers if re.fullmatch(f"fixation_point_{axis}(_mcs_px)?", key(header))]


def _column(header: Header, role: str, named: str | None) -> str:
    """Return the column for a role, or '' if none or several fit."""
    if named:
        if found := header.find(named):
            return found
        raise InputError(
            f"{header.path}: it has no column '{named}'.{did_you_mean(named, header.cells)} "
            f"Give --gaze-{role} one of {listed(header.cells, 40)}."
        )
    fitting = _matching(header.cells, role) or _fixation_point(header.cells, role)
    with_unit = [h for h in fitting if (time_unit(h) if role == "time" else _says(h, _PIXELS))]
    of_gaze = [h for h in fitting if _says(h, "gaze")]
    plain = [h for h in of_gaze if not re.search(_FRACTIONS, key(h))]
    return next((best[0] for best in (fitting, with_unit, of_gaze, plain) if len(best) == 1), "")


def _says(header: str, words: str) -> bool:
    return any(re.fullmatch(words, word) for word in key(header).split("_"))


def read_times(table: Table, name: str, unit: str | None, problems: list[str]) -> Floats:
    """Return seconds. Without a stated unit, the sample rate must leave only one possible."""
    unit = unit or time_unit(name)
    if table.has_clock_times(name):
        return table.seconds(name, unit)
    values = table.numbers(name)
    steps = np.diff(np.unique(values[np.isfinite(values)]))
    step = float(np.median(steps)) if len(steps) else np.inf
    if len(values) > 10 and len(steps) < len(values) / 10:
        raise InputError(
            f"{table.path}: the times in '{name}' are rounded so far that most repeat, as when a spreadsheet "
            "has saved long numbers. Use the file as it was exported."
        )
    if not unit:
        units = [
            u for u in ("s", "ms", "us", "ns") if _RATES_HZ[0] <= 1 / (step * SECONDS_PER[u]) <= _RATES_HZ[1]
        ]
        if not units or step == 1:  # steps of one may as well count samples
            raise InputError(f"{table.path}: '{name}' states no unit. Add --gaze-time-unit s, ms, us or ns.")
        unit = units[0]
        problems.append(
            f"{table.path.name}: '{name}' states no unit and was read as {unit}, which gives "
            f"{1 / (step * SECONDS_PER[unit]):.0f} samples a second. Use --gaze-time-unit if that is wrong."
        )
    if unit not in SECONDS_PER:
        raise InputError(f"{table.path}: '{name}' counts frames. Name a column of times with --gaze-time.")
    return values * SECONDS_PER[unit]


def read_axes(
    table: Table, layout: Layout, xy: Floats, columns: GazeColumns, problems: list[str]
) -> tuple[bool, bool]:
    """Return whether gaze is in pixels, and whether its y grows upward."""
    implied, name = layout.dialect.implied, table.path.name
    stated = "px" if _says(layout.x, _PIXELS) else "fraction" if _says(layout.x, _FRACTIONS) else None
    unit = columns.unit or stated or implied.unit or ("px" if layout.dialect is PRO_LAB else None)
    if not unit:
        seen = xy[np.isfinite(xy)]
        low, middle = np.percentile(seen, [10, 50]) if len(seen) else (0, np.inf)
        # Angles, and pixels from the centre, are often negative or small.
        if low < 0 or 1 < middle <= 100 or _says(layout.x, "deg|degrees|mm|rad"):
            raise InputError(
                f"{table.path}: '{layout.x}' is not plainly in pixels or in fractions of the frame, counted "
                "from a corner. If it is, add --gaze-unit px or --gaze-unit fraction."
            )
        unit = "px" if middle > 1 else "fraction"
        problems.append(
            f"{name}: '{layout.x}' states no unit and was read as {unit}. Use --gaze-unit to change it."
        )
    direction = columns.y_direction or implied.y_direction
    if not direction:
        if unit == "fraction" and key(layout.y) != "norm_pos_y":
            raise InputError(
                f"{table.path}: trackers differ in whether '{layout.y}' counts from the top or the bottom. "
                "Add --y-direction down (0 at the top, as Tobii) or --y-direction up (as Pupil Core)."
            )
        direction = "down" if unit == "px" else "up"
        edge = "top, as in any image" if unit == "px" else "bottom, as Pupil Core counts it"
        problems.append(
            f"{name}: '{layout.y}' was counted from the {edge}. Use --y-direction if that is wrong."
        )
    return unit == "px", direction == "up"
