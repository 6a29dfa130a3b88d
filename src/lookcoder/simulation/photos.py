"""A sample recording, of photographs that scikit-image ships."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from skimage import data

from lookcoder.core.looks import FACE, Look
from lookcoder.simulation.recording import Rig, simulate_recording
from lookcoder.simulation.scene import Panel, Scene
from lookcoder.simulation.wearer import Visit

SAMPLE_TARGETS = (FACE, "cup", "cat")


def simulate_sample(
    folder: Path, script: Sequence[tuple[str | None, float]], rig: Rig, seed: int = 0
) -> list[Look]:
    """Write a recording and return its true looks. `script` holds targets (None for away) and seconds."""
    scene = Scene(sample_panels(), np.random.default_rng(seed))
    edges = np.cumsum([0, *(seconds for _, seconds in script)]).tolist()
    visits = [
        Visit(None if name is None else scene.names.index(name), *edges[i : i + 2])
        for i, (name, _) in enumerate(script)
    ]
    return simulate_recording(folder, scene, visits, SAMPLE_TARGETS, rig)


def sample_panels() -> list[Panel]:
    """Return a face, a cup and a cat."""
    return [
        Panel(
            [data.astronaut()],
            [(FACE, np.array([178.0, 62, 270, 178])), ("person", np.array([20.0, 15, 365, 512]))],
        ),
        Panel([data.coffee()], [("cup", np.array([170.0, 18, 412, 305]))], sway_px=25),
        Panel([data.chelsea()], [("cat", np.array([0.0, 0, 400, 300]))]),
    ]
