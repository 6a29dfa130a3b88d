"""Random heads: a MakeHuman shape of any age, with the skin and the eyelids of portraits."""

from dataclasses import dataclass

import numpy as np
import torch
from scipy.interpolate import RBFInterpolator
from torch import Tensor
from torch.nn.functional import one_hot

from lookcoder.core.arrays import Arrays
from training.dice import Dice
from training.template import AGES, EYE_SPAN_MM, LID_FRONT_MM, MARGIN

AGE_YEARS = (1.0, 11.0, 25.0, 90.0)
"""The ages of MakeHuman's baby, child, young and old shapes."""
IRIS_DEPTH_MM = 10.5
"""How far in front of the eyeball's centre the iris appears."""
_RING_FOLLOWS_MARGIN = (1, 1, 1, 1, 0.9, 0.75, 0.56, 0.38, 0.23, 0.1, 0.03)


@dataclass(frozen=True)
class Heads:
    """A batch. Pairs hold the eye on the picture's left first."""

    vertices: Tensor
    portrait: Tensor
    youth: Tensor
    """1 for a baby, 0 for an adult."""
    eye_centres: Tensor
    eye_scale: Tensor
    iris_radius: Tensor
    kappa: Tensor
    """Yaw of each eye's optical axis from its line of sight, in radians."""
    margins: Tensor
    opening_mm: Tensor
    lid_drop: Tensor
    """How far each upper lid has come down, as a share of the portrait's opening."""


