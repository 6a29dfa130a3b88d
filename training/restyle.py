"""Changes that no camera makes. They leave the gaze alone, and keep the network from trusting renders."""

from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from lookcoder.contact.eye_band import HEIGHT, WIDTH
from training.dice import Dice


def restyle(bands: Tensor) -> Tensor:
    """Take and return grey eye bands from 0 to 255."""
    dice = Dice(len(bands))

    def sometimes(probability: float, low: float, high: float) -> Tensor:
        return dice.chance(probability, 1, 1, 1) * dice.between(low, high, 1, 1, 1)

    def field(rows: int, columns: int, probability: float, most: float, channels: int = 1) -> Tensor:
        coarse = dice.normal(1, channels, rows, columns) * sometimes(probability, 0, most)
        return _stretch(rows, HEIGHT, bands.device).T @ (coarse @ _stretch(columns, WIDTH, bands.device))

    # The warp is much wider than an eye, so each iris keeps its place between the lids.
    grid = functional.affine_grid(torch.eye(2, 3)[None], [1, 1, HEIGHT, WIDTH], align_corners=False)
    grid = field(3, 4, 1, 0.022, channels=2).add_(grid.movedim(-1, 1)).movedim(1, -1)
    picture = functional.grid_sample(bands, grid, padding_mode="border", align_corners=False)

    # Thicken or thin dark lines, as lashes, make-up and glare do.
    picture.lerp_(_among_neighbours(torch.minimum, picture), sometimes(0.2, 0, 0.6))
    picture.lerp_(_among_neighbours(torch.maximum, picture), sometimes(0.1, 0, 0.4))
    picture *= field(4, 6, 0.6, 0.3).add_(field(14, 22, 0.4, 0.09)).exp_()
    picture += field(4, 6, 0.5, 14)
    picture = picture.clamp_(1, 255).div_(255).log_().mul_(dice.normal(0.2, 1, 1, 1).exp()).exp_().mul_(255)

    # What lies beyond the frame's edge is black.
    few = Dice(dice.count // 32)
    outwards = (grid[: few.count] * functional.normalize(few.normal(1, 1, 1, 2), dim=-1)).sum(dim=-1)
    picture[: few.count, 0] *= outwards < few.between(0.6, 1.1, 1, 1)
    return picture


def _among_neighbours(choose: Callable[[Tensor, Tensor], Tensor], picture: Tensor) -> Tensor:
    """Choose from each 3 x 3 block, several times faster on a CPU than pooling does."""
    padded = functional.pad(picture, (1, 1, 1, 1), mode="replicate")
    rows = choose(choose(padded[:, :, :-2], padded[:, :, 1:-1]), padded[:, :, 2:])
    return choose(choose(rows[..., :-2], rows[..., 1:-1]), rows[..., 2:])


@cache
def _stretch(before: int, after: int, device: torch.device) -> Tensor:
    """Return the matrix that interpolates a row smoothly to more points."""
    return functional.interpolate(
        torch.eye(before, device=device)[None, None], (before, after), mode="bicubic"
    )[0, 0]
