"""Random colours, lights and things in front of the face. Each name is a field of the renderer's `Scene`."""

import torch
from torch import Tensor
from torch.nn.functional import normalize

from training.dice import Dice
from training.heads import Heads

_IRISES = ((0.012, 0.008, 0.006), (0.03, 0.014, 0.008), (0.03, 0.014, 0.008), (0.07, 0.032, 0.014),
           (0.1, 0.075, 0.03), (0.09, 0.11, 0.07), (0.11, 0.15, 0.2), (0.16, 0.19, 0.22))  # fmt: skip
_HAIR = ((0.008, 0.007, 0.007), (0.02, 0.013, 0.01), (0.07, 0.035, 0.018), (0.2, 0.07, 0.025),
         (0.42, 0.28, 0.13), (0.35, 0.34, 0.33))  # fmt: skip


def appearance(heads: Heads, age_years: Tensor, to_head: Tensor) -> dict[str, Tensor]:
    """`to_head` turns directions from the camera's frame into the head's."""
    dice = Dice(len(age_years))
    return _skin(dice, heads, age_years) | _eyes(dice) | _lights(dice, to_head) | _worn(dice) | _around(dice)


def _colour(dice: Dice, low: float, high: float, saturation: float) -> Tensor:
    return dice.scale(low, high, 1) * dice.normal(saturation, 3).exp()


def _skin(dice: Dice, heads: Heads, age_years: Tensor) -> dict[str, Tensor]:
    made_up = dice.chance(0.45) * (age_years > 14)
    return {
        "seed": dice.between(0, 900),
        "skin_tint": _colour(dice, 0.6, 1.5, 0.04)
        * (dice.between(-0.1, 0.3, 1) * torch.tensor([1, 0, -1])).exp(),
        "skin_contrast": dice.scale(0.75, 1.55) * (1 - 0.45 * heads.youth),
        "skin_shine": dice.scale(0.01, 0.3),
        "skin_gloss": dice.scale(8, 60),
        "blotches": dice.scale(0.02, 0.3),
        "wrinkles": (age_years / 80) ** 2 * dice.between(0.1, 1),
        "socket_shade": dice.between(0, 1) ** 1.5 * 0.8,
        "liner_upper": made_up * dice.between(0.3, 2.2) + dice.between(0.05, 0.5),
        "liner_lower": made_up * dice.chance(0.7) * dice.between(0.1, 1.5) + 0.01,
        "eye_shadow": made_up * dice.between(0, 0.9),
        "eye_shadow_colour": _colour(dice, 0.08, 0.9, 0.2),
        "lash_length": dice.between(3.5, 7.5) + made_up * dice.between(0, 3.5),
        "lash_density": dice.scale(0.08, 0.5) * (1 + 1.5 * made_up),
        "lash_curl": dice.between(0, 0.7) + 0.4 * made_up,
        "lash_slope": dice.between(-0.6, 0.15),
    }


def _eyes(dice: Dice) -> dict[str, Tensor]:
    warmth = dice.between(0, 1, 1) * torch.tensor([0.0, 0.24, 0.34])
    return {
        "iris_colour": dice.pick(torch.tensor(_IRISES)) * _colour(dice, 0.25, 1.4, 0.08),
        "iris_centre_colour": _colour(dice, 0.5, 1.4, 0.1) * (1 - dice.between(0, 1.5, 1) * warmth),
        "pupil": dice.between(0.2, 0.6),
        "limbus_dark": dice.between(0.1, 0.85),
        "limbus_soft": dice.between(0.2, 0.7),
        "sclera_colour": _colour(dice, 0.3, 1.5, 0.025) * (1 - warmth),
        "corner_shade": dice.between(0.05, 0.75),
        "caruncle": dice.between(1.5, 4.5),
        "lid_shade": dice.between(0.35, 0.95),
        "lid_shade_mm": dice.scale(0.7, 4),
        "waterline_mm": dice.between(0.05, 1),
        "waterline_colour": _colour(dice, 0.6, 1.5, 0.04) * torch.tensor([1.05, 0.85, 0.9]),
        "glint_size": dice.scale(0.08, 0.3, 2),
        "glint_power": dice.chance(0.75, 2) * dice.scale(0.15, 5, 2),
        "reflections": dice.scale(0.003, 0.09),
    }