class HeadMaker:
    def __init__(self, template: Arrays, portraits: Arrays, *, held_out: bool) -> None:
        def tensor(array: np.ndarray) -> Tensor:
            return torch.tensor(array, dtype=torch.float32)

        self.rings = torch.tensor(template["rings"])
        self.anchors = torch.tensor(template["anchors"])
        self._kinds, self._details = tensor(template["kinds"]), tensor(template["details"])
        self._expressions = tensor(template["expressions"])
        self._usable = torch.tensor(np.flatnonzero(portraits["held_out"] == held_out))
        self._margins, self._iris_radii = tensor(portraits["margins"]), tensor(portraits["iris_radii"])
        # MediaPipe's points are not exactly at MakeHuman's, so only differences between people carry over.
        self._anchor_moves = tensor(portraits["anchors"] - portraits["anchors"].mean(axis=0))

        vertices, margin = template["vertices"], template["rings"][:, MARGIN]
        self.outer = int(vertices[margin[1], 0].argmax())
        self._upper = torch.arange(margin.shape[1]) < self.outer
        pins = np.concatenate([template["anchors"], margin[:, [0, self.outer]].ravel()])
        self._pins = torch.tensor(pins)
        self._spread = tensor(RBFInterpolator(vertices[pins, :2], np.eye(len(pins)))(vertices[:, :2]))
        self._opposite = tensor(_opposite_lid(vertices[margin[1], 0], self.outer))
        self._hood = tensor(_hood(vertices, vertices[margin].reshape(-1, 3)))
        self.skin_points = self._skin_points(tensor(vertices), tensor(portraits["anchors"]))

    def __call__(self, age_years: Tensor, eye_turn: Tensor) -> Heads:
        """Make heads whose lids suit eyes turned in the head by `eye_turn` (yaw and pitch, in radians)."""
        dice = Dice(len(age_years))
        shape, youth = self._shape(age_years, dice)
        expression = dice.between(0, 1, 4) < torch.tensor([0.4, 0.3, 0.2, 0.1])
        expression = expression * dice.between(0.1, 1, 4)  # smile, frown, raised brows, sneer
        shape = shape + torch.tensordot(expression, self._expressions, 1)
        portrait, other = dice.pick(self._usable), dice.pick(self._usable)
        mix = dice.chance(0.6) * dice.between(0, 1)

        def blended(values: Tensor) -> Tensor:
            return values[portrait].lerp(values[other], mix.view(-1, *[1] * (values.ndim - 1)))

        sides = torch.tensor([-1.0, 1.0])
        eye_scale = (1 + 0.17 * youth) * dice.between(0.94, 1.06)
        kappa = sides * (3.0 + dice.normal(1.5, 1) + dice.normal(0.7, 2)).deg2rad()
        irises = torch.stack([sides * EYE_SPAN_MM / 2, 0 * sides], dim=-1)
        centres = torch.zeros(dice.count, 2, 3)
        centres[..., :2] = irises + dice.normal(0.1, 2, 2)
        centres[..., 0] -= IRIS_DEPTH_MM * kappa
        centres[..., 2] = (LID_FRONT_MM * (1 - eye_scale) + dice.normal(1.5) - 0.7)[:, None]

        lids = blended(self._margins) - irises[:, None]
        stretch = (1 + youth[:, None] * torch.tensor([0.06, 0.22])) * dice.scale(0.9, 1.1, 2)
        aged = (age_years / AGE_YEARS[-1])[:, None]
        stretch = stretch * (1 - aged * dice.between(0, 1, 2) * torch.tensor([0.15, 0.3]))
        lids = lids * stretch[:, None, None]
        outwards = lids[..., 0] * sides[:, None]
        fold = (youth * dice.between(0, 1.8))[:, None, None]  # infants' folds hide the inner corner
        wider = dice.between(0, 1.3, 1, 1) * (outwards / 12).clamp(min=0) ** 2
        lids[..., 0] += sides[:, None] * (wider + fold * (outwards / 14).clamp(max=0) ** 2)
        lids, opening_mm, lid_drop = self._move_lids(lids, eye_turn, expression[:, :1], dice)

        nasal_floor, temporal_floor = dice.between(7.5, 11.5, 1, 1), dice.between(4, 8.5, 1, 1)
        curve, front = dice.between(0.036, 0.056, 1, 1), LID_FRONT_MM + dice.between(-0.4, 0.6, 1, 1)

        def over_the_ball(points: Tensor) -> Tensor:
            depth = front - curve * (points[..., :2] / eye_scale[:, None, None, None]).square().sum(dim=-1)
            return depth * eye_scale[:, None, None] + centres[..., 2:]

        floor = torch.where(outwards < 0, nasal_floor, temporal_floor) * eye_scale[:, None, None]
        depth = torch.logaddexp(over_the_ball(lids) - 0.5 * ~self._upper, floor + centres[..., 2:])
        margins = torch.cat([lids + irises[:, None], depth[..., None]], dim=-1)

        anchors = shape[:, self.anchors] + dice.normal(0.6, len(self.anchors), 3)
        anchors[..., :2] += blended(self._anchor_moves) * dice.between(0.4, 1, 1, 1)
        vertices = self._pinned(shape, anchors, margins)
        hooded = (dice.between(-0.7, 0.9, 1) + 0.6 * aged).clamp(-0.3, 1.2)
        vertices += hooded[..., None] * self._hood
        skin = vertices[:, self.rings[:, MARGIN + 1 :].flatten(1)]
        skin[..., 2] = skin[..., 2].maximum(over_the_ball(skin[..., :2] - irises[:, None]) - 0.6)
        vertices[:, self.rings[:, MARGIN + 1 :].flatten(1)] = skin
        vertices[:, self.rings[:, 1], 2] -= dice.between(0.7, 1.6, 1, 1)
        vertices[:, self.rings[:, 0]] = centres[:, :, None] + torch.tensor([0, 0, 4.0])

        iris_radius = (0.5 * blended(self._iris_radii) + 2.9) * (1 + 0.27 * youth) * dice.scale(0.92, 1.08)
        return Heads(
            vertices, portrait, youth, centres, eye_scale, iris_radius, kappa, margins, opening_mm, lid_drop
        )

    def _shape(self, age_years: Tensor, dice: Dice) -> tuple[Tensor, Tensor]:
        years = torch.tensor(AGE_YEARS)
        older = torch.bucketize(age_years, years).clamp(1, len(AGES) - 1)
        share = ((age_years - years[older - 1]) / (years[older] - years[older - 1]))[:, None]
        age = one_hot(older - 1, len(AGES)) * (1 - share) + one_hot(older, len(AGES)) * share
        ancestry, sex = (dice.normal(2.5, kinds).softmax(dim=1) for kinds in (3, 2))
        kind = torch.einsum("na,ns,ny->nasy", ancestry, sex, age).flatten(1)
        detail = dice.chance(0.22, len(self._details)) * dice.between(0, 0.6, len(self._details))
        shape = torch.tensordot(kind, self._kinds, 1) + torch.tensordot(detail, self._details, 1)
        return shape, age[:, 0] + 0.3 * age[:, 1]

    def _move_lids(
        self, lids: Tensor, eye_turn: Tensor, smile: Tensor, dice: Dice
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Let the lids follow the gaze, and squint, stare or blink."""
        across = self._opposite @ lids - lids
        opening = across[..., 1].amax(dim=-1)
        sideways, rise = (IRIS_DEPTH_MM * eye_turn.sin()).split(1, dim=1)
        squint = smile.maximum(dice.chance(0.3, 1) * dice.between(0, 1, 1)) * ((opening - 3) / 5).clamp(0, 1)
        stare = dice.chance(0.15, 1) * dice.between(0, 1.8, 1)
        follows = torch.where(rise < 0, dice.between(0.7, 1.1, 1), dice.between(0.55, 0.95, 1))
        down = squint * dice.between(0.2, 2.6, 1) - stare - rise * follows + dice.normal(0.2, 2)
        up = squint * dice.between(0.8, 3, 1) + rise * dice.between(0.2, 0.55, 1) + dice.normal(0.15, 2)
        lower = up / opening
        blink = dice.chance(0.06, 1) * dice.between(0.4, 1.6, 1).clamp(max=1)
        blink = blink.maximum(dice.chance(0.004, 2))  # a wink
        upper = (down / opening).minimum(1 - lower).lerp(1 - lower, blink)
        moved = lids + across * torch.where(self._upper, upper[..., None], lower[..., None])[..., None]
        moved[..., 1] += (rise * dice.between(0, 0.15, 1))[..., None]
        # The cornea carries the lids' widest part along with it.
        moved[..., 0] += (sideways * dice.between(0, 0.25, 1) / opening)[..., None] * across[..., 1].abs()
        return moved, opening * (1 - upper - lower), upper

    def _pinned(self, shape: Tensor, anchors: Tensor, margins: Tensor) -> Tensor:
        """Warp heads smoothly onto anchors and eye corners, then pull the lids onto their margins."""
        pins = torch.cat([anchors, margins[:, :, [0, self.outer]].flatten(1, 2)], dim=1)
        vertices = shape + self._spread @ (pins - shape[:, self._pins])
        left_over = margins - vertices[:, self.rings[:, MARGIN]]
        vertices[:, self.rings] += left_over[:, :, None] * torch.tensor(_RING_FOLLOWS_MARGIN)[:, None, None]
        vertices[:, self.rings[:, :MARGIN]] = margins[:, :, None]
        return vertices

    def _skin_points(self, template: Tensor, anchors: Tensor) -> Tensor:
        """Return where each vertex lies in each portrait. No white of the eye may get onto the lids."""
        outwards = self._margins - self._margins.mean(dim=2, keepdim=True)
        margins = self._margins + outwards * torch.tensor([0.06, 0.08])
        half_width = anchors[..., 0].abs().amax(dim=1)[:, None] - 6
        shape = template[None, :, :2].expand(len(anchors), -1, -1)
        points = self._pinned(shape, shape[:, self.anchors] + self._anchor_moves, margins)
        # The sides of the head mirror the cheeks, where the portrait would show its backdrop.
        points[..., 0] -= 1.5 * points[..., 0].sign() * (points[..., 0].abs() - half_width).clamp(min=0)
        return points


def _opposite_lid(x: np.ndarray, outer: int) -> np.ndarray:
    """Return the matrix that gives, for each point of a lid's margin, the point across the eye."""
    upper, lower = np.arange(outer + 1), np.append(0, np.arange(len(x) - 1, outer - 1, -1))
    matrix = np.zeros((len(x), len(x)))
    for lid, other in ((upper, lower), (lower, upper)):
        for column, unit in zip(other, np.eye(len(other)), strict=True):
            matrix[lid, column] = np.interp(x[lid], x[other], unit)
    return matrix


def _hood(vertices: np.ndarray, margins: np.ndarray) -> np.ndarray:
    """Return the moves that let the skin under the brow sag over the upper lid.

    Without them a network takes a hidden lid for a glance upwards.
    """
    away = np.linalg.norm(vertices[:, None] - margins, axis=-1).min(axis=1)
    above = np.interp(vertices[:, 1], [0, 6], [0, 1]) * np.interp(abs(vertices[:, 0]), [10, 28], [0, 1])
    down, forward = (np.interp(away, [1.5, 6, 14, 35], share) for share in ([0, 1, 0.9, 0], [0, 1, 0.5, 0]))
    return above[:, None] * np.column_stack([0 * away, -4 * down, 2.5 * forward])
