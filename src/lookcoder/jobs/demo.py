"""The demo: both pipelines, with the real models, on simulated recordings whose looks are known."""

from dataclasses import dataclass
from pathlib import Path

from lookcoder.core.looks import EYE_CONTACT, Look, looks_table
from lookcoder.core.own_csv import write_csv
from lookcoder.core.result_folder import result_folder
from lookcoder.core.results import Result
from lookcoder.jobs.contact import find_eye_contact
from lookcoder.jobs.looks import find_looks
from lookcoder.simulation.glances import simulate_glances
from lookcoder.simulation.photos import SAMPLE_TARGETS, simulate_sample
from lookcoder.simulation.recording import Rig

_SCRIPT = (("cup", 2.0), ("face", 2.5), (None, 1.0), ("cat", 2.0), ("face", 1.0), ("cup", 1.5), ("cat", 2.0))
_CONTACT_S, _CONTACT_VIDEO_S = ((1.5, 3.0), (5.0, 5.8), (7.0, 9.0)), 10.0


@dataclass(frozen=True, eq=False)
class DemoJob:
    scripted: list[Look]
    result: Result
    folder: Path


def run_demo(out: str | Path = "lookcoder-demo") -> tuple[DemoJob, DemoJob]:
    """Make a glasses recording and a point-of-view video in `out`, and code both."""
    out = Path(out)
    contact = [Look(EYE_CONTACT, *span) for span in _CONTACT_S]
    with result_folder(out, "demo") as folder, folder.publishing() as staging:
        looks = simulate_sample(staging / "recording", _SCRIPT, Rig())
        (staging / "video").mkdir()
        simulate_glances(staging / "video" / "glances.mp4", _CONTACT_S, _CONTACT_VIDEO_S)
        write_csv(looks_table(contact)[["target", "onset_s", "offset_s"]], staging / "video" / "truth.csv")
    return (
        DemoJob(looks, find_looks(out / "recording", SAMPLE_TARGETS, out / "looks"), out / "looks"),
        DemoJob(contact, find_eye_contact(out / "video" / "glances.mp4", out / "contact"), out / "contact"),
    )
