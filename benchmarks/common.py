"""What the benchmarks share: their folders, and ways to time things."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import av

from lookcoder.core.chunks import CHUNK_S, worker_count
from lookcoder.core.video import open_video

DATA = Path(os.environ.get("LOOKCODER_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
WORK = Path(os.environ.get("LOOKCODER_BENCHMARKS", Path(tempfile.gettempdir()) / "lookcoder-benchmarks"))
"""Made inputs are kept here between runs."""
SPEED_HEADER = ["Video, s", "Times real time", "CPU s per video s", "Peak MB"]


def print_table(header, rows):
    """Print a Markdown table, each row as soon as it comes."""
    print(f"\n| {' | '.join(header)} |\n" + "|---" * len(header) + "|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def speed_cells(filmed_s, wall_s, cpu_s, peak_mb):
    return (
        f"{filmed_s:.3g}" if filmed_s < 10 else f"{filmed_s:.0f}",
        f"{filmed_s / wall_s:.3g}",
        f"{cpu_s / filmed_s:.3f}",
        peak_mb,
    )


def whole_process(*arguments):
    """Run a lookcoder command, and return the seconds taken, the CPU seconds and the peak memory in MB."""
    # A child's peak starts from its parent's size, so a small process stands between.
    starter = (
        "import resource, subprocess, sys, time; start_s = time.perf_counter(); "
        "subprocess.run(sys.argv[1:], check=True, capture_output=True); "
        "used = resource.getrusage(resource.RUSAGE_CHILDREN); "
        "print(time.perf_counter() - start_s, used.ru_utime + used.ru_stime, used.ru_maxrss)"
    )
    command = [sys.executable, "-c", starter, sys.executable, "-m", "lookcoder", *map(str, arguments)]
    wall_s, cpu_s, peak_kb = map(float, subprocess.check_output(command).split())
    return wall_s, cpu_s, f"{peak_kb / 1000:.0f}"


def timed(work, filmed_s):
    start_s, cpu_s = time.perf_counter(), time.process_time()
    work()
    return filmed_s, time.perf_counter() - start_s, time.process_time() - cpu_s, ""


def decoding(video):
    def decode(chunk):
        return sum(1 for _ in video.frames(chunk.start, chunk.stop, threads=1))

    with ThreadPoolExecutor(worker_count()) as pool:
        return timed(lambda: list(pool.map(decode, video.chunks(CHUNK_S))), video.duration_s)


def looped(source, path, duration_s):
    """Repeat a video's packets, which needs no encoding."""
    once_s = open_video(source).duration_s
    with av.open(path, "w") as out:
        for loop in range(max(round(duration_s / once_s), 1)):
            with av.open(source) as container:
                if not loop:
                    stream = out.add_stream_from_template(container.streams.video[0])
                for packet in filter(lambda packet: packet.size, container.demux(video=0)):
                    shift = round(loop * once_s / packet.time_base)
                    packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                    out.mux(packet)
    return open_video(path)
