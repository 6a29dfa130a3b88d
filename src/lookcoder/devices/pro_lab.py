"""What is particular to Tobii Pro Lab's data export: rows of several sensors, events and recordings."""

import numpy as np

from lookcoder.core.arrays import Floats
from lookcoder.core.cells import MISSING, key
from lookcoder.core.recording import Event
from lookcoder.core.tables import Header, Table
from lookcoder.devices.capture import Capture, Samples
from lookcoder.devices.columns import GazeColumns
from lookcoder.devices.gaze_layout import read_times
from lookcoder.devices.several import read_one_recording

_VALIDITY = ("Validity left", "Validity right")


def _starting(header: Header, *starts: str) -> list[str]:
    return [cell for cell in header.cells if key(cell).startswith(starts)]


def gaze_rows(header: Header, names: list[str | None], columns: GazeColumns, capture: Capture) -> Table:
    """Return one recording's gaze rows, and give its events to `capture`. `names` starts with time and x."""
    sensor, event = header.find("Sensor"), header.find("Event")
    others = [] if sensor else [*_starting(header, "gyro_x", "accelerometer_x", "magnetometer_x"), event]
    details = [
        *map(header.find, _VALIDITY),
        *_starting(header, "recording_media_w", "recording_media_h"),
    ]
    table = read_one_recording(header, [*names, sensor, event, *others, *details], columns.recording)
    is_gaze = table.among(sensor, {"eye tracker", "eyetracker"}) if sensor else np.ones(len(table), bool)
    for name in filter(None, others):
        is_gaze &= table.among(name, MISSING) | ~table.among(str(names[1]), MISSING)
    gaze = table.where(is_gaze)
    if key(str(names[1])).startswith("fixation"):
        capture.problems.append(
            "The export has fixation points only, so gaze between fixations counts as lost."
        )
    if event and (time := names[0]) and len(marked := table.where(~table.among(event, MISSING))):
        # An unstated unit shows only in the gaze's rate, so the events borrow its scale.
        first = _first_rows(gaze)
        total_s = np.nansum(read_times(first, time, columns.time_unit, []))
        scale = total_s / (np.nansum(first.numbers(time)) or 1)
        times = (marked.numbers(time) * scale).tolist()
        capture.events = list(map(Event, marked.text(event), times))
    return gaze


def add_details(header: Header, table: Table, samples: Samples, capture: Capture) -> None:
    if all(map(table.find, _VALIDITY)):
        samples.xy[np.all([table.among(name, {"invalid"}) for name in _VALIDITY], axis=0)] = np.nan
    sides = [*_starting(header, "recording_media_w"), *_starting(header, "recording_media_h")]
    size = [int(values.max()) for name in sides if len(values := _known(table, name))]
    if len(size) == 2:
        capture.gaze_frame = size[0], size[1]
    capture.zero_s = 0.0
    capture.problems.append(
        "Pro Lab exports no frame times, so its time 0 is taken as the first frame. Check that with an "
        "overlay video, and use --video-start if it is not."
    )


def _first_rows(table: Table) -> Table:
    return table.where(np.arange(len(table)) < 1000)


def _known(table: Table, name: str) -> Floats:
    values = _first_rows(table).numbers(name)
    return values[values > 0]