def _lights(dice: Dice, to_head: Tensor) -> dict[str, Tensor]:
    def direction(spread: Tensor, height: float) -> Tensor:
        off_axis = (dice.normal(1, 2) * torch.tensor([1, 0.6]) + torch.tensor([0, height])) * spread
        towards = normalize(torch.cat([off_axis, torch.ones(dice.count, 1)], dim=1), dim=1)
        return (to_head @ towards[..., None])[..., 0]

    flash = dice.chance(0.2, 1)
    return {
        "key": direction(torch.where(flash > 0, dice.scale(0.01, 0.15, 1), dice.scale(0.3, 2.2, 1)), 0.55),
        "key_colour": _colour(dice, 0.25, 2.5, 0.08),
        "key_softness": dice.scale(0.6, 7),
        "fill": direction(dice.scale(0.1, 2, 1), 0.0),
        "fill_colour": _colour(dice, 0.02, 0.7, 0.14),
        "sky": direction(dice.scale(0.5, 4, 1), 0.6),
        "ambient": _colour(dice, 0.07, 0.9, 0.08),
        "dapple": dice.chance(0.25) * dice.between(0, 1),
    }


def _worn(dice: Dice) -> dict[str, Tensor]:
    dark = dice.chance(0.6, 1)
    return {
        "glasses": dice.chance(0.22),
        "lens_centre": torch.tensor([33.0, -3, 29]) + dice.normal(1, 3) * torch.tensor([1.2, 3.2, 2]),
        "lens_size": torch.stack([dice.between(22, 28), dice.between(12.5, 22)], dim=1),
        "lens_squareness": dice.between(2, 4.5),
        "lens_tint": 1 - dice.between(0, 1) ** 5 * 0.9,
        "lens_glare": dice.chance(0.6) * dice.scale(0.03, 1.2),
        "glare_colour": _colour(dice, 0.8, 1, 0.25),
        "frame_mm": dice.scale(0.3, 2.8),
        "frame_colour": _colour(dice, 0.05, 0.6, 0.4) * (1 - 0.93 * dark),
        "hair_colour": dice.pick(torch.tensor(_HAIR)) * _colour(dice, 0.6, 1.5, 0.1),
        "fringe_y": torch.where(dice.chance(0.25) > 0, dice.between(5, 32), 90),
        "fringe_slope": dice.normal(0.3),
        "hair_x": torch.where(dice.chance(0.55, 1) > 0, dice.between(50, 76, 2), 200),
        "hair_z": dice.between(-30, 8),
    }


def _around(dice: Dice) -> dict[str, Tensor]:
    """The backdrop, and fingers or a toy, in shares of the picture's width."""
    hand = dice.chance(0.5)
    return {
        "backdrop": _colour(dice, 0.01, 1.2, 0.35),
        "backdrop_second": _colour(dice, 0.01, 1.2, 0.35),
        "backdrop_grain": dice.scale(2, 20),
        "sticks": dice.chance(0.08) * (1 + hand * dice.between(0, 4).floor()),
        "stick_is_skin": hand,
        "stick_colour": _colour(dice, 0.03, 0.6, 0.8),
        "stick_tip": dice.between(0, 1, 2) * torch.tensor([1, 0.55]) + torch.tensor([0, 0.12]),
        "stick_angle": dice.normal(0.9) + torch.pi / 2,
        "stick_radius": torch.where(hand > 0, dice.between(0.05, 0.075), dice.scale(0.015, 0.2)),
    }
