"""What real cameras do to a picture: exposure, blur, few pixels, noise, sharpening and JPEG."""

import math
import random
from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from lookcoder.contact import eye_band
from training.dice import Dice

_WIDTHS = (44, 56, 64, 72, 80, 80, 88, 96, 104, 112, 128, 160, 192)
"""Pixels across the band, which is twice the span of the eyes."""


def photograph(light: Tensor) -> Tensor:
    """Turn renders in linear light into grey eye bands, (n, 1, HEIGHT, WIDTH), as bytes."""
    shares = torch.tensor([0.3, 0.59, 0.11]) * Dice(len(light)).normal(0.5, 3).exp()
    light = (light * functional.normalize(shares, p=1)[..., None, None]).sum(dim=1, keepdim=True)
    widths = random.sample(_WIDTHS, len(_WIDTHS))
    return torch.cat(
        [_through_camera(*pair) for pair in zip(light.tensor_split(len(widths)), widths, strict=True)]
    )


def _through_camera(light: Tensor, width: int) -> Tensor:
    dice = Dice(len(light))
    size = (round(width * eye_band.HEIGHT / eye_band.WIDTH), width)
    light = functional.interpolate(light, size, mode="bilinear", antialias=True)
    # Cameras expose for the whole scene, so the face keeps part of its own brightness.
    exposure = (0.25 / light.mean(dim=(1, 2, 3), keepdim=True).clamp(min=1e-3)) ** dice.between(
        0.6, 1, 1, 1, 1
    )
    exposure = (
        exposure
        * dice.normal(0.45, 1, 1, 1).exp()
        * (1 - dice.chance(0.1, 1, 1, 1) * dice.between(0.5, 0.92, 1, 1, 1))
    )
    light = blurred(light * exposure, dice.scale(0.2, 0.35 + width / 120), dice)
    light = light + dice.chance(0.25, 1, 1, 1) * dice.scale(0.02, 0.25, 1, 1, 1) * light.mean(
        dim=(2, 3), keepdim=True
    )
    light = light.lerp(1.3 * light / (light + 0.7), dice.between(0, 1, 1, 1, 1))
    picture = light.clamp(1e-5, 1) ** (dice.scale(0.75, 1.4, 1, 1, 1) / 2.2)
    picture = picture.lerp(picture.square() * (3 - 2 * picture), dice.between(-0.1, 1, 1, 1, 1))

    grain = blurred(torch.randn_like(picture), dice.scale(0.2, 0.8), dice)
    picture = picture + grain * dice.scale(0.002, 0.03, 1, 1, 1)
    sharpening = dice.chance(0.4, 1, 1, 1) * dice.between(0, 1.4, 1, 1, 1)
    picture = picture + sharpening * (picture - blurred(picture, dice.between(0.7, 1.6), dice))

    picture = _jpeg(picture.clamp(0, 1), dice.scale(0.002, 0.04, 1, 1, 1, 1, 1))
    picture = functional.interpolate(picture, (eye_band.HEIGHT, eye_band.WIDTH), mode="bilinear")
    return (picture.clamp(0, 1) * 255).round().byte()


def blurred(pictures: Tensor, sigma_px: Tensor, dice: Dice) -> Tensor:
    """Gaussian blur; one picture in nine is smeared along a row or a column, as by movement."""
    smear = 1 + dice.chance(0.06, 2) * dice.between(0, 1.5, 2)
    matrices = []
    for size, sigma in zip(pictures.shape[2:], (sigma_px[:, None] * smear).T, strict=True):
        apart = torch.arange(size) - torch.arange(size)[:, None]
        matrices.append((-0.5 * (apart / sigma[:, None, None, None]).square()).softmax(dim=-1))
    return matrices[0] @ pictures @ matrices[1].mT


def _jpeg(pictures: Tensor, coarseness: Tensor) -> Tensor:
    """Round the cosine transform of 8 x 8 blocks, the finer detail the more coarsely."""
    height, width = pictures.shape[2:]
    top, left = random.randrange(8), random.randrange(8)
    padded = functional.pad(pictures, (left, -(width + left) % 8, top, -(height + top) % 8), mode="replicate")
    basis, frequency = _cosine_basis(pictures.device)
    blocks = padded.unflatten(3, (-1, 8)).unflatten(2, (-1, 8)).transpose(3, 4)
    step = coarseness * (1 + frequency / 2)
    rounded = (blocks.flatten(4) @ basis.T).unflatten(4, (8, 8)).div(step).round().mul(step)
    blocks = (rounded.flatten(4) @ basis).unflatten(4, (8, 8))
    return blocks.transpose(3, 4).reshape(padded.shape)[..., top : top + height, left : left + width]


@cache
def _cosine_basis(device: torch.device) -> tuple[Tensor, Tensor]:
    k = torch.arange(8.0, device=device)
    cosines = functional.normalize(torch.cos((2 * k + 1) * k[:, None] * math.pi / 16), dim=1)
    return torch.kron(cosines, cosines), k + k[:, None]
