"""Changes that no camera makes. They leave the gaze alone, and keep the network from trusting the renders' look."""

import torch
from torch import Tensor
from torch.nn import functional

from training.camera import blurred
from training.dice import Dice


def restyle(bands: Tensor) -> Tensor:
    """Take and return grey eye bands from 0 to 255."""
    dice, size = Dice(len(bands)), bands.shape[2:]

    def field(rows: int, columns: int, channels: int = 1) -> Tensor:
        return functional.interpolate(dice.normal(1, channels, rows, columns), size, mode="bicubic")

    def sometimes(probability: float, low: float, high: float) -> Tensor:
        return dice.chance(probability, 1, 1, 1) * dice.between(low, high, 1, 1, 1)

    # The warp is much wider than an eye, so each iris keeps its place between the lids.
    grid = functional.affine_grid(torch.eye(2, 3)[None], [1, 1, *size], align_corners=False)
    grid = grid + (field(3, 4, 2) * sometimes(1, 0, 0.022)).movedim(1, -1)
    picture = functional.grid_sample(bands / 255, grid, "bicubic", "border", align_corners=False)

    # Thicken or thin dark lines, as lashes, make-up and glare do.
    picture = picture.lerp(-functional.max_pool2d(-picture, 3, 1, 1), sometimes(0.25, 0, 0.7))
    picture = picture.lerp(functional.max_pool2d(picture, 3, 1, 1), sometimes(0.15, 0, 0.5))
    smooth = blurred(picture, dice.scale(1.5, 8), dice)
    picture = smooth + (picture - smooth) * (field(5, 8) * sometimes(0.6, 0, 0.35)).exp()
    mottle = field(4, 6) * sometimes(0.5, 0, 0.25) + field(12, 20) * sometimes(0.4, 0, 0.09)
    picture = picture * (mottle + field(32, 52) * sometimes(0.4, 0, 0.07)).exp()
    picture = picture.lerp(dice.between(0, 1, 1, 1, 1), (field(4, 6) * 4 - 5).clamp(0, 1) * sometimes(0.15, 0.5, 1))

    # What lies beyond the frame's edge is black.
    beyond = (grid * functional.normalize(dice.normal(1, 1, 1, 2), dim=-1)).sum(dim=-1)[:, None]
    return (picture * (beyond < 2 - sometimes(0.04, 0.9, 1.4))).clamp(0, 1) * 255
