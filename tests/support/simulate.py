"""A short simulated Pupil Core recording of a face, a cup and a cat."""

import numpy as np

from lookcoder.simulation import recording
from lookcoder.simulation.photos import sample_panels
from lookcoder.simulation.scene import Scene
from lookcoder.simulation.wearer import Visit

TARGETS = ["face", "cup", "cat"]


def simulate_recording(folder, script=(("cup", 1.5), ("face", 1.5), (None, 1.0), ("cat", 1.5)), seed=0, **rig):
    """Write the recording, with `truth.csv`, and return its true looks. `script` holds names and seconds."""
    scene = Scene(sample_panels(), np.random.default_rng(seed))
    edges = np.cumsum([0, *(seconds for _, seconds in script)]).tolist()
    visits = [
        Visit(name and scene.names.index(name), edges[i], edges[i + 1]) for i, (name, _) in enumerate(script)
    ]
    return recording.simulate_recording(folder, scene, visits, TARGETS, recording.Rig(**{"size": (640, 360)} | rig))
