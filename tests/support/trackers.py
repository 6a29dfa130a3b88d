"""Saving one recording as each eye tracker and export would, with its own clock, units and bulk."""

import gzip
import json
import shutil
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgpack
import numpy as np

UNIX_NS = 1760676788219000000
_CORE_START_S = -3000.25
_FILLER = "0.49436243826416930"
_EYE = {
    "gazeorigin": [28.490000000000006] * 3,
    "gazedirection": [-0.14630000000000004] * 3,
    "pupildiameter": 3.6,
}


@dataclass
class Take:
    """Times are seconds from the first frame. Gaze is in fractions from the top left, and NaN where lost."""

    frames_s: np.ndarray
    times_s: np.ndarray
    xy: np.ndarray
    video: Path | None = None
    size: tuple[int, int] = (160, 120)
    event_s: float = 0.5

    @property
    def seen(self):
        return np.isfinite(self.xy[:, 0])

    def rows(self, scale=(1, 1), y_up=False):
        """Yield time, x, y and whether the sample was seen. A lost one lies in a corner, as on devices."""
        xy = np.nan_to_num(self.xy * (1, -1) + (0, 1) if y_up else self.xy) * scale
        return zip(self.times_s.tolist(), *xy.T.tolist(), self.seen.tolist(), strict=True)

    def put_video(self, path):
        if self.video:
            shutil.copy(self.video, path)


