"""Who looks where, seen from where: the renderer's input, and the exact labels."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import normalize

from lookcoder.contact import eye_band
from training.appearance import appearance
from training.dice import Dice
from training.heads import HeadMaker, Heads
from training.template import ANCHORS

CONTACT_DEG = 7.0
"""Gaze within this angle of the lens is contact: 12 cm at a metre, which takes in the wearer's eyes."""
SHUT_MM = 2.0
_LIPS = list(ANCHORS).index(13)


@dataclass(frozen=True)
class Scenes:
    vertices: Tensor
    fields: dict[str, Tensor]
    labels: dict[str, Tensor]
    """`contact` and `shut` are probabilities; `gaze` and `head` are yaw (right) and pitch (up) from the lens.

    Gaze that is `aimed` was put at the lens or near it; the rest goes roughly where the head points.
    """


def random_scenes(maker: HeadMaker, count: int) -> Scenes:
    dice = Dice(count)
    age_years = torch.where(dice.chance(0.4) > 0, dice.scale(1, 14), 14 + 71 * dice.between(0, 1) ** 1.6)
    head, gaze, aimed = _head_and_gaze(dice)
    roll = dice.normal(0.1)
    to_head = (_turn(head) @ _roll(roll)).mT
    sight = _in(to_head, _turn(gaze)[..., 2])
    heads = maker(age_years, _angles(sight))

    between_eyes = heads.eye_centres.mean(dim=1)
    distance = dice.scale(330, 3500, 1)
    lens = between_eyes + to_head[..., 2] * distance
    off_deg = gaze.norm(dim=1).rad2deg()
    focus = distance * (dice.normal(0.5, 1) * (off_deg[:, None] / 12).clamp(max=1)).exp()
    target = between_eyes + sight * focus.clamp(min=280)
    optical = _angles(target[:, None] - heads.eye_centres) + dice.normal(0.008, 2, 2)
    optical[..., 0] += heads.kappa
    # People differ in where their irises sit when they look at one: in height above all.
    optical += dice.normal(1, 1, 2) * torch.tensor([1.5, 4.0]).deg2rad()

    camera, level, astray = _camera(
        heads, heads.vertices[:, maker.anchors[_LIPS]], lens, to_head, maker.outer
    )
    shut = torch.sigmoid((SHUT_MM - heads.opening_mm.amax(dim=1)) * 3)
    fields = appearance(heads, age_years, to_head) | camera
    fields |= {name: getattr(heads, name) for name in ("portrait", "eye_scale", "iris_radius", "lid_drop")}
    fields |= {"lens": lens, "eye_centres": heads.eye_centres, "margins": heads.margins}
    fields["eye_axes"] = _turn(optical)[..., 2]
    labels = {
        "contact": torch.sigmoid((CONTACT_DEG - off_deg) * 0.7) * (1 - shut) * (1 - astray),
        "gaze": _in(level[:, :2, :2], gaze),
        "head": _in(level[:, :2, :2], head),
        "shut": shut,
        "face": 1 - astray,
        "age_years": age_years,
        "aimed": aimed,
    }
    return Scenes(heads.vertices, fields, labels)


def _head_and_gaze(dice: Dice) -> tuple[Tensor, Tensor, Tensor]:
    """Gaze is at the lens, near it, or wherever the head points; the eyes turn only so far in the head."""
    wide = dice.chance(0.35, 1)
    head = dice.normal(1, 2) * (torch.tensor([14.0, 11]) + wide * torch.tensor([16.0, 8]))
    head = head.clamp(torch.tensor([-75, -45]), torch.tensor([75, 45]))
    free = head + dice.normal(1, 2) * torch.tensor([15.0, 11]) - torch.tensor([0, 3])
    near = dice.normal(1, 2) * dice.between(5, 13, 1) + head * dice.between(0, 0.4, 1)
    kind = dice.between(0, 1, 1)
    gaze = torch.where(kind < 0.27, dice.normal(1, 2), torch.where(kind < 0.62, near, free))
    reach = torch.tensor([45.0, 36])
    return (gaze - reach * ((gaze - head) / reach).tanh()).deg2rad(), gaze.deg2rad(), kind[:, 0] < 0.62


def _camera(
    heads: Heads, mouth: Tensor, lens: Tensor, to_head: Tensor, outer: int
) -> tuple[dict[str, Tensor], Tensor, Tensor]:
    """Frame the face as `eye_band` does from a mesh or, more roughly, from a detector's points.

    Returns the rays through the picture, the turn that levelled it, and where it has missed the eyes.
    """
    dice = Dice(len(lens))
    points = torch.cat([heads.margins[:, :, [0, outer]].mean(dim=2), mouth[:, None]], dim=1)
    seen = (points - lens[:, None]) @ to_head
    seen = seen[..., :2] / -seen[..., 2:]
    size = (seen[:, 2] - seen[:, :2].mean(dim=1)).norm(dim=1)[:, None, None]
    error = torch.where(dice.chance(0.2, 1, 1) > 0, 0.05, 0.014)
    astray = dice.chance(0.008)
    seen = seen + size * error * (dice.normal(0.7, 3, 2) + dice.normal(1, 1, 2))
    seen[..., 1] -= (size[:, 0] * dice.between(0.7, 1.4, 1)) * astray[:, None]

    middle, across = seen[:, :2].mean(dim=1), seen[:, 1] - seen[:, 0]
    span = across.norm(dim=1).maximum(eye_band.SPAN_PER_MOUTH_DROP * (seen[:, 2] - middle).norm(dim=1))
    width = (span * dice.normal(0.025).exp() * eye_band.WIDTH / eye_band.EYE_SPAN_PX)[:, None]
    turn = _roll(torch.atan2(across[:, 1], across[:, 0]))
    right, down = turn[..., 0] * width, -turn[..., 1] * width
    corner = torch.cat([middle, -torch.ones(dice.count, 1)], dim=1)
    corner = corner - right / 2 - down * eye_band.EYE_ROW_PX / eye_band.WIDTH
    rays = to_head @ torch.stack([right, down, corner], dim=-1)
    return {"rays": rays.mT, "projection": torch.linalg.inv_ex(rays).inverse}, turn.mT, astray


def _turn(angles: Tensor) -> Tensor:
    """Return the rotations that take z to a yaw and pitch."""
    (cy, cp), (sy, sp) = angles.cos().unbind(-1), angles.sin().unbind(-1)
    rows = [cy, -sy * sp, sy * cp, 0 * cy, cp, sp, -sy, -cy * sp, cy * cp]
    return torch.stack(rows, dim=-1).unflatten(-1, (3, 3))


def _roll(angle: Tensor) -> Tensor:
    cos, sin, zero = angle.cos(), angle.sin(), 0 * angle
    return torch.stack([cos, -sin, zero, sin, cos, zero, zero, zero, zero + 1], dim=-1).unflatten(-1, (3, 3))


def _angles(direction: Tensor) -> Tensor:
    x, y, z = normalize(direction, dim=-1).unbind(-1)
    return torch.stack([torch.atan2(x, z), y.asin()], dim=-1)


def _in(frame: Tensor, vector: Tensor) -> Tensor:
    return (frame @ vector[..., None])[..., 0]
