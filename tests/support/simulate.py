"""A short simulated Pupil Core recording of a face, a cup and a cat."""

from lookcoder.simulation.photos import SAMPLE_TARGETS, simulate_sample
from lookcoder.simulation.recording import Rig

TARGETS = list(SAMPLE_TARGETS)


def simulate_recording(
    folder, script=(("cup", 1.5), ("face", 1.5), (None, 1.0), ("cat", 1.5)), seed=0, **rig
):
    """Write the recording, with `truth.csv`, and return its true looks. `script` holds names and seconds."""
    return simulate_sample(folder, script, Rig(**{"size": (640, 360)} | rig), seed)
