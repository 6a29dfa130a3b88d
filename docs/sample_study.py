"""Make the simulated recordings of the walk-through: python docs/sample_study.py FOLDER"""

import gzip
import json
import shutil
import sys
from pathlib import Path

from lookcoder import read_recording
from lookcoder.simulation.glances import simulate_glances
from lookcoder.simulation.photos import simulate_sample
from lookcoder.simulation.recording import Rig

EVENTS = """recording,event,onset_s,offset_s
,warm-up,0,2
,play,2,5
,name call,1.5,
"""


def pupil_core(folder: Path, script: list[tuple[str, float]], coding: Path) -> None:
    """The scripted looks stand in for a coder's."""
    simulate_sample(folder, script, Rig(size=(640, 360)))
    (folder / "truth.csv").rename(coding)


def resave_as_tobii(folder: Path) -> None:
    """Replace a recording by the same as Tobii Pro Glasses 3 would have saved it."""
    recording = read_recording(folder)
    gaze, video = recording.gaze, recording.video
    fractions = gaze.xy_px / (video.width, video.height)
    lines = [
        json.dumps({"type": "gaze", "timestamp": time_s, "data": {"gaze2d": xy} if valid else {}})
        for time_s, xy, valid in zip(gaze.times_s.tolist(), fractions.tolist(), gaze.valid, strict=True)
    ]
    scene = video.files[0].read_bytes()
    shutil.rmtree(folder)
    folder.mkdir()
    (folder / "scenevideo.mp4").write_bytes(scene)
    (folder / "gazedata.gz").write_bytes(gzip.compress("\n".join(lines).encode()))


def main(folder: Path) -> None:
    if folder.exists():
        sys.exit(f"{folder} exists already. Give a new name.")
    codings = folder / "codings"
    codings.mkdir(parents=True)
    first, second = folder / "p01/visit1", folder / "p01/visit2"
    pupil_core(first, [("cup", 2.0), ("face", 1.0), ("cup", 1.0), ("cat", 1.0)], codings / "p01_visit1.csv")
    pupil_core(second, [("cat", 1.0), ("face", 3.0), ("cup", 1.0)], codings / "p01_visit2.csv")
    resave_as_tobii(second)

    (folder / "p02").mkdir()
    simulate_glances(folder / "p02/visit1.mp4", [(2.0, 4.0)], 5.0)
    (codings / "p02_visit1.csv").write_text("target,onset_s,offset_s\neye_contact,2,4\n", "utf-8")

    broken = shutil.copytree(first, folder / "p03/visit1")
    (broken / "world.mp4").write_bytes((first / "world.mp4").read_bytes()[:1000])  # a copy that was cut off
    (folder / "events.csv").write_text(EVENTS, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
