"""The default eye-contact network, in torch. Only training imports this."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from lookcoder.contact.eye_band import HEIGHT, WIDTH

OUTPUTS = {"contact": 1, "gaze": 2, "gaze_spread": 2, "head": 2, "shut": 1}
"""The output's columns. The first is the logit of eye contact; the others only teach the network geometry."""


class GazeNet(nn.Module):
    """A small residual network from eye bands, (n, 3, HEIGHT, WIDTH) in RGB from 0 to 255, to `OUTPUTS`."""

    def __init__(
        self, widths: tuple[int, ...] = (32, 48, 96, 160), grey: bool = False, depth: int = 1
    ) -> None:
        super().__init__()
        self.grey = grey
        layers: list[nn.Module] = [_convolution(1 if grey else 3, widths[0], stride=2, size=5), nn.ReLU()]
        for before, after in pairwise(widths):
            layers += [
                _convolution(before, after, stride=2),
                nn.ReLU(),
                *(_Residual(after) for _ in range(depth)),
            ]
        layers += [_convolution(widths[-1], 48, size=1), nn.ReLU(), nn.Flatten()]
        self.features = nn.Sequential(*layers)
        cells = (HEIGHT // 16) * (WIDTH // 16)
        self.head = nn.Sequential(
            nn.Linear(48 * cells, 192, bias=False),
            nn.BatchNorm1d(192),
            nn.ReLU(),
            nn.Linear(192, 192),
            nn.ReLU(),
            nn.Linear(192, sum(OUTPUTS.values())),
        )

    def forward(self, bands: Tensor) -> Tensor:
        if self.grey:
            bands = 0.299 * bands[:, :1] + 0.587 * bands[:, 1:2] + 0.114 * bands[:, 2:]
        centred = bands - bands.mean(dim=(2, 3), keepdim=True)
        standard = centred * torch.rsqrt(centred.square().mean(dim=(1, 2, 3), keepdim=True) + 16)
        outputs: Tensor = self.head(self.features(standard))
        return outputs


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.change = nn.Sequential(_convolution(width, width), nn.ReLU(), _convolution(width, width))

    def forward(self, features: Tensor) -> Tensor:
        return torch.relu(features + self.change(features))


def _convolution(before: int, after: int, stride: int = 1, size: int = 3) -> nn.Module:
    return nn.Sequential(nn.Conv2d(before, after, size, stride, size // 2, bias=False), nn.BatchNorm2d(after))
