"""How long an hour of 200 Hz gaze takes to load, in each format.

The files are made up, with rows and records about as bulky as the devices' own, and have no video.
"""

import argparse
import tempfile
import time
from pathlib import Path

from benchmarks.common import print_table
from lookcoder.devices.reader import read_recording
from tests.support import trackers


def measure(name, take):
    with tempfile.TemporaryDirectory() as scratch:
        folder = trackers.save(name, Path(scratch), take)
        size = sum(path.stat().st_size for path in folder.rglob("*"))
        wall, cpu = time.perf_counter(), time.process_time()
        samples = len(read_recording(folder).gaze.times_s)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    return name, f"{size / 1e6:.0f}", f"{samples:,}", f"{wall:.1f}", f"{cpu:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formats", nargs="*", default=list(trackers.WRITERS))
    parser.add_argument("--minutes", type=float, default=60)
    options = parser.parse_args()
    take = trackers.wandering(options.minutes * 60)
    header = ["Format", "Size (MB)", "Samples", "Time (s)", "CPU time (s)"]
    print_table(header, (measure(name, take) for name in options.formats))


if __name__ == "__main__":
    main()
