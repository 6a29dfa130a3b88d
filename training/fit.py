"""Fit the network to a bank of renders."""

from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from lookcoder.contact import eye_band
from lookcoder.contact.gazenet import OUTPUTS
from lookcoder.core.progress import task
from training.camera import photograph
from training.renderer import Renderer
from training.restyle import restyle

Batch = tuple[Tensor, dict[str, Tensor]]
UNIT = 0.2
"""The network gives angles in units of this many radians."""
_LEARNING_RATE, _WEIGHT_DECAY = 5e-3, 0.08
_VIEWS, _RESTYLED_TOGETHER = 2, 4


@dataclass(frozen=True)
class Plan:
    renders: int = 1_736_704
    width_px: int = 256
    steps: int = 3147
    batch: int = 2048
    judged: int = 16_384
    """Renders of unseen people to calibrate on, and as many again to measure on."""
    seed: int = 0


def fit(network: nn.Module, renderer: Renderer, plan: Plan, device: torch.device) -> None:
    torch.backends.cudnn.benchmark = True
    with device:
        bank = render_bank(renderer, plan.renders, 4 * plan.batch)
    learner, stream = Learner(network, device), batches(bank, plan.batch)
    with task("Fitting", plan.steps) as advance:
        for step in range(plan.steps):
            learner.step(next(stream), step / plan.steps)
            advance(1)


def render_bank(renderer: Renderer, count: int, together: int) -> Batch:
    """Return bands, (count, _VIEWS, HEIGHT, WIDTH), each render through several cameras, and their labels."""
    bands = torch.empty(count, _VIEWS, eye_band.HEIGHT, eye_band.WIDTH, dtype=torch.uint8)
    parts = []
    with task("Rendering", count) as advance:
        for part in bands.split(together):
            light, labels = renderer(len(part))
            part.copy_(torch.cat([photograph(light) for _ in range(_VIEWS)], dim=1))
            parts.append(labels)
            advance(len(part))
    return bands, {name: torch.cat([labels[name] for labels in parts]) for name in parts[0]}


def batches(bank: Batch, size: int) -> Iterator[Batch]:
    """Go through the bank again and again. Half of the bands are mirrored, and all are restyled."""
    bands, labels = bank
    while True:
        order = torch.randperm(len(bands) * _VIEWS, device=bands.device)
        for picked in order[: len(order) // size * size].split(_RESTYLED_TOGETHER * size):
            with bands.device:
                chosen = bands.flatten(0, 1)[picked, None].float()
                wanted = {name: values[picked // _VIEWS] for name, values in labels.items()}
                chosen[::2] = chosen[::2].flip(3)
                for name in ("gaze", "head"):
                    wanted[name][::2, 0] *= -1
                chosen = restyle(chosen).expand(-1, 3, -1, -1)
            for start in range(0, len(chosen), size):
                rows = slice(start, start + size)
                yield chosen[rows], {name: values[rows] for name, values in wanted.items()}


def named(outputs: Tensor) -> dict[str, Tensor]:
    return dict(zip(OUTPUTS, outputs.float().split(list(OUTPUTS.values()), dim=1), strict=True))


def loss(outputs: Tensor, labels: dict[str, Tensor]) -> Tensor:
    found = named(outputs)
    # The network says how sure it is of the gaze, so that hidden eyes do not drown the lesson of clear ones.
    spread = functional.softplus(found["gaze_spread"]) + 0.05
    gaze = ((found["gaze"] - labels["gaze"] / UNIT).abs() / spread + spread.log()).sum(dim=1)
    head = (found["head"] - labels["head"] / UNIT).abs().sum(dim=1)
    contact, shut = (
        functional.binary_cross_entropy_with_logits(found[name][:, 0], labels[name])
        for name in ("contact", "shut")
    )
    return 2 * contact + shut + (labels["face"] * (0.5 * gaze + 0.7 * head)).mean()


class Learner:
    """Muon fits the inner layers, in fewer steps than Adam would; Adam fits the rest."""

    def __init__(self, network: nn.Module, device: torch.device) -> None:
        self.network = network.to(device, memory_format=torch.channels_last)
        first, *self._inner, last = (p for p in network.parameters() if p.ndim > 1)
        self._matrices = [_as_matrix(p.data) for p in self._inner]
        others = [first, last, *(p for p in network.parameters() if p.ndim == 1)]
        self._optimisers = (
            torch.optim.Muon(self._matrices, weight_decay=_WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0, fused=True),
        )

    def step(self, batch: Batch, progress: float) -> Tensor:
        """`progress` runs from 0 to 1 over the whole of training."""
        bands, labels = batch
        with torch.autocast(bands.device.type, torch.bfloat16):
            outputs = self.network(bands)
        cost = loss(outputs, labels)
        self.network.zero_grad()
        cost.backward()
        for matrix, weights in zip(self._matrices, self._inner, strict=True):
            matrix.grad = _as_matrix(weights.grad)
        rate = _LEARNING_RATE * min(progress / 0.03 + 0.01, (1 - progress) / 0.7, 1)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        return cost.detach()


def _as_matrix(weights: Tensor) -> Tensor:
    """Return a layer's weights with a row for each output. Channels come last in memory, so it is a view."""
    return weights.movedim(1, -1).flatten(1)
