"""Filming a simulated wearer, and saving it as a Pupil Core recording with its true looks."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

import cv2
import msgpack
import numpy as np

from lookcoder.core.arrays import Floats, Image
from lookcoder.core.encoding import write_video
from lookcoder.core.looks import Look, looks_table
from lookcoder.core.own_csv import write_csv
from lookcoder.core.progress import task
from lookcoder.core.timeline import within
from lookcoder.simulation import wearer
from lookcoder.simulation.scene import PX_PER_DEGREE, Scene

_EXPOSURE_S = 0.006
_CLOCK_START_S = 1000.0


@dataclass(frozen=True, eq=False)
class Rig:
    """The glasses, and what goes wrong with them."""

    size: tuple[int, int] = (1280, 720)
    fps: float = 30
    drift_deg: float = 0.0
    noise_deg: Floats | None = None
    dropouts_s: Sequence[tuple[float, float]] = ()


def simulate_recording(
    folder: Path, scene: Scene, visits: Sequence[wearer.Visit], targets: Sequence[str], rig: Rig
) -> list[Look]:
    """Write a recording with `truth.csv` and `targets.txt`, and return its true looks."""
    duration_s, rng, scale = visits[-1].offset_s, scene.rng, rig.size[0] / 1280
    times_s = np.arange(round(duration_s * wearer.RATE_HZ)) / wearer.RATE_HZ
    on_wall = wearer.gaze_on_wall(scene, visits, targets, times_s, rng)
    head, roll = wearer.head_path(on_wall, times_s, rng)
    turn = scale * np.array([[np.cos(roll), -np.sin(roll)], [np.sin(roll), np.cos(roll)]]).transpose(2, 0, 1)
    cameras = np.concatenate([turn, np.divide(rig.size, 2)[:, None] - turn @ head[..., None]], axis=2)
    error_deg, blinking = wearer.tracker_errors(times_s, rng, rig.drift_deg, rig.noise_deg)
    gaze_px = (turn @ on_wall[..., None])[..., 0] + cameras[..., 2] + error_deg * PX_PER_DEGREE * scale
    lost = blinking | within(times_s, np.reshape(rig.dropouts_s, (-1, 2)))

    folder.mkdir(parents=True, exist_ok=True)
    samples = np.round(np.arange(0, duration_s - 1 / wearer.RATE_HZ, 1 / rig.fps) * wearer.RATE_HZ).astype(
        int
    )
    frames = _film(
        scene, times_s[samples], cameras[samples], np.gradient(head, times_s, axis=0)[samples], rig
    )
    write_video(folder / "world.mp4", frames, times_s[samples])
    np.save(folder / "world_timestamps.npy", times_s[samples] + _CLOCK_START_S)
    _write_gaze(folder, times_s + _CLOCK_START_S, gaze_px / rig.size, np.where(lost, 0.1, 0.95))
    _write_description(folder, duration_s, rig.size, PX_PER_DEGREE * scale)

    looks = list(_outside(wearer.true_looks(scene, visits), rig.dropouts_s))
    write_csv(looks_table(looks)[["target", "onset_s", "offset_s"]], folder / "truth.csv")
    (folder / "targets.txt").write_text(",".join(targets) + "\n", encoding="utf-8")
    return looks


def _film(scene: Scene, times_s: Floats, cameras: Floats, head_speeds: Floats, rig: Rig) -> Iterator[Image]:
    with task("Filming a simulated recording", len(times_s)) as advance:
        for time_s, camera, speed in zip(times_s, cameras, head_speeds, strict=True):
            frame = scene.view(time_s, camera, rig.size)
            smear = (np.abs(speed) * _EXPOSURE_S * rig.size[0] / 1280).astype(int) | 1
            yield cast(Image, cv2.blur(frame, tuple(smear))) if smear.max() > 1 else frame
            advance(1)


def _write_gaze(folder: Path, times_s: Floats, fractions: Floats, confidences: Floats) -> None:
    with (folder / "gaze.pldata").open("wb") as file:
        for time_s, (x, y), confidence in zip(times_s, fractions, confidences, strict=True):
            record = {
                "topic": "gaze.2d.01.",
                "timestamp": time_s,
                "norm_pos": [x, 1 - y],
                "confidence": confidence,
            }
            file.write(msgpack.packb([record["topic"], msgpack.packb(record)]))
    np.save(folder / "gaze_timestamps.npy", times_s)


def _write_description(folder: Path, duration_s: float, size: tuple[int, int], px_per_degree: float) -> None:
    info = {"meta_version": "2.3", "duration_s": duration_s, "start_time_synced_s": _CLOCK_START_S}
    info |= {"start_time_system_s": 0.0, "recording_software_name": "lookcoder simulation"}
    (folder / "info.player.json").write_text(json.dumps(info), encoding="utf-8")
    focal = float(np.degrees(px_per_degree))
    matrix = [[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]]
    lens = {"camera_matrix": matrix, "dist_coefs": [[0.0] * 5], "resolution": size, "cam_type": "radial"}
    (folder / "world.intrinsics").write_bytes(msgpack.packb({"version": 1, str(size): lens}))


def _outside(looks: Iterable[Look], dropouts_s: Sequence[tuple[float, float]]) -> Iterator[Look]:
    """Cut the dropouts from looks: no coder could see them. Scraps under 0.1 s are no looks."""
    for look in looks:
        edges = np.clip(
            [look.onset_s, *np.ravel(sorted(dropouts_s)), look.offset_s], look.onset_s, look.offset_s
        )
        yield from (
            replace(look, onset_s=a, offset_s=b) for a, b in edges.reshape(-1, 2).tolist() if b - a >= 0.1
        )