def write_lines(path, lines, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    opener = partial(gzip.open, compresslevel=1) if path.suffix == ".gz" else open
    with opener(path, "wt", encoding=encoding) as file:
        file.writelines(f"{line}\n" for line in lines)
    return path


def write_pldata(path, records, topic="gaze.3d.01."):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.writelines(msgpack.packb([topic, msgpack.packb(record)]) for record in records)
    return path


def to_ns(times_s):
    return UNIX_NS + np.round(np.multiply(times_s, 1e9)).astype("<i8")


def _core_gaze(take):
    bulk = {
        "base_data": [msgpack.ExtType(13, bytes(560))] * 2,
        "eye_centers_3d": {0: [1.5] * 3, 1: [1.5] * 3},
    }
    for time, x, y, seen in take.rows(y_up=True):
        yield {
            "timestamp": time + _CORE_START_S,
            "norm_pos": [x, y],
            "confidence": 0.9 if seen else 0.2,
            **bulk,
        }


def _core_scene(folder, take):
    np.save(folder / "world_timestamps.npy", take.frames_s + _CORE_START_S)
    take.put_video(folder / "world.mp4")
    return {"label": "cue", "timestamp": take.event_s + _CORE_START_S, "duration": 0}


def core(folder, take):
    (folder / "info.player.json").write_text('{"meta_version": "2.3"}')
    write_pldata(folder / "gaze.pldata", _core_gaze(take))
    write_pldata(folder / "annotation.pldata", [_core_scene(folder, take)], "annotation")


def old_core(folder, take):
    write_lines(folder / "info.csv", ["key,value", "Data Format Version,1.5"])
    notes = [{"subject": "recording.started"}, {"subject": "annotation", **_core_scene(folder, take)}]
    gaze = [record | {"base_data": []} for record in _core_gaze(take)]
    (folder / "pupil_data").write_bytes(msgpack.packb({"gaze_positions": gaze, "notifications": notes}))


def player_export(folder, take):
    cue = _core_scene(folder, take)
    write_lines(
        folder / "annotations.csv", ["index,timestamp,label,duration", f"0,{cue['timestamp']},cue,0.0"]
    )
    names, bulk = ",".join(f"vector{n}" for n in range(15)), ",".join([_FILLER] * 15)
    header = f"gaze_timestamp,world_index,confidence,norm_pos_x,norm_pos_y,base_data,{names}"
    rows = (
        f"{t + _CORE_START_S},1910,{0.9 if seen else 0.2},{x},{y},1.5-0 1.5-1,{bulk}"
        for t, x, y, seen in take.rows(y_up=True)
    )
    write_lines(folder / "gaze_positions.csv", [header, *rows])


def write_companion_gaze(folder, stem, times_s, xy_px, worn=None):
    to_ns(times_s).tofile(folder / f"gaze{stem}.time")
    np.asarray(xy_px, "<f4").tofile(folder / f"gaze{stem}.raw")
    if worn is not None:
        (np.asarray(worn, "u1") * 255).tofile(folder / f"worn{stem}.raw")


def _companion(scene, version, size, folder, take):
    (folder / "info.json").write_text(
        json.dumps({"data_format_version": version, "start_time": UNIX_NS - 10**9})
    )
    to_ns(take.frames_s).tofile(folder / f"{scene} ps1.time")
    take.put_video(folder / f"{scene} ps1.mp4")
    for number, rows in enumerate(np.array_split(np.arange(len(take.xy)), 11), 1):  # ps10 sorts before ps2
        xy = np.nan_to_num(take.xy[rows]) * size
        write_companion_gaze(folder, f" ps{number}", take.times_s[rows], xy, take.seen[rows])
    write_lines(folder / "event.txt", ["cue"])
    to_ns([take.event_s]).tofile(folder / "event.time")


def _cloud(serial, size, folder, take):
    ids = "7131b39b-c837-4cfb-847c-62501b01428b,171c4f52-3f2b-49b3-a00a-1e745e8c81dc"
    start = "section id,recording id,timestamp [ns]"
    (folder / "info.json").write_text(json.dumps({serial: "1", "start_time": UNIX_NS}))
    write_lines(folder / "world_timestamps.csv", [start, *(f"{ids},{t}" for t in to_ns(take.frames_s))])
    write_lines(folder / "events.csv", ["recording id,timestamp [ns],name", f"1,{to_ns(take.event_s)},cue"])
    take.put_video(folder / "7131b39b_0.0-6.654.mp4")
    header = f"{start},gaze x [px],gaze y [px],worn,fixation id,blink id,azimuth [deg],elevation [deg]"
    rows = (
        f"{ids},{UNIX_NS + round(t * 1e9)},{x:.3f},{y:.3f},{seen:.1f},1,,{_FILLER},{_FILLER}"
        for t, x, y, seen in take.rows(size)
    )
    write_lines(folder / "gaze.csv", [header, *rows])


def glasses_2(folder, take, segment=1, start_us=85_000_000):
    def lines():
        yield f'{{"ts":{start_us + round(take.event_s * 1e6)},"s":0,"type":"cue","tag":"","ets":1}}'
        for number, (time, x, y, seen) in enumerate(take.rows()):
            ts = start_us + round(time * 1e6)
            if number % 32 == 0:
                yield f'{{"ts":{ts},"s":0,"vts":{ts - start_us}}}'
            start = f'{{"ts":{ts},"s":{0 if seen else 1},"gidx":{number},'
            yield (
                f'{start}"gd":[0.0499,0.1269,0.9907],"eye":"left"}}\n' * 7
                + f'{start}"gp":[{x:.5f},{y:.5f}]}}'
            )

    (folder / "recording.json").write_text("{}")
    place = write_lines(folder / "segments" / str(segment) / "livedata.json.gz", lines()).parent
    take.put_video(place / "fullstream.mp4")


def glasses_3(folder, take):
    (folder / "recording.g3").write_text('{"scenecamera": {"file": "scene.mp4"}, "eyecameras": null}')
    take.put_video(folder / "scene.mp4")
    eyes = json.dumps({"eyeleft": _EYE, "eyeright": _EYE})[1:]
    data = ((t, f'{{"gaze2d":[{x},{y}],{eyes}' if seen else "{}") for t, x, y, seen in take.rows())
    write_lines(folder / "gazedata.gz", (f'{{"type":"gaze","timestamp":{t},"data":{d}}}' for t, d in data))
    cue = {"type": "event", "timestamp": take.event_s, "data": {"tag": "cue", "object": None}}
    write_lines(folder / "eventdata.gz", [json.dumps(cue)])


def pro_lab(folder, take):
    names = ["Recording timestamp [μs]", "Sensor", "Participant name", "Recording name", "Event"]
    names += ["Gaze point X [MCS px]", "Gaze point Y [MCS px]", *(f"Measure {n}" for n in range(30))]
    names += ["Validity left", "Validity right", "Recording media width [px]", "Recording media height [px]"]
    bulk, size = "\t".join(["0,12345"] * 30), "\t".join(map(str, take.size))

    def lines():
        yield "\t".join(names)
        yield f"{round(take.event_s * 1e6)}\t\tP1\tR1\tcue"
        for number, (time, x, y, seen) in enumerate(take.rows(take.size)):
            point = f"{x:.2f}\t{y:.2f}".replace(".", ",") if seen else "\t"
            validity = "Valid\tInvalid" if seen else "Invalid\tInvalid"
            yield f"{round(time * 1e6)}\tEye Tracker\tP1\tR1\t\t{point}\t{bulk}\t{validity}\t{size}"
            if number % 2:
                yield f"{round(time * 1e6)}\tGyroscope\tP1\tR1\t\t\t\t{bulk}\t\t\t{size}"

    write_lines(folder / "Project Data export.tsv", lines(), "utf-16")
    take.put_video(folder / "scenevideo.mp4")


def smi(folder, take):
    header = "Time\tType\tTrial\tB POR X [px]\tB POR Y [px]\tL POR X [px]\tL POR Y [px]\tFrame\tAux1"
    frames = (take.frames_s.searchsorted(take.times_s + 1 / 60) - 1).clip(0).tolist()
    rows = (
        f"{round(t * 1e6) + 2075294617}\tSMP\t1\t{x:.4f}\t{y:.4f}\t1.0\t1.0\t"
        f"{n // 108000:02}:{n // 1800 % 60:02}:{n // 30 % 60:02}:{n % 30:02}\t"
        for (t, x, y, _), n in zip(take.rows(take.size), frames, strict=True)
    )
    write_lines(folder / "p1-recording.txt", ["## [BeGaze]", "## Sample Rate:\t200", "##", header, *rows])
    take.put_video(folder / "p1-recording.mp4")


def table(folder, take):
    rows = (f"{t * 1000:.3f},{x:.3f},{y:.3f},{seen}" for t, x, y, seen in take.rows(take.size))
    write_lines(folder / "gaze.txt", ["time_ms,x_px,y_px,valid", *rows])
    take.put_video(folder / "video.mp4")


WRITERS = {
    "pupil-core": core,
    "pupil-core 1.5": old_core,
    "pupil-player-export": player_export,
    "neon": partial(_companion, "Neon Scene Camera v1", "2.5", (1600, 1200)),
    "invisible": partial(_companion, "PI world v1", "1.4", (1088, 1080)),
    "neon-cloud": partial(_cloud, "module_serial_number", (1600, 1200)),
    "invisible-cloud": partial(_cloud, "glasses_serial_number", (1088, 1080)),
    "tobii-glasses-2": glasses_2,
    "tobii-glasses-3": glasses_3,
    "tobii-pro-lab": pro_lab,
    "smi": smi,
    "gaze-table": table,
}
"""By the name of the format, which a version may follow."""


def save(name, folder, take):
    folder.mkdir(parents=True, exist_ok=True)
    WRITERS[name](folder, take)
    return folder


def wandering(seconds, rate_hz=200, video=None):
    """Return a take at 30 frames a second, whose gaze drifts about and is lost for a tenth of each second."""
    times = np.arange(round(seconds * rate_hz)) / rate_hz
    xy = 0.5 + 0.3 * np.column_stack([np.sin(times), np.cos(2 * times)])
    xy[(times + 1e-6) % 1 > 0.9] = np.nan
    return Take(np.arange(round(seconds * 30)) / 30, times, xy, video)
