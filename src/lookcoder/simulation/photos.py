"""Photographs that scikit-image ships, with the boxes of what is in them."""

import numpy as np
from skimage import data

from lookcoder.core.looks import FACE
from lookcoder.simulation.scene import Panel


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
