"""A simulated wearer: what they look at, how eyes and head move, and what the tracker makes of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.signal import lfilter

from lookcoder.core import boxes
from lookcoder.core.arrays import Bools, Floats
from lookcoder.core.looks import FACE, Look
from lookcoder.simulation.scene import PX_PER_DEGREE, Scene

RATE_HZ = 200


@dataclass(frozen=True)
class Visit:
    """A stay of the gaze on one of the scene's things or, with `thing` None, on none of the targets."""

    thing: int | None
    onset_s: float
    offset_s: float
    beside: bool = False
    """The gaze stays just outside the thing."""


def random_visits(
    scene: Scene, choices: Sequence[int], duration_s: float, rng: np.random.Generator, avoid_faces: bool
) -> list[Visit]:
    """Script visits to some of the things, as long as the looks paper's: 0.3 s and up, 3 s on average."""
    visits, time_s, last = [], 0.0, None
    while time_s < duration_s:
        others = [i for i in choices if scene.names[i] != last]
        weights = np.array([1 / sum(scene.names[j] == scene.names[i] for j in others) for i in others])
        away = not others or (last is not None and rng.random() < 0.25)
        thing = None if away else int(rng.choice(others, p=weights / weights.sum()))
        last = None if thing is None else scene.names[thing]
        end_s = time_s + float(np.clip(rng.lognormal(0.8, 0.75), 0.3, 10))
        end_s = duration_s if end_s > duration_s - 0.3 else end_s
        visits.append(Visit(thing, time_s, end_s, beside=avoid_faces and last == FACE))
        time_s = end_s
    return visits


def true_looks(scene: Scene, visits: Sequence[Visit]) -> list[Look]:
    return [
        Look(scene.names[v.thing], v.onset_s, v.offset_s)
        for v in visits
        if v.thing is not None and not v.beside
    ]


def gaze_on_wall(
    scene: Scene, visits: Sequence[Visit], targets: Sequence[str], times_s: Floats, rng: np.random.Generator
) -> Floats:
    """Return where the eyes point. A visit begins in the middle of the saccade that leads to it."""
    gaze = np.zeros((len(times_s), 2))
    for visit in visits:
        start_s, spot = visit.onset_s, None
        while start_s < visit.offset_s - 0.15:
            spot = _next_spot(scene, visit, targets, start_s, spot, rng)
            span = slice(*times_s.searchsorted([start_s - 0.1, start_s + 1.2]))
            path = np.broadcast_to(spot, gaze[span].shape)
            if visit.thing is not None:
                path = spot + boxes.centres(scene.boxes_at(times_s[span])[:, visit.thing])
            # Saccades take 21 ms and 2.2 ms a degree, with a smooth start and end.
            length_s = min(0.021 + 0.0022 * np.linalg.norm(path[0] - gaze[span][0]) / PX_PER_DEGREE, 0.16)
            phase = ((times_s[span] - start_s) / length_s + 0.5).clip(0, 1)[:, None] if start_s else 1.0
            gaze[span] += (path - gaze[span]) * phase**2 * (3 - 2 * phase)
            start_s += rng.uniform(0.22, 0.8)
    return gaze


def head_path(gaze: Floats, times_s: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Return where the head points on the wall, lagging the eyes and swaying, and its roll in radians."""
    keep = np.exp(-1 / (RATE_HZ * rng.uniform(0.07, 0.16)))
    head = gaze - gaze[0]
    for _ in range(2):
        head = lfilter([1 - keep], [1, -keep], head, axis=0)
    waves = np.sin(times_s[:, None, None] * rng.uniform(0.3, 3.0, (3, 4)) + rng.uniform(0, 7, (3, 4))).mean(
        axis=2
    )
    return head + gaze[0] + waves[:, :2] * [130, 90] + rng.uniform(-60, 60, 2), waves[:, 2] * 0.12


def tracker_errors(
    times_s: Floats, rng: np.random.Generator, drift_deg: float, noise_deg: Floats | None
) -> tuple[Floats, Bools]:
    """Return the tracker's error in degrees, and which samples it knows to be spoilt by a blink.

    `noise_deg` is real noise to repeat, shape (n, 2) at `RATE_HZ`; without it the noise is Gaussian.
    """
    count = len(times_s)
    error = rng.normal(0, 0.2, (count, 2)) if noise_deg is None else np.resize(noise_deg, (count, 2))
    error = error + lfilter([1.0], [1, -0.997], rng.normal(0, 0.025, (count, 2)), axis=0)
    # The glasses slip: the error grows from three quarters to five quarters of its size, and turns a little.
    progress = times_s / times_s[-1]
    angle = rng.uniform(0, 2 * np.pi) + rng.normal(0, 0.25) * progress
    error += (drift_deg * (0.75 + 0.5 * progress))[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    blinking = np.zeros(count, bool)
    for start in np.flatnonzero(rng.random(count) < 0.25 / RATE_HZ):
        blink = error[start : start + round(rng.uniform(0.1, 0.3) * RATE_HZ)]
        blink[:, 1] += rng.uniform(5, 20) * np.sin(np.linspace(0, np.pi, len(blink)))
        # As in real trackers, the first and last samples of a blink pass for good ones.
        blinking[start + 2 : start + len(blink) - 2] = True
    return error, blinking


def _next_spot(
    scene: Scene,
    visit: Visit,
    targets: Sequence[str],
    time_s: float,
    last: Floats | None,
    rng: np.random.Generator,
) -> Floats:
    """Choose a point to fixate: from the centre of the visited thing, or else on the wall."""
    found = scene.boxes_at(time_s)
    # The faces of people in a photograph may be unlabelled, so "away" keeps off people too.
    shunned = np.array([name in targets or (name == "person" and not visit.beside) for name in scene.names])
    if visit.thing is None:
        origin: Floats = np.zeros(2)
        spots = rng.uniform(scene.bounds[:2], scene.bounds[2:], (200, 2))
        spots[: 0 if last is None else 150] = rng.normal(
            0 if last is None else last, 45, (0 if last is None else 150, 2)
        )
        clearance = 2 * PX_PER_DEGREE + 0.3 * boxes.sizes(found).max(axis=1) * [
            n == FACE for n in scene.names
        ]
        fits = (boxes.signed_distance(spots[:, None], found) > clearance)[:, shunned].all(axis=1)
    else:
        box = found[visit.thing]
        origin, size = boxes.centres(box), boxes.sizes(box)
        spots = rng.normal(0, 0.2, (200, 2)).clip(-0.42, 0.42) * size
        if visit.beside:
            side = (
                rng.choice([[0, 1], [0, 1], [1, 0], [-1, 0]]) if last is None else np.trunc(last / size * 1.5)
            )
            spots = np.where(side, side * rng.uniform(0.85, 1.05, (200, 1)) * size, spots)
        in_the_way = shunned if visit.beside else boxes.areas(found) < boxes.areas(box)
        fits = (boxes.signed_distance((origin + spots)[:, None], found) > 0)[:, in_the_way].all(axis=1)
    return np.asarray(spots[fits.argmax()])
